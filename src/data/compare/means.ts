/** Compares two noisy runs by their means over a parameter such as `seed`. */
import { InputError } from "../../sim/probe/input-error.js";
import { matchName } from "../../sim/probe/names.js";
import type { Cell } from "../../sim/probe/probe.js";
import { type Directions, failingOutcome, type Outcome } from "./better.js";
import { type CompareOptions, termsOf } from "./compare.js";
import { groupRows } from "./groups.js";
import { type Matching, matchRows } from "./match.js";
import { type MeanDifference, meanDifference, type Trials } from "./mean-difference.js";
import { distinct, lazily, referenceOf, type Side, varying } from "./side.js";
import { allowance, REST } from "./tolerance.js";

/** What is averaged: a result, or the share of trials in which it is "never", or in which the point failed. */
interface Measure {
  readonly name: string;
  readonly of: string;
  readonly isShare: boolean;
  readonly direction?: "higher" | "lower";
  value(cell: Cell): number | null;
}

export interface MeanChange extends MeanDifference {
  /** Which of the matched pairs of conditions it is. */
  readonly pair: number;
  readonly measure: Measure;
  readonly allowed: number;
  /** "unclear" where the interval reaches inside the tolerance and outside it, so that the change may be chance. */
  readonly outcome: Outcome | "unclear";
}

/** Its sides have one row for each condition. */
export interface MeansComparison extends Matching {
  readonly a: Side;
  readonly b: Side;
  readonly over: string;
  readonly directions: Directions;
  readonly changes: readonly MeanChange[];
  readonly failing: readonly MeanChange[];
  /** Results that have no mean. */
  readonly texts: readonly string[];
}

/** A side with one row for each combination of its other parameters, and the trials that each stands for. */
function conditionsOf(side: Side, over: string): { side: Side; trials(row: number, measure: Measure): Trials } {
  const groups = groupRows(
    side,
    varying(side).filter((name) => name !== over),
  );
  const cells = lazily((name) => groups.map(([first]) => side.cells(name)[first]));
  const { name, columns, provenance, lines, unknown } = side;
  const params = side.params.filter((param) => param !== over);
  const seeds = side.cells(over);
  if (groups.some((rows) => new Set(rows.map((i) => seeds[i])).size < rows.length)) {
    throw new InputError(`${name} has the same ${over} twice in one condition, so its rows are not independent trials`);
  }
  return {
    side: {
      name,
      columns,
      provenance,
      unknown,
      params,
      cells,
      length: groups.length,
      lines: lines && groups.map(([i]) => lines[i]),
    },
    trials: (row, { of, value }) => new Map(groups[row].map((i) => [seeds[i], value(side.cells(of)[i])])),
  };
}

function measuresOf(name: string, sides: readonly Side[], directions: Directions): Measure[] {
  const direction = directions.get(name);
  if (name === "error") {
    const value = (cell: Cell): number => Number(Boolean(cell));
    return [
      { name: "share failed", of: name, isShare: true, direction: directions.size > 0 ? "lower" : undefined, value },
    ];
  }
  const plain: Measure = {
    name,
    of: name,
    isShare: false,
    direction,
    value: (cell) => (cell === null ? null : Number(cell)),
  };
  if (!sides.some((side) => side.cells(name).includes(null))) return [plain];
  const value = (cell: Cell): number => Number(cell === null);
  return [plain, { name: `share of ${name} never`, of: name, isShare: true, direction: direction && "lower", value }];
}

function outcomeOf({ a, b, interval }: MeanDifference, measure: Measure, allowed: number): MeanChange["outcome"] {
  if (a === b && (interval === null || interval.low === interval.high)) return "equal";
  // One more failed point, or one more "never" in a judged result, is a fault and not bad luck.
  const isFault = measure.of === "error" || (measure.isShare && measure.direction && Number(b) > Number(a));
  const { low, high } = isFault ? { low: Number(b) - Number(a), high: Number(b) - Number(a) } : (interval ?? {});
  if (low === undefined || high === undefined) return "unclear";
  if (low >= -allowed && high <= allowed) return "within";
  if (low <= allowed && high >= -allowed) return "unclear";
  if (!measure.direction) return "past";
  return low > allowed === (measure.direction === "higher") ? "better" : "worse";
}

/** A mean has changed if the 95 % interval of the difference lies wholly past its tolerance. */
export function compareMeans(first: Side, second: Side, typed: string, options: CompareOptions): MeansComparison {
  const sides = [first, second];
  const shared = first.params.filter((name) => second.params.includes(name));
  const over = matchName("parameter", typed, shared);
  const single = sides.find((side) => distinct(side, over, 2).length < 2);
  if (single)
    throw new InputError(`${single.name} has only one ${over}; a mean needs several, such as ${over}=1:30:30`);
  const { names, tolerances, directions } = termsOf(first, second, options);
  const texts = names.filter((name) => name !== "error" && referenceOf(first, second).columns[name].type === "text");
  const measures = names.filter((name) => !texts.includes(name)).flatMap((name) => measuresOf(name, sides, directions));
  const allowances = measures.map(({ of, isShare }) =>
    isShare ? 0 : allowance(tolerances.get(of) ?? tolerances.get(REST), of, sides),
  );
  const [a, b] = sides.map((side) => conditionsOf(side, over));
  const matching = matchRows(a.side, b.side, tolerances, options.on);
  const changes = matching.inA.flatMap((row, pair) =>
    measures.map((measure, j): MeanChange => {
      const difference = meanDifference(a.trials(row, measure), b.trials(matching.inB[pair], measure));
      return {
        ...difference,
        pair,
        measure,
        allowed: allowances[j],
        outcome: outcomeOf(difference, measure, allowances[j]),
      };
    }),
  );
  const failing = changes.filter(({ outcome }) => outcome === failingOutcome(directions));
  return { ...matching, a: a.side, b: b.side, over, directions, changes, failing, texts };
}
