import * as core from "../../sim/core/solver/problem.js";
import { refuseNonsense } from "../../sim/core/solver/refuse-nonsense.js";
import { solverNamed } from "../../sim/core/solver/solvers.js";
import { InputError } from "../../sim/probe/input-error.js";
import { declared } from "./declared.js";
import { nameOf, type Solver } from "./method-name.js";

/** Minimise |A·x − b|² + ridge·|x|², with lo ≤ x ≤ hi. Only `createProblem` makes one. Refill it between solves. */
export type Problem = Pick<core.Problem, "rows" | "columns" | "A" | "b" | "lo" | "hi" | "ridge" | "iterations">;

/** A problem of zeros, with every variable in [0, 1]. */
export function createProblem(rows: number, columns: number): Problem {
  if (![rows, columns].every((size) => Number.isInteger(size) && size >= 0)) {
    throw new InputError(`expected whole numbers of rows and columns, not ${rows} and ${columns}`);
  }
  return core.createProblem(rows, columns);
}

function isWhole(problem: Problem): problem is core.Problem {
  return typeof problem === "object" && problem !== null && "workspace" in problem;
}

/** Solves in place: `x` is the warm start and the result. A problem with a NaN, or with crossed bounds, is refused. */
export function solve(
  problem: Problem,
  x: Float64Array,
  solver: string | Solver = "active-set",
  maxIterations?: number,
): core.Status {
  if (!isWhole(problem)) throw new InputError("expected a problem from createProblem");
  refuseNonsense(problem, x);
  if (maxIterations !== undefined && !(maxIterations >= 0)) {
    throw new InputError(`maxIterations: expected at least 0, not ${maxIterations}`);
  }
  return solverNamed(nameOf(solver), declared)(problem, x, maxIterations);
}
