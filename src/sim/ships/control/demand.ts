/** From a tick's inputs to what is asked of the actuators. */
import { FORWARD, RIGHT, YAW } from "./allocator.js";
import type { Inputs, Ship } from "../physics/state.js";
import type { Rig } from "../physics/rig-state.js";
import type { Capacities } from "./define-controller.js";
import { steerWithMomentum } from "./momentum-steering.js";
import { steer } from "./steering.js";

/** `ship.allocator.capacity`, by name. */
export function capacities({ allocator }: Ship): Capacities {
  const [starboard, port, forward, aft, clockwise, anticlockwise] = allocator.capacity;
  return { starboard, port, forward, aft, clockwise, anticlockwise };
}

/**
 * Writes `allocator.demand` from `ship.move`: its turn if it has one, and otherwise the steering's. With momentum,
 * `readBraking` tells the steering what this controller delivers. Left out, that is the whole capacity.
 */
export function setDemand(ship: Ship, readBraking?: (ship: Ship, rig: Rig) => void): void {
  const { move, steering, rig } = ship;
  const { capacity, demand } = ship.allocator;
  const { x, y, turn } = move;
  demand[RIGHT] = x * capacity[x < 0 ? 2 * RIGHT + 1 : 2 * RIGHT];
  demand[FORWARD] = y * capacity[y < 0 ? 2 * FORWARD + 1 : 2 * FORWARD];
  steering.clockwise = capacity[2 * YAW];
  steering.anticlockwise = capacity[2 * YAW + 1];
  if (rig?.momentum) {
    if (!readBraking) {
      steering.brakingClockwise = steering.clockwise;
      steering.brakingAnticlockwise = steering.anticlockwise;
      rig.brakingFor[0] = NaN;
    } else if (steering.looking) readBraking(ship, rig);
    steerWithMomentum(ship, rig);
  } else steer(steering);
  demand[YAW] = turn === 0 ? steering.rate : turn * capacity[turn < 0 ? 2 * YAW + 1 : 2 * YAW];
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
