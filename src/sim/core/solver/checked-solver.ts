/** Runs a user's solver, and checks each answer before anything relies on it. */
import { methodFault, threw } from "../../probe/method.js";
import { activeSet } from "./active-set.js";
import type { SolverMethod } from "./define-solver.js";
import { costOf, createProblem, type Problem, type Solver, type Status } from "./problem.js";

const STATUSES: readonly unknown[] = ["optimal", "capped", "heuristic"] satisfies Status[];

/** An "optimal" answer may cost this share more than the optimum, which leaves room for single precision. */
const RELATIVE_EXCESS = 1e-6;
/** And this share of |b|², the cost of doing nothing, for where the optimum costs next to nothing. */
const DEMAND_EXCESS = 1e-10;
const LEAST_EXCESS = 1e-12;

interface Scratch {
  /** What the solver is handed, so that it cannot change the problem that it is judged by. */
  readonly copy: Problem;
  readonly best: Float64Array;
}

const scratches = new WeakMap<Problem, Scratch>();

function scratchFor(problem: Problem): Scratch {
  const { rows, columns } = problem;
  const scratch = scratches.get(problem) ?? { copy: createProblem(rows, columns), best: new Float64Array(columns) };
  scratches.set(problem, scratch);
  const { copy } = scratch;
  copy.A.set(problem.A);
  copy.b.set(problem.b);
  copy.lo.set(problem.lo);
  copy.hi.set(problem.hi);
  copy.ridge = problem.ridge;
  copy.iterations = 0;
  return scratch;
}

/** What is wrong with an answer, if anything. */
function faultIn(problem: Problem, x: Float64Array, status: unknown, best: Float64Array): string | undefined {
  const { columns, b, lo, hi } = problem;
  for (let j = 0; j < columns; j++) {
    if (!Number.isFinite(x[j])) return `x[${j}] is ${x[j]}`;
    if (x[j] < lo[j] || x[j] > hi[j]) return `x[${j}] is ${x[j]}, out of its bounds of ${lo[j]} to ${hi[j]}`;
  }
  if (!STATUSES.includes(status)) return `it returned ${String(status)}; expected "optimal", "capped" or "heuristic"`;
  if (status !== "optimal") return undefined;
  best.set(x);
  activeSet(problem, best);
  const [cost, least] = [costOf(problem, x), costOf(problem, best)];
  const demand = b.reduce((sum, entry) => sum + entry * entry, 0);
  if (cost - least <= RELATIVE_EXCESS * least + DEMAND_EXCESS * demand + LEAST_EXCESS) return undefined;
  const [claimed, found] = [cost, least].map((value) => Number(value.toPrecision(8)));
  return `it returned "optimal" for an answer that costs ${claimed}, but another costs ${found}; return "heuristic" to make no claim`;
}

/** A solver that throws, naming `method`, on a NaN, an answer out of bounds, a throw or a false "optimal". */
export function checkedSolver(method: SolverMethod): Solver {
  return (problem, x, maxIterations) => {
    const { copy, best } = scratchFor(problem);
    let status: Status;
    try {
      status = method.solve(copy, x, maxIterations);
    } catch (error) {
      throw threw(method, error);
    }
    const fault = faultIn(problem, x, status, best);
    if (fault) throw methodFault(method, fault);
    problem.iterations = copy.iterations;
    return status;
  };
}
