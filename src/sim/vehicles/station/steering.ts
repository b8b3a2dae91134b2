/** Works out how an unseen vehicle can be steered: which axes it controls, how hard, and whether it must tilt to move. */
import { FILE_ROUNDING, rejection } from "../../core/attainable/flatness.js";
import { dot, extent, lengthOf, travelOf } from "../../core/attainable/set.js";
import { activeSet } from "../../core/solver/active-set.js";
import { ExactAllocator } from "../exact-allocator.js";
import { BODY_AXES, bodyAxisOf, FX, FY, FZ, MX, MY, MZ } from "../axes.js";
import { holdingWrench, netWeight } from "../body.js";
import { rowStrengths } from "../ridge.js";
import type { Vehicle } from "../vehicle.js";
import type { Plant } from "./plant.js";

/** Each list has an entry for each of the six axes. */
export interface Steering {
  /** Whether it points its lift to move sideways, as a multirotor does. */
  readonly tilts: boolean;
  /** Whether the controller closes a loop on the axis through the allocator. */
  readonly steered: readonly boolean[];
  readonly trim: readonly number[];
  /** The least and the most that the intact vehicle can give. */
  readonly extents: readonly (readonly [number, number])[];
  /** How far from the trim it can go, the weaker way, while it holds the other steered axes. */
  readonly authority: readonly number[];
  /** The vehicle with the weights and the ridge that the flight's allocator uses. */
  readonly weighted: Vehicle;
}

/** A vehicle tilts if thrust carries this share of its weight, and it cannot push sideways with this share of that thrust. */
const MIN_LIFT = 0.1;
const MIN_SIDEWAYS = 0.25;
/** An axis is steered if this share of its row is independent of the axes that were chosen before it. */
const MIN_INDEPENDENT = 0.05;
/** A hull that rights itself is left to do so, unless it has thrusters that are really for roll or pitch. */
const MIN_INDEPENDENT_IF_RIGHTING = 0.5;
/** An axis that is not steered keeps this share of its weight, so that thrust there is avoided where that costs nothing. */
const UNSTEERED_WEIGHT = 0.01;
/** The default ridge, as a share of the weakest steered row's strength. */
const RIDGE_SHARE = 1e-5;
/** The weight of the axes that are held while another's reach is measured. */
const HOLD = 1e3;

/** Goes through the axes in order, and takes each that adds a direction of its own. */
function independentAxes(rows: readonly number[][], order: readonly number[], rights: boolean): number[] {
  const floor = FILE_ROUNDING * Math.max(...rows.map(lengthOf));
  const basis: number[][] = [];
  return order.filter((axis) => {
    const own = basis.reduce(rejection, rows[axis]);
    const share = rights && (axis === MX || axis === MY) ? MIN_INDEPENDENT_IF_RIGHTING : MIN_INDEPENDENT;
    return lengthOf(own) > Math.max(floor, share * lengthOf(rows[axis])) && basis.push(own) > 0;
  });
}

/** How far the vehicle can go from the trim on one axis, the weaker way, with the axes in `held` kept there. */
function reachOf(vehicle: Vehicle, trim: readonly number[], axis: number, held: readonly number[]): number {
  const places = vehicle.axes.map(bodyAxisOf);
  const row = places.indexOf(axis);
  if (row < 0) return 0;
  const weights = vehicle.B.map(
    (entries, i) => (i === row ? 1 : held.includes(places[i]) ? HOLD : 0) / (lengthOf(entries) || 1),
  );
  const priority = [[...places.keys()]];
  const allocator = new ExactAllocator({ ...vehicle, weights, priority, ridge: 0 }, activeSet);
  const reaches = extent(vehicle, row).map((end, side) => {
    if (!Number.isFinite(end)) return Infinity;
    allocator.allocate(places.map((place) => (place === axis ? end : trim[place])));
    return (side === 0 ? -1 : 1) * (dot(vehicle.B[row], [...allocator.commands]) - trim[axis]);
  });
  return Math.max(0, Math.min(...reaches));
}

/** `yawWeight` multiplies the weight of mz. */
export function steeringOf(vehicle: Vehicle, { body, inertia, mass }: Plant, yawWeight: number): Steering {
  const places = vehicle.axes.map(bodyAxisOf);
  const trim = holdingWrench(body);
  // Moments are divided by the radius of gyration, so that a vehicle scaled in size flies in the same way.
  const radius = Math.sqrt((inertia[0].x + inertia[1].y + inertia[2].z) / (mass.x + mass.y + mass.z));
  const perUnit = (axis: number): number => (axis >= MX ? 1 / radius : 1);
  const travel = travelOf(vehicle);
  const rows = BODY_AXES.map((_, axis) => {
    const row = places.indexOf(axis);
    return travel.map((span, j) =>
      row < 0 || vehicle.weights[row] === 0 ? 0 : vehicle.B[row][j] * span * perUnit(axis),
    );
  });

  const lift = Math.abs(netWeight(body));
  const rights = body.buoyancy > 0 && body.centreOfBuoyancy.z < body.centreOfMass.z;
  const lifting = independentAxes(rows, [FZ, MX, MY, MZ], false);
  const tilts =
    lift > MIN_LIFT * body.mass * body.gravity &&
    [FZ, MX, MY].every((axis) => lifting.includes(axis)) &&
    [FX, FY].some((axis) => reachOf(vehicle, trim, axis, [FX, FY, ...lifting]) < MIN_SIDEWAYS * lift);
  const chosen = tilts ? lifting : independentAxes(rows, [MZ, FX, FY, FZ, MX, MY], rights);
  const steered = BODY_AXES.map((_, axis) => chosen.includes(axis));

  const extents = BODY_AXES.map((_, axis): [number, number] =>
    places.includes(axis) ? extent(vehicle, places.indexOf(axis)) : [0, 0],
  );
  // One that is at the edge of its reach, or can push only one way, still has some authority.
  const authority = extents.map(([least, most], axis) =>
    steered[axis] ? Math.max(reachOf(vehicle, trim, axis, chosen), 0.05 * (most - least)) : 0,
  );

  const scaled = {
    ...vehicle,
    weights: places.map((axis, i) => vehicle.weights[i] * perUnit(axis) * (steered[axis] ? 1 : UNSTEERED_WEIGHT)),
  };
  const strengths = rowStrengths(scaled).filter((_, i) => steered[places[i]]);
  const weighted = {
    ...scaled,
    weights: scaled.weights.map((weight, i) => (places[i] === MZ ? weight * yawWeight : weight)),
    ridge: vehicle.ridge ?? (strengths.length > 0 ? RIDGE_SHARE * Math.min(...strengths) : 1),
  };
  return { tilts, steered, trim, extents, authority, weighted };
}
