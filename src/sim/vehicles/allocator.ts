/** Allocates one demand at a time. Lists of demands and closed-loop flights both go through it. */
import { dot, lengthOf } from "../core/attainable/set.js";
import { clamp } from "../core/math/portable.js";
import { createProblem, type Problem, type Solver, type Status } from "../core/solver/problem.js";
import { ridgeOf } from "./ridge.js";
import type { Vehicle } from "./vehicle.js";

/**
 * A group of axes that has been served is held by weighing its rows this much more than any row still to be served.
 * It then yields by about the inverse square of this: 1e-12 of what the later groups lack.
 */
const HOLD = 1e6;

/** Sees each problem with its answer, and must change neither. */
export type Watch = (problem: Problem, x: Float64Array) => void;

/** The problem for one priority group. Its rows are that group's and all earlier groups'. */
interface Stage {
  readonly problem: Problem;
  readonly rows: readonly { readonly axis: number; readonly held: boolean }[];
}

/**
 * The solver's variable is x = effort·(u − preferred), which turns the effort term into a plain ridge. Priorities are
 * served by sequential least squares (Härkegård 2002), one solve for each group.
 */
export class VehicleAllocator {
  /** A value for each column: the last answer, and where the next rate-limited step starts. */
  readonly commands: Float64Array;
  /** The limits of the last solve, which rate limits may have narrowed. */
  readonly lo: Float64Array;
  readonly hi: Float64Array;
  /** Its limits are read at each solve, so it may be replaced by the same vehicle with some actuators lost. */
  vehicle: Vehicle;
  readonly #solver: Solver;
  readonly #x: Float64Array;
  readonly #effort: Float64Array;
  readonly #preferred: Float64Array;
  /** What the preferred positions give on each axis. */
  readonly #preferredEffect: readonly number[];
  readonly #stages: readonly Stage[];

  constructor(vehicle: Vehicle, solver: Solver) {
    const { B, columns, effort, preferred, priority } = vehicle;
    this.vehicle = vehicle;
    this.#solver = solver;
    [this.commands, this.lo, this.hi, this.#x] = Array.from({ length: 4 }, () => new Float64Array(columns.length));
    const home = columns.map(({ actuator, share }) => preferred[actuator] * share);
    this.#preferred = Float64Array.from(home);
    this.#preferredEffect = B.map((row) => dot(row, home));
    this.#effort = Float64Array.from(columns, ({ actuator, price }) => effort[actuator] * price);
    const ridge = ridgeOf(vehicle);
    this.#stages = priority.map((group, k) => this.#stage(priority.slice(0, k).flat(), group, ridge));
  }

  #stage(earlier: readonly number[], group: readonly number[], ridge: number): Stage {
    const { B, weights } = this.vehicle;
    const weighted = B.map((row, i) => row.map((effect, j) => (effect * weights[i]) / this.#effort[j]));
    const lengths = weighted.map(lengthOf);
    const heavy = HOLD * (Math.max(Math.sqrt(ridge), ...group.map((i) => lengths[i])) || 1);
    const rows = [...earlier.map((axis) => ({ axis, held: true })), ...group.map((axis) => ({ axis, held: false }))];
    const problem = createProblem(rows.length, this.#x.length);
    const gainOf = (axis: number, held: boolean): number => (held ? heavy / (lengths[axis] || 1) : 1);
    problem.A.set(rows.flatMap(({ axis, held }) => weighted[axis].map((entry) => entry * gainOf(axis, held))));
    problem.ridge = ridge;
    return { problem, rows };
  }

  /** Puts each actuator at a position, or as near as its limits allow. */
  moveTo(positions: readonly number[]): void {
    const { columns, lo, hi } = this.vehicle;
    columns.forEach(({ actuator, share }, j) => {
      this.commands[j] = clamp(positions[actuator] * share, lo[j], hi[j]);
      this.#x[j] = (this.commands[j] - this.#preferred[j]) * this.#effort[j];
    });
  }

  /** Forgets the last answer, so that the next solve starts cold. */
  reset(): void {
    this.#x.fill(0);
  }

  /** Finds `commands` for a demand. With `seconds`, each actuator moves no further than its rate limits allow in that time. */
  allocate(demand: ArrayLike<number>, seconds?: number, watch?: Watch): Status {
    const { commands, lo, hi, vehicle } = this;
    const x = this.#x;
    const effort = this.#effort;
    const preferred = this.#preferred;
    for (let j = 0; j < x.length; j++) {
      lo[j] = vehicle.lo[j];
      hi[j] = vehicle.hi[j];
      if (seconds === undefined || !vehicle.rates || lo[j] === hi[j]) continue;
      lo[j] = Math.max(lo[j], commands[j] + vehicle.rates.lo[j] * seconds);
      hi[j] = Math.min(hi[j], commands[j] + vehicle.rates.hi[j] * seconds);
    }

    let status: Status = "optimal";
    for (const { problem, rows } of this.#stages) {
      for (let j = 0; j < x.length; j++) {
        problem.lo[j] = (lo[j] - preferred[j]) * effort[j];
        problem.hi[j] = (hi[j] - preferred[j]) * effort[j];
      }
      for (let i = 0; i < rows.length; i++) {
        const { axis, held } = rows[i];
        problem.b[i] = held ? 0 : (demand[axis] - this.#preferredEffect[axis]) * vehicle.weights[axis];
        for (let j = 0; held && j < x.length; j++) problem.b[i] += problem.A[i * x.length + j] * x[j];
      }
      const found = this.#solver(problem, x);
      if (status !== "capped") status = found;
      watch?.(problem, x);
    }

    // A command at a limit must be exactly there, whatever the change of variable rounds.
    const { problem } = this.#stages[0];
    for (let j = 0; j < x.length; j++) {
      if (x[j] === problem.lo[j]) commands[j] = lo[j];
      else if (x[j] === problem.hi[j]) commands[j] = hi[j];
      else commands[j] = clamp(x[j] / effort[j] + preferred[j], lo[j], hi[j]);
    }
    return status;
  }
}
