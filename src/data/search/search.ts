/** A search: `choose`, with candidates that learn. Each generation is a short sweep, on any executor. */
import { Table } from "apache-arrow";
import { InputError } from "../../sim/probe/input-error.js";
import type { Scalar } from "../../sim/probe/param.js";
import type { Probe } from "../../sim/probe/probe.js";
import type { Catalog } from "../catalog/catalog.js";
import type { Ask } from "../choose/expression.js";
import { firstLine } from "../choose/failures.js";
import type { Candidate, Ranking } from "../choose/rank.js";
import { runSide, type Side } from "../compare/side.js";
import { declarationOf } from "../run/declaration.js";
import type { Provenance } from "../run/run.js";
import { resultsIn } from "../sweep/evaluate.js";
import type { Point } from "../sweep/plan.js";
import type { SweepSpec } from "../sweep/spec.js";
import { type Executor, TASKS_PER_WORKER } from "../sweep/sweep.js";
import { counted } from "../text/words.js";
import { byStanding, type Standing } from "./attempt.js";
import { Generation } from "./generation.js";
import { type Goal, type Judge, judgeOf } from "./judge.js";
import { Strategy } from "./strategy.js";
import {
  checkBudget,
  keyFinder,
  pointOf,
  type Space,
  spaceOf,
  unitOf,
  valueFinder,
  type Values,
  type Variable,
} from "./variables.js";

export const DEFAULT_BUDGET: number = 2000;
export const MAX_BUDGET: number = 1_000_000;
/** It gives up once this many candidates have failed with none that did not. */
const MAX_ALL_FAILED = 5000;
/** It ends once this many generations in a row have had no candidate that was new. */
const MAX_IDLE = 200;
const MAX_REMEMBERED = 100_000;
const LISTED_AT_ONCE = 64;

export interface SearchOptions extends Goal {
  /** Lists to choose from. Every other list is of conditions to survive. None by default. */
  readonly by?: string | readonly string[];
  /** How many candidates to try. 2,000 by default. */
  readonly budget?: number;
  /** The same seed gives the same search. 1 by default. */
  readonly seed?: number;
}

/** A search that has been checked whole, with nothing run yet. */
export interface SearchPlan extends Space {
  /** What its run records: the settings, and under `search` the options. */
  readonly spec: SweepSpec;
  readonly budget: number;
  readonly seed: number;
  /** How many candidates there are to try. Infinity if a variable is continuous. */
  readonly possible: number;
  /** The columns of its rows, with no rows. */
  readonly blank: Side;
  readonly judge: Judge;
}

export async function planSearch(
  probe: Probe,
  typed: SweepSpec,
  options: SearchOptions,
  catalog: Catalog,
  ask: Ask,
): Promise<SearchPlan> {
  const { by = [], budget = DEFAULT_BUDGET, seed = 1, require, maximize, minimize, allowFailing, rank } = options;
  const space = spaceOf(probe, typed, [by].flat(), catalog);
  checkBudget(space, budget);
  const { plan, variables } = space;
  const search = { by, budget, seed, require, maximize, minimize, allowFailing, rank };
  const spec = { grid: plan.spec.grid, cases: plan.spec.cases, search };
  const provenance = { probe: declarationOf(plan.probe), sweep: spec, files: plan.files } as unknown as Provenance;
  const blank = { ...runSide("", { provenance, table: new Table() }), cells: (): [] => [], scan: undefined };
  const names = variables.map(({ name }) => name);
  const possible = variables.reduce((count, { levels = Infinity }) => count * levels, 1);
  return { ...space, spec, budget, seed, possible, blank, judge: await judgeOf(blank, names, options, ask) };
}

/** One candidate, with the generation that it was judged in. */
export interface Tried {
  readonly values: Point;
  readonly candidate: Candidate;
  readonly ranking: Ranking;
  readonly standing: Standing;
}

/** How a search stands after a generation. */
export interface SearchState {
  readonly tried: number;
  /** How many of those failed in every condition, as an invalid layout does. */
  readonly invalid: number;
  /** The best that qualifies, or else the nearest. */
  readonly best: Tried;
  /** The candidate that has the file's own values, or the probe's, if the intervals hold them all. */
  readonly start?: Tried;
}

/** Keeps each generation's chunks, so that a search that was stopped need not run them again. */
export type Journal = (candidates: readonly Values[], run: () => Promise<Uint8Array[]>) => Promise<Uint8Array[]>;

/** Every combination in turn, for a space that the budget covers. It has nothing to learn. */
function listing(variables: readonly Variable[], possible: number): Pick<Strategy, "ask" | "tell"> {
  let start = 0;
  const unitsAt = (index: number): number[] => {
    let rest = index;
    return variables.map((variable) => {
      const { levels = 1, interval } = variable;
      const level = rest % levels;
      rest = Math.floor(rest / levels);
      return interval.log ? unitOf(variable, interval.from + level) : (level + 0.5) / levels;
    });
  };
  return {
    ask: () => Array.from({ length: Math.min(LISTED_AT_ONCE, possible - start) }, (_, i) => unitsAt(start + i)),
    tell: () => void (start += LISTED_AT_ONCE),
  };
}

export interface StepOptions {
  readonly journal?: Journal;
  /** Whether the journal gets whole rows, as a run needs. By default only the results that the goal reads are made. */
  readonly whole?: boolean;
}

/** Runs a search, and tells how it stands after each generation. The executor's width plays no part in the result. */
export async function* searchSteps(
  search: SearchPlan,
  executor: Executor,
  { journal = (_, run) => run(), whole = false }: StepOptions = {},
): AsyncGenerator<SearchState> {
  const { variables, seed, possible, judge } = search;
  const wanted = whole
    ? undefined
    : Object.keys(search.plan.probe.columns).filter((name) => judge.reads.includes(name));
  const budget = Math.min(search.budget, possible);
  const ownUnits = variables.map((variable) =>
    variable.own === undefined ? undefined : unitOf(variable, variable.own),
  );
  const strategy = possible <= budget ? listing(variables, possible) : new Strategy(variables, budget, seed, ownUnits);
  const finders = variables.map(valueFinder);
  const valueAt = (unit: number, i: number): Scalar =>
    unit === ownUnits[i] ? (variables[i].own as Scalar) : finders[i](unit);
  const keyOf = keyFinder(variables);
  const ownKey = keyOf(variables.map(({ own = NaN }) => own));
  const known = new Map<string, Standing>();
  let [tried, invalid, tasks] = [0, 0, 0];
  let [best, start]: (Tried | undefined)[] = [];
  for (let idle = 0; tried < budget && idle < MAX_IDLE; idle++) {
    if (known.size > MAX_REMEMBERED) known.clear();
    const asked = strategy.ask().map((units) => units.map(valueAt));
    const keys = asked.map(keyOf);
    const taken = new Set<string>();
    const fresh = [...keys.keys()]
      .filter((k) => !known.has(keys[k]) && !taken.has(keys[k]) && taken.add(keys[k]))
      .slice(0, budget - tried);
    if (fresh.length > 0) {
      const candidates = fresh.map((k) => asked[k]);
      const generation = new Generation(search, candidates);
      // A generation is too short to repay more than one task for each worker.
      const workers = Math.ceil(executor.width / TASKS_PER_WORKER);
      const chunks = await journal(candidates, () =>
        Promise.all(generation.tasks(workers, wanted).map((task) => executor.run({ index: tasks++, ...task }))),
      );
      const side = generation.side(search.blank, resultsIn(chunks, wanted));
      const { ranking, standings } = await judge.rank(side, generation.groups);
      const triedAt = (j: number): Tried => ({
        values: pointOf(search, candidates[j]),
        candidate: ranking.candidates[j],
        ranking,
        standing: standings[j],
      });
      standings.forEach((standing, j) => {
        known.set(keys[fresh[j]], standing);
        if (keys[fresh[j]] === ownKey) start = triedAt(j);
        if (!best || byStanding(standing, best.standing) < 0) best = triedAt(j);
        if (standing[0] < 0) invalid++;
      });
      [tried, idle] = [tried + fresh.length, 0];
      const { candidate, ranking: its } = best as Tried;
      if (invalid === tried && tried >= Math.min(budget, MAX_ALL_FAILED)) {
        const cause = firstLine(its.side.cells("error")[candidate.rows[0]]);
        throw new InputError(`every one of ${counted(tried, "candidate")} failed; for example, ${cause}`);
      }
      yield { tried, invalid, best: best as Tried, start };
      // With no objective, any candidate that qualifies is as good as another.
      if (candidate.qualifies && ranking.question.objectives.length === 0) return;
    }
    if (tried < budget)
      strategy.tell(
        keys.map((key) => known.get(key) as Standing),
        tried,
      );
  }
}
