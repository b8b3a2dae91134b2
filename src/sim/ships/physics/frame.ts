import { atan2 } from "../../core/math/portable.js";
import type { Pair } from "../design/design.js";
import { direction } from "../design/direction.js";
import type { Ship } from "./ship.js";

/** Axes to report in: an origin, with y along a nose and x to its starboard. A `Ship` is one. */
export type Frame = Readonly<Pick<Ship, "x" | "y" | "noseX" | "noseY" | "heading">>;

export const WORLD: Frame = { x: 0, y: 0, noseX: 0, noseY: 1, heading: 0 };

/** The axes of a ship as it is now. */
export function frameOf({ x, y, noseX, noseY, heading }: Frame): Frame {
  return { x, y, noseX, noseY, heading };
}

/** A world vector, as its parts to starboard and ahead in `frame`. */
export function toFrame({ noseX, noseY }: Frame, x: number, y: number): Pair {
  return [x * noseY - y * noseX + 0, x * noseX + y * noseY + 0];
}

/** The world's unit vector at `bearing` degrees clockwise from the frame's nose. */
export function bearingVector({ noseX, noseY }: Frame, bearing: number): Pair {
  const [right, ahead] = direction(bearing);
  return [right * noseY + ahead * noseX, ahead * noseY - right * noseX];
}

/** The clockwise angle from the frame's nose to a world direction, in radians from −π to π. Dead astern is +π. */
export function angleTo({ noseX, noseY }: Frame, x: number, y: number): number {
  const angle = atan2(x * noseY - y * noseX, x * noseX + y * noseY);
  return angle < 1e-12 - Math.PI ? Math.PI : angle + 0;
}
