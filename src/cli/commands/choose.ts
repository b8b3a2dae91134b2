import { type Command, InvalidArgumentError, Option } from "commander";
import { choiceOf } from "../../data/choose/choice.js";
import { failureColumns, failureRows } from "../../data/choose/failures.js";
import { type QuestionOptions, questionOf, RANKINGS } from "../../data/choose/question.js";
import { rankCandidates } from "../../data/choose/rank.js";
import { type Ask, sqlRequirement } from "../../data/choose/requirements.js";
import { runSide } from "../../data/compare/side.js";
import { Database } from "../../data/sql/database.js";
import { openDuckDb } from "../../data/node/sql/duckdb.js";
import { findRun } from "../../data/node/runs/verify.js";
import { Workspace } from "../../data/node/workspace/workspace.js";
import { listed } from "../../data/text/words.js";
import { commaList, repeated } from "../list-options.js";
import { type Format, formatOption, printParts } from "../print.js";
import { printReport } from "../print-report.js";

interface Options extends QuestionOptions {
  readonly require?: string[];
  readonly failures?: boolean;
  readonly format: Format;
}

async function choose(typed: string, options: Options): Promise<void> {
  const run = await findRun(new Workspace(), typed);
  const side = runSide(run.name, run);
  const question = questionOf(side, options);
  const database = new Database(await openDuckDb());
  const ask: Ask = (sql, name, table) => database.query(sql, new Map([[name, () => table]]));
  const requirements = await Promise.all((options.require ?? []).map((text) => sqlRequirement(side, text, ask)));
  const ranking = rankCandidates(side, question, requirements);
  if (!ranking.ranked[0].qualifies) process.exitCode = 1;
  if (options.failures) return printParts(failureRows(ranking), failureColumns(ranking), options.format);
  const choice = choiceOf(ranking);
  const title = `Choosing ${listed(question.by)} from ${typed}`;
  return printReport(title, choice, { parts: [choice.rows], columns: choice.columns }, options.format);
}

function share(text: string): number {
  const value = /%\s*$/.test(text) ? Number(text.replace(/%\s*$/, "")) / 100 : Number(text);
  if (/\d/.test(text) && value >= 0 && value < 1) return value;
  throw new InvalidArgumentError("Expected a share below 1, such as 0.05 or 5%.");
}

export default function (command: Command): void {
  command
    .description("find the values that meet your requirements in every condition of a run; exit 1 if none does")
    .argument("<run>", "a saved run, a run's file, or a sweep in the catalog")
    .requiredOption(
      "--by <parameters>",
      "what to choose, such as w; others that vary are conditions to survive",
      commaList,
    )
    .option("--require <sql>", 'a SQL condition to meet, such as "worstError<2"; may be repeated', repeated)
    .option("--maximize <column>", "the result to make high; two objectives give the Pareto front", commaList)
    .option("--minimize <column>", "the result to make low", commaList)
    .option("--allow-failing <share>", "let this share of the conditions fail, such as 5% (default: none)", share)
    .addOption(new Option("--rank <by>", "rank by the mean or by the worst case").choices(RANKINGS).default("mean"))
    .option("--failures", "print every condition that each candidate does not meet, in place of the candidates")
    .addOption(formatOption())
    .action(choose);
}
