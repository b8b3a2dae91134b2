import { InputError } from "../../sim/probe/input-error.js";
import { matchName } from "../../sim/probe/names.js";
import type { Cell } from "../../sim/probe/probe.js";
import { type Directions, failingOutcome, outcomeOf, parseDirections } from "./better.js";
import { type Matching, matchRows } from "./match.js";
import { referenceOf, resultsOf, type Side } from "./side.js";
import { allowance, gap, parseTolerances, REST, type Tolerance, type Tolerances } from "./tolerance.js";
import { listed } from "../text/words.js";

export interface CompareOptions {
  /** As typed: `speed=0.1,yawRate=2%`. A result with none must be equal. */
  readonly tolerance?: string;
  /** The results to compare, if not all that both sides have. */
  readonly columns?: readonly string[];
  /** The parameters to match rows on, if not those that vary. */
  readonly on?: readonly string[];
  /** As typed: `speed=higher,worstError=lower`. With it, only a change for the worse in those results fails. */
  readonly better?: string;
}

/** How one result fared over the matched rows. */
export interface ColumnVerdict {
  readonly name: string;
  readonly tolerance?: Tolerance;
  /** The tolerance in the column's unit. */
  readonly allowed: number;
  /** How many pairs are past it. */
  readonly past: number;
  /** How many of those are worse, and how many better. Both are 0 unless the result has a direction. */
  readonly worse: number;
  readonly better: number;
  /** The pair that is furthest apart; undefined if all are equal. */
  readonly worst?: number;
}

export interface Comparison extends Matching {
  readonly a: Side;
  readonly b: Side;
  readonly verdicts: readonly ColumnVerdict[];
  readonly directions: Directions;
  /** The pairs that fail: those with a result past tolerance or, if there are directions, with one that is worse. */
  readonly past: readonly number[];
  /** The pairs that have a result that is better. Another of their results may be worse. */
  readonly improved: readonly number[];
}

/** The results that both sides have. Where no point failed, `error` is not one. */
export function sharedResults(a: Side, b: Side): string[] {
  const [ofA, ofB] = [new Set(resultsOf(a)), new Set(resultsOf(b))];
  const shared = resultsOf(referenceOf(a, b)).filter((name) => ofA.has(name) && ofB.has(name));
  if (shared.some((name) => name !== "error")) {
    return shared.filter((name) => name !== "error" || [a, b].some((side) => side.cells(name).some(Boolean)));
  }
  const reference = referenceOf(a, b);
  const wanted = listed(resultsOf(reference).filter((name) => name !== "error"));
  throw new InputError(`${a.name} and ${b.name} have no result in common; ${reference.name} has ${wanted}`);
}

/** Compares the named results, in time that grows in step with the cells. */
export function compareColumns(
  a: Side,
  b: Side,
  names: readonly string[],
  tolerances: Tolerances,
  on?: readonly string[],
  directions: Directions = new Map(),
): Comparison {
  const matching = matchRows(a, b, tolerances, on);
  const { inA, inB } = matching;
  const [failed, gained] = [new Uint8Array(inA.length), new Uint8Array(inA.length)];
  const verdicts = names.map((name): ColumnVerdict => {
    const tolerance = tolerances.get(name) ?? tolerances.get(REST);
    const [cellsA, cellsB, allowed] = [a.cells(name), b.cells(name), allowance(tolerance, name, [a, b])];
    const counts = { past: 0, worse: 0, better: 0 };
    let [widest, worst]: [number, number?] = [0];
    for (let k = 0; k < inA.length; k++) {
      const apart = gap(cellsA[inA[k]], cellsB[inB[k]]);
      if (apart > widest) [widest, worst] = [apart, k];
      const outcome = apart === 0 ? "equal" : outcomeOf(name, [cellsA[inA[k]], cellsB[inB[k]]], allowed, directions);
      if (outcome === "equal" || outcome === "within") continue;
      counts.past++;
      if (outcome !== "past") counts[outcome]++;
      if (outcome === failingOutcome(directions)) failed[k] = 1;
      if (outcome === "better") gained[k] = 1;
    }
    return { name, tolerance, allowed, ...counts, worst };
  });
  const past = [...failed.keys()].filter((k) => failed[k]);
  const improved = [...gained.keys()].filter((k) => gained[k]);
  return { ...matching, a, b, verdicts, directions, past, improved };
}

/** What to compare and how, checked against the columns of both sides. */
export function termsOf(
  a: Side,
  b: Side,
  { tolerance = "", columns, better }: CompareOptions,
): { names: string[]; tolerances: Tolerances; directions: Directions } {
  const shared = sharedResults(a, b);
  const tolerances = parseTolerances(tolerance, [...new Set([...Object.keys(a.columns), ...Object.keys(b.columns)])]);
  for (const name of tolerances.keys()) {
    const without = [a, b].find((side) => name !== REST && !Object.hasOwn(side.columns, name));
    // A misspelt heading would otherwise pass as a column with nothing wrong in it.
    if (without) throw new InputError(`there is a tolerance for ${name}, but ${without.name} has no such column`);
  }
  const declared = referenceOf(a, b).columns;
  const directions = parseDirections(better, Object.fromEntries(shared.map((name) => [name, declared[name]])));
  // A gate never overlooks a result that it names, or a point that has begun to fail.
  const gated = shared.filter((name) => directions.has(name) || (name === "error" && directions.size > 0));
  const names = columns
    ? [...new Set([...columns.map((name) => matchName("column", name, shared)), ...gated])]
    : shared;
  return { names, tolerances, directions };
}

export function compareSides(a: Side, b: Side, options: CompareOptions = {}): Comparison {
  const { names, tolerances, directions } = termsOf(a, b, options);
  return compareColumns(a, b, names, tolerances, options.on, directions);
}

/** One result of one matched pair, on each side. */
export function pairCells({ a, b, inA, inB }: Comparison, name: string, pair: number): [Cell, Cell] {
  return [a.cells(name)[inA[pair]], b.cells(name)[inB[pair]]];
}
