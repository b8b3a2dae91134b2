import { type Command, Option } from "commander";
import { withBetter } from "../../data/compare/better.js";
import { compareSides } from "../../data/compare/compare.js";
import { type CsvFile, csvSide } from "../../data/compare/csv-side.js";
import { flatNames, flatRows } from "../../data/compare/flat.js";
import { compareMeans } from "../../data/compare/means.js";
import { meansNames, meansReport, meansRows } from "../../data/compare/means-report.js";
import { headings, type Report, reportOf } from "../../data/compare/report.js";
import { runSide } from "../../data/compare/side.js";
import { isTraceFile } from "../../data/compare/trace-file.js";
import type { TraceOptions } from "../../data/compare/trace-pairs.js";
import { compareTraces, TRACE_NAMES } from "../../data/compare/traces.js";
import { tracesOf } from "../../data/node/runs/verify.js";
import { asker } from "../../data/node/sql/asker.js";
import { Workspace } from "../../data/node/workspace/workspace.js";
import { InputError } from "../../sim/probe/input-error.js";
import { type SideOptions, sidesOf } from "../compare-sides.js";
import type { Pairs } from "../comparison-memo.js";
import { commaList } from "../list-options.js";
import { write } from "../output.js";
import { type Format, formatOption } from "../print.js";
import { type FlatTable, printReport } from "../print-report.js";

interface Options extends TraceOptions, SideOptions {
  readonly over?: string;
  readonly traces?: boolean;
  readonly requireAll?: boolean;
  readonly trustSource?: boolean;
  readonly format: Format | "html";
}

async function compare(first: string, rest: string[], options: Options): Promise<void> {
  const { format, requireAll, over, better } = options;
  const workspace = new Workspace();
  const both = await sidesOf(workspace, first, rest, options);
  const runs = both.map((given) => ("text" in given ? undefined : runSide(given.name, given)));
  const [csv, run] = [both.find((given) => "text" in given), runs.find(Boolean)];
  const title = `A: ${both[0].title}, B: ${both[1].title}`;

  async function print(report: Report, flat: FlatTable, pairs?: Pairs): Promise<void> {
    if (format !== "html") return printReport(title, report, flat, format);
    const { comparisonMemo } = await import("../comparison-memo.js");
    return write(comparisonMemo(both, report, process.argv.slice(2), pairs));
  }

  if (options.traces || options.row !== undefined || (csv && run && isTraceFile(csv, run))) {
    if ((over ?? better) !== undefined) throw new InputError("--better and --over compare results, and not traces");
    const [x, y] = await Promise.all(
      both.map((given) => ("text" in given ? given : tracesOf(workspace, given, given.typed, options.trustSource))),
    );
    const { rows, report, past, unmatched } = await compareTraces(x, y, options);
    if (past || (requireAll && unmatched)) process.exitCode = 1;
    return print(report, { parts: [rows], columns: headings(...TRACE_NAMES) });
  }

  const sides = both.map((given, i) => runs[i] ?? csvSide(given as CsvFile, run as NonNullable<typeof run>));
  const [x, y] = await withBetter(sides, better, asker());
  const comparison = over === undefined ? compareSides(x, y, options) : compareMeans(x, y, over, options);
  const { inA, onlyA, onlyB } = comparison;
  const [failing, report, parts, names] =
    "over" in comparison
      ? [comparison.failing, meansReport(comparison), [meansRows(comparison)], meansNames(comparison)]
      : [comparison.past, reportOf(comparison), flatRows(comparison), flatNames(comparison)];
  if (failing.length > 0 || inA.length === 0 || (requireAll && onlyA.length + onlyB.length > 0)) process.exitCode = 1;
  return print(report, { parts, columns: headings(...names) }, { a: x, b: y, inA, inB: comparison.inB });
}

function joined(text: string, earlier?: string): string {
  return earlier ? `${earlier},${text}` : text;
}

export default function (command: Command): void {
  command
    .description("compare two runs, a run and a CSV, or a change with its base; exit 1 past tolerance")
    .argument(
      "<a>",
      "a saved run, a run's file, a catalog sweep or a CSV; with --between or --base, a probe or a sweep",
    )
    .argument("[b...]", "the other; with --between or --base, name=values as for `sweep`")
    .option("--between <name=a,b>", "sweep under two settings, such as controller=mixer,allocator")
    .addOption(
      new Option("--base <rev>", "sweep at this git revision, and in the working tree").conflicts([
        "between",
        "traces",
        "row",
      ]),
    )
    .option("--cases <file>", "with --between or --base: named cases, as for `sweep`")
    .option(
      "--better <list>",
      "results or SQL expressions, such as speed=higher,abs(swept)=lower; exit 1 only on a change for the worse",
      joined,
    )
    .option("--over <parameter>", "compare means over this parameter, such as seed, with 95 % intervals")
    .option(
      "--tolerance <list>",
      "such as speed=0.1,yawRate=2% (of full scale); a bare amount first is for the rest (default: 0)",
      joined,
    )
    .option("--columns <list>", "compare only these results", commaList)
    .option("--on <list>", "match rows on these parameters (default: those that vary)", commaList)
    .option("--traces", "compare the rows' traces, and name the first tick where they part")
    .option("--row <which>", "only these rows' traces: 3, or lost=Th.CW,w=3")
    .option("--require-all", "exit 1 if a row or a tick is unmatched, too")
    .option("--trust-source", "make traces with the source that the runs carry")
    .addOption(formatOption("html"))
    .action(compare);
}
