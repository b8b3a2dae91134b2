import { between, seeded } from "../../src/sim/core/math/random.js";
import { activeSet } from "../../src/sim/core/solver/active-set.js";
import { fast } from "../../src/sim/core/solver/fast.js";
import { createProblem } from "../../src/sim/core/solver/problem.js";

export const EXACT_SOLVERS = Object.entries({ "active-set": activeSet, fast });

export function problemOf({ A, b, lo, hi, ridge = 0 }) {
  const problem = createProblem(A.length, A[0].length);
  problem.A.set(A.flat());
  problem.b.set(b);
  if (lo) problem.lo.set(lo);
  if (hi) problem.hi.set(hi);
  problem.ridge = ridge;
  return problem;
}

export function solved(solver, problem, start = []) {
  const x = new Float64Array(problem.columns);
  x.set(start);
  return { status: solver(problem, x), x };
}

const BOUNDS = [
  [0, 1],
  [0, 1],
  [-1, 1],
  [0.25, 2],
  [-3, -0.5],
  [0.5, 0.5],
  [0, 0],
  [0, Infinity],
  [-Infinity, 1],
  [-Infinity, Infinity],
];

/**
 * A seeded problem with every kind of bound, and a start that may lie outside them. A degenerate one has small whole
 * entries, so that ties are exact; zero, equal and opposite columns; and often a demand on a corner of the bounds.
 */
export function randomProblem(seed, rows, columns, { ridge = 0, degenerate = false, bounded = false } = {}) {
  const random = seeded(seed);
  const pick = (count) => Math.floor(random() * count);
  const entry = () => (degenerate ? pick(5) - 2 : between(random, -1, 1));
  const problem = createProblem(rows, columns);
  const { A, b, lo, hi } = problem;
  problem.ridge = ridge;
  for (let j = 0; j < columns; j++) {
    [lo[j], hi[j]] = BOUNDS[pick(bounded ? 7 : BOUNDS.length)];
    const copied = degenerate && j > 0 && pick(3) === 0 ? pick(j) : -1;
    const sign = pick(3) - 1;
    for (let i = 0; i < rows; i++) A[i * columns + j] = copied < 0 ? entry() : sign * A[i * columns + copied];
  }
  const corner = lo.map((low, j) => [low, hi[j]].filter(Number.isFinite).at(-pick(2)) ?? 0);
  b.set(degenerate && pick(2) === 0 ? effect(problem, corner) : b.map(() => 3 * entry()));
  return { problem, start: lo.map(() => (seed % 2 ? between(random, -2, 2) : 0)) };
}

/** A·x. */
export function effect({ rows, columns, A }, x) {
  return Array.from({ length: rows }, (_, i) => x.reduce((sum, value, j) => sum + A[i * columns + j] * value, 0));
}

export function within({ lo, hi }, x) {
  return x.every((value, j) => Number.isFinite(value) && lo[j] <= value && value <= hi[j]);
}

/** The steepest slope that the bounds leave open at x, as a share of the terms summed into it. Zero at the optimum. */
export function violation(problem, x) {
  const { columns, A, b, lo, hi, ridge } = problem;
  const residual = effect(problem, x).map((value, i) => value - b[i]);
  const sizes = effect({ ...problem, A: A.map(Math.abs) }, x.map(Math.abs));
  const size = Math.hypot(...sizes, ...b);
  const slopes = x.map((value, j) => {
    const column = residual.map((_, i) => A[i * columns + j]);
    const slope = column.reduce((sum, a, i) => sum + a * residual[i], ridge * value);
    const open = slope > 0 ? value > lo[j] : slope < 0 && value < hi[j];
    return open ? Math.abs(slope) / (Math.hypot(...column) * size + ridge * Math.abs(value)) : 0;
  });
  return Math.max(...slopes);
}
