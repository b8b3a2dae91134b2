import { dot, lengthOf } from "../core/attainable/set.js";
import { atan2, degrees } from "../core/math/portable.js";
import { messageOf } from "../probe/input-error.js";
import type { Columns, Result } from "../probe/probe.js";
import { activeSet } from "../core/solver/active-set.js";
import { costOf } from "../core/solver/problem.js";
import { SOLVER_NAMES, solvers } from "../core/solver/solvers.js";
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
  error: { label: "Error", type: "text", doc: "Why a solver of your own failed." },
} as const satisfies Columns;

type Comparison = Result<typeof comparisonColumns>;

/** Under rate limits each solver follows its own history, so each answer is judged against the problem that it was given. */
function judge(vehicle: Vehicle, demands: Series, options: AllocateOptions): Comparison {
  const best = new Float64Array(vehicle.columns.length);
  const weighted = (series: Series, k: number): number[] => series.map((values, i) => values[k] * vehicle.weights[i]);
  let iterations = 0;
  const beaten = new Set<number>();
  const { achieved, shortfall, met } = allocateAll(vehicle, demands, options, (problem, u, k) => {
    iterations += problem.iterations;
    best.set(u);
    activeSet(problem, best);
    const least = Math.sqrt(costOf(problem, best));
    const wanted = lengthOf(weighted(demands, k));
    if (Math.sqrt(costOf(problem, u)) - least > MET * Math.max(wanted, least, 1e-9)) beaten.add(k);
  });

  let [unmet, squares, worstShortfall, worstAngle] = [0, 0, 0, 0];
  for (let k = 0; k < met.length; k++) {
    const miss = weighted(shortfall, k);
    squares += dot(miss, miss);
    worstShortfall = Math.max(worstShortfall, lengthOf(miss));
    if (met[k] === 1) continue;
    unmet++;
    worstAngle = Math.max(worstAngle, angleBetween(weighted(demands, k), weighted(achieved, k)));
  }
  const [rmsShortfall, meanIterations] = [Math.sqrt(squares / met.length), iterations / met.length];
  const { solver } = options;
  return {
    solver,
    unmet,
    notOptimal: beaten.size,
    rmsShortfall,
    worstShortfall,
    worstAngle,
    meanIterations,
    error: null,
  };
}

/** Runs every solver over the same demands. One of the user's that breaks gets a row with its error. */
export function compareSolvers(
  vehicle: Vehicle,
  demands: Series,
  options: Omit<AllocateOptions, "solver">,
): Comparison[] {
  return solvers(options.methods).map(({ name: solver }) => {
    try {
      return judge(vehicle, demands, { ...options, solver, allocator: "exact" });
    } catch (error) {
      if (SOLVER_NAMES.includes(solver)) throw error;
      const blank = { unmet: null, notOptimal: null, rmsShortfall: null, worstShortfall: null, worstAngle: null };
      return { solver, ...blank, meanIterations: null, error: messageOf(error) };
    }
  });
}

/** In degrees. Zero if what was achieved is too small beside the demand to have a direction. */
function angleBetween(wanted: readonly number[], got: readonly number[]): number {
  const [size, reach] = [lengthOf(wanted), lengthOf(got)];
  if (size === 0 || reach <= 1e-9 * size) return 0;
  const along = dot(wanted, got) / size;
  const across = got.map((value, i) => value - (along * wanted[i]) / size);
  return degrees(atan2(lengthOf(across), along));
}
