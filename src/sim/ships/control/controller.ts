/** The one place where a pilot's inputs become throttles, and what a pilot may ask about the ship's capacities. */
import { faultAt } from "../../probe/method.js";
import { FORWARD, RIGHT } from "./allocator.js";
import { controllerNamed } from "./controllers.js";
import { createDriver, startDriver } from "./driver.js";
import type { Inputs, Ship } from "../physics/ship.js";

/** The most that a ship can give each way: m/s² for the first four, and rad/s for the last two. */
export interface Capacities {
  readonly starboard: number;
  readonly port: number;
  readonly forward: number;
  readonly aft: number;
  readonly clockwise: number;
  readonly anticlockwise: number;
}

/** `ship.allocator.capacity`, by name. */
export function capacities({ allocator }: Ship): Capacities {
  const [starboard, port, forward, aft, clockwise, anticlockwise] = allocator.capacity;
  return { starboard, port, forward, aft, clockwise, anticlockwise };
}

/** Sets the throttles for a tick of `ship.dt`. */
export function control(ship: Ship, inputs: Readonly<Inputs>): void {
  const { steering, move, noseX, noseY } = ship;
  // Each share is held to [−1, 1], and NaN counts as 0.
  const { moveX: x, moveY: y, turn = 0, lookX, lookY } = inputs;
  move.x = Math.abs(x) <= 1 ? x : x > 1 ? 1 : x < -1 ? -1 : 0;
  move.y = Math.abs(y) <= 1 ? y : y > 1 ? 1 : y < -1 ? -1 : 0;
  move.turn = turn > 1 ? 1 : turn < -1 ? -1 : turn || 0;
  const length = Math.sqrt(lookX * lookX + lookY * lookY);
  const looking = move.turn === 0 && length > 0 && length < Infinity;
  steering.error.sine = looking ? (lookX * noseY - lookY * noseX) / length : 0;
  steering.error.cosine = looking ? (lookX * noseX + lookY * noseY) / length : 1;
  steering.dt = ship.dt;
  if (ship.controller !== ship.driver.method.name) changeController(ship);
  ship.ticks++;
  try {
    (ship.driver.drive ?? startDriver(ship))(ship);
  } catch (error) {
    throw faultAt(error, `tick ${ship.ticks}`);
  }
}

/** Follows a write to `ship.controller`. A name that is unknown is refused. */
function changeController(ship: Ship): void {
  const method = controllerNamed(ship.controller);
  ship.controller = method.name;
  if (method !== ship.driver.method) ship.driver = createDriver(method);
}

/**
 * Writes to `inputs` the largest move that points the thrust along a world direction, Δv. If the ship has no
 * thrust on one of the two half-axes, it gets the part of the direction that lies along the other.
 */
export function moveAlong(ship: Ship, wanted: { readonly dvX: number; readonly dvY: number }, inputs: Inputs): void {
  // An object, because two numbers would be boxed on the heap for each of a planner's calls.
  const { dvX: x, dvY: y } = wanted;
  const { capacity } = ship.allocator;
  const right = x * ship.noseY - y * ship.noseX;
  const forward = x * ship.noseX + y * ship.noseY;
  const across = capacity[right < 0 ? 2 * RIGHT + 1 : 2 * RIGHT];
  const along = capacity[forward < 0 ? 2 * FORWARD + 1 : 2 * FORWARD];
  const both = across > 0 && along > 0;
  const moveX = both ? right * along : across > 0 ? right : 0;
  const moveY = both ? forward * across : along > 0 ? forward : 0;
  const size = both ? Math.max(Math.abs(moveX), Math.abs(moveY)) : Math.sqrt(x * x + y * y);
  inputs.moveX = size > 0 ? moveX / size : 0;
  inputs.moveY = size > 0 ? moveY / size : 0;
}
