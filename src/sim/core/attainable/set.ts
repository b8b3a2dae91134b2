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
  const moving: number[] = [];
  for (let j = 0; j < lo.length; j++) {
    let i = 0;
    while (i < B.length && B[i][j] === 0) i++;
    if (i < B.length && lo[j] < hi[j]) moving.push(j);
  }
  return moving;
}

export function isBounded(set: AttainableSet): boolean {
  return movers(set).every((j) => set.hi[j] - set.lo[j] < Infinity);
}

/** How far a set goes each way along some direction. Both are positive if the origin lies between. */
export interface Depth {
  ahead: number;
  behind: number;
}

/** Sets `depth` to the most that Σ effect·u, and minus that, can be. A sum that is all rounding comes out as zero. */
export function measureDepth(
  { lo, hi }: AttainableSet,
  effects: ArrayLike<number>,
  depth: Depth = { ahead: NaN, behind: NaN },
): Depth {
  let ahead = 0;
  let behind = 0;
  let bulkAhead = 0;
  let bulkBehind = 0;
  for (let j = 0; j < lo.length; j++) {
    const effect = effects[j];
    if (effect === 0) continue;
    const high = effect * (effect > 0 ? hi[j] : lo[j]);
    const low = effect * (effect > 0 ? lo[j] : hi[j]);
    ahead += high;
    behind -= low;
    bulkAhead += Math.abs(high);
    bulkBehind += Math.abs(low);
  }
  depth.ahead = Math.abs(ahead) < ROUNDING * bulkAhead ? 0 : ahead;
  depth.behind = Math.abs(behind) < ROUNDING * bulkBehind ? 0 : behind;
  return depth;
}

/** The most that Σ effect·u can be within the bounds. */
export function most(set: AttainableSet, effects: ArrayLike<number>): number {
  return measureDepth(set, effects).ahead;
}

/** The least and the most on one axis, whatever that does to the others. */
export function extent(set: AttainableSet, axis: number): [least: number, most: number] {
  const { ahead, behind } = measureDepth(set, set.B[axis]);
  return [0 - behind, ahead];
}
