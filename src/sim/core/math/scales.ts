/** The part of portable.ts that laying out a sweep needs. It stands apart so that a command starts without the rest. */
import exp from "@stdlib/math-base-special-exp";
import ln from "@stdlib/math-base-special-ln";

export { exp, ln };

export function clamp(value: number, low: number, high: number): number {
  return value < low ? low : value > high ? high : value;
}
