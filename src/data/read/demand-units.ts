/** The units that a file of demands may state for each of a vehicle's axes. */
import { unitOf } from "../../sim/vehicles/axes.js";
import { STANDARD_GRAVITY } from "../../sim/vehicles/body.js";
import type { Vehicle } from "../../sim/vehicles/vehicle.js";
import type { TableColumn } from "./table/table.js";
import { foldUnit, METRES } from "./units.js";

const POUND_FORCE = 0.45359237 * STANDARD_GRAVITY;
/** Newtons in each unit. */
const FORCES = {
  N: 1,
  newton: 1,
  newtons: 1,
  mN: 1e-3,
  daN: 10,
  kN: 1e3,
  kilonewton: 1e3,
  kilonewtons: 1e3,
  MN: 1e6,
  kgf: STANDARD_GRAVITY,
  tf: 1e3 * STANDARD_GRAVITY,
  lbf: POUND_FORCE,
};
const ARMS = { m: 1, cm: METRES.cm, mm: METRES.mm, ft: METRES.ft, in: METRES.ft / 12 };

const forces = Object.entries(FORCES).map(([unit, size]) => [unit, 1 / size]);
const moments = Object.entries(FORCES).flatMap(([force, size]) =>
  Object.entries(ARMS).flatMap(([arm, length]) =>
    ["·", "-", ".", "⋅"].map((times) => [`${force}${times}${arm}`, 1 / (size * length)]),
  ),
);

/** For a unit that is wanted, how many of each other unit make one of it. */
const SCALES: Readonly<Record<string, TableColumn["scales"]>> = {
  N: Object.fromEntries(forces),
  "N·m": Object.fromEntries([...moments, ["ft·lbf", 1 / (POUND_FORCE * METRES.ft)]]),
  "m/s²": { g: 1 / STANDARD_GRAVITY, "ft/s²": 1 / METRES.ft },
  "°/s": { "rad/s": Math.PI / 180 },
  "°/s²": { "rad/s²": Math.PI / 180 },
};

/** The column for one axis. Its unit is known if it is a ship's, or is named as a force or a moment is. */
export function demandColumn({ axes, units }: Vehicle, axis: number): TableColumn {
  const unit = units?.[axis] ?? { force: "N", moment: "N·m" }[unitOf(axes[axis])];
  return {
    name: axes[axis],
    type: "number",
    required: true,
    unit,
    scales: unit === undefined ? undefined : SCALES[unit],
  };
}

/** Whether a unit is made of SI's own, with no prefix, so that a matrix in SI units needs no conversion. */
export function isPlainSi(unit: string): boolean {
  return /^(?:-|1|n|nm|n[.-]m|m|rad)(?:\/s2?)?$/.test(foldUnit(unit));
}
