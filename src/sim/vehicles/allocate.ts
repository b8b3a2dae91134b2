/** Allocates a list of demands, and records how each fared. */
import { allows, type Gimbal, swingBetween } from "../actuation/gimbal.js";
import { travelOf } from "../core/attainable/set.js";
import { atan2, clamp, degrees, hypot } from "../core/math/portable.js";
import type { Problem } from "../core/solver/problem.js";
import { type SolverName, solverNamed } from "../core/solver/solvers.js";
import { InputError } from "../probe/input-error.js";
import { faultAt, type Methods } from "../probe/method.js";
import { type AllocatorChoice, createAllocator } from "./allocators.js";
import { canSwing, spanOf } from "./gimbals.js";
import { TurningMatrix } from "./matrix.js";
import { POLYGON_REACH } from "./thruster.js";
import { isAzimuth, limitsOf, type Vehicle, VEHICLE_LIMITS } from "./vehicle.js";

/** A column of numbers for each axis or actuator, with an entry for each demand. */
export type Series = readonly Float64Array[];

/** A demand counts as met when what falls short is under this share of it. */
export const MET = 1e-3;

/** What holds an actuator where it is, in `Allocation.held`. */
export const SATURATED = 1;
export const RATE_LIMITED = 2;

export interface AllocateOptions extends AllocatorChoice {
  readonly solver: SolverName;
  /** The user's methods, which `solver` may name. Default: none. */
  readonly methods?: Methods;
  /** True takes the demands as a history, `dt` apart. False solves each on its own, from a cold start. */
  readonly rateLimited: boolean;
  /** Where the actuators stand before the first demand of a history. At rest, if left out. */
  readonly start?: readonly number[];
}

export interface Allocation {
  readonly demands: Series;
  /** For each actuator. An azimuth thruster's is the size of its force. */
  readonly commands: Series;
  /** For each azimuth thruster, in degrees from its own direction about its axis. Null for any other actuator. */
  readonly angles: readonly (Float64Array | null)[];
  /** For each gimbal: its angle in degrees, and what holds it there, as in `held`. */
  readonly gimbalAngles: Series;
  readonly gimbalsHeld: readonly Uint8Array[];
  /** B·u. */
  readonly achieved: Series;
  /** The demand less what was achieved. */
  readonly shortfall: Series;
  /** For each actuator and demand: 0, SATURATED or RATE_LIMITED. */
  readonly held: readonly Uint8Array[];
  /** 1 for each demand that was met. */
  readonly met: Uint8Array;
  /** How many demands ran out of iterations. */
  readonly capped: number;
}

/** Each actuator at zero, or as near as its limits let it be. */
export function atRest(vehicle: Vehicle): number[] {
  return vehicle.actuators.map((_, actuator) => clamp(0, ...limitsOf(vehicle, actuator)));
}

/** Sums columns into what each actuator gives along its own direction, and across it. */
export function gather({ columns }: Vehicle, values: Float64Array, along: Float64Array, across: Float64Array): void {
  along.fill(0);
  across.fill(0);
  for (let j = 0; j < columns.length; j++) {
    along[columns[j].actuator] += columns[j].along * values[j];
    across[columns[j].actuator] += columns[j].across * values[j];
  }
}

/** Finds the commands for each demand in turn. `watch` sees each problem with its answer, and must change neither. */
export function allocateAll(
  vehicle: Vehicle,
  demands: Series,
  { solver, methods, rateLimited, start = atRest(vehicle), ...choice }: AllocateOptions,
  watch?: (problem: Problem, x: Float64Array, demand: number) => void,
): Allocation {
  const { axes, actuators, columns, gimbals } = vehicle;
  const count = demands[0].length;
  const most = Math.floor(VEHICLE_LIMITS.cells / (actuators.length + gimbals.length + 2 * axes.length));
  if (count > most) throw new InputError(`${count} demands are past the limit of ${most} for this vehicle; split them`);
  const series = (names: readonly unknown[]): Series => names.map(() => new Float64Array(count));
  const [commands, achieved, shortfall, gimbalAngles] = [actuators, axes, axes, gimbals].map(series);
  const angles = actuators.map((_, a) => (isAzimuth(vehicle, a) ? new Float64Array(count) : null));
  const [held, gimbalsHeld] = [actuators, gimbals].map((parts) => parts.map(() => new Uint8Array(count)));
  const met = new Uint8Array(count);
  const seconds = rateLimited ? vehicle.rates?.dt : undefined;
  const gauges = gaugesOf(vehicle);
  const limits = actuators.map((_, a) => limitsOf(vehicle, a));
  const firstColumns = actuators.map((_, a) => columns.findIndex(({ actuator }) => actuator === a));

  const allocator = createAllocator(vehicle, solverNamed(solver, methods), choice);
  allocator.moveTo(start);
  const matrix = new TurningMatrix(vehicle);
  const u = new Float64Array(columns.length);
  const turned = allocator.angles ?? Float64Array.from(gimbals, ({ rest }) => rest);
  const [demand, along, across] = [axes, actuators, actuators].map(({ length }) => new Float64Array(length));
  let capped = 0;

  for (let k = 0; k < count; k++) {
    if (seconds === undefined) allocator.reset();
    for (let i = 0; i < axes.length; i++) demand[i] = demands[i][k];
    try {
      if (allocator.allocate(demand, seconds, watch && ((problem, x) => watch(problem, x, k))) === "capped") capped++;
    } catch (error) {
      throw faultAt(error, `demand ${k + 1}`);
    }

    // An allocator that was not told of a fault may command what the actuator no longer does.
    for (let j = 0; j < u.length; j++) u[j] = vehicle.lo[j] === vehicle.hi[j] ? vehicle.lo[j] : allocator.commands[j];
    matrix.turnTo(turned);

    let [wanted, missed] = [0, 0];
    for (let i = 0; i < axes.length; i++) {
      let [sum, bulk] = [0, 0];
      for (let j = 0; j < u.length; j++) {
        const part = matrix.entries[i * u.length + j] * u[j];
        sum += part;
        bulk += Math.abs(part);
      }
      achieved[i][k] = sum;
      shortfall[i][k] = demand[i] - sum;
      wanted = Math.max(wanted, gauges[i] * Math.abs(demand[i]), gauges[i] * MET * bulk);
      missed = Math.max(missed, gauges[i] * Math.abs(shortfall[i][k]));
    }
    met[k] = missed <= Math.max(MET * wanted, 1e-9) ? 1 : 0;

    gather(vehicle, u, along, across);
    for (let a = 0; a < actuators.length; a++) {
      const [low, high] = limits[a];
      const angle = angles[a];
      const command = (commands[a][k] = angle ? hypot(along[a], across[a]) : along[a]);
      if (angle) angle[k] = degrees(atan2(across[a], along[a]));
      if (low === high) continue;
      if (angle) held[a][k] = command >= high * POLYGON_REACH * (1 - 1e-9) ? SATURATED : 0;
      // A thruster that is merely off is not saturated, unless the demand goes short.
      else if (command === low || command === high) held[a][k] = command !== 0 || met[k] === 0 ? SATURATED : 0;
      else if (command === allocator.lo[firstColumns[a]] || command === allocator.hi[firstColumns[a]]) {
        held[a][k] = RATE_LIMITED;
      }
    }
    for (let g = 0; g < gimbals.length; g++) {
      const before = k > 0 ? gimbalAngles[g][k - 1] : gimbals[g].rest;
      gimbalAngles[g][k] = turned[g];
      gimbalsHeld[g][k] = holdOn(gimbals[g], before, turned[g], seconds, met[k] === 1);
    }
  }
  return { demands, commands, angles, gimbalAngles, gimbalsHeld, achieved, shortfall, held, met, capped };
}

/** What stopped a gimbal at `angle`. An end stop or a sector's edge counts only if the demand went short. */
function holdOn(gimbal: Gimbal, before: number, angle: number, seconds: number | undefined, met: boolean): number {
  const step = (gimbal.rate ?? Infinity) * (seconds ?? Infinity);
  if (Math.abs(swingBetween(gimbal, before, angle)) >= step * (1 - 1e-9)) return RATE_LIMITED;
  const isFree = (near: number): boolean => allows(gimbal, gimbal.range ? near : swingBetween(gimbal, 0, near));
  return met || !canSwing(gimbal) || (isFree(angle - 1e-9) && isFree(angle + 1e-9)) ? 0 : SATURATED;
}

/** What puts the axes on one footing whatever their units: 1 over the most that one column does there. 0 if unweighted. */
function gaugesOf(vehicle: Vehicle): number[] {
  const { weights } = vehicle;
  const span = spanOf(vehicle);
  const travel = travelOf(span);
  const sizes = span.B.map((row) => Math.max(...row.map((effect, j) => Math.abs(effect) * travel[j])));
  return sizes.map((size, i) => (weights[i] === 0 ? 0 : 1 / (size || Math.max(...sizes) || 1)));
}
