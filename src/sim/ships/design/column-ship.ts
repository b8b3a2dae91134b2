/**
 * A ship given by its columns: what each actuator does at full throttle, with no hull. Each column becomes the mount
 * that would give it, on a stand-in outline, so everything that flies or draws a ship takes this one too.
 */
import { type Responds, respondsAs } from "../../actuation/response.js";
import { clamp, hypot, radians } from "../../core/math/portable.js";
import { findName } from "../../probe/names.js";
import { isMapping } from "../../probe/mapping.js";
import { type Mount, type Pair, TURN_PER_THRUST } from "./design.js";
import { type Hull, roleOf } from "./hull.js";
import { MEGAWATTS_PER_NEWTON } from "./parts.js";

/** One actuator at full throttle: m/s² to starboard, m/s² forward, and °/s (with momentum, °/s²) clockwise. */
export interface ShipColumn extends Partial<Responds> {
  readonly name: string;
  readonly right: number;
  readonly forward: number;
  readonly yaw: number;
  /** MW. Left out, it follows from the thrust, as for any thruster. */
  readonly power?: number;
  /** The yaw that it would give if a gimbal swung it 90° clockwise. */
  readonly swungYaw?: number;
}

/** Whether a parsed file is such a ship. A vehicle's file has `actuators` too, but it also has a matrix or axes. */
export function isColumnShip(data: unknown): boolean {
  const has = (key: string): boolean => isMapping(data) && findName(key, Object.keys(data)) !== undefined;
  return has("actuators") && !["shape", "mounts", "axes", "matrix", "B"].some(has);
}

/** The stand-in's width at each row, from the stern: an arrowhead. */
const WIDTHS = [6, 8, 8, 8, 8, 8, 6, 6, 4, 4, 2, 2];
const SIZE: Pair = [8, WIDTHS.length];
const CENTROID: Pair = [4, 5];
/** How far from the centroid a mount is drawn, across and along the hull, in cells. */
const REACH: Pair = [3, 4];

export const STAND_IN: Hull = {
  cells: WIDTHS.flatMap((width, y) => Array.from({ length: width }, (_, i): Pair => [(SIZE[0] - width) / 2 + i, y])),
  size: SIZE,
  centroid: CENTROID,
};

/** Where a thruster would have to be to turn the ship as it does: behind its push, and swung round by its torque. */
function placeOf([x, y]: Pair, factor: number): Pair {
  const sine = clamp(factor, -1, 1);
  const cosine = Math.sqrt(1 - sine * sine);
  const [across, along] = [-x * cosine - y * sine, -y * cosine + x * sine];
  // Set back by half a cell, so that two that oppose each other sit back to back.
  return [CENTROID[0] + REACH[0] * across - x / 2 - 0.5, CENTROID[1] + REACH[1] * along - y / 2 - 0.5];
}

/** `mass` is the ship's, in kg. */
export function mountOf(column: ShipColumn, mass: number): Mount {
  const { name, right, forward, yaw, power, swungYaw = 0 } = column;
  const [pushing, turning] = [hypot(right, forward), radians(yaw) / TURN_PER_THRUST];
  // One that only turns the ship, as a reaction wheel does, counts as the thruster that would turn it as fast.
  const acceleration = pushing > 0 ? pushing : Math.abs(turning);
  const push: Pair = pushing > 0 ? [right / pushing, forward / pushing] : [0, 0];
  const factor = acceleration > 0 ? turning / acceleration : 0;
  const thrust = acceleration * mass;
  return {
    name,
    at: pushing > 0 ? placeOf(push, factor) : [CENTROID[0] - 0.5 + Math.sign(yaw), CENTROID[1] - 0.5],
    size: [1, 1],
    push,
    role: pushing > 0 ? roleOf(push) : "none",
    thrust,
    factor,
    swungFactor: acceleration > 0 ? radians(swungYaw) / TURN_PER_THRUST / acceleration : 0,
    ...respondsAs(column),
    power: power ?? thrust * MEGAWATTS_PER_NEWTON,
  };
}
