import type { InputError } from "../../../sim/probe/input-error.js";
import { unknownName } from "../../../sim/probe/names.js";
import type { Table } from "./builder.js";
import { lineError } from "./cell.js";
import type { TableColumn } from "./column.js";
import { headerFault, type Heading, headingMatcher, wanted } from "./header.js";
import { TableSource } from "./source.js";

export type { Table, TableColumn };
export { TABLE_LIMITS } from "./source.js";

export interface TableOptions {
  /** What to do with a heading that names no known column: skip it (the default), or refuse it with a suggestion. */
  readonly unknown?: "skip" | "refuse";
  /** Gives the column for a heading that could not be listed beforehand, if it is one. */
  readonly columnFor?: (heading: string) => TableColumn | undefined;
}

/** Reads CSV as people and programs save it: see docs/csv.md. Throws an InputError that names the line. */
export function readTable(
  file: string,
  text: string,
  columns: readonly TableColumn[],
  { unknown = "skip", columnFor }: TableOptions = {},
): Table {
  const matchListed = headingMatcher(columns);
  const match = (cells: readonly string[]): Heading[] =>
    matchListed(cells).map((heading) => {
      const column = columnFor?.(heading.text);
      return column ? { ...heading, column, unit: undefined } : heading;
    });
  const source = new TableSource(file, text, {
    score: (cells) => new Set(match(cells).flatMap(({ column }) => column?.name ?? [])).size,
    wanted: wanted(columns),
  });
  const headings = match(source.header ?? []);
  const stranger = unknown === "refuse" && headings.find(({ text, column }) => text !== "" && !column);
  const names = columns.map(({ name }) => name);
  const fault = stranger ? unknownName("column", stranger.text, names) : headerFault(headings, columns);
  if (fault) throw lineError(file, source.line, fault);
  return source.read(headings);
}

/** An error about one row of a table, for checks that only the caller can make. */
export function rowError(table: Table, row: number, message: string): InputError {
  return lineError(table.file, table.lines[row], message);
}
