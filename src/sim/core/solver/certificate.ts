import { clamp } from "../math/portable.js";
import type { Problem } from "./problem.js";

/** A·x. */
export function effectOf({ columns, A, b }: Problem, x: Float64Array): Float64Array {
  const effect = new Float64Array(b.length);
  for (let i = 0; i < b.length; i++) for (let j = 0; j < columns; j++) effect[i] += A[i * columns + j] * x[j];
  return effect;
}

/**
 * The most that any point within the bounds can save on the cost of `x`, known without solving anything. A step d
 * changes the cost by at least 2·slope·d + ridge·|d|², and that is minimised one variable at a time. It needs a ridge.
 */
export function mostToSave(problem: Problem, x: Float64Array): number {
  const { rows, columns, A, b, lo, hi, ridge } = problem;
  const effect = effectOf(problem, x);
  let saving = 0;
  for (let j = 0; j < columns; j++) {
    let slope = ridge * x[j];
    for (let i = 0; i < rows; i++) slope += A[i * columns + j] * (effect[i] - b[i]);
    const step = clamp(-slope / ridge, lo[j] - x[j], hi[j] - x[j]);
    saving -= step * (2 * slope + ridge * step);
  }
  return saving;
}
