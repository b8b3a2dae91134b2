import { choose, MAX_WORK } from "./elimination.js";
import type { Facet } from "./facets.js";
import { polytopeVolume } from "./polytope.js";
import { type AttainableSet, dot, movers } from "./set.js";
import { volumeOf } from "./volume.js";

/**
 * The share of the attainable volume in which the pseudo-inverse's answer is within the bounds (Bordignon 1996). Null
 * if the set has no finite volume, or past the limit on work.
 *
 * The share is the same for any basis of the axes. In one that makes B's rows orthonormal the pseudo-inverse is the
 * transpose, so each actuator's column is the normal of two walls.
 */
export function pseudoInverseShare(set: AttainableSet): number | null {
  const moving = movers(set);
  const axes = set.B.length;
  if (work(axes, moving.length) > MAX_WORK || volumeOf(set).kind !== "solid") return null;
  const B = orthonormal(
    set.B.map((row) => moving.map((j) => row[j])),
    moving.length,
  );
  const [lo, hi] = [set.lo, set.hi].map((bounds) => moving.map((j) => bounds[j]));
  const walls = lo.flatMap((low, j) => {
    const column = B.map((row) => row[j]);
    const size = Math.sqrt(dot(column, column));
    return between(
      column.map((value) => value / size),
      low / size,
      hi[j] / size,
    );
  });
  const whole = volumeOf({ B, lo, hi }).value;
  const share = whole ? polytopeVolume(walls, axes) / whole : NaN;
  return Number.isFinite(share) ? Math.min(1, share) : null;
}

/** The half-spaces that hold that part of a solid set, on its own axes. */
export function pseudoInverseFacets(set: AttainableSet): Facet[] {
  const { B, lo, hi } = set;
  const moving = movers(set);
  const count = moving.length;
  // Unit columns ride along, and come out as the change of basis.
  const rows = orthonormal(
    B.map((row, i) => [...moving.map((j) => row[j]), ...B.map((_, k) => (k === i ? 1 : 0))]),
    count,
  );
  const pinned = lo.map((low, j) => (low === hi[j] ? low : 0));
  const shift = B.map((row) => dot(row, pinned));
  return moving.flatMap((j, place) => {
    const normal = B.map((_, i) => rows.reduce((sum, row) => sum + row[place] * row[count + i], 0));
    return between(normal, lo[j] + dot(normal, shift), hi[j] + dot(normal, shift));
  });
}

function between(normal: readonly number[], low: number, high: number): Facet[] {
  return [
    { normal, offset: high },
    { normal: normal.map((value) => -value), offset: -low },
  ];
}

/** An estimate of the multiplications in Lasserre's recursion: the number of faces, times the cost of measuring one. */
function work(axes: number, actuators: number): number {
  let faces = 0;
  for (let k = 0, sides = 1; k <= axes - 2; k++, sides *= 2) faces += choose(actuators, k) * sides;
  return faces * actuators * (actuators + 12 * axes * axes);
}

/** Gram–Schmidt on the first `count` entries of each row, done twice so that rounding leaves them orthogonal. */
function orthonormal(rows: readonly (readonly number[])[], count: number): number[][] {
  const basis: number[][] = [];
  for (let row of rows) {
    for (const earlier of [...basis, ...basis]) {
      const along = dot(row.slice(0, count), earlier);
      row = row.map((value, j) => value - along * earlier[j]);
    }
    const size = Math.sqrt(dot(row.slice(0, count), row));
    basis.push(row.map((value) => value / size));
  }
  return basis;
}
