/** The solver study's problems: the allocator's matrix for a ship, and a stream of demands on it. */
import { sin, TAU } from "../math/portable.js";
import { between, seeded } from "../math/random.js";
import { allocate, columnsChanged, createAllocator } from "../../ships/control/allocator.js";
import type { Design } from "../../ships/design/design.js";
import { applyFaults } from "../../ships/physics/dynamics.js";
import { createShip } from "../../ships/physics/ship.js";
import type { Methods } from "../../probe/method.js";
import { matchName } from "../../probe/names.js";
import type { Problem, Solver } from "./problem.js";
import { solvers } from "./solvers.js";

export const STREAMS = ["random", "smooth"] as const;

/** A smooth stream has this many demands a second, and sweeps its three rows at these frequencies, in Hz. */
const SMOOTH_RATE = 60;
const SMOOTH_FREQUENCIES = [0.21, 0.13, 0.34];

export interface StudyOptions {
  readonly ship: Design;
  readonly lost?: readonly string[];
  /** As the parameters of those names. Default: "none". */
  readonly wear?: string;
  readonly stuck?: string;
  readonly w?: number;
  /** How many of each actuator there are: 2 doubles the ship. */
  readonly copies?: number;
  readonly demands: number;
  readonly stream?: (typeof STREAMS)[number];
  /** Each row's demand runs up to this multiple of its capacity, each way. */
  readonly reach?: number;
  readonly seed?: number;
}

export interface Study {
  readonly problem: Problem;
  /** Each demand's `problem.b`, one after another. */
  readonly demands: Float64Array;
  /** Where the answers are written. */
  readonly x: Float64Array;
}

export function createStudy(options: StudyOptions): Study {
  const { ship, lost, wear, stuck, w, copies = 1, demands: count, stream = "random", reach = 1, seed = 1 } = options;
  // The mixer leaves gimbals at rest, so the matrix is the same for every demand.
  const damaged = createShip(ship, { controller: "mixer" });
  applyFaults(damaged, { lost, wear, stuck });
  const single = damaged.allocator;
  // With a solver that does nothing, `allocate` only weighs the rows, just as it does in flight.
  const allocator = createAllocator(copies * single.count, () => "heuristic", w);
  for (let copy = 0; copy < copies; copy++) {
    allocator.lowest.set(single.lowest, copy * single.count);
    for (let row = 0; row < 3; row++) {
      const entries = single.columns.subarray(row * single.count, (row + 1) * single.count);
      allocator.columns.set(entries, (row * copies + copy) * single.count);
    }
  }
  columnsChanged(allocator);

  const { capacity, demand, problem } = allocator;
  if (damaged.rig) {
    single.capacity.forEach((most, side) => (capacity[side] = copies * most));
    for (let at = 0; at < problem.columns; at += single.count) {
      problem.lo.set(single.problem.lo, at);
      problem.hi.set(single.problem.hi, at);
    }
  }
  const random = seeded(seed);
  const phases = SMOOTH_FREQUENCIES.map(() => random());
  const demands = new Float64Array(3 * count);
  for (let k = 0; k < count; k++) {
    for (let row = 0; row < 3; row++) {
      const turns = phases[row] + (SMOOTH_FREQUENCIES[row] * k) / SMOOTH_RATE;
      const share = stream === "random" ? between(random, -1, 1) : sin(TAU * turns);
      demand[row] = reach * share * capacity[share < 0 ? 2 * row + 1 : 2 * row];
    }
    allocate(allocator);
    demands.set(problem.b, 3 * k);
  }
  return { problem, demands, x: allocator.throttles };
}

/** Solves every demand in turn, each from the last answer if `warm` and else from zero, and shows `each` the answer. */
export function solveAll(
  { problem, demands, x }: Study,
  solver: Solver,
  warm: boolean,
  each?: (x: Float64Array) => void,
): void {
  const { rows, columns, b } = problem;
  for (let at = 0; at < demands.length; at += rows) {
    for (let i = 0; i < rows; i++) b[i] = demands[at + i];
    if (!warm || at === 0) for (let j = 0; j < columns; j++) x[j] = 0;
    solver(problem, x);
    each?.(x);
  }
}

/**
 * For timing a solver: a function that solves each of the `solve` probe's demands once, and measures nothing. Smooth
 * demands are solved from the last answer, and random ones from zero. A user's solver is not checked here, so that
 * the time is its own.
 */
export function solverExercise(solver: string, options: StudyOptions, own?: Methods): () => void {
  const byName = new Map(solvers(own).map(({ name, solve }) => [name, solve]));
  const solve = byName.get(matchName("solver", solver, [...byName.keys()])) as Solver;
  const study = createStudy(options);
  return () => solveAll(study, solve, options.stream === "smooth");
}
