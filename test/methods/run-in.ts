import { makeRun } from "../../src/data/run/run.js";
import { planSweep } from "../../src/data/sweep/plan.js";
import { inProcess } from "../../src/data/sweep/sweep.js";
import { rowsOf } from "../../src/data/run/table.js";

/** Sweeps a probe in a workspace, as the `sweep` command does, but in this process. */
export async function runIn(workspace, name, grid) {
  const { probe, code } = await workspace.probe(name, { grid });
  const run = await makeRun(planSweep(probe, { grid }, workspace.catalog), workspace.origin(code), inProcess(probe));
  return { ...run, rows: rowsOf(run.table) };
}
