import { confine } from "./bounds.js";
import type { Problem, Status } from "./problem.js";

/**
 * Steps down the gradient from the warm start, and cuts each step off at the bounds. The step is the reciprocal of a
 * bound on the cost's curvature, so the cost never rises. It reaches the optimum only in the limit.
 */
export function projectedGradient(problem: Problem, x: Float64Array, maxIterations: number = 100): Status {
  const { rows, columns, A, b, lo, hi, ridge } = problem;
  const { b: residual } = problem.workspace.spare;
  confine(problem, x);
  let curvature = ridge;
  for (let at = 0; at < A.length; at++) if (lo[at % columns] < hi[at % columns]) curvature += A[at] * A[at];
  const step = curvature > 0 ? 1 / curvature : 0;
  problem.iterations = 0;
  while (problem.iterations < maxIterations) {
    problem.iterations++;
    for (let i = 0; i < rows; i++) {
      let sum = -b[i];
      for (let j = 0; j < columns; j++) sum += A[i * columns + j] * x[j];
      residual[i] = sum;
    }
    let moved = false;
    for (let j = 0; j < columns; j++) {
      let slope = ridge * x[j];
      for (let i = 0; i < rows; i++) slope += A[i * columns + j] * residual[i];
      const to = x[j] - step * slope;
      const value = to < lo[j] ? lo[j] : to > hi[j] ? hi[j] : to;
      if (value !== x[j]) moved = true;
      x[j] = value;
    }
    if (!moved) return "heuristic";
  }
  return "capped";
}
