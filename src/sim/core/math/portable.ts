/**
 * The core's only source of transcendental functions. Engines round `Math.sin` and its kin differently, while
 * `+ − × ÷` and `Math.sqrt` are exact to IEEE 754, and these are built from those alone.
 */
import atan2 from "@stdlib/math-base-special-atan2";
import cos from "@stdlib/math-base-special-cos";
import pow from "@stdlib/math-base-special-pow";
import sin from "@stdlib/math-base-special-sin";

export { atan2, cos, pow, sin };
export { clamp, exp, ln } from "./scales.js";

export const TAU: number = 2 * Math.PI;

export function radians(angle: number): number {
  return (angle * Math.PI) / 180;
}

export function degrees(angle: number): number {
  return (angle * 180) / Math.PI;
}

/** Length of a vector, with no guard against overflow past 1e154. */
export function hypot(x: number, y: number, z: number = 0): number {
  return Math.sqrt(x * x + y * y + z * z);
}
