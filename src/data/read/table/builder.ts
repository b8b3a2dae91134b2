import { cleanCell, lineError, shown, startsComment } from "./cell.js";
import { scaleOf, type TableColumn } from "./column.js";
import type { Heading } from "./header.js";
import { isGap, NumberReader } from "./numbers.js";
import type { Start } from "./start.js";
import { isUnit } from "../units.js";

/** The known columns of a CSV file, under the caller's names and in the file's order. */
export interface Table {
  readonly file: string;
  readonly headerLine: number;
  /** The line of the file on which each row starts. There is at least one row. */
  readonly lines: Uint32Array;
  /** NaN marks a gap, in a column that allows them. */
  readonly numbers: ReadonlyMap<string, Float64Array>;
  /** Trimmed; an empty cell is "". */
  readonly texts: ReadonlyMap<string, readonly string[]>;
  /** The unit that the file states for a column, where the caller asked for none. */
  readonly units: ReadonlyMap<string, string>;
  /** Headings that name no known column. */
  readonly unknown: readonly string[];
}

interface Field<Values> {
  readonly index: number;
  readonly column: TableColumn;
  readonly values: Values;
  unit?: string;
}

const BLANK_OR_RULE = /^\s*(?::?[-=_]{3,}:?\s*)?$/;
const BLANK_OR_DASH = /^\s*[-–—]?\s*$/;
const NUMERAL = /^\W*\d(?!\/)/;
const BRACKETED = /^[([](.*)[)\]]$/;

/** Takes the rows under a header one at a time, and keeps only the known columns' values. */
export class TableBuilder {
  private readonly numbers: Field<Float64Array>[] = [];
  private readonly texts: Field<string[]>[] = [];
  private readonly reader: NumberReader;
  private readonly lines: Uint32Array;
  /** Cells in a row, not counting empty ones after the last heading. */
  private readonly width: number;
  private rows: number = 0;

  constructor(
    private readonly file: string,
    private readonly start: Start,
    private readonly headings: readonly Heading[],
    size: { lines: number; characters: number },
  ) {
    this.width = headings.findLastIndex(({ text }) => text !== "") + 1;
    this.reader = new NumberReader(file);
    // A cell takes at least a character, which bounds what a wide header over empty lines can claim.
    this.lines = new Uint32Array(Math.min(size.lines, Math.ceil(size.characters / this.width)));
    for (const { index, column, unit } of headings) {
      if (column?.type === "text") this.texts.push({ index, column, values: [], unit });
      else if (column) {
        const field = { index, column, values: new Float64Array(this.lines.length) };
        this.numbers.push(field);
        if (unit) this.setUnit(field, unit, start.line);
      }
    }
  }

  add(cells: readonly string[], line: number): void {
    if (this.isFiller(cells)) return;
    if (cells.length !== this.width) this.checkWidth(cells, line);
    if (this.rows === 0 && this.takeUnits(cells, line)) return;
    for (const { index, column, values } of this.numbers) {
      values[this.rows] = column.parse?.(cells[index], line) ?? this.reader.read(cells[index], line, column);
    }
    for (const { index, values } of this.texts) {
      const [cell, above] = [cleanCell(cells[index]), values.at(-1)];
      // A label that runs for a million rows is kept once.
      values.push(cell === above ? above : cell);
    }
    this.lines[this.rows++] = line;
  }

  finish(): Table {
    if (this.rows === 0) throw lineError(this.file, this.start.line, "there are no rows under the header");
    this.reader.finish(this.start.separator);
    const numbers = new Map<string, Float64Array>();
    const units = new Map<string, string>();
    for (const { column, values, unit = "" } of this.numbers) {
      const scale = scaleOf(column, unit) ?? 1;
      const filled = values.subarray(0, this.rows);
      numbers.set(column.name, scale === 1 ? filled : filled.map((value) => value / scale));
      if (unit !== "" && column.unit === undefined) units.set(column.name, unit);
    }
    for (const { column, unit } of this.texts) if (unit) units.set(column.name, unit);
    return {
      file: this.file,
      headerLine: this.start.line,
      lines: this.lines.subarray(0, this.rows),
      numbers,
      texts: new Map(this.texts.map(({ column, values }) => [column.name, values])),
      units,
      unknown: this.headings.filter(({ text, column }) => text !== "" && !column).map(({ text }) => text),
    };
  }

  /** A blank row, a comment, a Markdown rule or fence, or the header again, as where two files were joined. */
  private isFiller(cells: readonly string[]): boolean {
    const lead = cells[0][0];
    if (lead >= "0" && lead <= "9") return false;
    if (cells.every((cell) => BLANK_OR_RULE.test(cell))) return true;
    if (lead === "#" && startsComment(cells[0]) && this.isComment(cells)) return true;
    if (cells[0].startsWith("```") && cells.slice(1).every((cell) => cell.trim() === "")) return true;
    if (this.rows === 0 && this.width > 1 && cells.every((cell) => BLANK_OR_DASH.test(cell))) return true;
    return this.numbers.length > 0 && this.headings.every(({ text, index }) => text === (cells[index] ?? "").trim());
  }

  /** A line that starts with `#` is a row if it has a row's shape, and starts with a name such as `# 1 slow`. */
  private isComment(cells: readonly string[]): boolean {
    if (cells.length < this.width) return true;
    if (this.headings[0].column?.type !== "text") return !isGap(cells[0]) && !/^#\d+$/.test(cells[0]);
    if (cells[0][1] !== " ") return false;
    const filled = cells.findLastIndex((cell) => cell.trim() !== "") + 1;
    const isProse = ({ index }: Field<unknown>): boolean => !NUMERAL.test(cells[index]) && !isGap(cells[index]);
    return filled === 1 || filled > this.width || this.numbers.some(isProse);
  }

  private checkWidth(cells: readonly string[], line: number): void {
    const filled = cells.findLastIndex((cell) => cell.trim() !== "") + 1;
    if (cells.length > this.width && filled <= this.width) return;
    const found = Math.min(cells.length, Math.max(filled, this.width));
    const comma = found > this.width && this.start.separator === ",";
    const hint = comma ? "; if a cell holds a comma, quote it or separate the cells with semicolons" : "";
    const model = this.start.headerSeparator === undefined ? "the row" : "the header";
    const counts = `${found} ${found === 1 ? "cell" : "cells"}, but ${model} on line ${this.start.line} has ${this.width}`;
    throw lineError(this.file, line, counts + hint);
  }

  /** Takes a row of units under the header: no number in it, and a cell that is in brackets or is a unit. */
  private takeUnits(cells: readonly string[], line: number): boolean {
    const stated = this.numbers.map((field) => ({ field, cell: cells[field.index].trim() }));
    const namesUnit = ({ field: { column }, cell }: (typeof stated)[number]): boolean => {
      if (isGap(cell)) return false;
      return BRACKETED.test(cell) || isUnit(cell) || (!!column.unit && scaleOf(column, cell) !== undefined);
    };
    if (stated.some(({ cell }) => NUMERAL.test(cell)) || !stated.some(namesUnit)) return false;
    for (const { field, cell } of stated) if (!isGap(cell)) this.setUnit(field, cell.replace(BRACKETED, "$1"), line);
    for (const field of this.texts) field.unit ??= cleanCell(cells[field.index]).replace(BRACKETED, "$1");
    return true;
  }

  private setUnit(field: Field<unknown>, unit: string, line: number): void {
    const { column } = field;
    if (scaleOf(column, unit) === undefined) {
      const expected = [column.unit || "no unit", ...Object.keys(column.scales ?? {})].join(" or ");
      throw lineError(this.file, line, `${column.name} is in ${shown(unit)}; expected ${expected}, so convert it`);
    }
    field.unit = unit;
  }
}
