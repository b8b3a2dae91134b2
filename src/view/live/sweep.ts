/** Sweeps and traces for a page: from the build where it has them, and otherwise from the core in a worker. */
import codes from "wrenchbench:codes";
import { facts } from "wrenchbench:site";
import type { Catalog, CatalogFile } from "../../data/catalog/catalog.js";
import { methodId, parseProbeId, probeId } from "../../data/run/probe-id.js";
import { linkedCode } from "../../data/run/code.js";
import { type Code, makeRun, type Origin, type Run } from "../../data/run/run.js";
import { withFileNumbers } from "../../data/sweep/file-numbers.js";
import { methodsUsed } from "../../data/sweep/methods-used.js";
import { type Plan, planSweep, type Point } from "../../data/sweep/plan.js";
import type { Case, NamedSweep, Settings, SweepSpec } from "../../data/sweep/spec.js";
import { sweepKind } from "../../data/sweep/sweep-file.js";
import type { Probe, Row } from "../../sim/probe/probe.js";
import { catalog, catalogWith, restored } from "./catalog.js";
import { type LiveRun, liveRun } from "../../data/run/live-run.js";
import { changesTo, fitted, withCaseChanges } from "./changes.js";
import { fetchRunForCell } from "./shipped-run.js";
import { ownMethods } from "./methods.js";
import { loadLinked } from "./probes.js";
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
  /** Gives settings to lay over those of one case. By default, the cases stay as they are. */
  readonly eachCase?: (one: Case) => Settings;
}

/** This page, as the place where a run of that probe is made. `id` is its name, or its `probeId`. */
export async function originOf(id: string): Promise<Origin> {
  const { name, methods } = parseProbeId(id);
  const codeOf = async (key: string): Promise<Code> =>
    (await (codes.get(key) as () => Promise<{ default: Code }>)()).default;
  const code = linkedCode(await codeOf(name), await Promise.all(methods.map(methodId).map(codeOf)));
  const engine = /(Firefox|Chrome|Version)\/[\d.]+/
    .exec(navigator.userAgent)?.[0]
    .replace("Version", "Safari")
    .replace("/", " ");
  return { code, revision: facts.revision, versions: { ...facts.versions, engine: engine ?? "a browser" } };
}

/** The probe, linked with the user's methods that a sweep uses. */
export function probeFor(plain: Probe, spec: Partial<SweepSpec>, files: Catalog = catalog): Promise<Probe> {
  return loadLinked(probeId({ name: plain.name, methods: methodsUsed(plain, spec, ownMethods, files) }));
}

async function compute(name: string, plan: Plan, options: LiveOptions): Promise<Run> {
  if (plan.length > MAX_ROWS)
    throw new Error(`a page sweeps at most ${MAX_ROWS.toLocaleString("en")} rows; use the command line`);
  const id = probeId(plan.probe);
  return work(
    name,
    async (signal, onProgress) => {
      const executor = { ...onWorkers(id, signal, name), chunkRows: quickChunkRows(name, plan.length) };
      return makeRun(plan, await originOf(id), executor, {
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
  { files, eachCase, ...options }: SweepOptions = {},
): Promise<LiveRun> {
  await restored;
  const isNamed = typeof which === "string";
  const stock: NamedSweep = isNamed ? catalog.read(sweepKind, which) : { grid: {}, ...which };
  const spec = eachCase ? withCaseChanges(stock, eachCase) : stock;
  const name = isNamed ? catalog.file(sweepKind, which).name : (which.name ?? which.probe);
  const plain = await loadLinked(spec.probe);
  const given = changesTo(spec, plain, settings);
  const known = catalogWith(files);
  const probe = await probeFor(plain, { ...spec, grid: { ...spec.grid, ...given } }, known);
  const changes = fitted(probe, given);
  const plan = planSweep(probe, { ...spec, grid: { ...spec.grid, ...changes } }, known);
  const key = JSON.stringify([name, probe.name, plan.spec, plan.files]);
  const earlier = remembered.get(key);
  if (earlier) return earlier;

  const isAsBuilt = isNamed && spec === stock && Object.keys(changes).length === 0;
  const shipped = isAsBuilt && facts.runs.find((run) => !run.saved && run.name === name);
  if (shipped) warmUp(name, plan, () => originOf(probeId(probe)));
  const run = liveRun(name, await (shipped ? fetchRunForCell(shipped, options) : compute(name, plan, options)));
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
export async function trace(
  probeName: string,
  values: Row,
  { files, ...options }: Omit<SweepOptions, "eachCase"> = {},
): Promise<Traced> {
  const [plain] = await Promise.all([loadLinked(probeName), restored]);
  const gridFor = (probe: Probe): Settings => {
    const given = Object.keys(withFileNumbers(probe, Object.keys(values)).params).flatMap((name) => {
      // A run of several controllers may have had to call this one's own parameter by its long name.
      const long = Object.hasOwn(plain.params, name) ? undefined : values[`${values.controller}.${name}`];
      const value = long ?? values[name] ?? null;
      return value === null ? [] : [[name, [value]]];
    });
    return Object.fromEntries(given);
  };
  const known = catalogWith(files);
  const probe = await probeFor(plain, { grid: gridFor(plain) }, known);
  const plan = planSweep(probe, { grid: gridFor(probe) }, known);
  const point = plan.at(0);
  const job = (signal: AbortSignal): Promise<Omit<Traced, "point">> =>
    onWorker((service) => service.trace(probeId(probe), point, plan.files), signal);
  return { point, ...(await work(`Tracing ${probe.name}`, job, options)) };
}
