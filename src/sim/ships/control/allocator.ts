/**
 * Allocation: from a wanted acceleration and yaw rate to throttles, in one bounded least-squares solve. It knows
 * nothing of ships, roles or steering, so a game with a direct turn command can take it alone.
 */
import { createProblem, type Problem, type Solver, type Status } from "../../core/solver/problem.js";

/** The rows of a column or a demand: m/s² to starboard, m/s² to the bow, and rad/s clockwise. */
export const RIGHT = 0;
export const FORWARD = 1;
export const YAW = 2;

export const RIDGE = 0.001;

/** What a row is divided by: the larger of its two capacities, or the one on the demand's side. */
export const SCALES = ["larger", "directional"] as const;
export type Scale = (typeof SCALES)[number];

export interface Allocator {
  readonly count: number;
  /** What a unit of each throttle gives now: row r of actuator j is `columns[r * count + j]`. */
  readonly columns: Float64Array;
  /** Each throttle runs from this (0, or −1 if it reverses) to 1. */
  readonly lowest: Float64Array;
  /** The most that each row can give: `capacity[2 * r]` the positive way, and `capacity[2 * r + 1]` the other. */
  readonly capacity: Float64Array;
  /** What is wanted of each row. Write it before `allocate`. */
  readonly demand: Float64Array;
  /** The result, and the next solve's warm start. */
  readonly throttles: Float64Array;
  /** The yaw row's weight. This, `scale` and `solver` may change between solves. */
  w: number;
  scale: Scale;
  solver: Solver;
  readonly problem: Problem;
  /** What each row of `problem.A` was last multiplied by, or NaN if its columns have changed since. */
  readonly gains: Float64Array;
}

/** An allocator for `count` actuators. Fill its `columns` and call `columnsChanged`. */
export function createAllocator(count: number, solver: Solver, w: number = 3, scale: Scale = "larger"): Allocator {
  const problem = createProblem(3, count);
  problem.ridge = RIDGE;
  return {
    count,
    columns: new Float64Array(3 * count),
    lowest: new Float64Array(count),
    capacity: new Float64Array(6),
    demand: new Float64Array(3),
    throttles: new Float64Array(count),
    w,
    scale,
    solver,
    problem,
    gains: new Float64Array(3).fill(NaN),
  };
}

/** Call it after writing `columns` or `lowest`. It sums the capacities, and pins an actuator with no effect to zero. */
export function columnsChanged({ count, columns, lowest, capacity, problem, gains }: Allocator): void {
  for (let row = 0; row < 3; row++) {
    let positive = 0;
    let negative = 0;
    for (let j = 0; j < count; j++) {
      const atTop = columns[row * count + j];
      const atBottom = atTop * lowest[j];
      positive += atTop > atBottom ? atTop : atBottom;
      negative -= atTop > atBottom ? atBottom : atTop;
    }
    capacity[2 * row] = positive;
    capacity[2 * row + 1] = negative;
    gains[row] = NaN;
  }
  for (let j = 0; j < count; j++) {
    const live = columns[j] !== 0 || columns[count + j] !== 0 || columns[2 * count + j] !== 0;
    problem.lo[j] = live ? lowest[j] : 0;
    problem.hi[j] = live ? 1 : 0;
  }
}

/** Weighs the columns and the demand into `problem`. */
export function weigh(allocator: Allocator): void {
  const { count, columns, capacity, demand, gains, problem } = allocator;
  const directional = allocator.scale === "directional";
  for (let row = 0; row < 3; row++) {
    const positive = capacity[2 * row];
    const negative = capacity[2 * row + 1];
    const wanted = demand[row];
    let scale = positive > negative ? positive : negative;
    if (directional) {
      const side = wanted > 0 ? positive : wanted < 0 ? negative : 0;
      if (side > 0) scale = side;
    }
    const gain = scale > 0 ? (row === YAW ? allocator.w : 1) / scale : 0;
    if (gain !== gains[row]) {
      gains[row] = gain;
      for (let k = row * count; k < (row + 1) * count; k++) problem.A[k] = columns[k] * gain;
    }
    problem.b[row] = wanted * gain;
  }
}

/** Minimises Σ (weight·(columns·u − demand)/scale)² + RIDGE·|u|² over the throttles u. */
export function allocate(allocator: Allocator): Status {
  weigh(allocator);
  return allocator.solver(allocator.problem, allocator.throttles);
}
