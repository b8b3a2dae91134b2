import { InputError } from "../../sim/probe/input-error.js";
import { matchName } from "../../sim/probe/names.js";
import * as core from "../../sim/core/solver/problem.js";
import { SOLVER_NAMES, type SolverName, SOLVERS } from "../../sim/core/solver/solvers.js";

declare const made: unique symbol;

/** Minimise |A·x − b|² + ridge·|x|², with lo ≤ x ≤ hi. Fill the arrays, and refill them between solves. */
export interface Problem extends Pick<core.Problem, "rows" | "columns" | "A" | "b" | "lo" | "hi" | "ridge"> {
  /** How many iterations the last solve took. */
  readonly iterations: number;
  /** Only `createProblem` makes one. */
  readonly [made]: true;
}

/** A problem of zeros, with every variable in [0, 1]. */
export function createProblem(rows: number, columns: number): Problem {
  if (![rows, columns].every((size) => Number.isInteger(size) && size >= 0)) {
    throw new InputError(`expected whole numbers of rows and columns, not ${rows} and ${columns}`);
  }
  return core.createProblem(rows, columns) as unknown as Problem;
}

/** Solves in place: `x` is the warm start and the result. */
export function solve(
  problem: Problem,
  x: Float64Array,
  solver: SolverName = "active-set",
  maxIterations?: number,
): "optimal" | "capped" | "heuristic" {
  if (x.length !== problem.columns) throw new InputError(`x: expected ${problem.columns} values, not ${x.length}`);
  const method = SOLVERS[solver] ?? SOLVERS[matchName("solver", solver, SOLVER_NAMES)];
  return method(problem as unknown as core.Problem, x, maxIterations);
}
