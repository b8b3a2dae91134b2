/** Ranks a generation as `choose` would, and breaks its ties with whatever points the way off a plateau. */
import { InputError, isInputError } from "../../sim/probe/input-error.js";
import { ln } from "../../sim/core/math/scales.js";
import type { Cell } from "../../sim/probe/probe.js";
import { withDesignColumns } from "../choose/design-columns.js";
import { type Ask, compile, compileObjectives, type Expression, valuesOf, withValues } from "../choose/expression.js";
import { objectivesIn, type QuestionOptions, questionOf } from "../choose/question.js";
import { type Candidate, meritOf, rankCandidates, type Ranking } from "../choose/rank.js";
import { requirementOf } from "../choose/requirements.js";
import { splitOutside } from "../choose/sql-text.js";
import type { Side } from "../compare/side.js";
import { byStanding, type Standing } from "./attempt.js";

/** What a missing value counts as, on the scale of ln(1 + shortfall). */
const NO_VALUE = 50;

export interface Goal extends Omit<QuestionOptions, "by"> {
  /** SQL conditions that every condition of a candidate must meet. None by default. */
  readonly require?: string | readonly string[];
}

export interface Judge {
  /** The columns that the goal reads. */
  readonly reads: readonly string[];
  /** `groups` are the rows of each candidate. */
  rank(side: Side, groups: readonly number[][]): Promise<{ ranking: Ranking; standings: Standing[] }>;
}

/** How many of a standing's last numbers only point the way, and are no part of what was asked. */
const TIE_BREAKS = 2;

/** Whether `a` is better at what was asked. */
export function outranks(a: Standing, b: Standing): boolean {
  return byStanding(a.slice(0, -TIE_BREAKS), b.slice(0, -TIE_BREAKS)) < 0;
}

/** For each comparison that a requirement needs, how far a row is from meeting it. */
async function shortfallsOf({ columns }: Side, requirement: string, ask: Ask): Promise<Expression[]> {
  if (splitOutside(requirement, /^or$/i).length > 1) return [];
  const spelt = requirement.replace(/([\w."[\]]+)\s+between\s+(\S+)\s+and\s+/gi, "$1 >= $2 AND $1 <= ");
  const found = splitOutside(spelt, /^and$/i).map(async (part) => {
    const [left, right, ...more] = splitOutside(part, /^([<>]=?|==?)$/);
    if (right === undefined || more.length > 0) return [];
    const text = `CASE WHEN ${part}\nTHEN 0 ELSE abs((${left}\n) - (${right}\n)) END`;
    // A comparison of texts has no distance.
    return compile(columns, text, "objective", ask).catch((error: unknown) =>
      isInputError(error) ? [] : Promise.reject(error),
    );
  });
  return (await Promise.all(found)).flat();
}

/** Checks the goal against `blank`, which has the columns of the rows to come. `by` are the variables. */
export async function judgeOf(blank: Side, by: readonly string[], goal: Goal, ask: Ask): Promise<Judge> {
  const [typed, required] = [objectivesIn(goal), [goal.require ?? []].flat()];
  if (typed.length + required.length === 0) {
    throw new InputError("there is nothing to search for: give --maximize, --minimize or --require");
  }
  const widened = (side: Side): Side => withDesignColumns(side, [...typed, ...required]);
  const wide = widened(blank);
  const objectives = await compileObjectives(wide.columns, typed, ask);
  const requirements = await Promise.all(required.map((text) => compile(wide.columns, text, "requirement", ask)));
  const shortfalls = (await Promise.all(required.map((text) => shortfallsOf(wide, text, ask)))).flat();
  const asked = questionOf(withValues(wide, objectives, []), { ...goal, by });
  const set = [blank.provenance?.sweep.grid, ...(blank.provenance?.sweep.cases ?? []).map(({ settings }) => settings)];
  const others = ["case", ...new Set(set.flatMap((settings) => Object.keys(settings ?? {})))];
  const question = { ...asked, conditions: others.filter((name) => blank.params.includes(name) && !by.includes(name)) };
  const [first] = question.objectives;
  const inputs = (first?.sign === 1 && objectives.find(({ text }) => text === first.column)?.columns) || [];
  const reads = [
    ...question.objectives.map(({ column }) => column),
    ...[...objectives, ...requirements, ...shortfalls].flatMap(({ columns }) => columns),
  ];

  const rank: Judge["rank"] = async (rows, groups) => {
    const given = widened(rows);
    const values = await valuesOf(given, [...objectives, ...requirements, ...shortfalls], ask);
    const side = withValues(given, objectives, values.splice(0, objectives.length));
    const met = requirements.map((requirement) => requirementOf(requirement, values.shift() as Cell[]));
    const ranking = rankCandidates(side, question, met, groups);
    const errors = side.cells("error");
    const total = ({ rows }: Candidate, columns: readonly (readonly Cell[])[], of: (cell: Cell) => number): number =>
      columns.reduce((sum, cells) => rows.reduce((part, i) => part + of(cells[i]), sum), 0) / rows.length;
    const standingOf = (candidate: Candidate): Standing => {
      const { rows, qualifies, met, missing, scores } = candidate;
      const isInvalid = rows.every((i) => errors[i] !== null);
      return [
        // A file's faults come a line each, and one with fewer is nearer to being valid.
        isInvalid ? -String(errors[rows[0]]).split("\n").length : 0,
        qualifies ? 2 : met / rows.length,
        qualifies ? 0 : -total(candidate, values, (cell) => (cell === null ? NO_VALUE : ln(1 + Number(cell)))),
        -missing / rows.length,
        ...question.objectives.map((_, j) => meritOf(candidate, question, j)),
        // The worst of many conditions, and the least of several columns, stay at 0 until the last of them moves.
        first ? first.sign * (scores[0].mean ?? 0) : 0,
        total(candidate, inputs.map(side.cells), (cell) => (cell ? 1 : 0)),
      ];
    };
    return { ranking, standings: ranking.candidates.map(standingOf) };
  };
  return { reads, rank };
}
