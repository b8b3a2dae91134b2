import { searchOrthogonally } from "./orthogonal.js";
import type { Problem, Status } from "./problem.js";
import { searchInRowSpace } from "./row-space.js";

/**
 * The exact minimiser, by a primal active set (Stark and Parker 1995; Härkegård 2002): solve for the free variables,
 * move toward that point until a bound is in the way, and on arriving free those that the cost pulls off their bounds.
 * Every point on the way is within the bounds and costs no more than the last.
 */
export function activeSet(
  problem: Problem,
  x: Float64Array,
  maxIterations: number = 100 + 20 * problem.columns,
): Status {
  problem.iterations = 0;
  // The quick search has no guard against cycling on rounding errors. If it runs long, the careful one takes over.
  const quick = Math.min(maxIterations, 16 + 4 * problem.columns);
  if (problem.rows === 3 && searchInRowSpace(problem, x, quick)) return "optimal";
  return searchOrthogonally(problem, x, maxIterations);
}
