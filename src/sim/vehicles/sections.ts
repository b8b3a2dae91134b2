/** A vehicle's attainable set as pictures, and a signal to try it with. */
import { facetsOf } from "../core/attainable/facets.js";
import { pseudoInverseFacets } from "../core/attainable/inverse-share.js";
import { type Plane, projection, slice } from "../core/attainable/outline.js";
import { type AttainableSet, dot, extent, isBounded, type Point } from "../core/attainable/set.js";
import { volumeOf } from "../core/attainable/volume.js";
import { sin, TAU } from "../core/math/portable.js";
import type { Series } from "./allocate.js";

export interface Section {
  readonly plane: Plane;
  /** The projection. */
  readonly shadow: readonly Point[];
  /** The slice, the intact vehicle's, and the part that the pseudo-inverse reaches. Empty where there is none. */
  readonly cut: readonly Point[];
  readonly intact: readonly Point[];
  readonly inverse: readonly Point[];
}

/** Where a vehicle works: zero on each axis that it can push both ways, and mid-range on the others, such as lift. */
export function workingPoint(set: AttainableSet): number[] {
  return set.B.map((_, i) => {
    const [least, most] = extent(set, i);
    return (least < 0 && most > 0) || most - least === Infinity ? 0 : (least + most) / 2;
  });
}

/** Cuts through `at` in each plane. There are none of an unbounded set. */
export function sections(
  set: AttainableSet,
  intact: AttainableSet,
  planes: readonly Plane[],
  at: readonly number[],
): Section[] {
  if (!isBounded(set)) return [];
  const facets = facetsOf(set);
  const whole = isBounded(intact) ? facetsOf(intact) : null;
  const inverse = volumeOf(set).dimension === set.B.length ? pseudoInverseFacets(set) : null;
  return planes.map((plane) => ({
    plane,
    shadow: projection(set, plane),
    cut: facets ? slice(set, facets, plane, at) : [],
    intact: whole ? slice(intact, whole, plane, at) : [],
    inverse: inverse ? slice(set, inverse, plane, at) : [],
  }));
}

const SWELL_DEMANDS = 400;

/** Each axis swings about the working point at its own pace, from nothing up to its whole reach. */
export function swell(set: AttainableSet): Series {
  const centre = workingPoint(set);
  return set.B.map((row, i) => {
    const [least, most] = extent(set, i);
    const reach = Math.min(most - centre[i], centre[i] - least);
    const size = reach > 0 && reach < Infinity ? reach : Math.sqrt(dot(row, row));
    return Float64Array.from({ length: SWELL_DEMANDS }, (_, k) => {
      const part = k / (SWELL_DEMANDS - 1);
      return centre[i] + part * size * sin(TAU * (3 + (i % 8)) * part + i);
    });
  });
}
