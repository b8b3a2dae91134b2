import type { Cell, Columns, Row } from "../../sim/probe/probe.js";
import { valueText } from "../text/cell-text.js";
import { labelOf } from "./declaration.js";
import { rowsOf } from "./table.js";
import { counted } from "../text/words.js";
import { type Run, runColumns } from "./run.js";

/** A run, ready for a page. */
export interface LiveRun extends Run {
  readonly name: string;
  readonly rows: Row[];
  readonly columns: Columns;
  /** A column's axis label, with its unit. */
  label(column: string): string;
  /** A value as that column is shown: see `valueText`. Given a whole row, it says "failed" if that point did. */
  text(column: string, value: Row | Cell | undefined): string;
  /** The first row that has these values. */
  row(values: Row): Row | undefined;
}

export function liveRun(name: string, run: Run): LiveRun {
  const [columns, rows] = [runColumns(run.provenance), rowsOf(run.table)];
  return {
    ...run,
    name,
    rows,
    columns,
    label: (column) => labelOf(columns[column]),
    text(column, value): string {
      const isRow = typeof value === "object" && value !== null;
      const cell = isRow ? value[column] : value;
      const hasFailed = cell === null && (isRow ? [value] : rows).every(({ error }) => typeof error === "string");
      return hasFailed ? "failed" : valueText(cell, columns[column]);
    },
    row: (values) => rows.find((row) => Object.entries(values).every(([key, value]) => row[key] === value)),
  };
}

/** "2 of 10 points failed. The first: …", or "" if none of the rows did. */
export function failureNote(rows: readonly Row[]): string {
  const failed = rows.filter(({ error }) => typeof error === "string");
  if (failed.length === 0) return "";
  return `${failed.length.toLocaleString("en")} of ${counted(rows.length, "point")} failed. The first: ${String(failed[0].error)}`;
}
