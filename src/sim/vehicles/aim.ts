/** Chooses a vehicle's gimbal angles for a demand, and swings the gimbals toward them. */
import { type AngleSearch, createAngleSearch, searchAngles } from "../actuation/angle-search.js";
import { swing } from "../actuation/gimbal.js";
import type { SwivelSet } from "../actuation/swivel-set.js";
import { lengthOf } from "../core/attainable/set.js";
import type { Vehicle } from "./vehicle.js";

/** In the choice of angles, each priority group weighs this much more than the next. The throttles keep the order strictly. */
const TIER = 100;

export interface Aim {
  readonly search: AngleSearch;
  /** What each axis of a demand is multiplied by. */
  readonly weights: readonly number[];
  readonly unjammed: Float64Array;
}

/** `effort` and `preferred` have an entry for each column. The search works in x = effort·(u − preferred). */
export function createAim(
  vehicle: Vehicle,
  set: SwivelSet,
  effort: Float64Array,
  preferred: Float64Array,
  ridge: number,
): Aim {
  const scaled = (matrix: SwivelSet["B"], gains: readonly number[]): number[][] =>
    matrix.map((row, i) => row.map((effect, j) => (effect * gains[i]) / effort[j]));
  const plain = [set.B, set.along, set.across].map((matrix) => scaled(matrix, vehicle.weights));
  const lengths = vehicle.axes.map((_, i) => lengthOf(plain.flatMap((matrix) => matrix[i])));
  const weights = [...vehicle.weights];
  let later = 0;
  for (const group of vehicle.priority.toReversed()) {
    const gain = Math.max(1, (TIER * later) / Math.min(...group.map((i) => lengths[i] || Infinity)));
    for (const i of group) weights[i] *= gain;
    later = Math.max(later, ...group.map((i) => gain * lengths[i]));
  }

  const search = createAngleSearch(set.gimbals, weights.length, effort.length);
  const { fixed, along, across, offset, problem } = search.swivel;
  fixed.set(scaled(set.B, weights).flat());
  along.set(scaled(set.along, weights).flat());
  across.set(scaled(set.across, weights).flat());
  effort.forEach((price, j) => {
    offset[j] = price * preferred[j];
    problem.lo[j] = (set.lo[j] - preferred[j]) * price;
    problem.hi[j] = (set.hi[j] - preferred[j]) * price;
  });
  problem.ridge = ridge;
  return { search, weights, unjammed: new Float64Array(set.gimbals.length).fill(NaN) };
}

/** Moves `angles` toward those of least cost, for `seconds`. `x` is where the solves start. */
export function aim(
  { search, weights, unjammed }: Aim,
  demand: ArrayLike<number>,
  angles: Float64Array,
  x: Float64Array,
  seconds: number,
): void {
  for (let i = 0; i < weights.length; i++) search.swivel.demand[i] = demand[i] * weights[i];
  searchAngles(search, angles, unjammed, x);
  swing(search.swivel.gimbals, angles, search.best.angles, unjammed, seconds);
}
