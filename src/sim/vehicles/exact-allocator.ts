/** Finds the commands of least cost for one demand at a time. */
import { allows, type Gimbal } from "../actuation/gimbal.js";
import { lengthOf } from "../core/attainable/set.js";
import { clamp } from "../core/math/portable.js";
import { createProblem, type Problem, type Solver, type Status } from "../core/solver/problem.js";
import { aim, type Aim, createAim } from "./aim.js";
import type { Allocator, Watch } from "./allocator.js";
import { gimbalsByColumn, swivelSetOf } from "./gimbals.js";
import { TurningMatrix } from "./matrix.js";
import { ridgeOf, weightedRows } from "./ridge.js";
import type { Vehicle } from "./vehicle.js";

/**
 * A group of axes that has been served is held by weighing its rows this much more than any row still to be served.
 * It then yields by about the inverse square of this: 1e-12 of what the later groups lack.
 */
const HOLD = 1e6;

/** The problem for one priority group. Its rows are that group's and all earlier groups'. */
interface Stage {
  readonly problem: Problem;
  readonly rows: readonly { readonly axis: number; readonly held: boolean; readonly gain: number }[];
}

/** All that follows from the vehicle as it is believed to be. */
interface Model {
  readonly vehicle: Vehicle;
  readonly matrix: TurningMatrix;
  readonly stages: readonly Stage[];
  readonly gimbals: readonly Gimbal[];
  /** Null if nothing can swing. */
  readonly aiming: Aim | null;
}

function stagesOf(vehicle: Vehicle, ridge: number): Stage[] {
  const { priority, columns } = vehicle;
  const lengths = weightedRows(vehicle).map(lengthOf);
  return priority.map((group, k) => {
    const heavy = HOLD * (Math.max(Math.sqrt(ridge), ...group.map((i) => lengths[i])) || 1);
    const earlier = priority.slice(0, k).flat();
    const rows = [
      ...earlier.map((axis) => ({ axis, held: true, gain: heavy / (lengths[axis] || 1) })),
      ...group.map((axis) => ({ axis, held: false, gain: 1 })),
    ];
    const problem = createProblem(rows.length, columns.length);
    problem.ridge = ridge;
    return { problem, rows };
  });
}

/**
 * The solver's variable is x = effort·(u − preferred), which turns the effort term into a plain ridge. Priorities are
 * served by sequential least squares (Härkegård 2002), one solve for each group. Gimbals swing first, and the commands
 * are then found at the angles that they have reached.
 */
export class ExactAllocator implements Allocator {
  readonly commands: Float64Array;
  readonly angles: Float64Array;
  readonly lo: Float64Array;
  readonly hi: Float64Array;
  readonly #solver: Solver;
  readonly #x: Float64Array;
  readonly #effort: Float64Array;
  readonly #preferred: Float64Array;
  /** What the preferred positions give on each axis. */
  readonly #preferredEffect: Float64Array;
  #model!: Model;

  constructor(vehicle: Vehicle, solver: Solver) {
    const { axes, columns, effort, preferred, gimbals } = vehicle;
    this.#solver = solver;
    [this.commands, this.lo, this.hi, this.#x] = Array.from({ length: 4 }, () => new Float64Array(columns.length));
    this.angles = Float64Array.from(gimbals, ({ rest }) => rest);
    this.#preferred = Float64Array.from(columns, ({ actuator, share }) => preferred[actuator] * share);
    this.#effort = Float64Array.from(columns, ({ actuator, price }) => effort[actuator] * price);
    this.#preferredEffect = new Float64Array(axes.length);
    this.vehicle = vehicle;
  }

  get vehicle(): Vehicle {
    return this.#model.vehicle;
  }

  set vehicle(vehicle: Vehicle) {
    const [ridge, set] = [ridgeOf(vehicle), swivelSetOf(vehicle)];
    const aiming = set && createAim(vehicle, set, this.#effort, this.#preferred, ridge);
    const gimbals = gimbalsByColumn(vehicle);
    this.#model = { vehicle, matrix: new TurningMatrix(vehicle), stages: stagesOf(vehicle, ridge), gimbals, aiming };
    gimbals.forEach(({ range }, g) => range && (this.angles[g] = clamp(this.angles[g], range[0], range[1])));
    this.#load();
  }

  /** Writes each stage's matrix for the present angles. */
  #load(): void {
    const { vehicle, matrix, stages } = this.#model;
    const effort = this.#effort;
    const width = effort.length;
    matrix.turnTo(this.angles);
    for (let i = 0; i < vehicle.axes.length; i++) this.#preferredEffect[i] = matrix.effect(i, this.#preferred);
    for (const { problem, rows } of stages) {
      for (let i = 0; i < rows.length; i++) {
        const { axis, gain } = rows[i];
        for (let j = 0; j < width; j++) {
          problem.A[i * width + j] = ((matrix.entries[axis * width + j] * vehicle.weights[axis]) / effort[j]) * gain;
        }
      }
    }
  }

  moveTo(positions: readonly number[]): void {
    const { columns, lo, hi } = this.vehicle;
    columns.forEach(({ actuator, share }, j) => {
      this.commands[j] = clamp(positions[actuator] * share, lo[j], hi[j]);
      this.#x[j] = (this.commands[j] - this.#preferred[j]) * this.#effort[j];
    });
  }

  reset(): void {
    const { gimbals } = this.#model;
    this.#x.fill(0);
    for (let g = 0; g < gimbals.length; g++) this.angles[g] = gimbals[g].rest;
  }

  /** Writes `lo` and `hi`: what the rate limits leave, and no thrust from a gimbal that is crossing a forbidden sector. */
  #narrow(seconds?: number): void {
    const { commands, lo, hi, angles } = this;
    const { vehicle, gimbals } = this.#model;
    for (let j = 0; j < lo.length; j++) {
      lo[j] = vehicle.lo[j];
      hi[j] = vehicle.hi[j];
      if (seconds === undefined || !vehicle.rates || lo[j] === hi[j]) continue;
      const from = clamp(commands[j], lo[j], hi[j]);
      lo[j] = Math.max(lo[j], from + vehicle.rates.lo[j] * seconds);
      hi[j] = Math.min(hi[j], from + vehicle.rates.hi[j] * seconds);
    }
    for (let g = 0; g < gimbals.length; g++) {
      if (allows(gimbals[g], angles[g])) continue;
      for (const j of gimbals[g].members) if (vehicle.lo[j] < vehicle.hi[j]) lo[j] = hi[j] = 0;
    }
  }

  allocate(demand: ArrayLike<number>, seconds?: number, watch?: Watch): Status {
    const { commands, lo, hi } = this;
    const { vehicle, stages, aiming } = this.#model;
    const x = this.#x;
    const effort = this.#effort;
    const preferred = this.#preferred;
    if (aiming) {
      aim(aiming, demand, this.angles, x, seconds ?? Infinity);
      this.#load();
    }
    this.#narrow(seconds);

    let status: Status = "optimal";
    for (const { problem, rows } of stages) {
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
    const { problem } = stages[0];
    for (let j = 0; j < x.length; j++) {
      if (x[j] === problem.lo[j]) commands[j] = lo[j];
      else if (x[j] === problem.hi[j]) commands[j] = hi[j];
      else commands[j] = clamp(x[j] / effort[j] + preferred[j], lo[j], hi[j]);
    }
    return status;
  }
}
