/** From a tick's inputs to what is asked of the actuators. */
import { FORWARD, RIGHT, YAW } from "./allocator.js";
import type { Ship } from "../physics/state.js";
import { steer } from "./steering.js";

/** Writes `allocator.demand` from `ship.move`: its turn if it has one, and otherwise the steering's. */
export function setDemand({ move, steering, allocator: { capacity, demand } }: Ship): void {
  const { x, y, turn } = move;
  demand[RIGHT] = x * capacity[x < 0 ? 2 * RIGHT + 1 : 2 * RIGHT];
  demand[FORWARD] = y * capacity[y < 0 ? 2 * FORWARD + 1 : 2 * FORWARD];
  steering.clockwise = capacity[2 * YAW];
  steering.anticlockwise = capacity[2 * YAW + 1];
  steer(steering);
  demand[YAW] = turn === 0 ? steering.rate : turn * capacity[turn < 0 ? 2 * YAW + 1 : 2 * YAW];
}
