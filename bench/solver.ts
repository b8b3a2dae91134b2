import type { Solver } from "../src/sim/core/solver/problem.js";
import { SOLVERS } from "../src/sim/core/solver/solvers.js";
import { solveAll } from "../src/sim/core/solver/study.js";
import { atLeast, type Figure, micros, noGarbage, rounded } from "./figure.js";
import { PYTHON, type PythonResult, pythonPeers } from "./peers/python.js";
import { garbage, race } from "./timing.js";
import { batchOf, COLD_16, COLD_8, dense, quadprog, WARM_8, type Workload } from "./workloads.js";

/** The peers square the matrix, so with a small ridge their last digits are noise. */
const AGREEMENT = 1e-6;

const { "active-set": activeSet, fast } = SOLVERS;

function answersOf(workload: Workload, solver: Solver): number[] {
  const answers: number[] = [];
  solveAll(workload, solver, workload.warm, (x) => answers.push(...x));
  return answers;
}

/** A time counts for nothing if the answers differ, so that ends the section. */
function agreement(workload: Workload, peer: string, theirs: number[]): string {
  const gap = answersOf(workload, fast).reduce((most, x, i) => Math.max(most, Math.abs(x - theirs[i])), 0);
  if (!(gap < AGREEMENT)) throw new Error(`${workload.name}: the answers of ${peer} differ from ours by ${gap}`);
  return gap === 0 ? "the same answers" : `answers within ${gap.toExponential(0)}`;
}

function ratio(value: number, target?: number): Pick<Figure, "result" | "target"> {
  return target ? atLeast(value, target, "×") : { result: `${rounded(value)}×` };
}

function pythonFigure(workload: Workload, ours: number, peer: PythonResult, target?: number): Figure {
  const { name, micros: whole, inside, answers } = peer;
  const own = inside === null ? "" : `${micros(inside)} by its own clock, `;
  return {
    work: `… against ${name}`,
    measured: `${own}${micros(whole)} with the Python call; ${agreement(workload, name, answers)}`,
    ...ratio((inside ?? whole) / ours, target),
  };
}

/** `fast` against every peer. A target is the least that the peer's time over ours may be. */
function* against(workload: Workload, targets: Readonly<Record<string, number>>): Generator<Figure> {
  const peers = Object.entries({ "active-set": activeSet, quadprog: quadprog(workload) });
  const [ours, ...theirs] = race(batchOf(workload, fast), ...peers.map(([, solver]) => batchOf(workload, solver)));
  const found = pythonPeers(workload);
  yield { work: `**${workload.name}**`, measured: `${micros(ours)} a solve with \`fast\``, result: "" };
  for (const [i, [name, solver]] of peers.entries()) {
    yield {
      work: `… against ${name}`,
      measured: `${micros(theirs[i])}; ${agreement(workload, name, answersOf(workload, solver))}`,
      ...ratio(theirs[i] / ours, targets[name]),
    };
  }
  for (const peer of found) yield pythonFigure(workload, ours, peer, targets[peer.name]);
  if (!found.some(({ name }) => name === "DAQP")) {
    yield { work: "… against DAQP", measured: `not measured: \`${PYTHON}\` has no daqp; set PYTHON`, result: "" };
  }
}

export default function* solver(): Generator<Figure> {
  yield* against(COLD_8, { quadprog: 20, DAQP: 1 });
  yield* against(COLD_16, { quadprog: 30, DAQP: 1 });
  yield* against(WARM_8, { quadprog: 100, DAQP: 1 });
  const [wide, square] = [dense(6, 16, "random"), dense(24, 24, "random")];
  for (const workload of [dense(4, 6, "random"), wide, square, dense(6, 8, "smooth"), dense(6, 16, "smooth")]) {
    yield* against(workload, { DAQP: 1 });
  }
  for (const workload of [COLD_8, wide, square]) {
    yield noGarbage(`\`fast\`, ${workload.name}`, garbage(batchOf(workload, fast)));
  }
  yield noGarbage(`\`active-set\`, ${wide.name}`, garbage(batchOf(wide, activeSet), 50_000));
}
