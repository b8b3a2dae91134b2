import { ships } from "../src/data/stock-ships.js";
import { between, seeded } from "../src/sim/core/math/random.js";
import { createProblem, type Solver } from "../src/sim/core/solver/problem.js";
import { createStudy, solveAll, type Study } from "../src/sim/core/solver/study.js";
import { quadprogFor } from "./peers/quadprog.js";
import type { Batch } from "./timing.js";

export interface Workload extends Study {
  readonly name: string;
  readonly warm: boolean;
}

const djinni = { ship: ships.djinni, demands: 2000 };

export const COLD_8: Workload = { name: "3 × 8, random, cold", warm: false, ...createStudy(djinni) };
export const COLD_16: Workload = {
  name: "3 × 16, random, cold",
  warm: false,
  ...createStudy({ ...djinni, copies: 2 }),
};
export const WARM_8: Workload = {
  name: "3 × 8, smooth 60 Hz, warm",
  warm: true,
  ...createStudy({ ...djinni, stream: "smooth" }),
};

/** A matrix and demands of uniform noise, which only the orthogonal path takes. */
export function dense(rows: number, columns: number): Workload {
  const random = seeded(1);
  const problem = createProblem(rows, columns);
  problem.ridge = 1e-6;
  problem.A.set(problem.A.map(() => between(random, -1, 1)));
  const demands = new Float64Array(200 * rows).map(() => between(random, -1, 1) * Math.sqrt(columns));
  return { name: `${rows} × ${columns}, random, cold`, warm: false, problem, demands, x: new Float64Array(columns) };
}

/** quadprog behind the solvers' signature. It takes no warm start. */
export function quadprog({ problem }: Workload): Solver {
  const solve = quadprogFor(problem);
  return (_, x) => {
    solve(x);
    return "optimal";
  };
}

export function batchOf(workload: Workload, solver: Solver): Batch {
  const { problem, demands, warm } = workload;
  return { calls: demands.length / problem.rows, run: () => solveAll(workload, solver, warm) };
}

/** One cold quadprog solve of the Djinni's problem: the unit that whole ticks and replans are measured in. */
export function yardstick(): Batch {
  return batchOf(COLD_8, quadprog(COLD_8));
}
