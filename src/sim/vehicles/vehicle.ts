import type { AttainableSet } from "../core/attainable/set.js";
import { MAX_SIZE } from "../probe/named-numbers.js";
import type { Body } from "./body.js";
import type { MatrixColumn } from "./column.js";
import type { Thruster } from "./thruster.js";

export * from "./column.js";

/**
 * Any machine whose actuators act linearly: commands u give B·u on its axes. The cost of an allocation for the demand v
 * is Σ (weight·(B·u − v))² + ridge·Σ (effort·(u − preferred))².
 */
export interface Vehicle extends AttainableSet {
  readonly name: string;
  readonly source?: string;
  readonly licence?: string;
  readonly axes: readonly string[];
  readonly actuators: readonly string[];
  /** What each column of B, `lo` and `hi` belongs to. An azimuth thruster has several; any other actuator has one. */
  readonly columns: readonly MatrixColumn[];
  /** One for each axis. */
  readonly weights: readonly number[];
  /** Null is the default, which `ridgeOf` works out from the matrix. */
  readonly ridge: number | null;
  /** One of each for each actuator. */
  readonly effort: readonly number[];
  readonly preferred: readonly number[];
  /** Groups of axes, by their rows, in the order in which they are served. Every axis is in exactly one. */
  readonly priority: readonly (readonly number[])[];
  readonly rates: Rates | null;
  /** One for each actuator, if the vehicle was given by its geometry. */
  readonly thrusters: readonly Thruster[] | null;
  readonly body: Body | null;
  /** The demand that holds it still, if that was given outright. */
  readonly trim: readonly number[] | null;
  /** What the real vehicle has and this model lacks, such as "2 control surfaces". */
  readonly leftOut: readonly string[];
}

/** How fast each actuator may move, per second, and the seconds from one demand to the next. */
export interface Rates {
  readonly lo: readonly number[];
  readonly hi: readonly number[];
  readonly dt: number;
}

export const VEHICLE_LIMITS = {
  /** The solver is tested to this size. */
  axes: 128,
  actuators: 128,
  /** Columns of B, counting each azimuth thruster's. */
  columns: 256,
  size: MAX_SIZE,
  /** Demands × (actuators + 2 × axes): the numbers in one result. */
  cells: 50_000_000,
} as const;

export function isAzimuth({ thrusters }: Vehicle, actuator: number): boolean {
  return Boolean(thrusters?.[actuator].azimuth);
}

/** The least and the most that an actuator can give along its own direction. */
export function limitsOf({ columns, lo, hi }: Vehicle, actuator: number): [least: number, most: number] {
  let [least, most] = [0, 0];
  columns.forEach(({ actuator: owner, along }, j) => {
    if (owner !== actuator) return;
    least += along * (along > 0 ? lo[j] : hi[j]);
    most += along * (along > 0 ? hi[j] : lo[j]);
  });
  return [least, most];
}

/** What to change in a vehicle before it is used. */
export interface Changes {
  /** These give nothing, and are commanded to exactly zero. */
  readonly lost?: readonly string[];
  /** These are jammed at a position, and still act. An azimuth thruster is jammed along its own direction. */
  readonly stuck?: ReadonlyMap<string, number>;
  readonly weights?: readonly number[];
  readonly ridge?: number;
  readonly trim?: readonly number[];
}

export function changed(vehicle: Vehicle, { lost = [], stuck, weights, ridge, trim }: Changes): Vehicle {
  const pinned = vehicle.columns.map(({ actuator, share }) => {
    const name = vehicle.actuators[actuator];
    const position = lost.includes(name) ? 0 : stuck?.get(name);
    return position === undefined ? undefined : position * share + 0;
  });
  return {
    ...vehicle,
    lo: vehicle.lo.map((low, j) => pinned[j] ?? low),
    hi: vehicle.hi.map((high, j) => pinned[j] ?? high),
    weights: weights ?? vehicle.weights,
    ridge: ridge ?? vehicle.ridge,
    trim: trim ?? vehicle.trim,
  };
}
