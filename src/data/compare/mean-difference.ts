import { type Interval, mean, meanInterval, welchInterval } from "../../sim/core/math/statistics.js";
import type { Cell } from "../../sim/probe/probe.js";

/** One result for each seed. A seed that gave none has null. */
export type Trials = ReadonlyMap<Cell, number | null>;

export interface MeanDifference {
  readonly a: number | null;
  readonly b: number | null;
  /** The 95 % interval of b − a. Null where there are too few values for one. */
  readonly interval: Interval | null;
  /** Whether both had the same seeds. Then the means are over the seeds at which both have a value. */
  readonly paired: boolean;
}

export function valuesOf(trials: Trials): number[] {
  return [...trials.values()].filter((value) => value !== null);
}

/** Student's paired interval if the seeds match, which cancels the luck that they share, and otherwise Welch's. */
export function meanDifference(a: Trials, b: Trials): MeanDifference {
  const paired = a.size === b.size && [...a.keys()].every((seed) => b.has(seed));
  const both = [...a.keys()].filter((seed) => a.get(seed) !== null && b.get(seed) !== null);
  const [x, y] = [a, b].map((trials) =>
    paired && both.length > 0 ? both.map((seed) => trials.get(seed) as number) : valuesOf(trials),
  );
  const interval = paired ? meanInterval(both.map((_, i) => y[i] - x[i])) : welchInterval(x, y);
  return { a: mean(x), b: mean(y), interval, paired };
}
