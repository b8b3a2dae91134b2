import { advance, confine } from "./bounds.js";
import type { Problem } from "./problem.js";

/** The 3 × 3 system loses about this factor of precision at worst, which leaves x good to ten digits. */
const WORST_CONDITION = 1e6;
/** The share of a sum's terms that may be rounding. */
const ROUNDING = 1e-15;

/**
 * The active-set search for three rows and a ridge, which is what a ship has. With F the free columns and r what the
 * held ones leave of b, the free variables' targets are Fᵀy, where (F·Fᵀ + ridge·I)·y = r: a 3 × 3 system, however many
 * columns there are. The same product aᵀy for a held column lies on the side of its variable where the cost falls.
 *
 * True at the optimum. False, with `x` within the bounds, if it is out of iterations or the system can't be trusted.
 * It is one function because V8 boxes a number that is passed to another, and going through memory costs a third more.
 */
export function searchInRowSpace(problem: Problem, x: Float64Array, maxIterations: number): boolean {
  const { columns, A, b, lo, hi, ridge } = problem;
  const { order, target } = problem.workspace;
  const row1 = columns;
  const row2 = 2 * columns;
  let free = confine(problem, x);
  while (problem.iterations < maxIterations) {
    let g00 = ridge;
    let g11 = ridge;
    let g22 = ridge;
    let g01 = 0;
    let g02 = 0;
    let g12 = 0;
    for (let k = 0; k < free; k++) {
      const j = order[k];
      const a0 = A[j];
      const a1 = A[row1 + j];
      const a2 = A[row2 + j];
      g00 += a0 * a0;
      g01 += a0 * a1;
      g02 += a0 * a2;
      g11 += a1 * a1;
      g12 += a1 * a2;
      g22 += a2 * a2;
    }
    let r0 = b[0];
    let r1 = b[1];
    let r2 = b[2];
    for (let k = free; k < columns; k++) {
      const j = order[k];
      const held = x[j];
      r0 -= A[j] * held;
      r1 -= A[row1 + j] * held;
      r2 -= A[row2 + j] * held;
    }

    // L·D·Lᵀ, written out. Unlike Cramer's rule it stays stable when fewer than three columns are free.
    const inverse0 = 1 / g00;
    const l10 = g01 * inverse0;
    const l20 = g02 * inverse0;
    const inverse1 = 1 / (g11 - l10 * g01);
    const s12 = g12 - l10 * g02;
    const l21 = s12 * inverse1;
    const z1 = r1 - l10 * r0;
    const y2 = (r2 - l20 * r0 - l21 * z1) / (g22 - l20 * g02 - l21 * s12);
    const y1 = z1 * inverse1 - l21 * y2;
    const y0 = r0 * inverse0 - l10 * y1 - l20 * y2;
    const noise = ROUNDING * (Math.abs(y0) + Math.abs(y1) + Math.abs(y2));
    if (!(g00 + g11 + g22 < WORST_CONDITION * ridge && noise < Infinity)) return false;
    problem.iterations++;

    let blocked = false;
    for (let k = 0; k < free; k++) {
      const j = order[k];
      const to = A[j] * y0 + A[row1 + j] * y1 + A[row2 + j] * y2;
      target[j] = to;
      if (to < lo[j] || to > hi[j]) blocked = true;
    }
    if (blocked) {
      free = advance(problem, x, free);
      continue;
    }
    for (let k = 0; k < free; k++) x[order[k]] = target[order[k]];

    // Of those freed together at least one then moves inward, so the search still ends, and sooner than one by one.
    const wereFree = free;
    for (let k = wereFree; k < columns; k++) {
      const j = order[k];
      const a0 = A[j];
      const a1 = A[row1 + j];
      const a2 = A[row2 + j];
      const pull = a0 * y0 + a1 * y1 + a2 * y2 - x[j];
      if (pull > 0 ? x[j] === hi[j] : x[j] === lo[j]) continue;
      if (Math.abs(pull) <= noise * (Math.abs(a0) + Math.abs(a1) + Math.abs(a2))) continue;
      order[k] = order[free];
      order[free++] = j;
    }
    if (free === wereFree) return true;
  }
  return false;
}
