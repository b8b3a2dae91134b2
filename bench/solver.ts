import { activeSet } from "../src/sim/core/solver/active-set.js";
import type { Solver } from "../src/sim/core/solver/problem.js";
import { solveAll } from "../src/sim/core/solver/study.js";
import { atLeast, type Figure, micros, noGarbage, rounded } from "./figure.js";
import { PYTHON, pythonPeers } from "./peers/python.js";
import { garbage, race } from "./timing.js";
import { batchOf, COLD_16, COLD_8, dense, quadprog, WARM_8, type Workload } from "./workloads.js";

/** The peers square the matrix, so with a small ridge their last digits are noise. */
const AGREEMENT = 1e-6;

function answersOf(workload: Workload, solver: Solver): number[] {
  const answers: number[] = [];
  solveAll(workload, solver, workload.warm, (x) => answers.push(...x));
  return answers;
}

/** A time counts for nothing if the answers differ, so that ends the benchmark. */
function agreement(workload: Workload, peer: string, theirs: number[]): string {
  const gap = answersOf(workload, activeSet).reduce((most, x, i) => Math.max(most, Math.abs(x - theirs[i])), 0);
  if (!(gap < AGREEMENT)) throw new Error(`${workload.name}: ${peer}'s answers differ from ours by ${gap}`);
  return `answers within ${gap.toExponential(0)}`;
}

function* against(workload: Workload, target?: number): Generator<Figure> {
  const peer = quadprog(workload);
  const [ours, theirs] = race(batchOf(workload, activeSet), batchOf(workload, peer));
  yield {
    work: `${workload.name}, against quadprog`,
    measured: `${micros(ours)} against ${micros(theirs)}; ${agreement(workload, "quadprog", answersOf(workload, peer))}`,
    ...(target ? atLeast(theirs / ours, target, "×") : { result: `${rounded(theirs / ours)}×` }),
  };
  const found = pythonPeers(workload);
  if (found.length === 0) console.error(`${PYTHON} has neither daqp nor scipy; set PYTHON to one that has`);
  for (const { name, micros: whole, inside, answers } of found) {
    const own = inside === null ? "" : `, ${micros(inside)} by its own clock`;
    yield {
      work: `… against ${name}`,
      measured: `${micros(whole)} with the Python call${own}; ${agreement(workload, name, answers)}`,
      result: `${rounded(whole / ours)}×${inside === null ? "" : `, ${rounded(inside / ours)}×`}`,
    };
  }
}

export default function* solver(): Generator<Figure> {
  yield* against(COLD_8, 20);
  yield* against(COLD_16, 30);
  yield* against(WARM_8, 100);
  const general = dense(6, 16);
  for (const workload of [dense(4, 6), general, dense(24, 24)]) yield* against(workload);
  yield noGarbage("3 × 8", garbage(batchOf(COLD_8, activeSet)));
  yield noGarbage("6 × 16", garbage(batchOf(general, activeSet)));
}
