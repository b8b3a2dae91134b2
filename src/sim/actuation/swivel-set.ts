/** What actuators on gimbals can do together: the union, over all allowed angles, of what they can do at each. */
import { type AttainableSet, dot, most } from "../core/attainable/set.js";
import { atan2, cos, degrees, radians, sin } from "../core/math/portable.js";
import { createAngleSearch, searchAngles } from "./angle-search.js";
import { allows, type Gimbal } from "./gimbal.js";
import { createTrial, solveTrial, type Trial } from "./swivel.js";

type Matrix = readonly (readonly number[])[];

/**
 * Column j, at its gimbal's angle θ, is `B + along·cos θ + across·sin θ`. `along` and `across` are zero for a column on
 * no gimbal. The set need not be convex. Give a jammed gimbal the one arc [angle, angle], or leave it out.
 */
export interface SwivelSet extends AttainableSet {
  /** Here `members` are places among the columns. */
  readonly gimbals: readonly Gimbal[];
  readonly along: Matrix;
  readonly across: Matrix;
}

/** The convex set at one angle for each gimbal, in degrees. */
export function setAt({ B, lo, hi, gimbals, along, across }: SwivelSet, angles: ArrayLike<number>): AttainableSet {
  const turned = B.map((row) => [...row]);
  gimbals.forEach(({ members }, g) => {
    const [c, s] = [cos(radians(angles[g])), sin(radians(angles[g]))];
    for (const j of members) turned.forEach((row, i) => (row[j] += along[i][j] * c + across[i][j] * s));
  });
  return { B: turned, lo, hi };
}

/** The most that the set gives along `direction`, whatever that does across it. */
export function mostAlong(set: SwivelSet, direction: readonly number[]): number {
  const project = (matrix: Matrix): number[] =>
    set.lo.map((_, j) => matrix.reduce((sum, row, i) => sum + row[j] * direction[i], 0));
  const [effects, p, q] = [set.B, set.along, set.across].map(project);
  for (const gimbal of set.gimbals) {
    const { members, arcs } = gimbal;
    const limits = { B: [], lo: members.map((j) => set.lo[j]), hi: members.map((j) => set.hi[j]) };
    const at = (angle: number): number[] =>
      members.map((j) => effects[j] + p[j] * cos(radians(angle)) + q[j] * sin(radians(angle)));
    // While no member changes between its limits, the sum is a sinusoid. Its peaks and the arcs' ends are candidates.
    const peaks = Array.from({ length: 72 }, (_, k) => {
      const pushes = at(5 * k).map((effect, m) => (effect > 0 ? limits.hi[m] : limits.lo[m]));
      const [x, y] = [p, q].map((part) => members.reduce((sum, j, m) => sum + part[j] * pushes[m], 0));
      return degrees(atan2(y, x));
    });
    const inside = [...new Set(peaks)].flatMap((peak) => [peak, peak - 360, peak + 360]);
    const best = [...arcs.flat(), ...inside.filter((angle) => allows(gimbal, angle))]
      .map(at)
      .reduce((a, b) => (most(limits, b) > most(limits, a) ? b : a));
    members.forEach((j, m) => (effects[j] = best[m]));
  }
  return most(set, effects);
}

/** The point of a set that is nearest to a given one. */
export interface Nearest {
  readonly distance: number;
  /** From the set's point to the given one. */
  readonly gap: readonly number[];
  /** The gimbals' angles there. */
  readonly angles: Float64Array;
}

/**
 * Gives a function that finds the point of the set nearest to a given one, at the best angles or at given ones. It works
 * in the coordinates `frame·(v − origin)`, which may stretch the set or leave axes out, and takes a distance under
 * `tolerance` for none. A distance that it gives can always be achieved.
 */
export function nearestIn(
  set: SwivelSet,
  frame: Matrix,
  origin: readonly number[],
  tolerance: number,
): (point: readonly number[], angles?: Float64Array) => Nearest {
  const search = createAngleSearch(set.gimbals, frame.length, set.lo.length);
  const { swivel, best } = search;
  const seen = (matrix: Matrix): number[] =>
    frame.flatMap((axis) => set.lo.map((_, j) => matrix.reduce((sum, row, i) => sum + row[j] * axis[i], 0)));
  swivel.fixed.set(seen(set.B));
  swivel.along.set(seen(set.along));
  swivel.across.set(seen(set.across));
  swivel.problem.lo.set(set.lo);
  swivel.problem.hi.set(set.hi);
  const shift = frame.map((axis) => dot(axis, origin));
  const free = new Float64Array(set.gimbals.length).fill(NaN);
  const held = createTrial(swivel);
  best.angles.set(set.gimbals.map(({ rest }) => rest));
  const found = ({ cost, residual, angles }: Trial): Nearest => ({
    distance: Math.sqrt(cost[0]),
    gap: Array.from(residual, (miss) => -miss),
    angles: angles.slice(),
  });
  return (point, angles) => {
    point.forEach((value, i) => (swivel.demand[i] = value + shift[i]));
    if (angles) {
      held.angles.set(angles);
      solveTrial(swivel, held);
      return found(held);
    }
    searchAngles(search, best.angles.slice(), free, best.x, (tolerance * tolerance) / 4);
    return found(best);
  };
}
