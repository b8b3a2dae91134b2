import type { Cell, Columns, Row } from "../../sim/probe/probe.js";
import { cellText } from "../cell-text.js";
import { labelOf } from "../declaration.js";
import { rowsOf } from "../table.js";
import { type Run, runColumns } from "./run.js";

/** A run, ready for a page. */
export interface LiveRun extends Run {
  readonly name: string;
  readonly rows: Row[];
  readonly columns: Columns;
  /** A column's axis label, with its unit. */
  label(column: string): string;
  /** A value as that column is shown: rounded, with its unit, or "never". */
  text(column: string, value: Cell | undefined): string;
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
      const { unit } = columns[column];
      const text = cellText(value, columns[column]).replace(/^-/, "−");
      return unit && typeof value === "number" ? `${text}${unit.startsWith("°") ? "" : "\u00a0"}${unit}` : text;
    },
    row: (values) => rows.find((row) => Object.entries(values).every(([key, value]) => row[key] === value)),
  };
}
