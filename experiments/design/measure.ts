/** Measures one design: what it can do at all, and how it flies. */
import type { Row } from "wrenchbench/findings";
import { type DesignFile, inWorker, sweep, trace } from "wrenchbench/page";
import { type Measure, shipText, vehicleText, weakestPush, type Weakness, weaknessOf } from "./findings.js";
import type { Point } from "./layout.js";
import { reachOf } from "./vehicle-layout.js";

/** Degrees clockwise. */
export const TURN = 90;
const SHIP_SECONDS = { strafe: 1, turn: 5 };
const VEHICLE_PLANES = [
  ["fy", "fx"],
  ["mx", "my"],
] as const;

const WAYS = new Map<unknown, readonly string[]>([
  ["fx", ["forward", "aft"]],
  ["fy", ["right", "left"]],
  ["fz", ["down", "up"]],
  ["mx", ["roll right", "roll left"]],
  ["my", ["nose up", "nose down"]],
  ["mz", ["turn right", "turn left"]],
]);
const wayOf = (axis: unknown, side: number): string => (WAYS.has(axis) ? ` (${WAYS.get(axis)?.[side]})` : "");

export interface Abilities {
  readonly text: string;
  readonly measures: readonly Measure[];
  readonly weakness: Weakness;
  /** What it can attain, intact and after its worst loss, and the labels of that figure's axes. */
  readonly shapes: readonly [intact: readonly Point[], damaged: readonly Point[]];
  readonly axes?: readonly [x: string, y: string];
}

export interface Flights {
  readonly measures: readonly Measure[];
  /** Each is a value against time. */
  readonly strafe: readonly Point[];
  readonly turn: readonly Point[];
}

const jobs = inWorker(import("./jobs.js"), { label: "Measuring the design" });
const fileOf = ({ folder, name, text }: DesignFile): { files: { folder: string; name: string; text: string }[] } => ({
  files: [{ folder, name, text }],
});
const number = (cell: unknown): number | null => (typeof cell === "number" ? cell : null);

function lossMeasures({ intact, worst }: Weakness, label: string, format: Pick<Measure, "unit" | "digits">): Measure[] {
  return [
    { ...format, label: `${label}, intact`, value: intact },
    { ...format, label: `${label}, after the worst loss`, value: worst },
  ];
}

async function shipAbilities(file: DesignFile & { folder: "ships" }): Promise<Abilities> {
  const { model } = file;
  const lost = model.actuators.length > 0 ? "none,@each" : "none";
  const [run, whole] = await Promise.all([
    sweep({ probe: "authority", grid: { ship: [file.name], lost } }, {}, fileOf(file)),
    jobs.shipShape(model, []),
  ]);
  const intact = run.row({ lost: "none" }) as Row;
  // Where a direction is missing already, every loss ties, and the one that leaves least to work with is drawn.
  const weakness = weaknessOf(
    run.rows.toSorted((a, b) => Number(a.volume) - Number(b.volume)),
    weakestPush,
  );
  const push = { unit: "m/s²", digits: 1 };
  const measures = [
    ...Object.entries({ forward: "Forward", aft: "Aft", starboard: "To starboard", port: "To port" }).map(
      ([key, label]) => ({ ...push, label, value: number(intact[key]) }),
    ),
    ...Object.entries({ clockwise: "Turning clockwise", anticlockwise: "Turning anticlockwise" }).map(
      ([key, label]) => ({ label, unit: run.columns[key].unit, digits: 0, value: number(intact[key]) }),
    ),
    ...lossMeasures(weakness, "Weakest direction", push),
    { label: "Mass", unit: "kg", digits: 0, value: model.mass },
  ];
  const damaged = weakness.lost.length > 0 ? await jobs.shipShape(model, weakness.lost.slice(0, 1)) : [];
  return {
    text: shipText(intact, weakness),
    measures,
    weakness,
    shapes: [whole, damaged],
    axes: ["To starboard (m/s²)", "Forward (m/s²)"],
  };
}

async function vehicleAbilities(file: DesignFile & { folder: "vehicles" }): Promise<Abilities> {
  const { model } = file;
  const has = (pair: readonly string[]): boolean => pair.every((axis) => model.axes.includes(axis));
  const plane =
    VEHICLE_PLANES.find(has) ?? (model.axes.length > 1 ? ([model.axes[0], model.axes[1]] as const) : undefined);
  const [run, whole] = await Promise.all([
    sweep({ probe: "margin", grid: { vehicle: [file.name], lost: "none,@each" } }, {}, fileOf(file)),
    jobs.vehicleShape(model, [], plane),
  ]);
  const weakness = weaknessOf(run.rows, ({ margin }) => number(margin));
  const unitOf = (axis: string): string | undefined =>
    /^f[xyz]$/.test(axis) ? "N" : /^m[xyz]$/.test(axis) ? "N·m" : undefined;
  const measures = [
    ...whole.reach.flatMap(({ axis, leastAlone, mostAlone }) => [
      { label: `Most ${axis}${wayOf(axis, 0)}`, unit: unitOf(String(axis)), digits: 2, value: mostAlone },
      { label: `Least ${axis}${wayOf(axis, 1)}`, unit: unitOf(String(axis)), digits: 2, value: leastAlone },
    ]),
    ...lossMeasures(weakness, "Margin", { digits: 3 }),
  ];
  const damaged =
    weakness.lost.length > 0 ? (await jobs.vehicleShape(model, weakness.lost.slice(0, 1), plane)).shape : [];
  const axes = plane?.map((axis) => (unitOf(axis) ? `${axis} (${unitOf(axis)})` : axis)) as Abilities["axes"];
  return { text: vehicleText(weakness), measures, weakness, shapes: [whole.shape, damaged], axes };
}

export function abilitiesOf(file: DesignFile): Promise<Abilities> {
  return file.folder === "ships" ? shipAbilities(file) : vehicleAbilities(file);
}

const against = (rows: readonly Row[], column: string): Point[] =>
  rows.map((row) => [Number(row.time), Number(row[column])]);

async function shipFlights(file: DesignFile): Promise<Flights> {
  const [strafe, turn] = await Promise.all([
    trace("hold", { ship: file.name, moveX: 1, seconds: SHIP_SECONDS.strafe }, fileOf(file)),
    trace("hold", { ship: file.name, look: TURN, seconds: SHIP_SECONDS.turn, until: "aligned" }, fileOf(file)),
  ]);
  const measures = [
    {
      label: `Sideways speed after ${SHIP_SECONDS.strafe} s`,
      unit: "m/s",
      digits: 1,
      value: number(strafe.result.gainRight),
    },
    { label: "Worst heading error in that strafe", unit: "°", digits: 1, value: number(strafe.result.worstError) },
    {
      label: `Time to turn ${TURN}°, within ${SHIP_SECONDS.turn} s`,
      unit: "s",
      digits: 2,
      value: number(turn.result.alignTime),
    },
  ];
  return { measures, strafe: against(strafe.trace, "x"), turn: against(turn.trace, "heading") };
}

/** Both designs get the same task, which is scaled to the one that the work started from. */
async function vehicleFlights(file: DesignFile & { folder: "vehicles" }, start: DesignFile): Promise<Flights> {
  if (!file.model.body?.inertia) throw new Error("To fly, it needs a body with a mass and an inertia.");
  const thrusters = start.folder === "vehicles" ? start.model.thrusters : null;
  const size = thrusters ? reachOf(thrusters) : 1;
  const [distance, seconds] = [
    Number(Math.max(1, size / 4).toPrecision(1)),
    Math.round(20 * Math.sqrt(Math.max(1, size))),
  ];
  const common = { vehicle: file.name, seconds, radius: distance / 10 };
  const [strafe, turn] = await Promise.all([
    trace("station", { ...common, targetY: distance }, fileOf(file)),
    trace("station", { ...common, targetHeading: TURN }, fileOf(file)),
  ]);
  const measures = [
    {
      label: `Time to move ${distance} m right, within ${seconds} s`,
      unit: "s",
      digits: 2,
      value: number(strafe.result.arrived),
    },
    { label: `Time to turn ${TURN}°, within ${seconds} s`, unit: "s", digits: 2, value: number(turn.result.arrived) },
  ];
  const thinned = (rows: readonly Row[]): Row[] => rows.filter((_, i) => i % Math.ceil(rows.length / 400) === 0);
  return { measures, strafe: against(thinned(strafe.trace), "y"), turn: against(thinned(turn.trace), "heading") };
}

export function flightsOf(file: DesignFile, start: DesignFile): Promise<Flights> {
  return file.folder === "ships" ? shipFlights(file) : vehicleFlights(file, start);
}
