import { cos, ln, TAU } from "./portable.js";
import type { Random } from "./random.js";

/** A standard normal variate, by Box and Muller's transform. */
export function normal(random: Random): number {
  return Math.sqrt(-2 * ln(1 - random())) * cos(TAU * random());
}
