/** Sweeps and traces for a page: from the build where it has them, and otherwise from the core in a worker. */
import codes from "wrenchbench:codes";
import { facts } from "wrenchbench:site";
import { Catalog, type CatalogFile } from "../../data/catalog/catalog.js";
import { type Code, makeRun, type Origin, type Run } from "../../data/run/run.js";
import { withFileNumbers } from "../../data/sweep/file-numbers.js";
import { type Plan, planSweep, type Point } from "../../data/sweep/plan.js";
import { type NamedSweep, type Setting, type Settings, sweepKind } from "../../data/sweep/spec.js";
import type { Probe, Row } from "../../sim/probe/probe.js";
import { catalog, restored } from "./catalog.js";
import { type LiveRun, liveRun } from "../../data/run/live-run.js";
import { fetchRun } from "./shipped-run.js";
import { loadProbe } from "./probes.js";
import { warmUp } from "./warm-up.js";
import { type LiveOptions, work } from "./work.js";
import { onWorker, onWorkers, quickChunkRows } from "./workers.js";

/** A page holds its rows as objects. Larger sweeps belong on the command line. */
const MAX_ROWS = 200_000;
const MAX_REMEMBERED = 24;

export type { LiveOptions };

export interface SweepOptions extends LiveOptions {
  /** More files that the sweep's settings may name, such as recordings that the page has made. */
  readonly files?: readonly Omit<CatalogFile, "path">[];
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

async function compute(name: string, plan: Plan, options: LiveOptions): Promise<Run> {
  if (plan.length > MAX_ROWS)
    throw new Error(`a page sweeps at most ${MAX_ROWS.toLocaleString("en")} rows; use the command line`);
  const like = likeness(name, plan);
  return work(
    name,
    async (signal, onProgress) => {
      const executor = { ...onWorkers(plan.probe.name, signal, like), chunkRows: quickChunkRows(like, plan.length) };
      return makeRun(plan, await originOf(plan.probe.name), executor, {
        signal,
        onProgress: (done) => onProgress(done, plan.length),
      });
    },
    options,
  );
}

const remembered = new Map<string, LiveRun>();

/** Runs a sweep, named in the catalog or spelt out, with `settings` laid over its grid. */
export async function sweep(
  which: string | (Partial<NamedSweep> & { probe: string; name?: string }),
  settings: Settings = {},
  { files, ...options }: SweepOptions = {},
): Promise<LiveRun> {
  await restored;
  const isNamed = typeof which === "string";
  const spec: NamedSweep = isNamed ? catalog.read(sweepKind, which) : { grid: {}, ...which };
  const name = isNamed ? catalog.file(sweepKind, which).name : (which.name ?? which.probe);
  const probe = await loadProbe(spec.probe);
  const changes = changesTo(spec, probe, settings);
  const known = files
    ? new Catalog([...catalog.files(), ...files.map((file) => ({ path: file.name, ...file }))])
    : catalog;
  const plan = planSweep(probe, { ...spec, grid: { ...spec.grid, ...changes } }, known);
  const key = JSON.stringify([name, probe.name, plan.spec, plan.files]);
  const earlier = remembered.get(key);
  if (earlier) return earlier;

  const shipped =
    isNamed && Object.keys(changes).length === 0 && facts.runs.find((run) => !run.saved && run.name === name);
  if (shipped) warmUp(likeness(name, plan), plan, () => originOf(probe.name));
  const run = liveRun(name, await (shipped ? fetchRun(shipped) : compute(name, plan, options)));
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
  const [probe] = await Promise.all([loadProbe(probeName), restored]);
  const { params } = withFileNumbers(probe, Object.keys(values));
  const given = Object.entries(values).filter(([name, value]) => Object.hasOwn(params, name) && value !== null);
  const plan = planSweep(
    probe,
    { grid: Object.fromEntries(given.map(([name, value]) => [name, [value]])) as Settings },
    catalog,
  );
  const point = plan.at(0);
  const job = (signal: AbortSignal): Promise<Omit<Traced, "point">> =>
    onWorker((service) => service.trace(probe.name, point, plan.files), signal);
  return { point, ...(await work(`Tracing ${probe.name}`, job, options)) };
}
