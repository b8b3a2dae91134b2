import type { Command } from "commander";
import { compareSides } from "../../data/compare/compare.js";
import { type CsvFile, csvSide } from "../../data/compare/csv-side.js";
import { flatNames, flatRows } from "../../data/compare/flat.js";
import { headings, reportOf } from "../../data/compare/report.js";
import { runSide } from "../../data/compare/side.js";
import { isTraceFile } from "../../data/compare/trace-file.js";
import type { TraceOptions } from "../../data/compare/trace-pairs.js";
import { compareTraces, TRACE_NAMES } from "../../data/compare/traces.js";
import { readText } from "../../data/node/files.js";
import { type NamedRun, RunStore } from "../../data/node/run-store.js";
import { localExecutor } from "../../data/node/threads.js";
import { findRun, tracesOf } from "../../data/node/verify.js";
import { Workspace } from "../../data/node/workspace.js";
import { TABLE_LIMITS } from "../../data/read/table.js";
import { makeRun } from "../../data/run/run.js";
import { planSweep } from "../../data/sweep/plan.js";
import type { SweepSpec } from "../../data/sweep/spec.js";
import { InputError } from "../../sim/probe/input-error.js";
import { type Format, formatOption, printParts, printRows } from "../print.js";
import { printReport } from "../print-report.js";
import { progressBar } from "../progress.js";
import { say } from "../say.js";
import { specOf } from "../sweep-spec.js";

interface Options extends TraceOptions {
  readonly between?: string;
  readonly cases?: string;
  readonly traces?: boolean;
  readonly requireAll?: boolean;
  readonly trustSource?: boolean;
  readonly format: Format;
}

type Given = (NamedRun | CsvFile) & { readonly typed: string };

/** Two sweeps of a probe that differ in one setting. */
async function sweepBoth(workspace: Workspace, probe: string, words: string[], options: Options): Promise<Given[]> {
  const [, name, ...values] = /^([^=]+)=([^,]+),([^,]+)$/.exec(options.between ?? "") ?? [];
  if (!name) throw new InputError("--between: expected a parameter and two values, such as controller=mixer,allocator");
  const { probe: plain } = await workspace.probe(probe);
  const specWith = (value: string): SweepSpec => specOf([...words, `${name}=${value}`], options, plain, workspace);
  // Both sides get both sides' methods, and so the same columns.
  const loaded = await workspace.probe(probe, specWith(values.join()));
  const plans = values.map((value) => planSweep(loaded.probe, specWith(value), workspace.catalog));
  const [executor, bar] = [
    await localExecutor(loaded, plans[0].length),
    progressBar(plans[0].length + plans[1].length),
  ];
  const runs: Given[] = [];
  try {
    for (const [i, plan] of plans.entries()) {
      const onProgress = (rows: number): void => bar.update(rows + i * plans[0].length);
      const run = await makeRun(plan, workspace.origin(loaded.code), executor, { onProgress });
      runs.push({ name: `${name}=${values[i]}`, typed: probe, ...run });
    }
    return runs;
  } finally {
    bar.stop();
    await executor.close?.();
  }
}

async function openBoth(workspace: Workspace, typed: string[], options: Options): Promise<Given[]> {
  if (typed.length !== 2 || options.cases !== undefined) {
    throw new InputError("expected two runs, or a run and a CSV; or else a probe and its values, with --between");
  }
  const saved = new RunStore(workspace.root).names();
  const isCsv = (word: string): boolean => /\.(csv|tsv|txt)$/i.test(word) && !saved.includes(word);
  if (typed.every(isCsv)) throw new InputError("one of the two must be a run, which says what the columns mean");
  const open = async (word: string): Promise<Given> => ({
    ...(isCsv(word) ? { name: word, text: readText(word, TABLE_LIMITS.bytes) } : await findRun(workspace, word)),
    typed: word,
  });
  return [await open(typed[0]), await open(typed[1])];
}

async function compare(first: string, rest: string[], options: Options): Promise<void> {
  const { format, requireAll } = options;
  const workspace = new Workspace();
  const both = await (options.between === undefined
    ? openBoth(workspace, [first, ...rest], options)
    : sweepBoth(workspace, first, rest, options));
  const runs = both.map((given) => ("text" in given ? undefined : runSide(given.name, given)));
  const [csv, run] = [both.find((given) => "text" in given), runs.find(Boolean)];
  const [forPeople, [a, b]] = [
    format === "table" || format === "markdown",
    both.map(({ typed, name }) => (options.between ? name : typed)),
  ];

  if (options.traces || options.row !== undefined || (csv && run && isTraceFile(csv, run))) {
    const [x, y] = await Promise.all(
      both.map((given) => ("text" in given ? given : tracesOf(workspace, given, given.typed, options.trustSource))),
    );
    const { rows, report, past, unmatched } = await compareTraces(x, y, options);
    if (past || (requireAll && unmatched)) process.exitCode = 1;
    if (forPeople) return printReport(a, b, report, format);
    say([report.headline, ...report.notes].join("\n"));
    return printRows(rows, TRACE_NAMES, format);
  }

  const [x, y] = both.map((given, i) => runs[i] ?? csvSide(given as CsvFile, run as NonNullable<typeof run>));
  const comparison = compareSides(x, y, options);
  const { inA, past, onlyA, onlyB } = comparison;
  if (past.length > 0 || inA.length === 0 || (requireAll && onlyA.length + onlyB.length > 0)) process.exitCode = 1;
  const report = reportOf(comparison);
  if (forPeople) return printReport(a, b, report, format);
  say([report.headline, ...report.notes].join("\n"));
  await printParts(flatRows(comparison), headings(...flatNames(comparison)), format);
}

function list(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(",").map((name) => name.trim())];
}

export default function (command: Command): void {
  command
    .description("compare two runs, or a run and a CSV from elsewhere; exit 1 past tolerance")
    .argument("<a>", "a saved run, a run's file, a sweep in the catalog or a CSV; with --between, a probe")
    .argument("[b...]", "the other; with --between, name=values as for `sweep`")
    .option("--between <name=a,b>", "sweep the probe under two settings, such as controller=mixer,allocator")
    .option("--cases <file>", "with --between: named cases, as for `sweep`")
    .option(
      "--tolerance <list>",
      "such as speed=0.1,yawRate=2% (of full scale); a bare amount first is for the rest (default: 0)",
      (text: string, earlier?: string) => (earlier ? `${earlier},${text}` : text),
    )
    .option("--columns <list>", "compare only these results", list)
    .option("--on <list>", "match rows on these parameters (default: those that vary)", list)
    .option("--traces", "compare the rows' traces, and name the first tick where they part")
    .option("--row <which>", "only these rows' traces: 3, or lost=Th.CW,w=3")
    .option("--require-all", "exit 1 if a row or a tick is unmatched, too")
    .option("--trust-source", "make traces with the source that the runs carry")
    .addOption(formatOption())
    .action(compare);
}
