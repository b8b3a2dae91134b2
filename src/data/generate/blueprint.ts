/** What is generated for one ship or vehicle, in no particular language. */
import type { Solver } from "../../sim/core/solver/problem.js";

/** The names that a template's `#if` lines may test. Each keeps the lines that only some allocators need. */
export const FEATURES = [
  "SHIP",
  "FLIES",
  "DOUBLE",
  "GIMBALS",
  "TURN_FIRST",
  "DIRECTIONAL",
  "MOMENTUM",
  "RATES",
  "PRIORITIES",
  "AZIMUTHS",
  "CURVES",
  "NO_RIDGE",
] as const;
export type Feature = (typeof FEATURES)[number];

/** A constant, a list or a table that the templates use. */
export interface Datum {
  /** As C# spells it. C has it in capitals. */
  readonly name: string;
  readonly doc: string;
  /** `real` has the precision that was asked for. A `thruster` is a row of reals, and a struct in C. */
  readonly type: "int" | "real" | "double" | "text" | "thruster";
  readonly value: number | readonly (number | string)[] | readonly (readonly number[])[];
  /** What each row of a table is. */
  readonly labels?: readonly string[];
}

/** A column that `replay` writes. */
export interface Output {
  readonly name: string;
  /** What its error is a share of. Infinity stands for the largest value in the vectors. */
  readonly range: number;
  /** In degrees, where a whole turn is no error. */
  readonly isAngle?: boolean;
}

/** One row of `replay`'s input. */
export interface Tick {
  /** A value for each of the blueprint's `inputs`, and then for each of its `extras`. */
  readonly values: readonly number[];
  /** Starts a new history. */
  readonly restart?: boolean;
  /** At most one part of each: its place among the parts, and the share lost or the value that it is stuck at. */
  readonly lost?: number;
  readonly wear?: readonly [part: number, share: number];
  readonly stuck?: readonly [part: number, value: number];
}

export interface Blueprint {
  readonly noun: "ship" | "vehicle";
  readonly name: string;
  /** Every setting that shapes the code, as the command takes it. */
  readonly settings: Readonly<Record<string, string>>;
  readonly features: Readonly<Partial<Record<Feature, boolean>>>;
  /** The solver's rows. */
  readonly rows: number;
  /** The columns that `replay` needs, and those that only this kind of allocator may also have. */
  readonly inputs: readonly string[];
  readonly extras: readonly string[];
  readonly actuators: readonly string[];
  readonly gimbals: readonly string[];
  /** The least and most that each actuator, and then each gimbal, can be stuck at. */
  readonly limits: readonly (readonly [least: number, most: number])[];
  readonly outputs: readonly Output[];
  /** The seconds from one row to the next, unless the row says. */
  readonly dt: number;
  /** Whether each row starts from rest and has all the time that it needs, unless the row says. */
  readonly restarts?: boolean;
  /** The sizes that C needs at compile time, and the allocator's numbers. */
  readonly sizes: readonly (Datum & { readonly value: number })[];
  readonly model: readonly Datum[];
  /** What `replay` needs besides. */
  readonly columns: readonly Datum[];
  /** Draws a tick's values. `size` 1 is about the most that can be given. */
  draw(random: () => number, size: number): number[];
  /** Wrenchbench's own allocator, at the start of a history. It gives each output, or null where any is right. */
  start(solver: Solver): (tick: Tick) => (number | null)[];
}

export function reals(name: string, doc: string, value: Datum["value"], labels?: readonly string[]): Datum {
  return { name, doc, type: "real", value, labels };
}

export function ints<V extends number | readonly number[]>(name: string, doc: string, value: V): Datum & { value: V } {
  return { name, doc, type: "int", value };
}
