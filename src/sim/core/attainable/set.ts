/** Everything that actuators can do together: {B·u : lo ≤ u ≤ hi}. With finite bounds it is a zonotope. */
export interface AttainableSet {
  /** A row an axis, a column an actuator. */
  readonly B: readonly (readonly number[])[];
  /** −Infinity where unbounded. */
  readonly lo: readonly number[];
  /** Infinity where unbounded. */
  readonly hi: readonly number[];
}

export type Point = readonly [x: number, y: number];

/** A sum is taken as zero when it is under this share of its terms' sizes. No test here depends on the units. */
export const ROUNDING = 1e-13;

export function dot(p: readonly number[], q: readonly number[]): number {
  let sum = 0;
  for (let i = 0; i < p.length; i++) sum += p[i] * q[i];
  return sum;
}

export function lengthOf(vector: readonly number[]): number {
  return Math.sqrt(dot(vector, vector));
}

/** How far each actuator can move, or 1 where that is unbounded. */
export function travelOf({ lo, hi }: AttainableSet): number[] {
  return lo.map((low, j) => (hi[j] - low < Infinity ? hi[j] - low : 1));
}

/** The actuators that have both room to move and an effect. The others only shift the set. */
export function movers({ B, lo, hi }: AttainableSet): number[] {
  return lo.map((_, j) => j).filter((j) => lo[j] < hi[j] && B.some((row) => row[j] !== 0));
}

export function isBounded(set: AttainableSet): boolean {
  return movers(set).every((j) => set.hi[j] - set.lo[j] < Infinity);
}

/** The most that Σ effect·u can be within the bounds. A sum that is all rounding comes out as zero. */
export function most({ lo, hi }: AttainableSet, effects: ArrayLike<number>, sign: 1 | -1 = 1): number {
  let sum = 0;
  let bulk = 0;
  for (let j = 0; j < lo.length; j++) {
    const effect = sign * effects[j];
    const term = effect === 0 ? 0 : effect * (effect > 0 ? hi[j] : lo[j]);
    sum += term;
    bulk += Math.abs(term);
  }
  return Math.abs(sum) < ROUNDING * bulk ? 0 : sum;
}

/** The least and the most on one axis, whatever that does to the others. */
export function extent(set: AttainableSet, axis: number): [least: number, most: number] {
  return [0 - most(set, set.B[axis], -1), most(set, set.B[axis])];
}
