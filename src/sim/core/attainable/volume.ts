import { Elimination, MAX_WORK, planeWork, rowScales } from "./elimination.js";
import { type AttainableSet, isBounded, movers } from "./set.js";

export interface Volume {
  /** `flat`: some mix of the axes cannot be changed at all. `uncounted`: past the limit on work, or on a number's size. */
  readonly kind: "solid" | "flat" | "unbounded" | "uncounted";
  /** How many independent directions the set extends in. */
  readonly dimension: number;
  /** In the product of the axes' units. 0 if flat, null if unbounded or uncounted. */
  readonly value: number | null;
}

/**
 * The exact volume. A zonotope is tiled by one parallelepiped for each choice of as many actuators as there are axes
 * (Shephard 1974), so its volume is the sum of the sizes of their determinants.
 */
export function volumeOf(set: AttainableSet): Volume {
  const { B, lo, hi } = set;
  const moving = movers(set);
  const bounded = isBounded(set);
  const edges = B.map((row) => moving.map((j) => row[j] * (bounded ? hi[j] - lo[j] : 1)));
  const columns = moving.map((_, j) => j);
  const scales = rowScales(edges, columns);
  const elimination = new Elimination(edges, scales);

  const dimension = elimination.independent(columns).length;
  if (dimension < B.length) return { kind: "flat", dimension, value: 0 };
  if (!bounded) return { kind: "unbounded", dimension, value: null };

  const count = moving.length;
  let sum = 0;
  if (planeWork(dimension, count - 1, count) <= MAX_WORK) {
    elimination.eachPlane(columns.slice(0, -1), (heights, base, next) => {
      for (let j = next; j < count; j++) sum += base * Math.abs(heights[j]);
    });
  }
  const value = scales.reduce((product, scale) => product * scale, sum);
  return value > 0 && value < Infinity
    ? { kind: "solid", dimension, value }
    : { kind: "uncounted", dimension, value: null };
}
