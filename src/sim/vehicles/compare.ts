import { dot } from "../core/attainable/set.js";
import { atan2, degrees } from "../core/math/portable.js";
import type { Columns, Result } from "../probe/probe.js";
import { activeSet } from "../core/solver/active-set.js";
import { costOf } from "../core/solver/problem.js";
import { SOLVER_NAMES } from "../core/solver/solvers.js";
import { allocateAll, type AllocateOptions, MET, type Series } from "./allocate.js";
import type { Vehicle } from "./vehicle.js";

export const comparisonColumns = {
  solver: { label: "Solver", type: "text" },
  unmet: { label: "Demands not met", digits: 0 },
  notOptimal: { label: "Worse than the optimum", digits: 0 },
  rmsShortfall: { label: "RMS shortfall", doc: "Of the weighted shortfall's length." },
  worstShortfall: { label: "Worst shortfall" },
  worstAngle: { label: "Worst change of direction", unit: "°", digits: 1 },
  meanIterations: { label: "Mean iterations", digits: 1 },
} as const satisfies Columns;

/**
 * Runs every solver over the same demands. Under rate limits each follows its own history, so each answer is judged
 * against the optimum of the very problem that it was given.
 */
export function compareSolvers(
  vehicle: Vehicle,
  demands: Series,
  options: Omit<AllocateOptions, "solver">,
): Result<typeof comparisonColumns>[] {
  const best = new Float64Array(vehicle.actuators.length);
  const weighted = (series: Series, k: number): number[] => series.map((values, i) => values[k] * vehicle.weights[i]);
  return SOLVER_NAMES.map((solver) => {
    let [iterations, notOptimal] = [0, 0];
    const { achieved, shortfall, met } = allocateAll(vehicle, demands, { ...options, solver }, (problem, u) => {
      iterations += problem.iterations;
      best.set(u);
      activeSet(problem, best);
      const least = Math.sqrt(costOf(problem, best));
      const wanted = Math.sqrt(problem.b.reduce((sum, value) => sum + value * value, 0));
      if (Math.sqrt(costOf(problem, u)) - least > MET * Math.max(wanted, least, 1e-9)) notOptimal++;
    });

    let [unmet, squares, worstShortfall, worstAngle] = [0, 0, 0, 0];
    for (let k = 0; k < met.length; k++) {
      const miss = weighted(shortfall, k);
      squares += dot(miss, miss);
      worstShortfall = Math.max(worstShortfall, Math.sqrt(dot(miss, miss)));
      if (met[k] === 1) continue;
      unmet++;
      worstAngle = Math.max(worstAngle, angleBetween(weighted(demands, k), weighted(achieved, k)));
    }
    const [rmsShortfall, meanIterations] = [Math.sqrt(squares / met.length), iterations / met.length];
    return { solver, unmet, notOptimal, rmsShortfall, worstShortfall, worstAngle, meanIterations };
  });
}

/** In degrees. Zero if what was achieved is too small beside the demand to have a direction. */
function angleBetween(wanted: readonly number[], got: readonly number[]): number {
  const [size, reach] = [Math.sqrt(dot(wanted, wanted)), Math.sqrt(dot(got, got))];
  if (size === 0 || reach <= 1e-9 * size) return 0;
  const along = dot(wanted, got) / size;
  const across = got.map((value, i) => value - (along * wanted[i]) / size);
  return degrees(atan2(Math.sqrt(dot(across, across)), along));
}
