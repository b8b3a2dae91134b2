/** How far actuators on gimbals reach along a line. The result counts only what can really be commanded. */
import { dot, lengthOf } from "../core/attainable/set.js";
import { mostAlong, nearestIn, type SwivelSet } from "./swivel-set.js";

/** A miss across the line counts this many times one along it, so that a face that it grazes is met squarely. */
const STRETCH = 100;
/** As a share of the set's size. */
const TOLERANCE = 1e-7;
const MAX_STEPS = 200;

/** The set's half-width along each axis, or 1 where that is zero or unbounded. */
export function sizesOf(set: SwivelSet): number[] {
  return set.B.map((_, i) => {
    const [up, down] = [1, -1].map((sign) =>
      mostAlong(
        set,
        Array.from(set.B.keys(), (k) => (k === i ? sign : 0)),
      ),
    );
    const size = Math.max(Math.abs(up), Math.abs(down));
    return size > 0 && size < Infinity ? size : 1;
  });
}

/**
 * The greatest t for which `from` + t·direction is attainable, or null if there is none. It starts beyond the set, and
 * steps back along the line by its distance from the set, which cannot pass over any of it.
 */
function farthest(set: SwivelSet, direction: readonly number[], from: readonly number[]): number | null {
  const sizes = sizesOf(set);
  const scaled = direction.map((part, i) => part / sizes[i]);
  const length = lengthOf(scaled);
  const unit = scaled.map((part) => part / length);
  const frame = unit.map((a, i) => unit.map((b, k) => (STRETCH * (Number(i === k) - a * b) + a * b) / sizes[k]));
  const nearest = nearestIn(set, frame, from, TOLERANCE);
  const gauge = unit.map((part, i) => part / sizes[i]);
  const back = gauge.map((part) => -part);
  const [start, end] = [mostAlong(set, gauge) - dot(gauge, from), -mostAlong(set, back) - dot(gauge, from)];
  // An unbounded set is taken to reach without end if it reaches a million times its bounded size.
  for (let t = Math.min(start, 1e6), step = 0; step < MAX_STEPS && t >= end - TOLERANCE; step++) {
    const { distance } = nearest(unit.map((part) => part * t));
    if (distance > TOLERANCE * Math.max(1, t)) t -= 0.99 * distance;
    else if (t === 1e6) return Infinity;
    else return Math.abs(t) < 1000 * TOLERANCE ? 0 : (t - 10 * TOLERANCE) / length;
  }
  return nearest(unit.map(() => 0)).distance <= TOLERANCE ? 0 : null;
}

/**
 * The least and the greatest t for which `from` + t·direction is attainable, or null if there is none. `from` is the
 * origin by default. Not all that lies between them need be attainable.
 */
export function swivelReach(
  set: SwivelSet,
  direction: readonly number[],
  from: readonly number[] = direction.map(() => 0),
): [least: number, most: number] | null {
  const backward = direction.map((part) => -part);
  const [back, most] = [farthest(set, backward, from), farthest(set, direction, from)];
  if (back === null || most === null) return null;
  return [Math.min(0 - back, most), most];
}
