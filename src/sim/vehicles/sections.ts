/** A vehicle's attainable set as pictures. */
import { facetsOf } from "../core/attainable/facets.js";
import { pseudoInverseFacets } from "../core/attainable/inverse-share.js";
import { type Plane, projection, slice } from "../core/attainable/outline.js";
import { isBounded, type Point } from "../core/attainable/set.js";
import { volumeOf } from "../core/attainable/volume.js";
import type { Vehicle } from "./vehicle.js";

export interface Section {
  readonly plane: Plane;
  /** The projection. */
  readonly shadow: readonly Point[];
  /** The slice, the intact vehicle's, and the part that the pseudo-inverse reaches. Empty where there is none. */
  readonly cut: readonly Point[];
  readonly intact: readonly Point[];
  readonly inverse: readonly Point[];
}

/** Cuts through `at` in each plane. There are none of an unbounded set. */
export function sections(set: Vehicle, intact: Vehicle, planes: readonly Plane[], at: readonly number[]): Section[] {
  if (!isBounded(set)) return [];
  const facets = facetsOf(set);
  const whole = isBounded(intact) ? facetsOf(intact) : null;
  const hasInverse = volumeOf(set).dimension === set.B.length && set.columns.length === set.actuators.length;
  const inverse = hasInverse ? pseudoInverseFacets(set) : null;
  return planes.map((plane) => ({
    plane,
    shadow: projection(set, plane),
    cut: facets ? slice(set, facets, plane, at) : [],
    intact: whole ? slice(intact, whole, plane, at) : [],
    inverse: inverse ? slice(set, inverse, plane, at) : [],
  }));
}
