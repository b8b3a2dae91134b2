/** Geometry of a straight leg. Axes: x east, y north and z up, in metres. */
import { clamp, hypot } from "../core/math/portable.js";
import { vec, type Vec3 } from "../core/math/vec3.js";

export interface Leg {
  readonly start: Vec3;
  readonly end: Vec3;
}

/** The distance between two points, seen from above. */
export function apart(a: Vec3, b: Vec3): number {
  return hypot(a.x - b.x, a.y - b.y);
}

/** A point as seen from the start pad: x along the leg, y to its left, and z above the pad. */
export function toLegFrame({ start, end }: Leg, point: Vec3): Vec3 {
  const length = apart(start, end);
  const [ex, ey] = [(end.x - start.x) / length, (end.y - start.y) / length];
  const [dx, dy] = [point.x - start.x, point.y - start.y];
  return vec(dx * ex + dy * ey, dy * ex - dx * ey, point.z - start.z);
}

/** The distance from the leg, seen from above: a segment, so the ends are round. */
export function offLeg(leg: Leg, point: Vec3): number {
  const { x, y } = toLegFrame(leg, point);
  return hypot(x - clamp(x, 0, apart(leg.start, leg.end)), y);
}
