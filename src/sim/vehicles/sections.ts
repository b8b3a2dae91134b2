/** A vehicle's attainable set as pictures. */
import { facetsOf } from "../core/attainable/facets.js";
import { pseudoInverseFacets } from "../core/attainable/inverse-share.js";
import { type Plane, projection, slice } from "../core/attainable/outline.js";
import { isBounded, type Point } from "../core/attainable/set.js";
import { volumeOf } from "../core/attainable/volume.js";
import { cos, sin } from "../core/math/portable.js";
import { extentOf, reachOf, swivelSetOf } from "./gimbals.js";
import type { Vehicle } from "./vehicle.js";

export interface Section {
  readonly plane: Plane;
  /** The projection. Empty if a gimbal can swing. */
  readonly shadow: readonly Point[];
  /** The slice, the intact vehicle's, and the part that the pseudo-inverse reaches. Empty where there is none. */
  readonly cut: readonly Point[];
  readonly intact: readonly Point[];
  readonly inverse: readonly Point[];
}

/** Each gives two points of an outline. */
const LINES = 24;

/** Gives a vehicle's cut in a plane. With gimbals it joins the farthest attainable points on lines through `at`. */
function cutter(vehicle: Vehicle, at: readonly number[]): (plane: Plane) => Point[] {
  if (!isBounded(vehicle)) return () => [];
  const reach = swivelSetOf(vehicle) && reachOf(vehicle);
  if (!reach) {
    const facets = facetsOf(vehicle);
    return (plane) => (facets ? slice(vehicle, facets, plane, at) : []);
  }
  return ([x, y]) => {
    const [width, height] = [x, y].map((axis) => extentOf(vehicle, axis)).map(([least, most]) => most - least || 1);
    const ends = Array.from({ length: LINES }, (_, k) => {
      const [dx, dy] = [width * cos((Math.PI * k) / LINES), height * sin((Math.PI * k) / LINES)];
      const found = reach(
        at.map((_, i) => (i === x ? dx : i === y ? dy : 0)),
        at,
      );
      return found ? [found.map((t): Point => [at[x] + t * dx, at[y] + t * dy])] : [];
    }).flat();
    return [...ends.map(([, far]) => far), ...ends.map(([near]) => near)];
  };
}

/** Cuts through `at` in each plane. There are none of an unbounded set. */
export function sections(set: Vehicle, intact: Vehicle, planes: readonly Plane[], at: readonly number[]): Section[] {
  if (!isBounded(set)) return [];
  const [cut, whole] = [cutter(set, at), cutter(intact, at)];
  const swings = swivelSetOf(set) !== null;
  const hasInverse = !swings && set.columns.length === set.actuators.length && volumeOf(set).dimension === set.B.length;
  const inverse = hasInverse ? pseudoInverseFacets(set) : null;
  return planes.map((plane) => {
    const outline = cut(plane);
    return {
      plane,
      shadow: swings ? [] : projection(set, plane),
      cut: outline,
      intact: set.damage ? whole(plane) : outline,
      inverse: inverse ? slice(set, inverse, plane, at) : [],
    };
  });
}
