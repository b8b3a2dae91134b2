import { choose, Elimination, rowScales } from "./elimination.js";
import { type AttainableSet, type Depth, measureDepth, movers } from "./set.js";

/** The points v with normal·v ≤ offset. The normal is of no particular length. */
export interface Facet {
  readonly normal: readonly number[];
  readonly offset: number;
}

/** Two opposite facets: the points v with −behind ≤ normal·v ≤ ahead. An unbounded side is at Infinity. */
export interface Slab extends Depth {
  readonly normal: readonly number[];
}

/** Each plane may give two facets, and `facetsOf` keeps them all. */
const MAX_PLANES = 100_000;
/** Many choices of columns may span one plane, but past this many there is no use in starting. */
const MAX_CHOICES = 1e9;
const PLANES = { distinct: true, maxPlanes: MAX_PLANES };

/**
 * Visits the slabs whose intersection is the set, and returns false past the limit on work. Each facet of a zonotope is
 * parallel to one fewer actuators than there are axes. A flat set is in a slab of no thickness along each axis that it
 * lacks. `visit` is handed the same object each time, so it must copy what it keeps.
 */
export function eachSlab(set: AttainableSet, visit: (slab: Slab) => void): boolean {
  const { B } = set;
  const actuators = set.lo.length;
  const edges = movers(set);
  // Elimination turns the unit columns, which come last, into the plane's normal.
  const elimination = new Elimination(B, rowScales(B, edges), B.length);
  const candidates = edges.slice();
  for (let i = 0; i < B.length; i++) candidates.push(actuators + i);
  for (const j of elimination.independent(candidates)) if (j >= actuators) edges.push(j);
  if (choose(edges.length, B.length - 1) > MAX_CHOICES) return false;

  const slab = { normal: B.map(() => NaN), ahead: NaN, behind: NaN };
  const visitPlane = (heights: Float64Array): void => {
    for (let i = 0; i < B.length; i++) slab.normal[i] = heights[actuators + i];
    measureDepth(set, heights, slab);
    visit(slab);
  };
  return elimination.eachPlane(edges, visitPlane, PLANES);
}

/** The half-spaces whose intersection is the set, or null past the limit on work. An unbounded side has no facet. */
export function facetsOf(set: AttainableSet): Facet[] | null {
  const facets: Facet[] = [];
  const addBothSides = ({ normal, ahead, behind }: Slab): void => {
    if (ahead < Infinity) facets.push({ normal: normal.slice(), offset: ahead });
    if (behind < Infinity) facets.push({ normal: normal.map((part) => -part), offset: behind });
  };
  return eachSlab(set, addBothSides) ? facets : null;
}
