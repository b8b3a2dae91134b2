/** Two-dimensional views of an attainable set, as convex polygons: anticlockwise, and perhaps a segment or a point. */
import { atan2 } from "../math/portable.js";
import type { Facet } from "./facets.js";
import { cleanDot } from "./reach.js";
import { type AttainableSet, extent, type Point } from "./set.js";

/** Two axes, by their rows. */
export type Plane = readonly [x: number, y: number];

/** Points nearer than this share of the outline's box count as one. */
const NEAR = 1e-10;

/** The shadow of a bounded set: what two axes can have together, whatever that does to the others. */
export function projection({ B, lo, hi }: AttainableSet, [x, y]: Plane): Point[] {
  let corner: Point = [0, 0];
  const edges: Point[] = [];
  lo.forEach((low, j) => {
    const [dx, dy] = [B[x][j], B[y][j]];
    if (dx === 0 && dy === 0) return;
    const [from, to] = dy > 0 || (dy === 0 && dx > 0) ? [low, hi[j]] : [hi[j], low];
    corner = [corner[0] + dx * from, corner[1] + dy * from];
    if (from !== to) edges.push([dx * (to - from), Math.abs(dy * (to - from))]);
  });
  // Angles are taken in a box of the outline's own size, so that the order holds for axes in very different units.
  const [width, height] = [0, 1].map((k) => edges.reduce((sum, edge) => sum + Math.abs(edge[k]), 0) || 1);
  const angle = ([dx, dy]: Point): number => atan2(dy / height, dx / width);
  edges.sort((p, q) => angle(p) - angle(q));
  const corners = [corner];
  for (const sign of [1, -1]) {
    for (const [dx, dy] of edges) corners.push((corner = [corner[0] + sign * dx, corner[1] + sign * dy]));
  }
  return tidy(corners, width, height);
}

/** The cut through a bounded set: what two axes can have together with the others held as in `at`. Empty if nothing. */
export function slice(set: AttainableSet, facets: readonly Facet[], [x, y]: Plane, at: readonly number[]): Point[] {
  const [[left, right], [bottom, top]] = [extent(set, x), extent(set, y)];
  const held = at.map((value, i) => (i === x || i === y ? 0 : -value));
  let corners: Point[] = [
    [left, bottom],
    [right, bottom],
    [right, top],
    [left, top],
  ];
  const [width, height] = [Math.max(-left, right), Math.max(-bottom, top)];
  for (const { normal, offset } of facets) {
    const room = cleanDot(normal, held, offset);
    const slack = NEAR * (Math.abs(normal[x]) * width + Math.abs(normal[y]) * height);
    const over = corners.map(([px, py]) => normal[x] * px + normal[y] * py - room);
    if (over.some((height) => height > slack)) corners = cut(corners, over, slack);
  }
  return tidy(corners, width || 1, height || 1);
}

/** Keeps the part of a polygon where `over`, given at each corner, is not above zero (Sutherland and Hodgman 1974). */
function cut(corners: readonly Point[], over: readonly number[], slack: number): Point[] {
  return corners.flatMap((from, i): Point[] => {
    const k = (i + 1) % corners.length;
    const kept = over[i] <= slack ? [from] : [];
    if (Math.min(over[i], over[k]) >= -slack || Math.max(over[i], over[k]) <= slack) return kept;
    const share = over[i] / (over[i] - over[k]);
    return [...kept, [from[0] + share * (corners[k][0] - from[0]), from[1] + share * (corners[k][1] - from[1])]];
  });
}

/** Drops repeated corners and those that lie along an edge, and clears what is only rounding. */
function tidy(corners: readonly Point[], width: number, height: number): Point[] {
  const step = (p: Point, q: Point): Point => [(q[0] - p[0]) / width, (q[1] - p[1]) / height];
  const length = ([dx, dy]: Point): number => Math.abs(dx) + Math.abs(dy);
  const apart = corners.filter((corner, i) => length(step(corner, corners[(i + 1) % corners.length])) > NEAR);
  const turning = apart.filter((corner, i) => {
    const [p, q] = [step(apart[(i || apart.length) - 1], corner), step(corner, apart[(i + 1) % apart.length])];
    return p[0] * q[0] + p[1] * q[1] < 0 || Math.abs(p[0] * q[1] - p[1] * q[0]) > NEAR * length(p) * length(q);
  });
  const clean = (value: number, size: number): number => (Math.abs(value) > 1e-14 * size ? value : 0);
  return (turning.length > 0 ? turning : corners.slice(0, 1)).map(([px, py]) => [clean(px, width), clean(py, height)]);
}
