import { type Command, Option } from "commander";
import { shortHash } from "../../data/run/hash.js";
import { RunStore } from "../../data/node/runs/run-store.js";
import { saveSweep } from "../../data/node/runs/save-sweep.js";
import { localExecutor } from "../../data/node/threads/threads.js";
import { Workspace } from "../../data/node/workspace/workspace.js";
import { quoteName } from "../../data/sql/sql.js";
import { MAX_ROWS } from "../../data/sweep/axis.js";
import { SAMPLERS } from "../../data/sweep/spec.js";
import { sweepBatches } from "../../data/sweep/sweep.js";
import { commandLine } from "../../data/text/shell.js";
import { jobsOption, queueOption, wholeNumber } from "../options.js";
import { outputIsRead } from "../output.js";
import { type Format, formatOption } from "../print.js";
import { printSweep } from "../print-sweep.js";
import { progressBar } from "../progress.js";
import { counted } from "../../data/text/words.js";
import { say } from "../say.js";
import type { SpecOptions } from "../sweep-spec.js";
import { prepare, typedSweep } from "../sweep-words.js";

interface Options extends SpecOptions {
  readonly save?: string;
  readonly force?: boolean;
  readonly jobs?: number;
  readonly queue?: string;
  readonly format: Format;
}

/** A saved run of more rows than fit a screen is summed up. A pipe, or any --format, still gets them all. */
const MAX_ROWS_SHOWN = 24;

/** Rows that are only to be printed are not worth making once their reader has gone. */
async function* whileRead<T>(parts: AsyncIterable<T>): AsyncGenerator<T> {
  for await (const part of parts) {
    yield part;
    if (!outputIsRead()) return;
  }
}

async function sweep(probeName: string, words: string[], options: Options, command: Command): Promise<void> {
  const { save: name, force: replace = false } = options;
  const workspace = new Workspace();
  const { plan, loaded } = await prepare(workspace, await typedSweep(workspace, probeName, words, options));
  if (name !== undefined) new RunStore(workspace.root).claim(name, replace);

  const isWatched = name !== undefined && process.stdout.isTTY && command.getOptionValueSource("format") === "default";
  const format = isWatched && plan.length > MAX_ROWS_SHOWN ? "summary" : options.format;
  const executor =
    options.queue === undefined
      ? await localExecutor(loaded, plan.length, options.jobs)
      : await (await import("../../data/node/queue/executor.js")).onQueue(options.queue, loaded, say);
  const bar = progressBar(plan.length);
  const onProgress = (rowsDone: number): void => (rowsDone < plan.length ? bar.update(rowsDone) : bar.stop());
  const print = async (batches: Parameters<typeof printSweep>[1]): Promise<void> => {
    if ((await printSweep(plan, batches, format)) > 0) process.exitCode = 1;
  };
  try {
    if (name === undefined) return await print(whileRead(sweepBatches(plan, executor, { onProgress })));
    await saveSweep(workspace, plan, loaded.code, executor, {
      name,
      replace,
      onProgress,
      onResume: (rows) =>
        say(`resuming: ${rows.toLocaleString("en")} of ${counted(plan.length, "row")} are already done`),
      onSaved: async (batches, { digest }) => {
        await print(batches);
        say(`saved ${JSON.stringify(name)}: ${counted(plan.length, "row")}, digest ${shortHash(digest)}`);
        if (!isWatched) return;
        say(`next: ${commandLine("plot", name)}`);
        if (format === "summary") say(`rows: ${commandLine("query", `SELECT * FROM ${quoteName(name)} LIMIT 20`)}`);
      },
    });
  } finally {
    bar.stop();
    await executor.close?.();
  }
}

export default function (command: Command): void {
  command
    .description("run a probe over a grid of values, and print or save the rows")
    .argument("<probe>", "the probe's name, as `probes` lists it")
    .argument("[name=values...]", "w=3, w=1,2,3, w=0.5:5:10 (from, to, count), lost=@each, or `w=0.5..8` with --sample")
    .option("--cases <file>", "named cases to cross with the grid: CSV, YAML, or a sweep in the catalog")
    .option("--sample <n>", "draw this many points from the intervals", wholeNumber(1, MAX_ROWS))
    .addOption(new Option("--sampler <sampler>", "how to draw them (default: halton)").choices(SAMPLERS))
    .option("--sample-seed <n>", "seed of the draw (default: 1)", wholeNumber(0, 0xffffffff))
    .option(
      "--save <name>",
      "save the rows as a run, and at a terminal sum them up; if the sweep is stopped, the same command resumes it",
    )
    .option("--force", "with --save, replace a run that has the same name")
    .addOption(jobsOption())
    .addOption(queueOption())
    .addOption(formatOption())
    .action(sweep);
}
