/** What PX4's allocator and the exact one each miss of the same demands. */
import { hypot } from "../../core/math/portable.js";
import { allocateAll, type Series } from "../allocate.js";
import { FX, FY, FZ, MX, MY, MZ } from "../axes.js";
import type { Vehicle } from "../vehicle.js";
import { gainsOf, placesOf } from "./mix.js";
import type { Px4Choices } from "./settings.js";

/** For each demand, the size of what fell short or ran over, in percent of PX4's full demand on that axis. */
export interface Misses {
  /** Roll and pitch together. */
  readonly tilt: Float64Array;
  readonly lift: Float64Array;
  readonly yaw: Float64Array;
}

/** Misses that differ by less than this, in percent, are the same. PX4's own rounding of its mix costs about 0.1. */
export const SAME_MISS = 0.5;

export const VERDICTS = ["both meet it", "only exact meets it", "exact is nearer", "same miss", "trade-off"] as const;
export type Verdict = (typeof VERDICTS)[number];

/** The vehicle as the exact allocator is given it: in PX4's units, and serving roll and pitch, then lift, then yaw. */
function inPx4Terms(vehicle: Vehicle): Vehicle {
  const places = placesOf(vehicle).map(({ place }) => place);
  const priority = [[MX, MY], [FZ], [MZ], [FX, FY]]
    .map((group) => group.map((place) => places.indexOf(place)).filter((row) => row >= 0))
    .filter((group) => group.length > 0);
  const [effort, preferred] = [vehicle.hi.map((most) => 1 / (most || 1)), vehicle.hi.map(() => 0)];
  return { ...vehicle, weights: gainsOf(vehicle).map(Math.abs), priority, effort, preferred, ridge: 1e-9 };
}

function missesOf(vehicle: Vehicle, shortfall: Series): Misses {
  const [places, gains] = [placesOf(vehicle), gainsOf(vehicle)];
  const on = (axis: number): Float64Array => {
    const i = places.findIndex(({ place }) => place === axis);
    return i < 0 ? shortfall[0].map(() => 0) : shortfall[i].map((value) => 100 * Math.abs(value * gains[i]));
  };
  const pitch = on(MY);
  return { tilt: on(MX).map((roll, k) => hypot(roll, pitch[k])), lift: on(FZ), yaw: on(MZ) };
}

export interface Comparison {
  readonly px4: Misses;
  readonly exact: Misses;
  /** Each rotor's output from PX4, as a share of its greatest force. */
  readonly outputs: Series;
}

/** Allocates each demand on its own, both ways, for an intact vehicle. */
export function compareWithExact(vehicle: Vehicle, demands: Series, choices: Px4Choices): Comparison {
  const options = { solver: "active-set", rateLimited: false } as const;
  const mixed = allocateAll(vehicle, demands, { ...options, ...choices, allocator: "px4" });
  return {
    px4: missesOf(vehicle, mixed.shortfall),
    exact: missesOf(vehicle, allocateAll(inPx4Terms(vehicle), demands, options).shortfall),
    outputs: mixed.commands.map((forces, j) => forces.map((force) => force / (vehicle.hi[j] || 1))),
  };
}

/** How demand `k` fared. "exact is nearer" means nearer on some axis, and further on none. */
export function verdictAt({ px4, exact }: Comparison, k: number): Verdict {
  const [ours, theirs] = [exact, px4].map(({ tilt, lift, yaw }) => [tilt[k], lift[k], yaw[k]]);
  if (Math.max(...theirs) < SAME_MISS) return "both meet it";
  const gains = theirs.map((miss, i) => miss - ours[i]);
  if (gains.every((gain) => Math.abs(gain) < SAME_MISS)) return "same miss";
  if (Math.max(...ours) < SAME_MISS) return "only exact meets it";
  return gains.some((gain) => gain <= -SAME_MISS) ? "trade-off" : "exact is nearer";
}
