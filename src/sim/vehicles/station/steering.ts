/** Works out how an unseen vehicle can be steered: which axes it controls, how hard, and whether it must tilt to move. */
import { clamp } from "../../core/math/portable.js";
import { BODY_AXES, bodyAxisOf, FX, FY, FZ, MX, MY, MZ } from "../axes.js";
import { holdingWrench } from "../body.js";
import { effectRows, independentAxes, LIFTING, liftOf, mustTilt, rightsItself, roomOn } from "../control-axes.js";
import { extentOf } from "../gimbals.js";
import { rowStrengths, sparing } from "../ridge.js";
import type { Vehicle } from "../vehicle.js";
import type { Airframe } from "./autopilot.js";
import type { Plant } from "./plant.js";

export interface Steering extends Pick<Airframe, "tilts" | "steered" | "trim" | "extents" | "authority"> {
  /** The vehicle with the weights and the ridge that the flight's allocator uses. */
  readonly weighted: Vehicle;
}

/** An axis that is not steered keeps this share of its weight, so that thrust there is avoided where that costs nothing. */
const UNSTEERED_WEIGHT = 0.01;
/** The default ridge, as a share of the weakest steered row's strength. */
const RIDGE_SHARE = 1e-5;
/** A shortfall counts once it is this share of the axis's authority. */
const NOTICEABLE = 0.01;

/** `yawWeight` multiplies the weight of mz. */
export function steeringOf(vehicle: Vehicle, { body, inertia, mass, isLevel }: Plant, yawWeight: number): Steering {
  const places = vehicle.axes.map(bodyAxisOf);
  const trim = holdingWrench(body);
  // Moments are divided by the radius of gyration, so that a vehicle scaled in size flies in the same way.
  const radius = Math.sqrt((inertia[0].x + inertia[1].y + inertia[2].z) / (mass.x + mass.y + mass.z));
  const perUnit = (axis: number): number => (axis >= MX ? 1 / radius : 1);
  const rows = effectRows(vehicle, radius);

  const lifting = independentAxes(rows, LIFTING, false);
  const tilts =
    liftOf(body) > 0 && [FZ, MX, MY].every((axis) => lifting.includes(axis)) && mustTilt(vehicle, trim, lifting);
  const chosen = tilts
    ? lifting
    : independentAxes(rows, [MZ, FX, FY, FZ, ...(isLevel ? [] : [MX, MY])], rightsItself(body));
  const steered = BODY_AXES.map((_, axis) => chosen.includes(axis));

  const extents = BODY_AXES.map((_, axis): [number, number] =>
    places.includes(axis) ? extentOf(vehicle, places.indexOf(axis)) : [0, 0],
  );
  // One that is at the edge of its reach, or can push only one way, still has some authority.
  const authority = extents.map(([least, most], axis) =>
    steered[axis] ? Math.max(Math.min(...roomOn(vehicle, trim, axis, chosen)), 0.05 * (most - least)) : 0,
  );

  const scaled = {
    ...vehicle,
    weights: places.map((axis, i) => vehicle.weights[i] * perUnit(axis) * (steered[axis] ? 1 : UNSTEERED_WEIGHT)),
  };
  const strengths = rowStrengths(scaled).filter((_, i) => steered[places[i]]);
  const weighted = {
    ...scaled,
    weights: scaled.weights.map((weight, i) => (places[i] === MZ ? weight * yawWeight : weight)),
    ridge: vehicle.ridge ?? (strengths.length > 0 ? sparing(scaled, RIDGE_SHARE * Math.min(...strengths)) : 1),
  };
  return { tilts, steered, trim, extents, authority, weighted };
}

/** Writes what the allocator is asked for: a demand cut down to the intact vehicle's extents, and the trim where it is not steered. */
export function limitDemand({ steered, extents, trim }: Airframe, demand: Float64Array, limited: Float64Array): void {
  for (let axis = 0; axis < 6; axis++) {
    limited[axis] = steered[axis] ? clamp(demand[axis], extents[axis][0], extents[axis][1]) : trim[axis];
  }
}

/** What a demand lacked on one axis, or 0 if that is too little to notice or the axis is not steered. */
export function shortOf(airframe: Airframe, demand: Float64Array, achieved: Float64Array, axis: number): number {
  const short = demand[axis] - achieved[axis];
  return airframe.steered[axis] && Math.abs(short) > NOTICEABLE * airframe.authority[axis] ? short : 0;
}
