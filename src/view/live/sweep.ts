/** Sweeps and traces for a page: from the build where it has them, and otherwise from the core in a worker. */
import codes from "wrenchbench:codes";
import { facts } from "wrenchbench:site";
import { type Code, makeRun, type Origin, type Run } from "../../data/run/run.js";
import { type Plan, planSweep, type Point } from "../../data/sweep/plan.js";
import { type NamedSweep, type Setting, type Settings, sweepKind } from "../../data/sweep/spec.js";
import type { Probe, Row } from "../../sim/probe/probe.js";
import { catalog } from "./catalog.js";
import { type LiveRun, liveRun } from "../../data/run/live-run.js";
import { fetchRun } from "./shipped-run.js";
import { loadProbe } from "./probes.js";
import { showProgress } from "./progress.js";
import { warmUp } from "./warm-up.js";
import { onWorker, onWorkers, quickChunkRows } from "./workers.js";

/** A page holds its rows as objects. Larger sweeps belong on the command line. */
const MAX_ROWS = 200_000;
const MAX_REMEMBERED = 24;

export interface LiveOptions {
  /** The cell's own `invalidation`: when it settles, the work is stale and is cancelled. */
  readonly invalidation?: Promise<unknown>;
}

function signalOf({ invalidation }: LiveOptions): AbortSignal {
  const controller = new AbortController();
  void invalidation?.then(() => controller.abort());
  return controller.signal;
}

/** This page, as the place where a run of that probe is made. */
export async function originOf(probe: string): Promise<Origin> {
  const { default: code } = await (codes.get(probe) as () => Promise<{ default: Code }>)();
  const engine = /(Firefox|Chrome|Version)\/[\d.]+/
    .exec(navigator.userAgent)?.[0]
    .replace("Version", "Safari")
    .replace("/", " ");
  return { code, revision: facts.revision, versions: { ...facts.versions, engine: engine ?? "a browser" } };
}

/** Those of `settings` that differ from what the sweep has already. */
function changesTo({ grid }: NamedSweep, probe: Probe, settings: Settings): Settings {
  const differs = ([name, setting]: [string, Setting]): boolean =>
    String(setting) !== String(grid[name] ?? probe.params[name]?.default);
  // A control's text is one value, even if it has a comma in it, as a dropped file's name may.
  const single = ([name, setting]: [string, Setting]): [string, Setting] => [
    name,
    typeof setting === "string" && catalog.files().some((file) => file.name === setting) ? [setting] : setting,
  ];
  return Object.fromEntries(Object.entries(settings).filter(differs).map(single));
}

/** Sweeps of one name and size take much the same time, whatever the controls say. */
const likeness = (name: string, plan: Plan): string => `${name} ${plan.length}`;

async function compute(name: string, plan: Plan, signal: AbortSignal): Promise<Run> {
  if (plan.length > MAX_ROWS)
    throw new Error(`a page sweeps at most ${MAX_ROWS.toLocaleString("en")} rows; use the command line`);
  const [progress, like] = [showProgress(name, plan.length), likeness(name, plan)];
  const executor = { ...onWorkers(plan.probe.name, signal, like), chunkRows: quickChunkRows(like, plan.length) };
  return makeRun(plan, await originOf(plan.probe.name), executor, { signal, onProgress: progress.update }).finally(
    progress.stop,
  );
}

const remembered = new Map<string, LiveRun>();

/** Runs a sweep, named in the catalog or spelt out, with `settings` laid over its grid. */
export async function sweep(
  which: string | (Partial<NamedSweep> & { probe: string; name?: string }),
  settings: Settings = {},
  options: LiveOptions = {},
): Promise<LiveRun> {
  const signal = signalOf(options);
  const isNamed = typeof which === "string";
  const spec: NamedSweep = isNamed ? catalog.read(sweepKind, which) : { grid: {}, ...which };
  const name = isNamed ? catalog.file(sweepKind, which).name : (which.name ?? which.probe);
  const probe = await loadProbe(spec.probe);
  const changes = changesTo(spec, probe, settings);
  const plan = planSweep(probe, { ...spec, grid: { ...spec.grid, ...changes } }, catalog);
  const key = JSON.stringify([name, probe.name, plan.spec, plan.files]);
  const known = remembered.get(key);
  if (known) return known;

  const shipped =
    isNamed && Object.keys(changes).length === 0 && facts.runs.find((run) => !run.saved && run.name === name);
  if (shipped) warmUp(likeness(name, plan), plan, () => originOf(probe.name));
  const run = liveRun(name, await (shipped ? fetchRun(shipped) : compute(name, plan, signal)));
  remembered.set(key, run);
  if (remembered.size > MAX_REMEMBERED) remembered.delete(remembered.keys().next().value as string);
  return run;
}

/** One point, flown again. */
export interface Traced {
  readonly point: Point;
  readonly result: Row;
  readonly trace: Row[];
}

/** Makes the trace of one point. `values` may be a row of a run: whatever is not a parameter is set aside. */
export async function trace(probeName: string, values: Row, options: LiveOptions = {}): Promise<Traced> {
  const signal = signalOf(options);
  const probe = await loadProbe(probeName);
  const given = Object.entries(values).filter(([name, value]) => Object.hasOwn(probe.params, name) && value !== null);
  const plan = planSweep(
    probe,
    { grid: Object.fromEntries(given.map(([name, value]) => [name, [value]])) as Settings },
    catalog,
  );
  const point = plan.at(0);
  return { point, ...(await onWorker((service) => service.trace(probe.name, point, plan.files), signal)) };
}
