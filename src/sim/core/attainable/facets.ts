import { choose, eachPlane, independentColumns, rowScale } from "./elimination.js";
import { type AttainableSet, most, movers } from "./set.js";

/** The points v with normal·v ≤ offset. The normal is of no particular length. */
export interface Facet {
  readonly normal: readonly number[];
  readonly offset: number;
}

const SIGNS = [1, -1] as const;
/** Each plane may give two facets, and all are kept in memory. */
const MAX_PLANES = 100_000;
/** Many choices of columns may span one plane, but past this many there is no use in starting. */
const MAX_CHOICES = 1e9;

/**
 * The half-spaces whose intersection is the set, or null past the limit on work. Each facet of a zonotope is parallel
 * to one fewer actuators than there are axes. A flat set is treated as a slab of no thickness along the axes that it
 * lacks, so it is held between opposite half-spaces; an unbounded side has no facet.
 */
export function facetsOf(set: AttainableSet): Facet[] | null {
  const { B } = set;
  const actuators = set.lo.length;
  const moving = movers(set);
  // Elimination turns the unit columns, which come last, into the plane's normal.
  const whole = B.map((row, i) => {
    const scale = rowScale(moving.map((j) => row[j]));
    return [...row, ...B.map((_, k) => (k === i ? 1 : 0))].map((value) => value / scale);
  });
  const candidates = [...moving, ...B.map((_, i) => actuators + i)];
  const lacking = independentColumns(whole.map((row) => candidates.map((j) => row[j])))
    .filter((place) => place >= moving.length)
    .map((place) => candidates[place]);
  const edges = [...moving, ...lacking];
  const matrix = whole.map((row) => [...edges.map((j) => row[j]), ...row]);
  const count = edges.length;
  if (choose(count, B.length - 1) > MAX_CHOICES) return null;

  const facets: Facet[] = [];
  const addBothSides = (heights: readonly number[]): void => {
    const effects = heights.slice(count);
    for (const sign of SIGNS) {
      const offset = most(set, effects, sign);
      const normal = B.map((_, i) => sign * heights[count + actuators + i]);
      if (offset < Infinity) facets.push({ normal, offset });
    }
  };
  return eachPlane(matrix, count, addBothSides, { distinct: true, maxPlanes: MAX_PLANES }) ? facets : null;
}
