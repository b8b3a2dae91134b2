import Papa from "papaparse";
import { InputError } from "../../sim/probe/input-error.js";
import { fold } from "../../sim/probe/names.js";
import { cleanCell, lineError, shown } from "./table-cell.js";
import type { TableColumn } from "./table-column.js";

/** The semicolon is first so that it wins a tie: a file of one column may then have decimal commas. */
const SEPARATORS = [";", ",", "\t", "|"];
const HEADER_WITHIN = 200;
const MAX_COLUMNS = 10_000;
const MAX_LISTED = 12;

/** A cell of the header, and the known column that it names, if any. */
export interface Heading {
  readonly text: string;
  readonly index: number;
  readonly column?: TableColumn;
  readonly unit?: string;
}

/** Where a table starts in its file, and what parts its cells. */
export interface Start {
  readonly line: number;
  readonly offset: number;
  readonly separator: string;
}

/** Makes the function that pairs a row's cells with the known columns. */
export function headingMatcher(columns: readonly TableColumn[]): (cells: readonly string[]) => Heading[] {
  type Match = Pick<Heading, "column" | "unit">;
  const exact = new Map<string, Match>(columns.map((column) => [column.name, { column }]));
  const folded = new Map<string, Match>(columns.toReversed().map((column) => [fold(column.name), { column }]));
  const aliased = new Map<string, Match>();
  for (const column of columns) {
    const units = Object.keys(column.scales ?? {}).concat(column.unit ?? []);
    for (const name of [column.name, ...(column.aliases ?? [])]) {
      for (const unit of units) aliased.set(fold(name + unit), { column, unit });
      aliased.set(fold(name), { column });
    }
  }

  const lookUp = (text: string, find: (name: string) => Match | undefined): Match | undefined => {
    const whole = find(text);
    const parts = whole ? null : /^([^([（]+)[([（]([^)\]）]*)[)\]）]$/.exec(text);
    const match = parts && find(parts[1].trim());
    return match ? { column: match.column, unit: parts[2].trim() } : whole;
  };

  return (cells) => {
    // NumPy and gnuplot write the header as a comment.
    const texts = cells.map((cell, i) => cleanCell(i === 0 ? cell.replace(/^#+/, "") : cell));
    const named = texts.map((text) => lookUp(text, (name) => exact.get(name) ?? folded.get(fold(name))));
    const taken = new Set(named.map((match) => match?.column));
    return texts.map((text, index) => {
      const alias = lookUp(text, (name) => aliased.get(fold(name).replaceAll(".", "")));
      return { text, index, ...(named[index] ?? (taken.has(alias?.column) ? undefined : alias)) };
    });
  };
}

/** Finds the header: of the first lines, under each separator, the one that names the most known columns. */
export function findStart(file: string, text: string, columns: readonly TableColumn[]): Start {
  const match = headingMatcher(columns);
  let best: (Start & { known: number; cells: number }) | undefined;
  let separators = SEPARATORS;
  let first: { line: number; text: string } | undefined;
  for (let offset = 0, line = 1, tried = 0; offset < text.length && tried < HEADER_WITHIN; line++) {
    const end = text.indexOf("\n", offset);
    const row = text.slice(offset, end < 0 ? undefined : end);
    const declared = best ? null : /^"?sep=([^"\w])"?[\s,;]*$/i.exec(row);
    if (declared) separators = [declared[1]];
    else if (row.trim() !== "") {
      tried++;
      first ??= { line, text: row };
      for (const separator of separators) {
        const cells = Papa.parse<string[]>(row, { delimiter: separator, newline: "\n" }).data[0] ?? [];
        if (cells.length > MAX_COLUMNS) throw lineError(file, line, `more than ${MAX_COLUMNS} columns`);
        const known = new Set(match(cells).flatMap(({ column }) => column ?? [])).size;
        const wider = line === best?.line && known === best.known && cells.length > best.cells;
        if (known > (best?.known ?? 0) || wider) best = { line, offset, separator, known, cells: cells.length };
      }
    }
    offset += row.length + 1;
  }
  if (best) return best;
  const expected = `expected a header with ${wanted(columns)}`;
  if (!first) throw new InputError(`${file}: the file is empty; ${expected}`);
  throw lineError(file, first.line, `${expected}, parted by commas, semicolons or tabs; found ${shown(first.text)}`);
}

function wanted(columns: readonly TableColumn[]): string {
  const required = columns.filter((column) => column.required);
  const names = listed((required.length > 0 ? required : columns).map(({ name }) => name));
  return required.length > 0 ? `the columns ${names}` : `some of the columns ${names}`;
}

function listed(names: readonly string[]): string {
  return names.slice(0, MAX_LISTED).join(", ") + (names.length > MAX_LISTED ? ", …" : "");
}

/** What is wrong with a header, if a known column is there twice or a required one is not there. */
export function headerFault(headings: readonly Heading[], columns: readonly TableColumn[]): string | undefined {
  const seen = new Map<TableColumn, Heading>();
  for (const heading of headings) {
    if (!heading.column) continue;
    const twin = seen.get(heading.column);
    if (twin) {
      const both = [twin, heading].map(({ text, index }) => `${shown(text)} (column ${index + 1})`).join(" and ");
      return `the column "${heading.column.name}" is given twice, as ${both}; keep one`;
    }
    seen.set(heading.column, heading);
  }
  const missing = columns.filter((column) => column.required && !seen.has(column)).map(({ name }) => `"${name}"`);
  if (missing.length === 0) return undefined;
  const found = listed(headings.filter(({ text }) => text !== "").map(({ text }) => shown(text)));
  return `missing ${missing.length > 1 ? "columns" : "column"} ${listed(missing)}; the header has ${found}`;
}
