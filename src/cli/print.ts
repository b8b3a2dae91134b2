import { Option } from "commander";
import { cellText, csvHeader, csvRows } from "../data/text/cell-text.js";
import { matchName } from "../sim/probe/names.js";
import type { Column, Columns, Row } from "../sim/probe/probe.js";
import { counted } from "../data/text/words.js";
import { outputIsRead, write } from "./output.js";
import { say, visible } from "./say.js";

const FORMATS = ["table", "csv", "json", "markdown"] as const;
export type Format = (typeof FORMATS)[number];

export function isForPeople(format: Format): boolean {
  return format === "table" || format === "markdown";
}

/** An aligned table has to be held whole, and nobody reads more. CSV and JSON stream, and have no limit. */
const MAX_TABLE_ROWS = 5000;

/** A table for people leaves out a column marked `hideIfEmpty` that has nothing in it. */
export type PrintedColumns = Readonly<Record<string, Column & { readonly hideIfEmpty?: boolean }>>;

/** Some rows. An array will do; another kind need make only the rows that are printed. */
export interface Part {
  readonly length: number;
  slice(start: number, end: number): readonly Row[];
}

/** `more` are formats that only this command has. */
export function formatOption(...more: string[]): Option {
  const formats = [...FORMATS, ...more];
  return new Option("--format <format>", "how to print the results")
    .choices(formats)
    .argParser((typed) => matchName("format", typed, formats))
    .default("table");
}

/** Text that Markdown shows as it is, in a table's cell or in a paragraph. */
export function markdownText(text: string): string {
  return visible(text).replace(/[\\`*_[\]<>|~&@#$]/g, "\\$&");
}

/** Characters that are each one cell wide. The library that measures the others is slow to load. */
const NARROW = /^[ -~\xa0-\xac\xae-\xffα-ω−…≤≥]*$/;

async function widthsOf(texts: readonly string[]): Promise<number[]> {
  if (texts.every((text) => NARROW.test(text))) return texts.map(({ length }) => length);
  const { default: stringWidth } = await import("string-width");
  return texts.map((text) => stringWidth(text));
}

async function aligned(
  rows: readonly Row[],
  names: readonly string[],
  columns: PrintedColumns,
  markdown: boolean,
): Promise<string> {
  const escape = markdown ? markdownText : visible;
  const shown = names.filter((name) => !columns[name].hideIfEmpty || rows.some((row) => row[name] !== null));
  const cellsOf = async (name: string): Promise<string[]> => {
    const column = columns[name];
    const right = rows.some((row) => typeof row[name] === "number") || column.digits !== undefined;
    const blank = (row: Row): boolean => Boolean(row.error) && row[name] === null;
    const unit = column.unit ?? "";
    const heads = markdown ? [unit ? `${name} (${unit})` : name] : [name, unit];
    const texts = [...heads, ...rows.map((row) => (blank(row) ? "" : cellText(row[name], column)))].map(escape);
    const widths = await widthsOf(texts);
    const width = Math.max(markdown ? 3 : 0, ...widths);
    const cells = texts.map((text, i) => {
      const padding = " ".repeat(width - widths[i]);
      return right ? padding + text : text + padding;
    });
    const rule = markdown ? "-".repeat(width - 1) + (right ? ":" : "-") : "─".repeat(width);
    return cells.toSpliced(heads.length, 0, rule);
  };
  const printed = await Promise.all(shown.map(cellsOf));
  const lines = (printed[0] ?? []).map((_, i) => printed.map((cells) => cells[i]));
  const text = lines.map((cells) => (markdown ? `| ${cells.join(" | ")} |` : cells.join("  ").trimEnd()));
  return `${text.filter((line, i) => i !== 1 || line !== "").join("\n")}\n`;
}

/** Prints a table that comes in parts. `columns` gives the order, and for people the units and digits. */
export async function printParts(
  parts: Iterable<Part> | AsyncIterable<Part>,
  columns: PrintedColumns,
  format: Format,
  names: readonly string[] = Object.keys(columns),
): Promise<void> {
  const keys = [...names];
  const shown: Row[] = [];
  let count = 0;
  if (format === "csv") await write(csvHeader(names));
  for await (const part of parts) {
    const wanted = isForPeople(format) ? MAX_TABLE_ROWS - shown.length : outputIsRead() ? part.length : 0;
    const rows = wanted > 0 ? part.slice(0, wanted) : [];
    if (format === "csv") await write(csvRows(names, rows));
    else if (format === "json") {
      await write(rows.map((row, i) => `${count + i === 0 ? "[" : ","}\n${JSON.stringify(row, keys)}`).join(""));
    } else shown.push(...rows);
    count += part.length;
  }
  if (format === "json") await write(count === 0 ? "[]\n" : "\n]\n");
  else if (format !== "csv") {
    await write(await aligned(shown, names, columns, format === "markdown"));
    if (count > shown.length) say(`${counted(count - shown.length, "more row")}; --format csv or json prints all`);
  }
}

/** JSON has no infinity and no NaN, and null would say that there was no value. */
function spellNonFinite(row: Row): Row {
  const spelt = Object.entries(row).filter(([, cell]) => typeof cell === "number" && !Number.isFinite(cell));
  return spelt.length === 0
    ? row
    : { ...row, ...Object.fromEntries(spelt.map(([name, cell]) => [name, String(cell)])) };
}

/** Prints rows. Where `columns` is a list of names, numbers are shown to six figures. */
export function printRows(rows: readonly Row[], columns: Columns | readonly string[], format: Format): Promise<void> {
  const parts = [format === "json" ? rows.map(spellNonFinite) : rows];
  if (!Array.isArray(columns)) return printParts(parts, columns as Columns, format);
  // The names go too, since an object would put those that are whole numbers first.
  return printParts(parts, Object.fromEntries(columns.map((name) => [name, { label: name }])), format, columns);
}
