/** A flat field with a leg running east from the origin, and three hazards that can be moved into its way. */
import { hypot } from "../core/math/portable.js";
import { vec } from "../core/math/vec3.js";
import type { Site } from "./qualify.js";

const MOUND_RADIUS = 4;

interface Field extends Site {
  ground(x: number, y: number): number;
}

export interface Layout {
  readonly length: number;
  /** A cone, north of the leg's middle. A negative height makes it a hollow. */
  readonly moundHeight: number;
  readonly moundOffset: number;
  /** A mast 30 m tall, north of the leg's middle. */
  readonly mastOffset: number;
  /** A wire 2 cm thick, across the leg's middle. */
  readonly wireHeight: number;
}

export function fieldOf(layout: Layout): Field {
  const { length, moundHeight, moundOffset, mastOffset, wireHeight } = layout;
  const middle = length / 2;
  return {
    ground: (x, y) => moundHeight * Math.max(0, 1 - hypot(x - middle, y - moundOffset) / MOUND_RADIUS),
    obstacles: [
      { name: "a mast", from: vec(middle, mastOffset, 0), to: vec(middle, mastOffset, 30), radius: 0.25 },
      { name: "a wire", from: vec(middle, -200, wireHeight), to: vec(middle, 200, wireHeight), radius: 0.01 },
    ],
  };
}
