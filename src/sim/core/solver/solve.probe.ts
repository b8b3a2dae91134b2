import { atan2, degrees, hypot } from "../math/portable.js";
import { InputError } from "../../probe/input-error.js";
import { methodsIn } from "../../probe/method.js";
import { defineProbe } from "../../probe/probe.js";
import { shipParams } from "../../ships/manoeuvre/params.js";
import { activeSet } from "./active-set.js";
import { effectOf, mostToSave } from "./certificate.js";
import { costOf, type Problem } from "./problem.js";
import { projectedGradient } from "./projected-gradient.js";
import { solverNamed } from "./solvers.js";
import { createStudy, solveAll, STREAMS } from "./study.js";

/** An answer is not optimal if it costs this much more than the reference. */
const TOLERANCE = 1e-9;
const GRADIENT_STEPS = 20_000;
const MAX_COLUMNS = 128;
/** The most demands × columns that may be put to the slow reference. */
const MAX_GRADIENT_WORK = 40_000;

/** Each gives how much more an answer to the problem's present demand costs than its own reference. */
const EXCESS = {
  bound(problem: Problem, x: Float64Array): number {
    const best = new Float64Array(x.length);
    activeSet(problem, best);
    return costOf(problem, x) - costOf(problem, best) + mostToSave(problem, best);
  },
  "projected-gradient"(problem: Problem, x: Float64Array): number {
    const best = new Float64Array(x.length);
    projectedGradient(problem, best, GRADIENT_STEPS);
    return costOf(problem, x) - costOf(problem, best);
  },
};

/** Between the demand and what x achieves, or null if either is next to nothing. */
function angleOff(problem: Problem, x: Float64Array): number | null {
  const [p0, p1, p2] = problem.b;
  const [q0, q1, q2] = effectOf(problem, x);
  if (Math.min(hypot(p0, p1, p2), hypot(q0, q1, q2)) < 1e-6) return null;
  const across = hypot(p1 * q2 - p2 * q1, p2 * q0 - p0 * q2, p0 * q1 - p1 * q0);
  return degrees(atan2(across, p0 * q0 + p1 * q1 + p2 * q2));
}

const { ship, lost, wear, stuck, w, solver } = shipParams;

export default defineProbe({
  name: "solve",
  doc: "How near a solver comes to the best throttles, over many demands on one ship.",
  params: {
    ship,
    lost,
    wear,
    stuck,
    w,
    copies: {
      type: "number",
      default: 1,
      min: 1,
      max: 16,
      integer: true,
      label: "Copies",
      doc: "How many of each thruster there are: 2 doubles the ship.",
    },
    solver,
    demands: { type: "number", default: 2000, min: 1, max: 20_000, integer: true, label: "Demands" },
    stream: {
      type: "choice",
      options: STREAMS,
      default: "random",
      label: "Kind of demands",
      doc: "random draws the sideways, forward and turning parts of each demand afresh; smooth varies each slowly, as a pilot would at 60 ticks a second.",
    },
    reach: {
      type: "number",
      default: 1,
      above: 0,
      max: 100,
      slider: [0.1, 2, 0.1],
      label: "Demand size",
      doc: "Each part of a demand runs up to this multiple of the most that the ship can give that way.",
    },
    start: {
      type: "choice",
      options: ["cold", "warm"],
      default: "cold",
      label: "Start",
      doc: "cold starts each solve from zero, and warm from the last answer.",
    },
    reference: {
      type: "choice",
      options: ["bound", "projected-gradient"],
      default: "bound",
      label: "Reference",
      doc: "What excess cost is measured from: a proven lower bound on the cost, or 20,000 steps of projected gradient.",
    },
    seed: { type: "number", default: 1, min: 0, max: 2_147_483_647, integer: true, label: "Seed" },
  },
  columns: {
    actuators: { label: "Working thrusters", digits: 0 },
    worstExcess: {
      label: "Worst excess cost",
      digits: 4,
      doc: "How much more an answer costs than the optimum. Giving nothing for a demand of full forward thrust costs 1.",
    },
    meanExcess: { label: "Mean excess cost", digits: 4 },
    notOptimal: { label: "Not optimal", unit: "demands", digits: 0, doc: "Those with an excess cost over 1e-9." },
    notOptimalShare: { label: "Share not optimal", unit: "%", digits: 1 },
    meanIterations: { label: "Mean iterations", digits: 2 },
    mostIterations: { label: "Most iterations", digits: 0 },
    meanAngle: {
      label: "Mean direction error",
      unit: "°",
      digits: 1,
      doc: "The angle between the weighted demand and what is achieved, over the demands for which anything is.",
    },
    idleShare: { label: "Share with no effect", unit: "%", digits: 1, doc: "Demands for which nothing is achieved." },
  },
  run(values) {
    const { demands, reference } = values;
    const columns = values.copies * values.ship.actuators.length;
    if (columns > MAX_COLUMNS) {
      throw new InputError(`copies: ${values.copies} make ${columns} columns, over the limit of ${MAX_COLUMNS}`);
    }
    if (reference === "projected-gradient" && demands * columns > MAX_GRADIENT_WORK) {
      const most = Math.floor(MAX_GRADIENT_WORK / columns);
      throw new InputError(`demands: expected at most ${most} for ${columns} columns with this reference`);
    }
    const study = createStudy(values);
    const { problem } = study;
    let [worstExcess, excesses, notOptimal, iterations, mostIterations, angles, moved] = [-Infinity, 0, 0, 0, 0, 0, 0];
    solveAll(study, solverNamed(values.solver, methodsIn(values)), values.start === "warm", (x) => {
      iterations += problem.iterations;
      mostIterations = Math.max(mostIterations, problem.iterations);
      const excess = EXCESS[reference](problem, x);
      worstExcess = Math.max(worstExcess, excess);
      excesses += excess;
      if (excess > TOLERANCE) notOptimal++;
      const angle = angleOff(problem, x);
      angles += angle ?? 0;
      if (angle !== null) moved++;
    });
    return {
      actuators: problem.hi.filter((high, j) => high > problem.lo[j]).length,
      worstExcess,
      meanExcess: excesses / demands,
      notOptimal,
      notOptimalShare: (100 * notOptimal) / demands,
      meanIterations: iterations / demands,
      mostIterations,
      meanAngle: moved > 0 ? angles / moved : null,
      idleShare: (100 * (demands - moved)) / demands,
    };
  },
});
