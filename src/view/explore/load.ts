/** From the page's state to rows: a sweep that starts coarse and refines, a stored run, or a query's answer. */
import { facts } from "wrenchbench:site";
import { Catalog } from "../../data/catalog/catalog.js";
import { coarsePlan } from "../../data/explore/coarse.js";
import type { Exploration } from "../../data/explore/link.js";
import { runSheet, type Sheet } from "../../data/figure/sheet.js";
import { probeId } from "../../data/run/probe-id.js";
import { makeRun, type Run } from "../../data/run/run.js";
import { type Plan, planSweep } from "../../data/sweep/plan.js";
import type { SweepSpec } from "../../data/sweep/spec.js";
import { sweepKind } from "../../data/sweep/sweep-file.js";
import { InputError } from "../../sim/probe/input-error.js";
import { matchName } from "../../sim/probe/names.js";
import { catalog } from "../live/catalog.js";
import { loadLinked } from "../live/probes.js";
import { fetchRun } from "../live/shipped-run.js";
import { originOf, probeFor } from "../live/sweep.js";
import { work } from "../live/work.js";
import { msPerRow, onWorkers, quickChunkRows } from "../live/workers.js";

/** A page holds its run in memory, and hashes it on the thread that draws. */
export const MAX_ROWS = 250_000;
/** How long the points of a first picture may take, and those of any later one before the last. */
const [FIRST_MS, STAGE_MS] = [10, 1000];
/** How many points a first picture has, while their pace is not known, and at most. */
const [FIRST_ROWS, MAX_FIRST_ROWS] = [12, 150];
const GROWTH = 8;
/** A run that would take longer than this waits to be asked for. */
const LONG_MS = 8000;

export interface Rows {
  readonly name: string;
  readonly sheet: Sheet;
  /** A query's answer has none. */
  readonly run?: Run;
  /** For a first picture: how many points the whole has. */
  readonly outOf?: number;
}

export function rowsOfRun(name: string, run: Run, outOf?: number): Rows {
  return { name, run, sheet: runSheet(name, run), outOf };
}

export async function storedRows(typed: string): Promise<Rows> {
  const name = matchName("run", typed, [...new Set(facts.runs.map((run) => run.name))]);
  return rowsOfRun(
    name,
    await fetchRun(facts.runs.findLast((run) => run.name === name) as (typeof facts.runs)[number]),
  );
}

/** The site's files and the reader's, with the link's own over them. */
export function catalogOf({ files = [] }: Exploration): Catalog {
  return files.length === 0
    ? catalog
    : new Catalog([...catalog.files(), ...files.map((file) => ({ ...file, path: file.name }))]);
}

export function sweepOf({ grid = {}, cases, sampling }: Exploration): SweepSpec {
  return { grid, cases: typeof cases === "string" ? catalog.read(sweepKind, cases).cases : cases, sampling };
}

export async function planOf(state: Exploration, files: Catalog = catalogOf(state)): Promise<Plan> {
  const spec = sweepOf(state);
  return planSweep(await probeFor(await loadLinked(state.probe ?? ""), spec, files), spec, files);
}

export function runPlan(plan: Plan, invalidation?: Promise<unknown>): Promise<Run> {
  if (plan.length > MAX_ROWS) {
    throw new InputError(
      `a page runs at most ${MAX_ROWS.toLocaleString("en")} points; ask for fewer, or use the command below`,
    );
  }
  const id = probeId(plan.probe);
  return work(
    plan.probe.name,
    async (signal, onProgress) => {
      const executor = { ...onWorkers(id, signal), chunkRows: quickChunkRows(id, plan.length) ?? slowChunkRows(id) };
      return makeRun(plan, await originOf(id), executor, {
        signal,
        onProgress: (done) => onProgress(done, plan.length),
      });
    },
    { invalidation },
  );
}

/** A chunk of about a fifth of a second keeps every worker busy, and the progress moving. */
function slowChunkRows(id: string): number {
  return Math.min(4096, Math.ceil(200 / (msPerRow(id) ?? 100)));
}

/** The seconds that a plan will take, if that is long enough to ask first. */
export function longSeconds(plan: Plan): number | undefined {
  const ms = plan.length * (msPerRow(probeId(plan.probe)) ?? 0);
  return ms > LONG_MS || plan.length > MAX_ROWS ? Math.ceil(ms / 1000) : undefined;
}

/** Runs of more and more of a plan's points, for as long as each is quick and is well short of the whole. */
export async function* roughRuns(plan: Plan, files: Catalog, invalidation: Promise<unknown>): AsyncGenerator<Run> {
  const rowsIn = (ms: number): number => ms / (msPerRow(probeId(plan.probe)) ?? ms / FIRST_ROWS);
  let [wanted, done] = [Math.min(MAX_FIRST_ROWS, Math.max(3, rowsIn(FIRST_MS))), 0];
  for (let stage = 0; wanted * 2 < plan.length; stage++) {
    const isNearlyDone = stage > 0 && rowsIn(STAGE_MS / 4) >= plan.length;
    if (isNearlyDone || (stage > 1 && wanted <= 2 * done)) return;
    const coarse = coarsePlan(plan, wanted, files);
    // What has no numbers to thin is cut short instead.
    const length = Math.min(coarse.length, Math.ceil(Math.max(wanted * GROWTH, 60)));
    if (length * 2 > plan.length) return;
    if (length > done) yield await runPlan({ ...coarse, length }, invalidation);
    else if (stage > 1) return;
    // The first points run on cold code, so their pace alone must not make a run seem long.
    wanted = Math.max(stage === 0 ? 2 * length : 0, Math.min(length * GROWTH, rowsIn(STAGE_MS), MAX_ROWS / GROWTH));
    done = Math.max(done, length);
  }
}
