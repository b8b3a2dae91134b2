import type { Gimbal } from "../actuation/gimbal.js";
import type { AttainableSet } from "../core/attainable/set.js";
import type { Vec3 } from "../core/math/vec3.js";
import { MAX_SIZE } from "../probe/named-numbers.js";
import type { Body } from "./body.js";
import type { MatrixColumn } from "./column.js";
import type { Placeholder } from "./placeholders.js";
import type { Px4Settings } from "./px4/settings.js";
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
  /** The unit of each axis, where its name does not tell. */
  readonly units?: readonly string[];
  /** Whether its file names the axes. If not, they are those that some thruster moves. */
  readonly ownAxes: boolean;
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
  readonly gimbals: readonly VehicleGimbal[];
  /** How the columns follow the gimbals, if there are any. B has them at rest. */
  readonly turning: Turning | null;
  readonly body: Body | null;
  /** The demand that holds it still, if that was given outright. */
  readonly trim: readonly number[] | null;
  /** What the real vehicle has and this model lacks, such as "2 control surfaces". */
  readonly leftOut: readonly string[];
  /** The sizes that its file made up or left out. */
  readonly placeholders: readonly Placeholder[];
  /** How PX4's allocator is set up, if its file says. */
  readonly px4: Px4Settings | null;
  /** After faults: the vehicle as it was, and the share of its force that each actuator has left. */
  readonly damage?: { readonly intact: Vehicle; readonly strength: readonly number[] };
}

export interface VehicleGimbal extends Gimbal {
  /** What it turns about, right-handed, in body axes. */
  readonly axis: Vec3;
}

/** Three matrices of B's shape. At its gimbal's angle θ, a column is `fixed + along·cos θ + across·sin θ`. */
export type Turning = Readonly<Record<"fixed" | "along" | "across", AttainableSet["B"]>>;

/** How fast each actuator may move, per second, and the seconds from one demand to the next. */
export interface Rates {
  readonly lo: readonly number[];
  readonly hi: readonly number[];
  readonly dt: number;
}

/** For a history in which only the gimbals have rate limits. */
export function unlimitedRates(columns: number, dt: number): Rates {
  const [lo, hi] = [-Infinity, Infinity].map((rate) => Array.from({ length: columns }, () => rate));
  return { lo, hi, dt };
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
