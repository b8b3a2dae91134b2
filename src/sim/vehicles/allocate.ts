import { clamp } from "../core/math/portable.js";
import { InputError } from "../probe/input-error.js";
import { createProblem, type Problem } from "../core/solver/problem.js";
import { type SolverName, solverNamed } from "../core/solver/solvers.js";
import { type Vehicle, VEHICLE_LIMITS } from "./vehicle.js";

/** A column of numbers for each axis or actuator, with an entry for each demand. */
export type Series = readonly Float64Array[];

/** A demand counts as met when what falls short is under this share of it. */
export const MET = 1e-3;

/** What holds an actuator where it is, in `Allocation.held`. */
export const SATURATED = 1;
export const RATE_LIMITED = 2;

export interface AllocateOptions {
  readonly solver: SolverName;
  /** True takes the demands as a history, `dt` apart. False solves each on its own, from a cold start. */
  readonly rateLimited: boolean;
  /** Where the actuators stand before the first demand of a history. At rest, if left out. */
  readonly start?: readonly number[];
}

export interface Allocation {
  readonly demands: Series;
  readonly commands: Series;
  /** B·u. */
  readonly achieved: Series;
  /** The demand less what was achieved. */
  readonly shortfall: Series;
  /** For each actuator and demand: 0, SATURATED or RATE_LIMITED. */
  readonly held: readonly Uint8Array[];
  /** 1 for each demand that was met. */
  readonly met: Uint8Array;
  /** How many solves ran out of iterations. */
  readonly capped: number;
}

/** Each actuator at zero, or as near as its limits let it be. */
export function atRest({ lo, hi }: Vehicle): number[] {
  return lo.map((low, j) => clamp(0, low, hi[j]));
}

/** Finds the commands for each demand in turn. `watch` sees each problem with its answer, and must change neither. */
export function allocateAll(
  vehicle: Vehicle,
  demands: Series,
  { solver, rateLimited, start = atRest(vehicle) }: AllocateOptions,
  watch?: (problem: Problem, u: Float64Array) => void,
): Allocation {
  const { axes, actuators, B, lo, hi, weights } = vehicle;
  const count = demands[0].length;
  const most = Math.floor(VEHICLE_LIMITS.cells / (actuators.length + 2 * axes.length));
  if (count > most) throw new InputError(`${count} demands are past the limit of ${most} for this vehicle; split them`);
  const series = (names: readonly string[]): Series => names.map(() => new Float64Array(count));
  const [commands, achieved, shortfall] = [series(actuators), series(axes), series(axes)];
  const held = actuators.map(() => new Uint8Array(count));
  const met = new Uint8Array(count);
  const rates = rateLimited ? vehicle.rates : null;
  const gauges = gaugesOf(vehicle);

  const problem = createProblem(axes.length, actuators.length);
  problem.A.set(B.flatMap((row, i) => row.map((effect) => effect * weights[i])));
  problem.lo.set(lo);
  problem.hi.set(hi);
  problem.ridge = vehicle.ridge;
  const u = Float64Array.from(start, (position, j) => clamp(position, lo[j], hi[j]));
  let capped = 0;

  const solve = solverNamed(solver);
  for (let k = 0; k < count; k++) {
    if (!rates) u.fill(0);
    for (let j = 0; rates && j < u.length; j++) {
      problem.lo[j] = Math.max(lo[j], u[j] + rates.lo[j] * rates.dt);
      problem.hi[j] = Math.min(hi[j], u[j] + rates.hi[j] * rates.dt);
    }
    for (let i = 0; i < axes.length; i++) problem.b[i] = demands[i][k] * weights[i];
    if (solve(problem, u) === "capped") capped++;
    watch?.(problem, u);

    let [wanted, missed] = [0, 0];
    for (let i = 0; i < axes.length; i++) {
      let [sum, bulk] = [0, 0];
      for (let j = 0; j < u.length; j++) {
        sum += B[i][j] * u[j];
        bulk += Math.abs(B[i][j] * u[j]);
      }
      achieved[i][k] = sum;
      shortfall[i][k] = demands[i][k] - sum;
      wanted = Math.max(wanted, gauges[i] * Math.abs(demands[i][k]), gauges[i] * MET * bulk);
      missed = Math.max(missed, gauges[i] * Math.abs(shortfall[i][k]));
    }
    met[k] = missed <= Math.max(MET * wanted, 1e-9) ? 1 : 0;
    for (let j = 0; j < u.length; j++) {
      commands[j][k] = u[j] + 0;
      if (lo[j] === hi[j]) continue;
      // A thruster that is merely off is not saturated, unless the demand goes short.
      if (u[j] === lo[j] || u[j] === hi[j]) held[j][k] = u[j] !== 0 || met[k] === 0 ? SATURATED : 0;
      else if (u[j] === problem.lo[j] || u[j] === problem.hi[j]) held[j][k] = RATE_LIMITED;
    }
  }
  return { demands, commands, achieved, shortfall, held, met, capped };
}

/** What puts the axes on one footing whatever their units: 1 over the most that one actuator does there. 0 if unweighted. */
function gaugesOf({ B, lo, hi, weights }: Vehicle): number[] {
  const travel = lo.map((low, j) => (hi[j] - low < Infinity ? hi[j] - low : 1));
  const sizes = B.map((row) => Math.max(...row.map((effect, j) => Math.abs(effect) * travel[j])));
  return sizes.map((size, i) => (weights[i] === 0 ? 0 : 1 / (size || Math.max(...sizes) || 1)));
}
