/** What a choice is asked, checked against a run's columns. */
import { InputError } from "../../sim/probe/input-error.js";
import { matchName } from "../../sim/probe/names.js";
import { type Side, varying } from "../compare/side.js";

export const RANKINGS = ["mean", "worst"] as const;
/** The parameter whose values are repeated trials. */
export const SEED = "seed";

type Names = string | readonly string[];

export interface QuestionOptions {
  /** The parameters to choose. Every other parameter that varies is a condition to survive. */
  readonly by: Names;
  /** A column, or a SQL expression of columns, to make high. With `minimize`, at most two in all; two give the Pareto front. */
  readonly maximize?: Names;
  /** One to make low. */
  readonly minimize?: Names;
  /** The share of its conditions, from 0 to 1, that a candidate may fail and still qualify. 0 by default. */
  readonly allowFailing?: number;
  /** Whether candidates are ranked by their mean over the conditions, which is the default, or by their worst. */
  readonly rank?: (typeof RANKINGS)[number];
}

export interface Objective {
  readonly column: string;
  /** 1 if higher is better, and −1 if lower is. */
  readonly sign: 1 | -1;
}

export interface Question extends Required<Pick<QuestionOptions, "allowFailing" | "rank">> {
  readonly by: readonly string[];
  /** The other parameters that vary, with the seed last. */
  readonly conditions: readonly string[];
  readonly objectives: readonly Objective[];
}

/** The objectives as they were typed. */
export function objectivesIn({ maximize = [], minimize = [] }: Omit<QuestionOptions, "by">): string[] {
  return [maximize, minimize].flat();
}

/** An objective that is an expression must be a column of `side` already: see `withObjectives`. */
export function questionOf(side: Side, options: QuestionOptions): Question {
  const { maximize = [], minimize = [], allowFailing = 0, rank = "mean" } = options;
  const by = [...new Set([options.by].flat().map((name) => matchName("parameter", name, side.params)))];
  const objective = (typed: string, sign: 1 | -1): Objective => {
    const column = matchName("column", typed, Object.keys(side.columns));
    if (side.columns[column].type === "text") throw new InputError(`${column} is text, so it cannot be an objective`);
    return { column, sign };
  };
  const objectives = [
    ...[maximize].flat().map((name) => objective(name, 1)),
    ...[minimize].flat().map((name) => objective(name, -1)),
  ];
  if (by.length === 0) throw new InputError("expected at least one parameter to choose");
  if (objectives.length > 2) {
    throw new InputError(`expected one or two objectives, not ${objectives.length}; make the others requirements`);
  }
  if (!(allowFailing >= 0 && allowFailing <= 1)) {
    throw new InputError(`expected a share of conditions that may fail from 0 to 1, not ${allowFailing}`);
  }
  const others = varying(side).filter((name) => !by.includes(name));
  const conditions = [...others.filter((name) => name !== SEED), ...others.filter((name) => name === SEED)];
  return { by, conditions, objectives, allowFailing, rank: matchName("ranking", rank, RANKINGS) };
}
