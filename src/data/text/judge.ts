/**
 * How a study compares results. "Never" (null, or anything else that is no finite number) equals nothing, meets no
 * limit, is worse than every number, and is left out of no mean without being counted.
 */
import { mean } from "../../sim/core/math/statistics.js";
import type { Cell } from "../../sim/probe/probe.js";

type Reading = Cell | undefined;

/** Two values this near, as a share of the larger, differ only by rounding. */
const ROUNDING = 1e-9;

/** How near two values must be to count as the same. The wider of the two holds. */
export interface Closeness {
  /** In the values' own unit. By default 0. */
  readonly margin?: number;
  /** As a share of the larger value's size, so 0.02 is 2 %. By default, rounding error. */
  readonly share?: number;
}

export interface Yardstick extends Closeness {
  /** Which way is good. "smaller" is nearer to zero, from either side. */
  readonly better: "higher" | "lower" | "smaller";
}

/** How one value stands to another. It is "unjudged" if neither is a number. */
export type Standing = "better" | "worse" | "same" | "unjudged";

export function isValue(value: unknown): value is number {
  return typeof value === "number" && Number.isFinite(value);
}

const meritOf = (value: number, { better }: Yardstick): number =>
  better === "higher" ? value : better === "lower" ? -value : -Math.abs(value);

/** How `a` stands to `b`. */
export function compareValues(a: Reading, b: Reading, yardstick: Yardstick): Standing {
  if (!isValue(a)) return isValue(b) ? "worse" : "unjudged";
  if (!isValue(b)) return "better";
  const { margin = 0, share = 0 } = yardstick;
  const gap = meritOf(a, yardstick) - meritOf(b, yardstick);
  const size = Math.max(Math.abs(a), Math.abs(b));
  if (Math.abs(gap) <= Math.max(margin, share * size) + ROUNDING * size) return "same";
  return gap > 0 ? "better" : "worse";
}

/** Whether `a` is a number, and no worse than `b`, which may be a limit. */
export function isAsGood(a: Reading, b: Reading, yardstick: Yardstick): boolean {
  const standing = compareValues(a, b, yardstick);
  return standing === "better" || standing === "same";
}

/** One measure of two things. Give null for both where it does not apply, as the energy of a turn that was cut off. */
export interface Measured extends Yardstick {
  readonly a: Reading;
  readonly b: Reading;
}

/** Measures, sorted by how their `a` stands to their `b`. */
export type Judged<T> = Readonly<Record<Standing, readonly T[]>>;

/** Judges every measure. Pass all that the figure shows, so that `comparisonText` speaks for all of it. */
export function compareMeasures<T extends Measured>(measures: readonly T[]): Judged<T> {
  const judged: Record<Standing, T[]> = { better: [], worse: [], same: [], unjudged: [] };
  for (const measure of measures) judged[compareValues(measure.a, measure.b, measure)].push(measure);
  return judged;
}

export interface Best<T> {
  /** Every item that is as good as the best, in the order given. None, if no item has a value. */
  readonly items: readonly T[];
  /** Whether some item is worse. If none is, whatever was varied made no difference, and nothing should be called best. */
  readonly matters: boolean;
}

/** The best of `items` by `value`, with all that tie. */
export function bestOf<T>(items: readonly T[], value: (item: T) => Reading, yardstick: Yardstick): Best<T> {
  const values = items.map(value);
  let top: Reading;
  for (const each of values.filter(isValue)) {
    if (!isValue(top) || meritOf(each, yardstick) > meritOf(top, yardstick)) top = each;
  }
  const best = items.filter((_, i) => isAsGood(values[i], top, yardstick));
  return { items: best, matters: best.length > 0 && best.length < items.length };
}

export interface PairedMeans {
  /** Each side's mean over the pairs in which both have a value. Null if there are none. */
  readonly a: number | null;
  readonly b: number | null;
  /** How many pairs have a value on both sides, on only one, and on neither. A sentence with the means owes these too. */
  readonly both: number;
  readonly onlyA: number;
  readonly onlyB: number;
  readonly neither: number;
}

/** The means of two things over the same conditions, like for like. */
export function pairedMeans(pairs: readonly (readonly [a: Reading, b: Reading])[]): PairedMeans {
  const having = (hasA: boolean, hasB: boolean): typeof pairs =>
    pairs.filter(([a, b]) => isValue(a) === hasA && isValue(b) === hasB);
  const both = having(true, true);
  return {
    a: mean(both.map(([a]) => Number(a))),
    b: mean(both.map(([, b]) => Number(b))),
    both: both.length,
    onlyA: having(true, false).length,
    onlyB: having(false, true).length,
    neither: having(false, false).length,
  };
}
