/** PX4's mix: the pseudo-inverse of what the rotors give at full command, with each axis scaled to be unitless. */
import { dot } from "../../core/attainable/set.js";
import { InputError } from "../../probe/input-error.js";
import { fold } from "../../probe/names.js";
import { BODY_AXES, bodyAxisOf, FX, FY, FZ, MX, MY, MZ } from "../axes.js";
import type { Vehicle } from "../vehicle.js";
import { pseudoInverse } from "./pseudo-inverse.js";

export interface Mix {
  /** For each of the six body axes, each rotor's output for a unitless demand of 1. */
  readonly columns: readonly (readonly number[])[];
  /** For each, what turns a demand in N or N·m into PX4's unitless one. 0 for an axis that PX4 does not control. */
  readonly scales: readonly number[];
}

/** PX4 takes an entry of the mix that is smaller than this for zero. */
const SMALL = 1e-3;
/** The values of CA_AIRFRAME that hover on fixed rotors: multirotor, standard VTOL, tailsitter and six-axis. */
const MIXED_AIRFRAMES = [0, 2, 4, 7];

const OTHER_NAMES: Readonly<Record<string, number>> = {
  roll: MX,
  pitch: MY,
  yaw: MZ,
  thrustx: FX,
  thrusty: FY,
  thrustz: FZ,
  thrust: FZ,
  lift: FZ,
};

/**
 * For each of a vehicle's axes, its place among the six body axes, or −1, and the sign that it has there. A matrix may
 * use PX4's names, and may count lift as positive.
 */
export function placesOf({ axes, B }: Vehicle): { place: number; sign: number }[] {
  return axes.map((axis, i) => {
    const place = Object.hasOwn(OTHER_NAMES, fold(axis)) ? OTHER_NAMES[fold(axis)] : bodyAxisOf(axis);
    return { place, sign: place === FZ && B[i].every((effect) => effect > 0) ? -1 : 1 };
  });
}

/** Why PX4's allocator cannot be used for a vehicle, or null if it can. */
export function px4Refusal(vehicle: Vehicle): string | null {
  const { name, B, lo, hi, thrusters, gimbals } = vehicle;
  const airframe = vehicle.px4?.airframe ?? 0;
  const places = placesOf(vehicle).map(({ place }) => place);
  const lift = B[places.indexOf(FZ)] ?? [];
  const causes: [applies: boolean, cause: string][] = [
    [gimbals.length > 0 || Boolean(thrusters?.some(({ azimuth }) => azimuth)), "has thrusters that tilt or swivel"],
    [!MIXED_AIRFRAMES.includes(airframe), `has CA_AIRFRAME ${airframe}, for which PX4 allocates in another way`],
    [
      places.some((place, i) => place < 0 || places.indexOf(place) < i),
      `has axes other than ${BODY_AXES.join(", ")}, or roll, pitch, yaw and thrust`,
    ],
    [lift.every((effect) => effect === 0), "has nothing that gives lift (fz)"],
    [
      hi.some((most, j) => !(most >= 0 && most < Infinity && lo[j] > -Infinity)),
      "has an actuator with no full command",
    ],
  ];
  const cause = causes.find(([applies]) => applies)?.[1];
  return cause === undefined ? null : `PX4's allocator is modelled for a multirotor, and ${name} ${cause}`;
}

/** The inverse, in outputs for each N or N·m. The rotor `failed` is given no part. */
function inverseOf(vehicle: Vehicle, failed: number): number[][] {
  const { B, hi } = vehicle;
  const places = placesOf(vehicle);
  const weakAxis = vehicle.px4?.weakAxis ?? 0;
  return pseudoInverse(
    BODY_AXES.map((_, axis) => {
      const i = places.findIndex(({ place }) => place === axis);
      const full = hi.map((most, j) => (i >= 0 && j !== failed ? places[i].sign * B[i][j] * most : 0));
      return full.some((effect) => Math.abs(effect) > weakAxis) ? full : full.fill(0);
    }),
  );
}

function scaleOf(column: readonly number[], axis: number): number {
  const sizes = column.map(Math.abs);
  const largest = Math.max(...sizes);
  if (largest === 0) return 0;
  if (axis === MZ) return Math.max(0, ...column) || largest;
  if (axis < MX) return sizes.reduce((sum, size) => sum + size) / sizes.filter((size) => size > 1e-6 * largest).length;
  // In true units a heavy vehicle's entries are all small. PX4 would be given it at a smaller size, to the same effect.
  const least = largest > 4 * SMALL ? SMALL : SMALL * largest;
  return Math.sqrt(dot(column, column) / (sizes.filter((size) => size > least).length / 2));
}

/** For each of a vehicle's own axes, what turns a demand on it into PX4's unitless one. */
export function gainsOf(vehicle: Vehicle, { scales }: Mix = mixOf(vehicle)): number[] {
  return placesOf(vehicle).map(({ place, sign }) => sign * scales[place]);
}

/** Each rotor's lowest output, where its highest is 1. */
export function leastOutputs({ lo, hi }: Vehicle): number[] {
  return lo.map((least, j) => (hi[j] > 0 ? least / hi[j] : 0));
}

/** The mix of an intact vehicle. With `failed`, it is made again without that rotor, and keeps the old scales. */
export function mixOf(vehicle: Vehicle, failed: number = -1): Mix {
  const refusal = px4Refusal(vehicle);
  if (refusal !== null) throw new InputError(refusal);
  const intact = inverseOf(vehicle, -1);
  const own = intact.map(scaleOf);
  const scales = own.map((scale, axis) =>
    scale > 0 && (axis === MX || axis === MY) ? Math.max(own[MX], own[MY]) : scale,
  );
  const columns = (failed < 0 ? intact : inverseOf(vehicle, failed)).map((column, axis) =>
    column.map((entry) => (scales[axis] > 0 && Math.abs(entry / scales[axis]) >= SMALL ? entry / scales[axis] : 0)),
  );
  return { columns, scales };
}
