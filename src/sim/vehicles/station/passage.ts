/** A smooth, straight passage from the start to a target, slow enough for the vehicle to follow. */
import { hypot } from "../../core/math/portable.js";
import { FX, FY, FZ, MZ } from "../axes.js";
import type { Body } from "../body.js";
import type { Target } from "./autopilot.js";

/** The shares of its authority that a passage may spend on speeding up, and on drag. */
const FOR_ACCELERATION = 0.25;
const FOR_DRAG = 0.4;
/** The peaks of the curve's first and second derivatives. */
const [PEAK_SPEED, PEAK_ACCELERATION] = [1.875, 5.7735];
/** It takes at least this many of the loop's time constants. */
const LEAST_LENGTH = 4;

/** What the passage must allow for on one of the six axes. */
export interface AxisLimits {
  /** Its mass or inertia. */
  readonly size: number;
  /** The acceleration that it can count on. */
  readonly braking: number;
  readonly bandwidth: number;
}

/** How long the passage takes, in s. An axis with no authority sets no limit, since no time would be enough for it. */
export function passageTime({ position, heading }: Target, axes: readonly AxisLimits[], body: Body): number {
  const level = hypot(position.x, position.y);
  // It may turn on the way, so either horizontal axis may have to cover the whole distance.
  const [ahead, aside] = heading === 0 ? [position.x, position.y] : [level, level];
  const legs = [FX, FY, FZ, MZ].map((axis, k) => {
    const distance = Math.abs([ahead, aside, position.z, heading][k]);
    const { size, braking, bandwidth } = axes[axis];
    if (distance === 0 || braking === 0) return 0;
    const [linear, quadratic, force] = [body.linearDrag[axis], body.quadraticDrag[axis], FOR_DRAG * braking * size];
    const slowness = force < Infinity ? (linear + Math.sqrt(linear * linear + 4 * quadratic * force)) / (2 * force) : 0;
    const speedingUp = Math.sqrt((PEAK_ACCELERATION * distance) / (FOR_ACCELERATION * braking));
    return Math.max(speedingUp, PEAK_SPEED * distance * slowness, LEAST_LENGTH / bandwidth);
  });
  return Math.max(...legs);
}

/** The share of the way that is covered at `time`, and its two derivatives. It is the curve of least jerk. */
export function progress(time: number, length: number): [share: number, rate: number, acceleration: number] {
  if (time >= length) return [1, 0, 0];
  const t = time / length;
  return [
    t * t * t * (10 - t * (15 - 6 * t)),
    (30 * t * t * (1 - t) * (1 - t)) / length,
    (60 * t * (1 - t) * (1 - 2 * t)) / (length * length),
  ];
}
