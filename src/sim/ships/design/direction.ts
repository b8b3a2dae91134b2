import { cos, radians, sin } from "../../core/math/portable.js";
import type { Pair } from "./design.js";

const QUARTERS: readonly Pair[] = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

/** The unit vector `angle` degrees clockwise from +y. Right angles are exact, and mirror images are too. */
export function direction(angle: number): Pair {
  if (angle % 90 === 0) return QUARTERS[(((angle / 90) % 4) + 4) % 4];
  return [sin(radians(angle)), cos(radians(angle))];
}
