import { searchOrthogonally } from "./orthogonal.js";
import type { Problem, Status } from "./problem.js";
import { searchInRowSpace } from "./row-space.js";

/**
 * The exact minimiser, as `activeSet` finds it, but quick at every size. It searches on the normal equations and checks
 * the answer against the optimality conditions. If that fails, the careful search goes on from the same point. With
 * three rows and enough of a ridge, as a ship has, it takes the same steps as `activeSet`.
 */
export function fast(problem: Problem, x: Float64Array, maxIterations: number = 100 + 20 * problem.columns): Status {
  problem.iterations = 0;
  // The quick searches have no guard against cycling on rounding errors, so they get only part of the iterations.
  const quick = Math.min(maxIterations, 16 + 4 * problem.columns);
  if (problem.rows === 3 && searchInRowSpace(problem, x, quick)) return "optimal";
  if (problem.workspace.quickSearch.run(problem, x, quick)) return "optimal";
  return searchOrthogonally(problem, x, maxIterations);
}
