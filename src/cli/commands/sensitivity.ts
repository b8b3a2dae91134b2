import type { Command } from "commander";
import { Workspace } from "../../data/node/workspace/workspace.js";
import { DEFAULT_SAMPLES, saltelliSampling, sensitivityOf, studiedColumn } from "../../data/sensitivity/sensitivity.js";
import { MAX_ROWS } from "../../data/sweep/axis.js";
import { jobsOption, wholeNumber } from "../options.js";
import { type Format, formatOption, printRows } from "../print.js";
import { say } from "../say.js";
import { gridOf } from "../sweep-spec.js";
import { prepare, runHere } from "../sweep-words.js";

interface Options {
  readonly of: string;
  readonly sample: number;
  readonly sampleSeed: number;
  readonly jobs?: number;
  readonly format: Format;
}

async function sensitivity(probe: string, words: string[], options: Options): Promise<void> {
  const workspace = new Workspace();
  const sampling = saltelliSampling(options.sample, options.sampleSeed);
  const sweep = await prepare(workspace, { probe, grid: gridOf(words), sampling });
  const of = studiedColumn(sweep.plan.probe, options.of);
  const { rows, columns, notes, unusable } = sensitivityOf(await runHere(workspace, sweep, options.jobs), of);
  if (unusable > 0) process.exitCode = 1;
  await printRows(rows, columns, options.format);
  for (const note of notes) say(note);
}

export default function (command: Command): void {
  command
    .description("find which parameters a result depends on most, as Sobol indices; exit 1 if a point has no value")
    .argument("<probe>", "one of those that `probes` lists")
    .argument("[name=values...]", "an interval for each parameter to study, such as w=1..8, and values for any others")
    .requiredOption("--of <column>", "the result to study")
    .option(
      "--sample <n>",
      "samples; each runs one point a parameter, and two more",
      wholeNumber(2, MAX_ROWS),
      DEFAULT_SAMPLES,
    )
    .option("--sample-seed <n>", "seed of the draw", wholeNumber(0, 0xffffffff), 1)
    .addOption(jobsOption())
    .addOption(formatOption())
    .action(sensitivity);
}
