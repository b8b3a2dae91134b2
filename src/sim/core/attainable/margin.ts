import { eachSlab, type Slab } from "./facets.js";
import { cleanDot } from "./reach.js";
import type { AttainableSet } from "./set.js";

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
  const rows: AttainableSet["B"][number][] = [];
  const kept: number[] = [];
  const at: number[] = [];
  const back: number[] = [];
  const direction: number[] = [];
  for (let i = 0; i < weights.length; i++) {
    direction.push(0);
    if (!(weights[i] > 0)) continue;
    rows.push(set.B[i]);
    kept.push(i);
    at.push(point[i]);
    back.push(-point[i]);
  }
  const nearest = { distance: Infinity, direction };
  const visit = ({ normal, ahead, behind }: Slab): void => {
    let square = 0;
    for (let k = 0; k < kept.length; k++) {
      const part = normal[k] / weights[kept[k]];
      square += part * part;
    }
    const length = Math.sqrt(square);
    const toFront = ahead < Infinity ? cleanDot(normal, back, ahead) / length : Infinity;
    const toBack = behind < Infinity ? cleanDot(normal, at, behind) / length : Infinity;
    if (toFront >= nearest.distance && toBack >= nearest.distance) return;
    nearest.distance = toBack < toFront ? toBack : toFront;
    const signed = toBack < toFront ? -length : length;
    for (let k = 0; k < kept.length; k++) direction[kept[k]] = normal[k] / weights[kept[k]] / signed + 0;
  };
  return kept.length === 0 || eachSlab({ B: rows, lo: set.lo, hi: set.hi }, visit) ? nearest : null;
}
