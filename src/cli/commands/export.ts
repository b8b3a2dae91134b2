import type { Command } from "commander";
import { pickRows } from "../../data/compare/pick-rows.js";
import { claimFile, exportBatches, traceBatches } from "../../data/node/runs/export.js";
import { findRun, tracesOf } from "../../data/node/runs/verify.js";
import { Workspace } from "../../data/node/workspace/workspace.js";
import { stamper } from "../../data/run/run-file.js";
import { counted } from "../../data/text/words.js";
import { say } from "../say.js";

interface Options {
  readonly traces?: boolean;
  readonly row?: string;
  readonly trustSource?: boolean;
  readonly force?: boolean;
}

async function exportRun(typed: string, file: string, options: Options): Promise<void> {
  const { row, force = false } = options;
  claimFile(file, force);
  const workspace = new Workspace();
  const run = await findRun(workspace, typed);
  if (!options.traces && row === undefined) {
    const rows = await exportBatches(file, run.table.batches.map(stamper(run.provenance)), force);
    return say(`wrote ${file}: ${counted(rows, "row")}`);
  }
  const traced = await tracesOf(workspace, run, typed, options.trustSource);
  const rows = pickRows(traced.side, row);
  const ticks = await exportBatches(file, await traceBatches(traced, rows), force);
  const failed = rows.filter((index) => traced.side.cells("error")[index] !== null).length;
  say(`wrote ${file}: ${counted(ticks, "tick")} of ${counted(rows.length - failed, "trace")}`);
  if (failed > 0) say(`${counted(failed, "point")} had failed, and so gave no trace`);
}

export default function (command: Command): void {
  command
    .description("write a run, or its traces, as Arrow, Parquet or CSV")
    .argument("<run>", "a saved run, a run's file, or a sweep in the catalog")
    .argument("<file>", "its ending says which: .arrow, .parquet or .csv")
    .option("--traces", "a row a tick, each with the number of its row in the run")
    .option("--row <which>", "only these rows' traces: 3, or lost=Th.CW,w=3")
    .option("--trust-source", "make the traces with the source that the run carries")
    .option("--force", "replace the file if it exists")
    .action(exportRun);
}
