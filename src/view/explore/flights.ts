/** The traces of a run's rows, made again from the run's own settings and files, and their replay. */
import { Catalog } from "../../data/catalog/catalog.js";
import { probeId } from "../../data/run/probe-id.js";
import type { Run } from "../../data/run/run.js";
import { fileNumbersIn, readAtPoint } from "../../data/sweep/file-numbers.js";
import { storedPoints } from "../../data/verify/verify.js";
import { tracedRun } from "../../data/verify/verify-trace.js";
import { isMapping } from "../../sim/probe/mapping.js";
import type { Row } from "../../sim/probe/probe.js";
import type { Design } from "../../sim/ships/design/design.js";
import { catalog } from "../live/catalog.js";
import { loadLinked } from "../live/probes.js";
import { work } from "../live/work.js";
import { onWorker } from "../live/workers.js";
import { type Flown, replay } from "../replay/replay.js";

export interface Flight {
  readonly trace: readonly Row[];
  /** What each of the probe's file parameters held, such as a ship. */
  readonly files: Readonly<Record<string, unknown>>;
}

const flown = new WeakMap<Run, Map<number, Flight>>();

/** `row` counts from 0. A point that no longer comes out as the run has it is refused. */
export async function flightOf(name: string, run: Run, row: number): Promise<Flight> {
  const known = flown.get(run) ?? new Map<number, Flight>();
  flown.set(run, known);
  if (known.has(row)) return known.get(row) as Flight;
  const id = probeId(run.provenance.probe);
  const probe = await loadLinked(id);
  const { at, files } = storedPoints(run, probe, catalog);
  const point = at(row);
  const trace = await work(`Tracing ${probe.name}`, async (signal) =>
    tracedRun(name, run, () => onWorker((service) => service.trace(id, point, files), signal)).traceAt(row),
  );
  const [numbers, own] = [fileNumbersIn(probe.params, Object.keys(point)), new Catalog(files)];
  const names = trace.length > 0 ? Object.keys(probe.params).filter((key) => probe.params[key].type === "file") : [];
  const values = names.map((key) => [key, readAtPoint(probe, key, numbers, (cell) => point[cell], own)]);
  return known.set(row, { trace, files: Object.fromEntries(values) }).get(row) as Flight;
}

/** A ship's design, from a ship's file or from one that names a ship. */
function designIn(file: unknown): Design | undefined {
  if (!isMapping(file)) return undefined;
  return "actuators" in file && "size" in file ? (file as unknown as Design) : designIn(file.design);
}

/** The flights on one stage and one clock, or null if they are not of something that can be replayed. */
export function replayOf(flights: readonly (Flight & Pick<Flown, "label" | "color">)[]): HTMLElement | null {
  const ships = flights.flatMap(({ files, trace, label, color }) =>
    Object.entries(files).flatMap(([name, file], i): Flown[] => {
      // A second ship's columns carry the name of its parameter.
      const [design, prefix] = [designIn(file), i === 0 ? "" : `${name}:`];
      const isFlown = design && ["x", "y", "heading"].every((column) => prefix + column in (trace[0] ?? {}));
      return isFlown ? [{ design, trace, prefix, color, label: i === 0 ? label : name }] : [];
    }),
  );
  return ships.length > 0 ? replay([{ ships }], { height: 300, gauges: ships.length <= 2 }) : null;
}
