/**
 * The turn-first allocator. One bounded least-squares solve, over the throttles u and four slack variables e, minimises
 *
 *     (1000·yaw miss)² + Σ (100·(move miss − e⁺ + e⁻))² + Σ (0.3·(e + 10))² + Σ (0.1·u)²
 *
 * where a miss is what the ship gets less what was asked, over the axis's larger capacity. The offset of 10 makes the
 * price of missing a move nearly linear, so the turn is served first, by the thrusters that disturb the move least.
 */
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

/** Fills an axis's row. An axis with no capacity gets a row of zeros, which leaves it out. */
function fillAxis({ columns, A, b }: Problem, row: number, { actuators, moveX, moveY, turn }: ControlState): void {
  const axis = AXES[row];
  let positive = 0;
  let negative = 0;
  for (const actuator of actuators) {
    const effect = actuator[axis];
    if (effect > 0 || actuator.reversible) positive += Math.abs(effect);
    if (effect < 0 || actuator.reversible) negative += Math.abs(effect);
  }
  const scale = Math.max(positive, negative);
  const gain = scale > 0 ? (axis === "yaw" ? YAW_WEIGHT : MOVE_WEIGHT) / scale : 0;
  const share = axis === "right" ? moveX : axis === "forward" ? moveY : turn;
  for (let j = 0; j < actuators.length; j++) A[row * columns + j] = actuators[j][axis] * gain;
  b[row] = share * (share < 0 ? negative : positive) * gain;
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
  create() {
    let made: { problem: Problem; x: Float64Array } | undefined;
    return (state, throttles) => {
      const { actuators } = state;
      const count = actuators.length;
      const { problem, x } = (made ??= { problem: createTurnProblem(count), x: new Float64Array(count + SLACKS) });
      for (let j = 0; j < count; j++) {
        const { right, forward, yaw, reversible } = actuators[j];
        const live = right !== 0 || forward !== 0 || yaw !== 0;
        problem.lo[j] = live && reversible ? -1 : 0;
        problem.hi[j] = live ? 1 : 0;
        x[j] = live ? throttles[j] : 0;
      }
      for (let row = 0; row < AXES.length; row++) fillAxis(problem, row, state);
      startSlacks(problem, x);
      state.solve(problem, x);
      for (let j = 0; j < count; j++) throttles[j] = x[j];
    };
  },
});
