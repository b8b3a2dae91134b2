import { foldUnit } from "../units.js";

/** A column that the caller of `readTable` knows. */
export interface TableColumn {
  readonly name: string;
  readonly type: "number" | "text";
  /** A file without it is refused. */
  readonly required?: boolean;
  /** A number column may have gaps (empty, `null`, `NA`, `NaN`, `never`), which are read as NaN. Text always may.
   * With "empty", only an empty cell is one. */
  readonly gaps?: boolean | "empty";
  /** Other headings that mean this column, in a file that lacks its own name. */
  readonly aliases?: readonly string[];
  /** The unit that values are wanted in. A heading that states another is refused, unless `scales` has it. */
  readonly unit?: string;
  /** Other units, each with how many of it make one `unit`: `{ ms: 1000 }`. Values are converted. */
  readonly scales?: Readonly<Record<string, number>>;
  /** Reads a cell of a number column in a way of its own. A cell for which it gives undefined is read as usual. */
  readonly parse?: (cell: string, line: number) => number | undefined;
}

/** What to divide a column's values by when they are stated in `unit`; undefined if that unit will not do. */
export function scaleOf(column: TableColumn, unit: string): number | undefined {
  const stated = foldUnit(unit);
  if (column.unit === undefined || stated === "" || stated === "-" || stated === foldUnit(column.unit)) return 1;
  return Object.entries(column.scales ?? {}).find(([name]) => foldUnit(name) === stated)?.[1];
}
