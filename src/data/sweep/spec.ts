import type { Scalar } from "../../sim/probe/param.js";

/** A parameter's values: one, a list, or text as on the command line, such as `1,2,3` or `0.5:5:10`. */
export type Setting = Scalar | readonly Scalar[];
export type Settings = Readonly<Record<string, Setting>>;

export interface Case {
  readonly name: string;
  readonly settings: Settings;
}

export const SAMPLERS = ["halton", "random", "saltelli"] as const;

/** How points are drawn from the intervals in a grid, such as `w=0.5..8`. */
export interface Sampling {
  readonly count: number;
  readonly sampler: (typeof SAMPLERS)[number];
  readonly seed: number;
}

/** Named cases, crossed with a grid. */
export interface SweepSpec {
  readonly grid: Settings;
  readonly cases?: readonly Case[];
  readonly sampling?: Sampling;
  /** In a run that a search made: the options by which it drew its points from the intervals. */
  readonly search?: Readonly<Record<string, Setting | undefined>>;
}

/** A sweep in the catalog. The site makes it at build time, and SQL sees it as a table. */
export interface NamedSweep extends SweepSpec {
  readonly probe: string;
  readonly doc?: string;
}
