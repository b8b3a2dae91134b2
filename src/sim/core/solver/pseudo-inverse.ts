import { activeSet } from "./active-set.js";
import type { Problem, Status } from "./problem.js";

/** A row counts as spanned by those before it once its squared length has shrunk to this share. */
const SPANNED = 1e-26;

/** The pseudo-inverse's answer, damped by the ridge and cut off at the bounds. It takes no warm start. */
export function clipped(problem: Problem, x: Float64Array): Status {
  return redistributed(problem, x, 1);
}

/**
 * The redistributed pseudo-inverse (Virnig and Bodden 1994): hold every variable that the pseudo-inverse sends past a
 * bound, ask the rest for what is still owed, and repeat. Nothing that is held is ever freed. It takes no warm start.
 */
export function redistributed(problem: Problem, x: Float64Array, maxIterations: number = problem.columns + 1): Status {
  const { columns, lo, hi } = problem;
  // With every variable either unbounded or pinned, the active set's first step is the damped pseudo-inverse.
  const open = problem.workspace.spare;
  open.A.set(problem.A);
  open.b.set(problem.b);
  open.ridge = problem.ridge;
  for (let j = 0; j < columns; j++) {
    open.lo[j] = lo[j] < hi[j] ? -Infinity : lo[j];
    open.hi[j] = lo[j] < hi[j] ? Infinity : hi[j];
  }
  problem.iterations = 0;
  let saturated;
  do {
    problem.iterations++;
    for (let j = 0; j < columns; j++) x[j] = 0;
    activeSet(open, x, 1);
    if (open.ridge === 0) shorten(open, x);
    saturated = false;
    for (let j = 0; j < columns; j++) {
      if (x[j] >= lo[j] && x[j] <= hi[j]) continue;
      x[j] = open.lo[j] = open.hi[j] = x[j] > hi[j] ? hi[j] : lo[j];
      saturated = true;
    }
  } while (saturated && problem.iterations < maxIterations);
  return "heuristic";
}

/** With no ridge many answers may tie. Projecting one on the span of the rows gives the shortest. */
function shorten({ rows, columns, A, lo, hi, workspace }: Problem, x: Float64Array): void {
  // These rows become an orthonormal basis of the free columns' rows, by Gram–Schmidt done twice.
  const { A: basis, b: weight } = workspace.spare;
  for (let i = 0, row = 0; i < rows; i++, row += columns) {
    for (let j = 0; j < columns; j++) basis[row + j] = lo[j] < hi[j] ? A[row + j] : 0;
    const whole = dot(basis, row, basis, row, columns);
    for (let k = 0; k < 2 * i; k++) {
      const earlier = (k % i) * columns;
      const along = dot(basis, row, basis, earlier, columns);
      for (let j = 0; j < columns; j++) basis[row + j] -= along * basis[earlier + j];
    }
    const left = dot(basis, row, basis, row, columns);
    const scale = left > SPANNED * whole ? 1 / Math.sqrt(left) : 0;
    for (let j = 0; j < columns; j++) basis[row + j] *= scale;
    weight[i] = dot(basis, row, x, 0, columns);
  }
  for (let j = 0; j < columns; j++) {
    if (lo[j] === hi[j]) continue;
    x[j] = 0;
    for (let i = 0; i < rows; i++) x[j] += weight[i] * basis[i * columns + j];
  }
}

function dot(p: Float64Array, pStart: number, q: Float64Array, qStart: number, length: number): number {
  let sum = 0;
  for (let j = 0; j < length; j++) sum += p[pStart + j] * q[qStart + j];
  return sum;
}
