/** A craft's path at a sample of places, for checking the rest of its log against. */
import { quantile } from "../../../sim/core/math/statistics.js";
import { norm, sub, unit, type Vec3 } from "../../../sim/core/math/vec3.js";
import { type Series, vectorAt } from "../../../sim/core/measure/log.js";
import { turnBetween } from "../../../sim/core/measure/turning.js";

const PLACES = 100;
/** In radians a second: a path that turns less shows nothing about an attitude. */
const LEAST_TURN = Math.PI / 180;

/** What `at` gives at places spread along a log. It is handed a sample, and how many make `seconds`. NaN is left out. */
export function along(time: Float64Array, at: (i: number, reach: number) => number, seconds: number = 0.5): number[] {
  const last = time.length - 1;
  const reach = Math.max(1, Math.round((seconds * last) / (time[last] - time[0])));
  const count = Math.max(0, Math.min(PLACES, last - 4 * reach + 1));
  const places = Array.from({ length: count || 0 }, (_, k) => Math.round((k * (last - 4 * reach)) / (count - 1 || 1)));
  return places.map((place) => at(2 * reach + place, reach)).filter((value) => !Number.isNaN(value));
}

export function medianAlong(time: Float64Array, at: (i: number, reach: number) => number): number {
  return quantile(along(time, at), 0.5) ?? NaN;
}

/** The direction from one sample to another. */
export function travel(position: Series, from: number, to: number): Vec3 {
  return unit(sub(vectorAt(position, to), vectorAt(position, from)));
}

/**
 * As `along`, but only where the path is in a steady turn, which noise is not. `at` is also handed the radians by which
 * it turns from `reach` samples before to as many after. It gives nothing for a path that seldom turns.
 */
export function alongTurns(
  time: Float64Array,
  position: Series,
  at: (i: number, reach: number, turn: number) => number,
): number[] {
  const found = along(time, (i, reach) => {
    const legs = [-2, -1, 0, 1].map((k) => travel(position, i + k * reach, i + (k + 1) * reach));
    const turns = [0, 1, 2].map((k) => turnBetween(legs[k], legs[k + 1]));
    const turn = norm(turnBetween(travel(position, i - 2 * reach, i), travel(position, i, i + 2 * reach)));
    const steady = norm(sub(turns[0], turns[2])) < turn / 2 && norm(sub(turns[0], turns[1])) < turn / 2;
    return steady && turn > LEAST_TURN * (time[i + reach] - time[i - reach]) ? at(i, reach, turn) : NaN;
  });
  return found.length > Math.min(PLACES, time.length) / 10 ? found : [];
}
