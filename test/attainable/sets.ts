import fc from "fast-check";
import { activeSet } from "../../src/sim/core/solver/active-set.js";
import { costOf, createProblem } from "../../src/sim/core/solver/problem.js";

export const setOf = (B, lo = 0, hi = 1) => ({ B, lo: B[0].map(() => lo), hi: B[0].map(() => hi) });

export const identity = (n) => Array.from({ length: n }, (_, i) => Array.from({ length: n }, (_, j) => +(i === j)));

/** How far a point is from a set, by bounded least squares, which shares no code with the geometry. */
export function distanceTo({ B, lo, hi }, point) {
  const problem = createProblem(B.length, lo.length);
  problem.A.set(B.flat());
  problem.b.set(point);
  problem.lo.set(lo);
  problem.hi.set(hi);
  const x = new Float64Array(lo.length);
  activeSet(problem, x);
  return Math.sqrt(costOf(problem, x));
}

/** Small multiples of a tenth: zero, parallel and coplanar columns are common, and none is exact in binary. */
export const awkwardSets = (axes) =>
  fc.integer({ min: 1, max: 7 }).chain((count) => {
    const each = (item, length = count) => fc.array(item, { minLength: length, maxLength: length });
    const entry = fc.integer({ min: -2, max: 2 }).map((n) => n * 0.1);
    const bounds = fc.constantFrom([0, 1], [0, 1], [-1, 1], [-0.3, 0.7], [0.2, 0.9], [0, 0], [0.5, 0.5]);
    return fc
      .record({ B: each(each(entry), axes), pairs: each(bounds) })
      .map(({ B, pairs }) => ({ B, lo: pairs.map(([low]) => low), hi: pairs.map(([, high]) => high) }));
  });

export function area(corners) {
  const next = (i) => corners[(i + 1) % corners.length];
  return corners.reduce((sum, [x, y], i) => sum + (x * next(i)[1] - y * next(i)[0]) / 2, 0);
}
