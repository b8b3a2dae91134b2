import type { Facet } from "./facets.js";
import { dot } from "./set.js";

/** Unit normals nearer than this are parallel. Telling them apart loses as much again, so a volume has 7 digits. */
const PARALLEL = 1e-8;

/** A half-space as it looks from within a face: a unit normal in that face, and its distance from the face's origin. */
interface Wall extends Facet {
  readonly id: number;
  /** The size that the offset would have had with no cancellation. */
  readonly bulk: number;
}

/**
 * The volume of a bounded intersection of half-spaces with unit normals, by Lasserre's recursion (1983): it is the sum
 * of the pyramids from the origin to each facet, and a facet is such an intersection in one dimension fewer. Each face
 * is measured once, however many larger faces share it.
 */
export function polytopeVolume(facets: readonly Facet[], dimension: number): number {
  const known = new Map<string, number>();
  const areaOf = (wall: Wall, walls: readonly Wall[], size: number, on: readonly number[]): number => {
    if (size === 2) return edgeLength(wall, walls);
    const rest = within(wall, walls);
    if (rest === null) return 0;
    if (size === 1) return 1;
    const face = [...on, wall.id].sort((a, b) => a - b);
    const area = known.get(face.join()) ?? measure(rest, size - 1, face);
    known.set(face.join(), area);
    return area;
  };
  const measure = (walls: readonly Wall[], size: number, on: readonly number[]): number => {
    let sum = 0;
    let bulk = 0;
    for (const wall of walls) {
      const pyramid = wall.offset === 0 ? 0 : wall.offset * areaOf(wall, walls, size, on);
      sum += pyramid;
      bulk += Math.abs(pyramid);
    }
    return sum > 1e-12 * bulk ? sum / size : 0;
  };
  const walls = facets.map(({ normal, offset }, id) => ({ id, normal, offset, bulk: Math.abs(offset) }));
  return measure(walls, dimension, []);
}

/** Whether a wall that is parallel to a face shuts it out, or is the same wall and comes first. */
function hides(wall: Wall, face: Wall, along: number): boolean {
  const gap = wall.offset - along * face.offset;
  return Math.abs(gap) > PARALLEL * Math.max(wall.bulk, face.bulk) ? gap < 0 : along > 0 && wall.id < face.id;
}

/** The other walls, seen from within one, in one coordinate fewer. Null if one of them hides it. */
function within(face: Wall, walls: readonly Wall[]): Wall[] | null {
  // A Householder reflection lays the face's normal along the last coordinate, which is then dropped.
  const last = face.normal.length - 1;
  const sign = face.normal[last] < 0 ? -1 : 1;
  const kept = face.normal.slice(0, last);
  const rest: Wall[] = [];
  for (const wall of walls) {
    if (wall === face) continue;
    const along = dot(wall.normal, face.normal);
    const times = (along + sign * wall.normal[last]) / (1 + sign * face.normal[last]);
    const normal = kept.map((value, i) => wall.normal[i] - times * value);
    const size = Math.sqrt(dot(normal, normal));
    if (size > PARALLEL) {
      const offset = (wall.offset - along * face.offset) / size;
      const bulk = Math.max(wall.bulk, Math.abs(along) * face.bulk);
      rest.push({ id: wall.id, normal: normal.map((value) => value / size), offset, bulk });
    } else if (hides(wall, face, along)) return null;
  }
  return rest;
}

/** What the other walls leave of one side of a polygon. Nearly all the work is here, so it makes no arrays. */
function edgeLength(edge: Wall, walls: readonly Wall[]): number {
  const [x, y] = edge.normal;
  let from = -Infinity;
  let to = Infinity;
  for (let k = 0; k < walls.length && from < to; k++) {
    const { normal, offset } = walls[k];
    const along = normal[0] * x + normal[1] * y;
    const across = normal[1] * x - normal[0] * y;
    const crossing = (offset - along * edge.offset) / across;
    if (across > PARALLEL) to = Math.min(to, crossing);
    else if (across < -PARALLEL) from = Math.max(from, crossing);
    else if (hides(walls[k], edge, along)) return 0;
  }
  return to - from > 1e-12 * Math.abs(to) ? to - from : 0;
}
