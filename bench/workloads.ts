import { ships } from "../src/data/catalog/stock-ships.js";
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

/** Too many for the processor to learn the branches that each one takes. */
const DEMANDS = 1000;
/** A smooth stream has this many demands a second, and sweeps each row with a sine of a frequency in this range, in Hz. */
const SMOOTH_RATE = 60;
const SMOOTH_FREQUENCIES = [0.1, 0.35] as const;

/** A matrix of uniform noise, with random demands solved cold or smooth ones solved warm. Many are out of reach. */
export function dense(rows: number, columns: number, stream: "random" | "smooth"): Workload {
  const random = seeded(1);
  const problem = createProblem(rows, columns);
  problem.ridge = 1e-6;
  problem.A.set(problem.A.map(() => between(random, -1, 1)));
  const warm = stream === "smooth";
  const waves = Array.from({ length: warm ? rows : 0 }, () => [random(), between(random, ...SMOOTH_FREQUENCIES)]);
  const share = (at: number): number => {
    if (!warm) return between(random, -1, 1);
    const [phase, frequency] = waves[at % rows];
    return Math.sin(2 * Math.PI * (phase + (frequency * Math.floor(at / rows)) / SMOOTH_RATE));
  };
  return {
    name: `${rows} × ${columns}, ${warm ? "smooth, warm" : "random, cold"}`,
    warm,
    problem,
    demands: Float64Array.from({ length: DEMANDS * rows }, (_, at) => share(at) * Math.sqrt(columns)),
    x: new Float64Array(columns),
  };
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
