import type { AttainableSet } from "../core/attainable/set.js";

/** Any machine whose actuators act linearly: commands u give B·u on its axes. */
export interface Vehicle extends AttainableSet {
  readonly name: string;
  readonly source?: string;
  readonly licence?: string;
  readonly axes: readonly string[];
  readonly actuators: readonly string[];
  /** One for each axis. The cost is Σ (weight·(B·u − v))² + ridge·|u|². */
  readonly weights: readonly number[];
  readonly ridge: number;
  readonly rates: Rates | null;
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
  /** The cost squares a product of three such numbers, which must stay finite. */
  size: 1e50,
  /** Demands × (actuators + 2 × axes): the numbers in one result. */
  cells: 50_000_000,
} as const;

/** What to change in a vehicle before it is used. */
export interface Changes {
  /** These give nothing, and are commanded to exactly zero. */
  readonly lost?: readonly string[];
  /** These are jammed at a position, and still act. */
  readonly stuck?: ReadonlyMap<string, number>;
  readonly weights?: readonly number[];
  readonly ridge?: number;
}

export function changed(vehicle: Vehicle, { lost = [], stuck, weights, ridge }: Changes): Vehicle {
  const pinned = vehicle.actuators.map((name) => (lost.includes(name) ? 0 : stuck?.get(name)));
  return {
    ...vehicle,
    lo: vehicle.lo.map((low, j) => pinned[j] ?? low),
    hi: vehicle.hi.map((high, j) => pinned[j] ?? high),
    weights: weights ?? vehicle.weights,
    ridge: ridge ?? vehicle.ridge,
  };
}
