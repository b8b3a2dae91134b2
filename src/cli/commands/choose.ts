import type { Command } from "commander";
import { choiceOf } from "../../data/choose/choice.js";
import { failureColumns, failureRows } from "../../data/choose/failures.js";
import { withDesignColumns } from "../../data/choose/design-columns.js";
import { withObjectives } from "../../data/choose/expression.js";
import { objectivesIn, type QuestionOptions, questionOf } from "../../data/choose/question.js";
import { rankCandidates } from "../../data/choose/rank.js";
import { sqlRequirement } from "../../data/choose/requirements.js";
import { runSide } from "../../data/compare/side.js";
import { asker } from "../../data/node/sql/asker.js";
import { findRun } from "../../data/node/runs/verify.js";
import { Workspace } from "../../data/node/workspace/workspace.js";
import { listed } from "../../data/text/words.js";
import { commaList } from "../list-options.js";
import { questionOptions } from "../question-options.js";
import { type Format, formatOption, printParts } from "../print.js";
import { printReport } from "../print-report.js";

interface Options extends QuestionOptions {
  readonly require?: string[];
  readonly failures?: boolean;
  readonly format: Format;
}

async function choose(typed: string, options: Options): Promise<void> {
  const run = await findRun(new Workspace(), typed);
  const ask = asker();
  const stored = withDesignColumns(runSide(run.name, run), options.require ?? []);
  const side = await withObjectives(stored, objectivesIn(options), ask);
  const question = questionOf(side, options);
  const requirements = await Promise.all((options.require ?? []).map((text) => sqlRequirement(side, text, ask)));
  const ranking = rankCandidates(side, question, requirements);
  if (!ranking.ranked[0].qualifies) process.exitCode = 1;
  if (options.failures) return printParts(failureRows(ranking), failureColumns(ranking), options.format);
  const choice = choiceOf(ranking);
  const title = `Choosing ${listed(question.by)} from ${typed}`;
  return printReport(title, choice, { parts: [choice.rows], columns: choice.columns }, options.format);
}

export default function (command: Command): void {
  command
    .description("find the values that meet your requirements in every condition of a run; exit 1 if none does")
    .argument("<run>", "a saved run, a run's file, or a sweep in the catalog")
    .requiredOption(
      "--by <parameters>",
      "what to choose, such as w; others that vary are conditions to survive",
      commaList,
    );
  questionOptions(command, "; two objectives give the Pareto front")
    .option("--failures", "print every condition that each candidate does not meet, in place of the candidates")
    .addOption(formatOption())
    .action(choose);
}
