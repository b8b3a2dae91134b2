/** Sweeps that a command makes in memory, from the words of its command line. */
import { localExecutor } from "../data/node/threads/threads.js";
import type { Workspace } from "../data/node/workspace/workspace.js";
import { makeRun, type Run } from "../data/run/run.js";
import { type Plan, planSweep } from "../data/sweep/plan.js";
import { type NamedSweep, type Settings, type SweepSpec } from "../data/sweep/spec.js";
import { findName } from "../sim/probe/names.js";
import { progressBar } from "./progress.js";
import { gridOf, specOf, type SpecOptions } from "./sweep-spec.js";

/** A checked sweep, with the code that will run it. */
export interface Prepared {
  readonly plan: Plan;
  readonly loaded: Awaited<ReturnType<Workspace["probe"]>>;
}

/** A probe's sweep, from `name=values` words and the options that `sweep` takes. */
export async function typedSweep(
  workspace: Workspace,
  probeName: string,
  words: readonly string[],
  options: SpecOptions,
): Promise<NamedSweep> {
  // The grid comes first, so that a file of cases may have a column for a parameter of the grid's controller.
  const { probe } = await workspace.probe(probeName, { grid: gridOf(words) });
  return { probe: probe.name, ...(await specOf(words, options, probe, workspace)) };
}

/** A sweep with `settings` laid over its grid. A setting keeps its place, and with it the order of the rows. */
export function withSettings(sweep: NamedSweep, settings: Settings): NamedSweep {
  const names = Object.keys(sweep.grid);
  const changes = Object.entries(settings).map(([typed, setting]) => [findName(typed, names) ?? typed, setting]);
  return { ...sweep, grid: { ...sweep.grid, ...Object.fromEntries(changes) } };
}

/** `methodsOf` is the sweep whose solvers and controllers are loaded, where that is a wider one. */
export async function prepare(
  workspace: Workspace,
  sweep: NamedSweep,
  methodsOf: SweepSpec = sweep,
): Promise<Prepared> {
  const loaded = await workspace.probe(sweep.probe, methodsOf);
  return { plan: planSweep(loaded.probe, sweep, workspace.catalog), loaded };
}

/** Runs a sweep on this machine's threads, with a progress bar if it is slow. */
export async function runHere(workspace: Workspace, { plan, loaded }: Prepared, jobs?: number): Promise<Run> {
  const [executor, bar] = [await localExecutor(loaded, plan.length, jobs), progressBar(plan.length)];
  try {
    return await makeRun(plan, workspace.origin(loaded.code), executor, { onProgress: bar.update });
  } finally {
    bar.stop();
    await executor.close?.();
  }
}
