import { facetsOf } from "./facets.js";
import { cleanDot } from "./reach.js";
import { type AttainableSet, lengthOf } from "./set.js";

export interface Margin {
  /** Positive inside the set, zero on its boundary and negative outside. Infinity if the set has no face. */
  readonly distance: number;
  /** The outward unit normal of the face that gives that distance, on the scaled axes. */
  readonly direction: readonly number[];
}

/**
 * The least of the signed distances from `point` to the set's faces, with each axis scaled by its weight. An axis of
 * weight 0 is left out. This is the available control authority index of Du, Quan, Yang and Cai (2015). Null past the
 * limit on work.
 */
export function marginOf(set: AttainableSet, point: readonly number[], weights: readonly number[]): Margin | null {
  const kept = weights.map((_, i) => i).filter((i) => weights[i] > 0);
  const facets = kept.length > 0 ? facetsOf({ B: kept.map((i) => set.B[i]), lo: set.lo, hi: set.hi }) : [];
  if (facets === null) return null;
  const back = kept.map((i) => -point[i]);
  let distance = Infinity;
  const direction = weights.map(() => 0);
  const scaled = kept.map(() => NaN);
  for (const { normal, offset } of facets) {
    for (let k = 0; k < kept.length; k++) scaled[k] = normal[k] / weights[kept[k]];
    const length = lengthOf(scaled);
    const found = cleanDot(normal, back, offset) / length;
    if (found >= distance) continue;
    distance = found;
    kept.forEach((i, k) => (direction[i] = scaled[k] / length + 0));
  }
  return { distance, direction };
}
