import { clamp, cos, exp, radians, sin } from "../core/math/portable.js";
import { add, cross, dot, norm, scale, unit, vec, type Vec3, ZERO } from "../core/math/vec3.js";
import { ACCELERATION, type Axis, BANK_LIMIT, type CapRule, targetSpeed, turnCap } from "./law.js";

/** Triggers run from 0 to 1. The stick runs from −1 to 1: nose up, nose to the right and right wing down are positive. */
export interface Controls {
  readonly rt: number;
  readonly lt: number;
  readonly pitch: number;
  readonly yaw: number;
  readonly roll: number;
}

/** What the measurements left open. */
export interface Tuning {
  readonly caps: CapRule;
  /** The time constant with which a turn rate nears its cap, in seconds. */
  readonly ramp: number;
  /** World units to a display unit. */
  readonly unitFactor: number;
}

export interface Fighter {
  /** World units. */
  position: Vec3;
  forward: Vec3;
  up: Vec3;
  /** Display units a second, always along the nose. */
  speed: number;
  /** Degrees a second about the craft's own axes. */
  pitchRate: number;
  yawRate: number;
  rollRate: number;
  /** Degrees that the hull leans into a yaw. It is for show, and steers nothing. */
  bank: number;
}

/** A fighter at the origin, flying along +x with +z up. */
export function createFighter(speed: number): Fighter {
  return {
    position: ZERO,
    forward: vec(1, 0, 0),
    up: vec(0, 0, 1),
    speed,
    pitchRate: 0,
    yawRate: 0,
    rollRate: 0,
    bank: 0,
  };
}

/** The triggers, with the stick held about one axis or left alone. */
export function holding(rt: number, lt: number, axis: Axis | "none" = "none", stick: number = 1): Controls {
  const pitch = axis === "pitch-up" ? stick : axis === "pitch-down" ? -stick : 0;
  return { rt, lt, pitch, yaw: axis === "yaw" ? stick : 0, roll: axis === "roll" ? stick : 0 };
}

export function stepFighter(craft: Fighter, controls: Controls, tuning: Tuning, dt: number): void {
  const before = craft.speed;
  const target = targetSpeed(controls.rt, controls.lt);
  craft.speed = clamp(target, before - ACCELERATION.down * dt, before + ACCELERATION.up * dt);

  const eased = tuning.ramp > 0 ? 1 - exp(-dt / tuning.ramp) : 1;
  const cap = (axis: Axis): number => turnCap(axis, craft.speed, tuning.caps);
  craft.pitchRate += eased * (controls.pitch * cap(controls.pitch > 0 ? "pitch-up" : "pitch-down") - craft.pitchRate);
  craft.yawRate += eased * (controls.yaw * cap("yaw") - craft.yawRate);
  craft.rollRate += eased * (controls.roll * cap("roll") - craft.rollRate);
  craft.bank += eased * (controls.yaw * BANK_LIMIT - craft.bank);

  const { forward, up } = craft;
  const rates = add(add(scale(cross(forward, up), craft.pitchRate), up, -craft.yawRate), forward, craft.rollRate);
  const turn = scale(rates, radians(dt));
  // Moving along the nose as it points halfway through the step keeps a steady turn on a circle that closes.
  const distance = ((before + craft.speed) / 2) * tuning.unitFactor * dt;
  craft.position = add(craft.position, rotated(forward, scale(turn, 0.5)), distance);
  craft.forward = unit(rotated(forward, turn));
  const top = rotated(up, turn);
  craft.up = unit(add(top, craft.forward, -dot(top, craft.forward)));
}

/** Turns `a` about `turn`, by its length in radians (Rodrigues' formula). */
function rotated(a: Vec3, turn: Vec3): Vec3 {
  const [angle, axis] = [norm(turn), unit(turn)];
  const across = cross(axis, a);
  return add(add(a, across, sin(angle)), cross(axis, across), 1 - cos(angle));
}
