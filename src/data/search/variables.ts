/** What a search may change, and the conditions that each candidate is tried in. */
import { clamp, ln } from "../../sim/core/math/scales.js";
import { InputError } from "../../sim/probe/input-error.js";
import { findName, matchName } from "../../sim/probe/names.js";
import type { Scalar } from "../../sim/probe/param.js";
import type { Probe } from "../../sim/probe/probe.js";
import type { Catalog } from "../catalog/catalog.js";
import { valuesAtPath } from "../catalog/edit.js";
import { asChoice, type Interval, MAX_ROWS } from "../sweep/axis.js";
import { eachName, withEachItem } from "../sweep/each-item.js";
import { fileNumberOf, placeOf } from "../sweep/file-numbers.js";
import { sameAsOwn } from "../sweep/file-values.js";
import { type Plan, planSweep, type Point } from "../sweep/plan.js";
import { valueIn } from "../sweep/sampling.js";
import type { Settings, SweepSpec } from "../sweep/spec.js";
import type { Dimension } from "./attempt.js";

/** A candidate's numbers keep this many digits of their interval, so that the file that it becomes can be read. */
const DIGITS = 7;
const MAX_CONDITIONS = 100_000;
const QUARTER_TURNS = [0, 90, 180, -90];

export interface Variable extends Dimension {
  readonly name: string;
  readonly interval: Interval;
  /** Its value in the file, or the probe's default, if the interval has that. */
  readonly own?: Scalar;
}

/** A candidate: a value for each variable, in their order. */
export type Values = readonly Scalar[];

export interface Space {
  /** A row for each condition. Its variables' values stand for nothing. */
  readonly plan: Plan;
  readonly variables: readonly Variable[];
  /** The most conditions that a candidate has. */
  readonly mostConditions: number;
  conditionsOf(candidate: Values): readonly Point[];
}

/** A candidate's values by name. */
export function pointOf({ variables }: Space, candidate: Values): Point {
  return Object.fromEntries(variables.map(({ name }, i) => [name, candidate[i]]));
}

/** Gives a text that only equal candidates share. It is their numbers' bits, which are far quicker than their digits. */
export function keyFinder(variables: readonly Variable[]): (candidate: Values) => string {
  const lists = variables.map(({ interval }) => listOf(interval));
  const numbers = new Float64Array(variables.length);
  const codes = new Uint16Array(numbers.buffer);
  return (candidate) => {
    candidate.forEach((value, i) => (numbers[i] = typeof value === "number" ? value : lists[i].indexOf(value)));
    return Reflect.apply(String.fromCharCode, null, codes) as string;
  };
}

function listOf({ choices }: Interval): Scalar[] {
  return Array.from({ length: choices?.length ?? 0 }, (_, i) => choices?.at(i) as Scalar);
}

/** Rounds a number of an interval to `DIGITS` digits of its span, or of the number itself on a log scale. */
function rounderOf({ from, to, log }: Interval): (value: number) => number {
  if (log) return (value) => Number(value.toPrecision(DIGITS));
  const decimals = clamp(DIGITS - 1 - Number((to - from).toExponential().split("e")[1]), 0, 300);
  const steps = Number(`1e${decimals}`);
  return (value) => Math.round(value * steps) / steps;
}

/** Gives the value that each number from 0 to 1 stands for. */
export function valueFinder({ interval, levels }: Variable): (unit: number) => Scalar {
  if (levels !== undefined) return (unit) => valueIn(interval, unit);
  const [{ from, to, angle }, round] = [interval, rounderOf(interval)];
  return (unit) => {
    const rounded = round(valueIn(interval, unit) as number) + 0;
    return angle ? rounded : clamp(rounded, from, to);
  };
}

/** The number from 0 to 1 that stands for a value. */
export function unitOf({ interval }: Variable, value: Scalar): number {
  const { from, to, integer, log, choices, angle } = interval;
  const [x, half] = [choices ? listOf(interval).indexOf(value) : Number(value), integer ? 0.5 : 0];
  const unit = log
    ? ln(x / (from - half)) / ln((to + half) / (from - half))
    : (x - from + half) / (to - from + 2 * half);
  return angle && (unit < 0 || unit > 1) ? ((((unit * (to - from)) % 360) + 360) % 360) / (to - from) : unit;
}

function ownValue(plan: Plan, name: string, interval: Interval, catalog: Catalog): Scalar | undefined {
  const number = fileNumberOf(plan.probe.params, name);
  if (number && plan.varying.includes(number.file)) return undefined;
  const place = number && placeOf(plan.probe, number, plan.at(0)[number.file], catalog);
  if (interval.choices) return place ? sameAsOwn(place, listOf(interval)) : undefined;
  const [given] = place ? valuesAtPath(catalog, place.kind, place.file, place.path) : [plan.probe.params[name].default];
  // A direction may be given by a word, and an angle by any of its turns.
  const own = typeof given === "string" && place ? sameAsOwn(place, QUARTER_TURNS) : given;
  if (typeof own !== "number") return undefined;
  const turns = interval.angle || typeof given === "string" ? [0, 360, -360] : [0];
  return turns.map((turn) => own + turn).find((value) => value >= interval.from && value <= interval.to);
}

function variableOf(name: string, interval: Interval, own?: Scalar): Variable {
  const { from, to, integer, angle } = interval;
  const listed = listOf(interval);
  return {
    name,
    interval,
    own,
    levels: integer ? to - from + 1 : undefined,
    unordered: listed.some((value) => typeof value !== "number"),
    wraps: angle && to - from === 360,
  };
}

/** The lists that `by` names, under the names that the sweep gives them. */
function namedLists(probe: Probe, spec: SweepSpec, by: readonly string[], catalog: Catalog): string[] {
  const all = { ...spec.cases?.[0].settings, ...spec.grid };
  const set = [
    ...(spec.cases ? ["case"] : []),
    ...new Set([spec.grid, ...(spec.cases ?? []).map(({ settings }) => settings)].flatMap(Object.keys)),
  ];
  return by.flatMap((typed) => eachName(probe, typed, all, catalog)).map((name) => matchName("list", name, set));
}

/** Intervals are variables, and so are the lists that `by` names. Every other list is of conditions. */
export function spaceOf(probe: Probe, typed: SweepSpec, by: readonly string[], catalog: Catalog): Space {
  const sampling = { count: 1, sampler: "random", seed: 1 } as const;
  const spec = withEachItem(probe, { ...typed, sampling }, catalog);
  const lists = namedLists(probe, spec, by, catalog);
  // A file or a case brings conditions of its own, such as its thrusters to lose, so it picks among the plan's rows.
  const files = Object.keys(probe.params).filter((name) => probe.params[name].type === "file");
  const picks = [...new Set(lists.flatMap((name) => findName(name, ["case", ...files]) ?? []))];
  const drawing = (settings: Settings): Settings =>
    Object.fromEntries(
      Object.entries(settings).map(([name, one]) => [
        name,
        lists.includes(name) && !findName(name, picks) ? asChoice(one) : one,
      ]),
    );
  const cases = spec.cases?.map(({ name, settings }) => ({ name, settings: drawing(settings) }));
  const plan = planSweep(probe, { grid: drawing(spec.grid), cases, sampling }, catalog, true);
  if (plan.length > MAX_CONDITIONS) {
    throw new InputError(
      `there are ${plan.length.toLocaleString("en")} conditions; the limit is ${MAX_CONDITIONS.toLocaleString("en")}`,
    );
  }
  const [spans, ...others] = plan.drawn;
  const spelt = (drawn: typeof spans): string =>
    JSON.stringify(
      drawn.map(([name, interval]) => JSON.stringify([name, { ...interval, choices: listOf(interval) }])).sort(),
    );
  if (others.some((other) => spelt(other) !== spelt(spans))) {
    throw new InputError("every case and file needs the same variables, with the same values to choose from");
  }
  const rows = Array.from({ length: plan.length }, (_, i) => plan.at(i));
  const picked = picks.map((name) => {
    const choices = [...new Set(rows.map((row) => row[name]))];
    return variableOf(name, { from: 0, to: choices.length - 1, integer: true, log: false, choices });
  });
  const variables = [
    ...picked,
    ...spans.map(([name, span]) => variableOf(name, span, ownValue(plan, name, span, catalog))),
  ];
  if (variables.length === 0) {
    throw new InputError("there is nothing to search: give an interval, such as w=0.5..8, or name a list with --by");
  }
  const groups = new Map<string, Point[]>();
  const keyOf = (candidate: Values): string => JSON.stringify(candidate.slice(0, picks.length));
  for (const row of rows) {
    const key = keyOf(picks.map((name) => row[name]));
    (groups.get(key) ?? groups.set(key, []).get(key))?.push(row);
  }
  if (groups.size < picked.reduce((count, { levels = 1 }) => count * levels, 1)) {
    throw new InputError(`the cases do not have every combination of ${picks.join(" and ")}, so choose by case alone`);
  }
  const mostConditions = Math.max(...[...groups.values()].map(({ length }) => length));
  return { plan, variables, mostConditions, conditionsOf: (candidate) => groups.get(keyOf(candidate)) as Point[] };
}

/** Refuses a budget whose rows would be too many for a run. */
export function checkBudget({ mostConditions }: Space, budget: number): void {
  if (!Number.isInteger(budget) || budget < 1)
    throw new InputError(`expected a budget of 1 or more candidates, not ${budget}`);
  if (budget * mostConditions <= MAX_ROWS) return;
  const [rows, limit] = [budget * mostConditions, MAX_ROWS].map((count) => count.toLocaleString("en"));
  throw new InputError(`the search would have ${rows} rows; the limit is ${limit}`);
}
