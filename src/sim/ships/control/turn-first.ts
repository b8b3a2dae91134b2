/**
 * The turn-first allocator. One bounded least-squares solve, over the throttles u and four slack variables e, minimises
 *
 *     (1000·yaw miss)² + Σ (100·(move miss − e⁺ + e⁻))² + Σ (0.3·(e + 10))² + Σ (0.1·u)²
 *
 * where a miss is what the ship gets less what was asked, over the axis's larger capacity. The offset of 10 makes the
 * price of missing a move nearly linear, so the turn is served first, by the thrusters that disturb the move least.
 */
import { createAngleSearch, searchAngles } from "../../actuation/angle-search.js";
import { createProblem, type Problem } from "../../core/solver/problem.js";
import { type ControlState, defineController } from "./define-controller.js";

const YAW_WEIGHT = 1000;
const MOVE_WEIGHT = 100;
const SLACK_WEIGHT = 0.3;
const SLACK_OFFSET = 10;
const MAX_SLACK = 2;
const THROTTLE_WEIGHT = 0.1;

const AXES = ["right", "forward", "yaw"] as const;
const SLACKS = 4;

/** The three axes' rows are left for each tick to fill. After them comes a row for each slack. */
function createTurnProblem(count: number): Problem {
  const problem = createProblem(AXES.length + SLACKS, count + SLACKS);
  const { columns, A, b, hi } = problem;
  problem.ridge = THROTTLE_WEIGHT * THROTTLE_WEIGHT;
  // The ridge prices the slacks too, so their own rows hold the rest: the sum differs from (0.3·(e + 10))² by a constant.
  const price = SLACK_WEIGHT * SLACK_WEIGHT;
  const entry = Math.sqrt(price - problem.ridge);
  for (let k = 0; k < SLACKS; k++) {
    const [row, axis, j] = [AXES.length + k, k >> 1, count + k];
    A[axis * columns + j] = k % 2 === 0 ? -MOVE_WEIGHT : MOVE_WEIGHT;
    A[row * columns + j] = entry;
    b[row] = (-price * SLACK_OFFSET) / entry;
    hi[j] = MAX_SLACK;
  }
  return problem;
}

/** What each axis's row is multiplied by. An axis with no capacity gets 0, which leaves it out. */
const gains = new Float64Array(AXES.length);

/** Fills the three axes' rows and the throttles' bounds, and starts x at the last throttles. */
function fill(problem: Problem, x: Float64Array, state: ControlState, throttles: Float64Array): void {
  const { columns, A, b, lo, hi } = problem;
  const { actuators, capacities: most, moveX, moveY, turn } = state;
  for (let row = 0; row < AXES.length; row++) {
    const positive = row === 0 ? most.starboard : row === 1 ? most.forward : most.clockwise;
    const negative = row === 0 ? most.port : row === 1 ? most.aft : most.anticlockwise;
    const share = row === 0 ? moveX : row === 1 ? moveY : turn;
    const scale = Math.max(positive, negative);
    gains[row] = scale > 0 ? (row === 2 ? YAW_WEIGHT : MOVE_WEIGHT) / scale : 0;
    b[row] = share * (share < 0 ? negative : positive) * gains[row];
  }
  for (let j = 0; j < actuators.length; j++) {
    const { right, forward, yaw, lowest, highest } = actuators[j];
    A[j] = right * gains[0];
    A[columns + j] = forward * gains[1];
    A[2 * columns + j] = yaw * gains[2];
    lo[j] = lowest;
    hi[j] = highest;
    x[j] = lowest === highest ? lowest : throttles[j];
  }
  startSlacks(problem, x);
}

/** Gives a function that writes the gimbals' angles of least cost, for a problem that `fill` has filled. */
function angleChooser(problem: Problem, x: Float64Array, state: ControlState): (angles: Float64Array) => void {
  const { actuators, gimbals } = state;
  const search = createAngleSearch(gimbals, problem.rows, problem.columns);
  const { fixed, along, across, demand, problem: bounded } = search.swivel;
  const [present, jammed] = [new Float64Array(gimbals.length), new Float64Array(gimbals.length)];
  bounded.ridge = problem.ridge;
  return (angles) => {
    fixed.set(problem.A);
    demand.set(problem.b);
    bounded.lo.set(problem.lo);
    bounded.hi.set(problem.hi);
    for (let g = 0; g < gimbals.length; g++) {
      present[g] = gimbals[g].angle;
      jammed[g] = gimbals[g].jammed ? present[g] : NaN;
    }
    for (let j = 0; j < actuators.length; j++) {
      const actuator = actuators[j];
      if (actuator.gimbal < 0) continue;
      // One that points into a forbidden sector now may fire at the angles that are searched.
      if (!actuator.stuck && !gimbals[actuator.gimbal].jammed) bounded.hi[j] = 1;
      for (let row = 0, k = j; row < AXES.length; row++, k += problem.columns) {
        fixed[k] = 0;
        along[k] = actuator.along[AXES[row]] * gains[row];
        across[k] = actuator.across[AXES[row]] * gains[row];
      }
    }
    searchAngles(search, present, jammed, x);
    angles.set(search.best.angles);
  };
}

/** Starts each slack at the miss that the last throttles leave, so that the throttles are all that a tick inherits. */
function startSlacks({ columns, A, b }: Problem, x: Float64Array): void {
  const count = columns - SLACKS;
  for (let axis = 0; axis < 2; axis++) {
    let miss = -b[axis];
    for (let j = 0; j < count; j++) miss += A[axis * columns + j] * x[j];
    x[count + 2 * axis] = Math.max(0, miss / MOVE_WEIGHT);
    x[count + 2 * axis + 1] = Math.max(0, -miss / MOVE_WEIGHT);
  }
}

export const turnFirst = defineController({
  name: "turn-first",
  label: "Turn-first",
  doc: "The game's present allocator: it delivers the turn first, and then as much of the move as it can.",
  stateless: true,
  gimbals: true,
  create() {
    let made: { problem: Problem; x: Float64Array } | undefined;
    let chooseAngles: ((angles: Float64Array) => void) | undefined;
    return (state, throttles, angles) => {
      const count = state.actuators.length;
      const { problem, x } = (made ??= { problem: createTurnProblem(count), x: new Float64Array(count + SLACKS) });
      fill(problem, x, state, throttles);
      if (angles.length > 0) {
        (chooseAngles ??= angleChooser(problem, x, state))(angles);
        state.swing();
        fill(problem, x, state, throttles);
      }
      state.solve(problem, x);
      for (let j = 0; j < count; j++) throttles[j] = x[j];
    };
  },
});
