/**
 * The margin of actuators on gimbals: how far a point is from the nearest demand that no allowed angles can meet. That
 * may lie on the outside of the set, or at the tip of a notch that a shared angle or a forbidden sector cuts into it.
 */
import type { Margin } from "../core/attainable/margin.js";
import { dot, lengthOf } from "../core/attainable/set.js";
import { normal } from "../core/math/normal.js";
import { seeded } from "../core/math/random.js";
import { activeSet } from "../core/solver/active-set.js";
import { createProblem } from "../core/solver/problem.js";
import { mostAlong, type Nearest, nearestIn, type SwivelSet } from "./swivel-set.js";

/** The search comes down on the margin from above, so it gives this share of what it found. */
const CAUTION = 0.99;
/** As a share of the set's narrowest reach from the point. */
const TOLERANCE = 1e-6;
/** How far outside the set the walk keeps, as a share of its distance from the point. */
const CLEARANCE = 1e-3;
const MAX_STEPS = 120;

/** The points y with normal·y ≥ offset, which are beyond the set at `angles`. The normal is a unit vector. */
interface Beyond {
  readonly normal: readonly number[];
  readonly offset: number;
  readonly angles: Float64Array;
}

type Finder = ReturnType<typeof nearestIn>;

const times = (vector: readonly number[], factor: number): number[] => vector.map((part) => part * factor);

function beyond(point: readonly number[], { distance, gap, angles }: Nearest): Beyond {
  const outward = times(gap, 1 / distance);
  return { normal: outward, offset: dot(outward, point) - distance, angles };
}

/** The point nearest the origin that is `clearance` beyond every plane, and the planes that it rests on (Lawson and Hanson). */
function nearestBeyond(planes: readonly Beyond[], clearance: number, size: number): [number[], Beyond[]] {
  const axes = planes[0].normal.length;
  const problem = createProblem(axes + 1, planes.length);
  const rows = [...planes[0].normal.map((_, i) => planes.map(({ normal }) => normal[i]))];
  rows.push(planes.map(({ offset }) => (offset + clearance) / size));
  problem.A.set(rows.flat());
  problem.b[axes] = 1;
  problem.hi.fill(Infinity);
  const weights = new Float64Array(planes.length);
  activeSet(problem, weights);
  const sums = rows.map((row) => dot(row, [...weights]));
  return [times(sums.slice(0, axes), size / (1 - sums[axes])), planes.filter((_, k) => weights[k] > 0)];
}

/**
 * Walks an unattainable point toward the origin, and gives the least distance to the set's edge that it met. The set at
 * any one choice of angles is convex, so a plane keeps the walk out of it. When a step lands in the set at other angles,
 * their plane is added, and the step is taken again. It gives up on a face that is far beyond `toBeat`.
 */
function walkIn(nearest: Finder, start: readonly number[], toBeat: number, tolerance: number): Margin | null {
  let [point, found] = [start, nearest(start)];
  if (found.distance <= 10 * tolerance) return null;
  let planes = [beyond(point, found)];
  let distance = lengthOf(point) - found.distance;
  for (let step = 0; step < MAX_STEPS && distance > 100 * tolerance; step++) {
    const clearance = Math.min(found.distance, Math.max(CLEARANCE * distance, 10 * tolerance));
    const [next, resting] = nearestBeyond(planes, clearance, lengthOf(point));
    if (!(lengthOf(next) < 1.25 * toBeat)) break;
    const there = nearest(next);
    if (there.distance < clearance / 2) {
      const blocking = nearest(point, there.angles);
      if (blocking.distance <= tolerance) break;
      planes = [...planes, beyond(point, blocking)];
      continue;
    }
    const gain = distance - (lengthOf(next) - there.distance);
    if (gain <= 0) break;
    [point, found, distance] = [next, there, distance - gain];
    if (gain < 1e-4 * distance) break;
    const kept = resting.length > 1 ? resting.map(({ angles }) => nearest(next, angles)) : [];
    planes = [there, ...kept].filter((each) => each.distance > tolerance).map((each) => beyond(next, each));
  }
  return { distance, direction: times(point, 1 / lengthOf(point)) };
}

/**
 * As `marginOf`, for a set with gimbals: each axis is scaled by its weight, and one of weight 0 is left out. Outside
 * the set, the margin is minus the distance to it. The walks start from seeded directions, so the result is repeatable.
 */
export function swivelMargin(set: SwivelSet, point: readonly number[], weights: readonly number[]): Margin {
  const kept = weights.flatMap((weight, i) => (weight > 0 ? [i] : []));
  const frame = kept.map((i) => weights.map((weight, k) => (k === i ? weight : 0)));
  const onAllAxes = (direction: readonly number[]): number[] => weights.map((_, i) => direction[kept.indexOf(i)] ?? 0);
  const axes = kept.flatMap((_, k) => [1, -1].map((sign) => kept.map((_, m) => (m === k ? sign : 0))));
  const reaches = axes.map((axis) => {
    const direction = onAllAxes(axis).map((part, i) => part * weights[i]);
    return mostAlong(set, direction) - dot(direction, point);
  });
  const size = Math.min(...reaches.filter((reach) => reach > 0 && reach < Infinity).concat(1e30));
  const tolerance = TOLERANCE * (size < 1e30 ? size : 1);
  const least = Math.min(...reaches);
  let best: Margin = { distance: least, direction: axes[reaches.indexOf(least)] ?? [] };
  if (kept.length === 0) return { distance: Infinity, direction: onAllAxes([]) };

  const nearest = nearestIn(set, frame, point, tolerance);
  const here = nearest(kept.map(() => 0));
  if (here.distance > tolerance) {
    return { distance: -here.distance, direction: onAllAxes(times(here.gap, 1 / here.distance)) };
  }
  const random = seeded(1);
  const starts = 40 * kept.length * kept.length;
  for (let k = 0; k < starts && best.distance > 100 * tolerance; k++) {
    const direction = axes[k] ?? kept.map(() => normal(random));
    const radius = Math.min(best.distance, 1e6 * size) * (1 + (k % 4) / 2);
    const found = walkIn(nearest, times(direction, radius / lengthOf(direction)), best.distance, tolerance);
    if (found && found.distance < best.distance) best = found;
  }
  const distance = best.distance > 100 * tolerance ? CAUTION * best.distance : 0;
  return { distance, direction: onAllAxes(best.direction) };
}
