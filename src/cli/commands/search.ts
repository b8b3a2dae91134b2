import { existsSync, statSync } from "node:fs";
import type { Command } from "commander";
import type { LoadedProbe } from "../../data/node/bundle/bundle-probe.js";
import { writeWholeFile } from "../../data/node/disk/whole-file.js";
import { RunStore } from "../../data/node/runs/run-store.js";
import { SearchJournal } from "../../data/node/runs/search-journal.js";
import { sweepKey } from "../../data/node/runs/sweep-key.js";
import { asker } from "../../data/node/sql/asker.js";
import { onJobs, threadsOnceSlow } from "../../data/node/threads/threads.js";
import { Workspace } from "../../data/node/workspace/workspace.js";
import { readStructured } from "../../data/read/structured.js";
import { Digest } from "../../data/run/digest.js";
import { hashText, shortHash } from "../../data/run/hash.js";
import { provenanceOf } from "../../data/run/run.js";
import { designWriter } from "../../data/search/design-text.js";
import { findingOf } from "../../data/search/finding.js";
import {
  DEFAULT_BUDGET,
  MAX_BUDGET,
  planSearch,
  type SearchOptions,
  type SearchPlan,
  type SearchState,
  searchSteps,
} from "../../data/search/search.js";
import type { Executor } from "../../data/sweep/sweep.js";
import { counted } from "../../data/text/words.js";
import { InputError } from "../../sim/probe/input-error.js";
import { commaList } from "../list-options.js";
import { jobsOption, queueOption, wholeNumber } from "../options.js";
import { type Format, formatOption } from "../print.js";
import { printReport } from "../print-report.js";
import { progressBar } from "../progress.js";
import { questionOptions } from "../question-options.js";
import { say } from "../say.js";
import { typedSweep } from "../sweep-words.js";

interface Options extends SearchOptions {
  readonly cases?: string;
  readonly save?: string;
  readonly write?: string;
  readonly force?: boolean;
  readonly jobs?: number;
  readonly queue?: string;
  readonly format: Format;
}

const fileTaken = (path: string): InputError => new InputError(`${path} exists; choose another name, or give --force`);

/** Refuses, before the work, a path that the result could not be written to. */
function claimFile(path: string, replace: boolean): void {
  if (!/\.(ya?ml|json)$/i.test(path))
    throw new InputError(`--write ${path}: expected a name that ends in .yaml or .json`);
  if (!existsSync(path)) return;
  if (!statSync(path).isFile()) throw new InputError(`--write ${path}: it is not a file`);
  if (!replace) throw fileTaken(path);
}

async function writeDesign(path: string, text: string, replace: boolean): Promise<void> {
  const asJson = (data: unknown): string => `${JSON.stringify(data, null, 2)}\n`;
  const contents = /\.json$/i.test(path) && !/^\s*\{\s*"/.test(text) ? readStructured(path, text, asJson) : text;
  await writeWholeFile(path, contents, { ifTaken: replace ? undefined : fileTaken(path) });
  say(`wrote ${path}`);
}

async function executorFor(loaded: LoadedProbe, { queue, jobs }: Options): Promise<Executor> {
  if (queue !== undefined) return (await import("../../data/node/queue/executor.js")).onQueue(queue, loaded, say);
  return jobs === undefined ? threadsOnceSlow(loaded) : onJobs(loaded, jobs);
}

async function finish(
  plan: SearchPlan,
  executor: Executor,
  journal: SearchJournal,
  whole: boolean,
): Promise<SearchState> {
  const bar = progressBar(Math.min(plan.budget, plan.possible), "candidates");
  let last: SearchState | undefined;
  try {
    for await (const state of searchSteps(plan, executor, { journal: journal.keep, whole })) {
      if (last?.tried === journal.replayed && state.tried > journal.replayed) {
        say(`resuming: ${counted(journal.replayed, "candidate")} had been tried already`);
      }
      if (state.tried > journal.replayed) bar.update(state.tried);
      last = state;
    }
    return last as SearchState;
  } finally {
    bar.stop();
    await executor.close?.();
  }
}

async function search(probeName: string, words: string[], options: Options): Promise<void> {
  const { save: name, write: path, force: replace = false } = options;
  const workspace = new Workspace();
  const sweep = await typedSweep(workspace, probeName, words, options);
  const loaded = await workspace.probe(sweep.probe, sweep);
  const plan = await planSearch(loaded.probe, sweep, options, workspace.catalog, asker());
  const textOf = path === undefined ? undefined : designWriter(plan);
  const store = new RunStore(workspace.root);
  if (path !== undefined) claimFile(path, replace);
  if (name !== undefined) store.claim(name, replace);

  const origin = name === undefined ? undefined : workspace.origin(loaded.code);
  const key = JSON.stringify([sweepKey(loaded.code, plan.plan), plan.spec.search, name]);
  const journal = new SearchJournal(workspace.scratch("partial", hashText(key)));
  const executor = await executorFor(loaded, options);
  const finding = findingOf(plan, await finish(plan, executor, journal, name !== undefined));

  if (!finding.qualifies) process.exitCode = 1;
  await printReport(
    `Searching ${plan.plan.probe.name}`,
    finding,
    { parts: [[finding.row]], columns: finding.columns },
    options.format,
  );
  if (name !== undefined && origin) {
    let length = 0;
    const digest = new Digest();
    for (const batch of journal.batches()) {
      digest.add(batch);
      length += batch.numRows;
    }
    const provenance = provenanceOf({ ...plan.plan, spec: plan.spec, length }, origin, digest.finish());
    await store.save(name, provenance, journal.batches(), replace);
    say(`saved ${JSON.stringify(name)}: ${counted(length, "row")}, digest ${shortHash(provenance.digest)}`);
  }
  if (path !== undefined && textOf) {
    if (finding.qualifies) await writeDesign(path, textOf(finding.values), replace);
    else say(`${path} was not written, since nothing qualifies`);
  }
  await journal.files.discard();
}

export default function (command: Command): void {
  command
    .description(
      "search intervals for the values that do best in every condition; exit 1 if none meets your requirements",
    )
    .argument("<probe>", "the probe's name, as `probes` lists it")
    .argument(
      "[name=values...]",
      'intervals to search, such as w=0.5..8 or "ship.mounts[@each].pushes=-180..180", and lists of conditions to survive',
    )
    .option("--by <parameters>", "lists to choose from, where they are not conditions", commaList)
    .option("--cases <file>", "named cases to survive: CSV, YAML, or a sweep in the catalog");
  questionOptions(command)
    .option("--budget <n>", "how many candidates to try", wholeNumber(1, MAX_BUDGET), DEFAULT_BUDGET)
    .option("--seed <n>", "seed of the search", wholeNumber(0, 0xffffffff), 1)
    .option("--save <name>", "save every row that was tried as a run")
    .option("--write <file>", "write the best as a ship or vehicle file, with the comments of the one searched")
    .option("--force", "replace the run or the file, if there is one of that name")
    .addOption(jobsOption("one while its rounds are short, and then one for each core"))
    .addOption(queueOption())
    .addOption(formatOption())
    .action(search);
}
