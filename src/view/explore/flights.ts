/** The traces of a run's rows, made again from the run's own settings and files, and their replay. */
import { Catalog } from "../../data/catalog/catalog.js";
import { pictureOf } from "../../data/figure/compose.js";
import { drawPicture } from "../../data/figure/draw.js";
import { isNumeric, type Sheet } from "../../data/figure/sheet.js";
import { NONE } from "../../data/figure/spec.js";
import { probeId } from "../../data/run/probe-id.js";
import type { Run } from "../../data/run/run.js";
import { fileNumbersIn, readAtPoint } from "../../data/sweep/file-numbers.js";
import { storedPoints } from "../../data/verify/verify.js";
import { tracedRun } from "../../data/verify/verify-trace.js";
import { isMapping } from "../../sim/probe/mapping.js";
import type { Row } from "../../sim/probe/probe.js";
import type { Design } from "../../sim/ships/design/design.js";
import type { Vehicle } from "../../sim/vehicles/vehicle.js";
import { shareStyles } from "../kit/chart.js";
import { colors } from "../kit/colors.js";
import { html, svg } from "../kit/dom.js";
import { catalog } from "../live/catalog.js";
import { loadLinked } from "../live/probes.js";
import { work } from "../live/work.js";
import { onWorker } from "../live/workers.js";
import { player } from "../replay/player.js";
import { type Flown, replay, sampleAt } from "../replay/replay.js";
import { vehiclePanel } from "../replay/vehicle-panel.js";

export interface Flight {
  readonly point: Row;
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
  return known.set(row, { point, trace, files: Object.fromEntries(values) }).get(row) as Flight;
}

/** A ship's design, from a ship's file or from one that names a ship. */
function designIn(file: unknown): Design | undefined {
  if (!isMapping(file)) return undefined;
  return "actuators" in file && "size" in file ? (file as unknown as Design) : designIn(file.design);
}

type Shown = Flight & Pick<Flown, "label" | "color">;

/** The names that our probes give a position's first two coordinates. */
const POSITIONS = [
  ["x", "y"],
  ["positionX", "positionY"],
] as const;

/** For what is neither a ship nor a vehicle: its path, with a dot that moves along it. */
function pathReplay(flights: readonly Shown[], steps: Sheet, width: number): HTMLElement | null {
  const [x, y] = POSITIONS.find((pair) => pair.every((name) => steps.columns[name] && isNumeric(steps, name))) ?? [];
  if (x === undefined || y === undefined || !steps.columns.time) return null;
  const drawing = drawPicture(pictureOf(steps, { x, y, log: NONE }), { document, width, height: 300 });
  shareStyles(drawing);
  const dots = flights.map(({ color }) =>
    drawing.appendChild(svg`<circle r="5" fill=${color ?? colors.allocator} stroke="currentColor" />`),
  );
  const draw = (time: number): void =>
    flights.forEach((flight, i) => {
      const at = sampleAt(flight, time);
      const place = [drawing.scale("x")?.apply(at(x, true)), drawing.scale("y")?.apply(at(y, true))];
      if (place.every(Number.isFinite)) dots[i].setAttribute("transform", `translate(${place.join()})`);
    });
  return player(html`<div>${drawing}</div>`, Math.max(...flights.map(({ trace }) => Number(trace.at(-1)?.time))), draw);
}

/** The flights on one stage and one clock, or null if their traces have no position. `steps` holds those traces. */
export function replayOf(flights: readonly Shown[], steps: Sheet, width: number): HTMLElement | null {
  const ships = flights.flatMap(({ files, trace, label, color }) =>
    Object.entries(files).flatMap(([name, file], i): Flown[] => {
      // A second ship's columns carry the name of its parameter.
      const [design, prefix] = [designIn(file), i === 0 ? "" : `${name}:`];
      const isFlown = design && ["x", "y", "heading"].every((column) => prefix + column in (trace[0] ?? {}));
      return isFlown ? [{ design, trace, prefix, color, label: i === 0 ? label : name }] : [];
    }),
  );
  if (ships.length > 0) return replay([{ ships }], { height: 300, gauges: ships.length <= 2 });
  const vehicles = flights.flatMap((flight) => {
    const vehicle = flight.files.vehicle as Vehicle | undefined;
    const isFlown = vehicle?.thrusters && ["x", "y", "z", "qw"].every((column) => column in flight.trace[0]);
    return isFlown ? [{ ...vehiclePanel(vehicle, flight), title: flight.label }] : [];
  });
  return vehicles.length > 0 ? replay(vehicles) : pathReplay(flights, steps, width);
}
