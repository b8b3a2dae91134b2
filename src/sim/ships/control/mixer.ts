/** The game's mixer, defects and all: each thruster has a fixed role, and nothing is weighed against anything. */
import { atan2, clamp } from "../../core/math/portable.js";
import { YAW } from "./allocator.js";
import { fromAngle, turnHull } from "../physics/rotation.js";
import type { Ship } from "../physics/state.js";
import type { Rig } from "../physics/rig-state.js";
import { setDemand } from "./demand.js";
import { NO_ERROR } from "./steering.js";

/** Where the sine of the heading error is below this, no thruster turns the ship. */
const DEAD_BAND = 0.01;
/** A thruster helps to turn only if its torque factor is beyond this. */
const TURNER = 0.5;

/** Whether the mixer will command an actuator: it works now, and has never been destroyed. */
function serves({ destroyed, allocator }: Ship, j: number): boolean {
  return destroyed[j] === 0 && allocator.problem.hi[j] > 0;
}

/** Throttles one side's group, holding back those members that would make it yaw. */
function strafe(ship: Ship, side: "starboard" | "port"): void {
  const command = side === "starboard" ? ship.move.x : -ship.move.x;
  const { mounts } = ship.design;
  const { count, columns, throttles } = ship.allocator;
  let torque = 0;
  let clockwise = 0;
  let anticlockwise = 0;
  for (let j = 0; j < mounts.length; j++) {
    if (mounts[j].role !== side || !serves(ship, j)) continue;
    const own = columns[YAW * count + j];
    torque += own;
    if (own > 0) clockwise++;
    if (own < 0) anticlockwise++;
  }
  const sharers = torque > 0 ? clockwise : anticlockwise;
  for (let j = 0; j < mounts.length; j++) {
    if (mounts[j].role !== side || !serves(ship, j)) continue;
    const own = columns[YAW * count + j];
    throttles[j] = clamp(own * torque > 0 ? command * (1 - torque / (sharers * own)) : command, 0, 1);
  }
}

/** Only the thrusters that the mixer turns with can brake for it. */
function readBraking(ship: Ship, rig: Rig): void {
  const { steering, design } = ship;
  const { count, columns } = ship.allocator;
  rig.brakingFor[0] = NaN;
  steering.brakingClockwise = steering.brakingAnticlockwise = 0;
  for (let j = 0; j < design.mounts.length; j++) {
    if (!serves(ship, j) || Math.abs(design.mounts[j].factor) <= TURNER) continue;
    steering.brakingClockwise += Math.max(0, columns[YAW * count + j]);
    steering.brakingAnticlockwise += Math.max(0, -columns[YAW * count + j]);
  }
}

/** The game's own steering never brakes, so with momentum the mixer takes the other controllers'. */
function turnWithMomentum(ship: Ship): number {
  setDemand(ship, readBraking);
  const { looking, rate, brakingClockwise, brakingAnticlockwise } = ship.steering;
  if (!looking) return ship.move.turn;
  const most = rate > 0 ? brakingClockwise : brakingAnticlockwise;
  return most > 0 ? clamp(rate / most, -1, 1) : 0;
}

/** Sets the throttles from `ship.move`, and from the heading error in `ship.steering`, which a direct turn leaves at 0. */
export function mix(ship: Ship): void {
  const { x: moveX, y: moveY } = ship.move;
  const { mounts, drive } = ship.design;
  const { throttles } = ship.allocator;
  const { sine, cosine } = ship.steering.error;
  const momentum = ship.rig?.momentum === true;
  let turn = Math.abs(sine) < DEAD_BAND ? ship.move.turn : Math.sign(sine) * Math.sqrt(Math.abs(sine));
  if (momentum) turn = turnWithMomentum(ship);
  ship.steering.way = 0;

  for (let j = 0; j < throttles.length; j++) throttles[j] = 0;
  if (moveX !== 0) {
    strafe(ship, "starboard");
    strafe(ship, "port");
  }
  for (let j = 0; j < mounts.length; j++) {
    if (!serves(ship, j)) continue;
    const { role, factor } = mounts[j];
    if (role === "forward" || role === "aft") throttles[j] = clamp(role === "aft" ? -moveY : moveY, 0, 1);
    if (Math.abs(factor) > TURNER) throttles[j] = clamp(throttles[j] + (factor > 0 ? turn : -turn), 0, 1);
  }
  if (drive) {
    const j = mounts.length;
    if (serves(ship, j)) throttles[j] = Math.max(moveY, 0);
    if (serves(ship, j + 1)) throttles[j + 1] = Math.max(-moveY, 0);
    if (serves(ship, j + 2)) throttles[j + 2] = Math.max(moveX, 0);
    if (serves(ship, j + 3)) throttles[j + 3] = Math.max(-moveX, 0);
    if (serves(ship, j + 4)) throttles[j + 4] = turn;
  }

  // In the dead band the nose slides toward the look for free. Dead astern, that would blow rounding up into a turn.
  if (turn === 0 && !momentum && Math.abs(sine) > NO_ERROR) {
    ship.turn.angle = atan2(ship.dt * sine, 1 - ship.dt + ship.dt * cosine);
    fromAngle(ship.turn);
    turnHull(ship, ship.turn);
  }
}
