import { InputError } from "./input-error.js";
import type { MethodFacts } from "./method.js";
import type { Params, Quantity, Scalar, Values } from "./param.js";

export interface Column extends Quantity {
  /** "number" if left out. */
  readonly type?: "number" | "text" | "flag";
  /** Decimals shown in tables. Stored values keep full precision. */
  readonly digits?: number;
}
export type Columns = Readonly<Record<string, Column>>;

/** A value in a table. Null means "never" or "none"; NaN and infinities are not stored. */
export type Cell = Scalar | null;
export type Row = Record<string, Cell>;

type CellOf<C> = C extends { type: "text" } ? string : C extends { type: "flag" } ? boolean : number;
export type Result<C extends Columns> = { [K in keyof C]: (Column extends C[K] ? Scalar : CellOf<C[K]>) | null };

/** Takes one row of a trace. Every row of a trace has the same keys, and `time` in seconds is one of them. */
export type Trace = (row: Row) => void;

/** A named measurement of a model: parameters in, one row out, and a trace on request. */
export interface Probe<P extends Params = Params, C extends Columns = Columns> {
  readonly name: string;
  /** One sentence on what it measures. */
  readonly doc: string;
  readonly params: P;
  readonly columns: C;
  /** Labels and units of the trace's columns. A trace may have more, such as one for each thruster. */
  readonly trace?: Columns;
  /** The user's solvers and controllers that it has been linked with for a run. A declaration leaves this out. */
  readonly methods?: readonly MethodFacts[];
  /** Other names that a sweep may give to a parameter, such as `mine.gain` for `gain`. Linking sets them too. */
  readonly aliases?: Readonly<Record<string, string>>;
  /**
   * Must be pure: the same values give the same bits. `trace` is given only when a trace is wanted. `wanted` is given
   * when only those columns will be read, and any other that is costly may then be null.
   */
  run(values: Values<P>, trace?: Trace, wanted?: readonly string[]): Result<C>;
}

/** Whether one of these columns will be read, going by the last argument of a probe's `run`. */
export function isWanted(wanted: readonly string[] | undefined, ...columns: string[]): boolean {
  return !wanted || columns.some((column) => wanted.includes(column));
}

/** Columns that a sweep adds to every probe's own. */
const RESERVED = ["case", "error"];

/** Declares a probe. Help, validation, controls, the Arrow schema and axis labels all come from the declaration. */
export function defineProbe<const P extends Params, const C extends Columns>(probe: Probe<P, C>): Probe<P, C> {
  const seen = new Set(RESERVED);
  for (const name of [...Object.keys(probe.params), ...Object.keys(probe.columns)]) {
    // SQL does not tell `Speed` from `speed`.
    if (seen.has(name.toLowerCase())) {
      throw new InputError(
        `probe ${probe.name}: the name "${name}" is taken; parameters and columns need distinct names, other than ${RESERVED.join(" and ")}`,
      );
    }
    seen.add(name.toLowerCase());
  }
  return probe;
}
