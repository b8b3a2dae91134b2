/** For the tests of a study's findings: the runs and published tables that its page would be given. */
import { publishedKind } from "../../src/data/catalog/published.js";
import { Workspace } from "../../src/data/node/workspace/workspace.js";
import { liveRun } from "../../src/data/run/live-run.js";
import { makeRun } from "../../src/data/run/run.js";
import { planSweep } from "../../src/data/sweep/plan.js";
import type { NamedSweep, Settings } from "../../src/data/sweep/spec.js";
import { sweepKind } from "../../src/data/sweep/sweep-file.js";
import { inProcess } from "../../src/data/sweep/sweep.js";
import { ROOT } from "./cli.js";

export const workspace = new Workspace(ROOT);

/** As a page's `sweep`: a sweep by its name or spelt out, with `settings` laid over its grid. */
export async function sweep(which: string | (Partial<NamedSweep> & { probe: string }), settings: Settings = {}) {
  const spec = typeof which === "string" ? workspace.catalog.read(sweepKind, which) : { grid: {}, ...which };
  const changed = { ...spec, grid: { ...spec.grid, ...settings } };
  const { probe, code } = await workspace.probe(spec.probe, changed);
  const plan = planSweep(probe, changed, workspace.catalog);
  return liveRun(spec.probe, await makeRun(plan, workspace.origin(code), inProcess(probe)));
}

export const published = (name: string) => workspace.catalog.read(publishedKind, name);
