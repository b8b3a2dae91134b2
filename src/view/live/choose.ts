import { type Choice, choiceOf } from "../../data/choose/choice.js";
import { withDesignColumns } from "../../data/choose/design-columns.js";
import { type Ask, withObjectives } from "../../data/choose/expression.js";
import { objectivesIn, type QuestionOptions, questionOf } from "../../data/choose/question.js";
import { rankCandidates } from "../../data/choose/rank.js";
import { type Requirement, sqlRequirement } from "../../data/choose/requirements.js";
import { runSide } from "../../data/compare/side.js";
import type { LiveRun } from "../../data/run/live-run.js";
import type { Row } from "../../sim/probe/probe.js";
import { SqlSession } from "./sql-session.js";

/** A requirement as a function of a row. Unlike SQL it needs no database, so a page can answer at once. */
export interface RowTest {
  /** How the requirement is named where it is not met. */
  readonly text: string;
  test(row: Row): boolean;
}

export interface ChooseOptions extends QuestionOptions {
  /** What every condition must meet: SQL such as "worstError < 2", a `RowTest`, or a list of them. None by default. */
  readonly require?: string | RowTest | readonly (string | RowTest)[];
}

const session = new SqlSession();
export const ask: Ask = (sql, name, table) => session.query(sql, { [name]: { table } });

/**
 * Finds the values of some parameters that meet the requirements in every condition of a run, as the `choose` command
 * does.
 *
 * @example await choose(run, { by: "w", require: "worstError < 2", maximize: "gainRight" })
 */
export async function choose(run: LiveRun, { require = [], ...options }: ChooseOptions): Promise<Choice> {
  const conditions = [require].flat().filter((given) => typeof given === "string");
  const side = await withObjectives(withDesignColumns(runSide(run.name, run), conditions), objectivesIn(options), ask);
  const question = questionOf(side, options);
  const requirementOf = async (given: string | RowTest): Promise<Requirement> =>
    typeof given === "string"
      ? sqlRequirement(side, given, ask)
      : {
          text: given.text,
          columns: [],
          met: Uint8Array.from(run.rows, (row) => Number(row.error === null && given.test(row))),
        };
  return choiceOf(rankCandidates(side, question, await Promise.all([require].flat().map(requirementOf))));
}
