/** Two-dimensional views of what a ship with gimbals can do. The set need not be convex, so it is traced point by point. */
import { sizesOf } from "../../actuation/reach.js";
import { nearestIn, type SwivelSet } from "../../actuation/swivel-set.js";
import type { Plane } from "../../core/attainable/outline.js";
import type { Point } from "../../core/attainable/set.js";
import { hypot } from "../../core/math/portable.js";
import { direction } from "../design/direction.js";

/** A miss on the axis that is held counts this many times one in the plane. */
const STRETCH = 1000;
/** As shares of the set's size: the miss that still counts as held, and the dent that is worth drawing. */
const HELD = 1e-4;
const DENT = 0.005;
/** The set is approached from this many directions, and from this many times its size. */
const DIRECTIONS = 36;
const AFAR = 3;

interface Finder {
  readonly size: number;
  /** The set's nearest point, or undefined if the third axis can't be held. */
  nearest(point: Point): Point | undefined;
}

/** With a `level`, the third axis is held there. Without one it is free. */
function finder(set: SwivelSet, [x, y]: Plane, scales: Point, level?: number): Finder {
  const [third, sizes] = [3 - x - y, sizesOf(set)];
  const row = (axis: number, gain: number): number[] => [0, 1, 2].map((i) => (i === axis ? gain : 0));
  const frame = [
    row(x, 1 / scales[0]),
    row(y, 1 / scales[1]),
    row(third, level === undefined ? 0 : STRETCH / sizes[third]),
  ];
  const find = nearestIn(set, frame, row(third, level ?? 0), 1e-6);
  return {
    size: Math.max(sizes[x] / scales[0], sizes[y] / scales[1]),
    nearest([px, py]) {
      const { gap } = find([px, py, 0]);
      return Math.abs(gap[2]) > STRETCH * HELD ? undefined : [px - gap[0], py - gap[1]];
    },
  };
}

function extremes({ size, nearest }: Finder): Point[] {
  return Array.from({ length: DIRECTIONS }, (_, k) => direction((-360 * k) / DIRECTIONS)).flatMap(([dx, dy]) => {
    const found = nearest([AFAR * size * dx, AFAR * size * dy]);
    return found ? [found] : [];
  });
}

/** The set's edge in a plane, anticlockwise: its shadow or, with a `level`, its cut there. Empty if there is nothing. */
export function swivelOutline(set: SwivelSet, plane: Plane, level?: number): Point[] {
  const sizes = sizesOf(set);
  const scales: Point = [sizes[plane[0]], sizes[plane[1]]];
  const found = finder(set, plane, scales, level);
  const apart = (p: Point, q: Point): boolean => hypot(p[0] - q[0], p[1] - q[1]) > DENT;
  const dents = (from: Point, to: Point, depth: number): Point[] => {
    const middle: Point = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
    const inner = depth > 0 && apart(from, to) ? found.nearest(middle) : undefined;
    if (!inner || !apart(inner, middle)) return [];
    return [...dents(from, inner, depth - 1), inner, ...dents(inner, to, depth - 1)];
  };
  return extremes(found)
    .flatMap((corner, i, all) => [corner, ...dents(corner, all[(i + 1) % all.length], 5)])
    .filter((corner, i, all) => i === 0 || apart(corner, all[i - 1]))
    .map(([px, py]) => [px * scales[0], py * scales[1]]);
}

/** Accelerations with no yaw, among which is the greatest. Each is shortened by more than the search can be out. */
export function strongestPushes(set: SwivelSet): Point[] {
  const [across, along] = sizesOf(set);
  const scale = Math.max(across, along);
  const found = finder(set, [0, 1], [scale, scale], 0);
  const starts = extremes(found);
  const longest = Math.max(...starts.map((point) => hypot(...point)));
  const climb = (from: Point, steps: number): Point => {
    const length = hypot(...from);
    const next =
      steps > 0 && length > HELD ? found.nearest([(AFAR * from[0]) / length, (AFAR * from[1]) / length]) : undefined;
    return next && hypot(...next) > length + 1e-7 ? climb(next, steps - 1) : from;
  };
  return starts
    .filter((point) => hypot(...point) >= 0.97 * longest)
    .map((point) => climb(point, 20))
    .map(
      (point) => point.map((part) => (Math.abs(part) > 10 * HELD ? part * scale * (1 - HELD) : 0)) as [number, number],
    );
}
