import type { Facet } from "./facets.js";
import { ROUNDING } from "./set.js";

/** `start` + p·q, or zero where that sum is all rounding. */
export function cleanDot(p: readonly number[], q: readonly number[], start: number = 0): number {
  let sum = start;
  let bulk = Math.abs(start);
  for (let i = 0; i < p.length; i++) {
    sum += p[i] * q[i];
    bulk += Math.abs(p[i] * q[i]);
  }
  return Math.abs(sum) > 10 * ROUNDING * bulk ? sum : 0;
}

/**
 * The least and the greatest t for which `from` + t·direction is attainable, or null if there is none. Along an axis,
 * that is what can be had there with every other axis held as in `from`, which is the origin by default.
 */
export function reachAlong(
  facets: readonly Facet[],
  direction: readonly number[],
  from: readonly number[] = direction.map(() => 0),
): [least: number, most: number] | null {
  let least = -Infinity;
  let most = Infinity;
  const back = from.map((value) => -value);
  for (const { normal, offset } of facets) {
    const [rate, room] = [cleanDot(normal, direction), cleanDot(normal, back, offset)];
    if (rate > 0) most = Math.min(most, room / rate);
    else if (rate < 0) least = Math.max(least, room / rate);
    else if (room < 0) return null;
  }
  // A line that only touches the set may miss it by rounding. Adding zero turns −0 into 0.
  if (least <= most) return [least + 0, most + 0];
  return least - most <= 1e-9 * Math.abs(most) ? [most, most] : null;
}
