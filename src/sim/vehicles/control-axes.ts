/** Which of the six axes a vehicle must control, and which it can. */
import { FILE_ROUNDING, rejection } from "../core/attainable/flatness.js";
import { lengthOf, travelOf } from "../core/attainable/set.js";
import { norm } from "../core/math/vec3.js";
import { activeSet } from "../core/solver/active-set.js";
import { BODY_AXES, bodyAxisOf, FX, FY, FZ, MX, MY, MZ } from "./axes.js";
import { type Body, holdingWrench, netWeight } from "./body.js";
import { ExactAllocator } from "./exact-allocator.js";
import { extentOf, spanOf } from "./gimbals.js";
import { TurningMatrix } from "./matrix.js";
import type { Vehicle } from "./vehicle.js";

/** A vehicle flies if thrust carries this share of its weight. It tilts if it cannot push sideways with this share of that. */
const MIN_LIFT = 0.1;
const MIN_SIDEWAYS = 0.25;
/** An axis can be steered if this share of its row is independent of the axes that were chosen before it. */
const MIN_INDEPENDENT = 0.05;
/** A hull that rights itself is left to do so, unless it has thrusters that are really for roll or pitch. */
const MIN_INDEPENDENT_IF_RIGHTING = 0.5;
/** The weight of the axes that are held while another's reach is measured. */
const HOLD = 1e3;

/** The axes of a vehicle that points its lift to move sideways, in the order in which they matter. */
export const LIFTING: readonly number[] = [FZ, MX, MY, MZ];

export function rightsItself({ buoyancy, centreOfBuoyancy, centreOfMass }: Body): boolean {
  return buoyancy > 0 && centreOfBuoyancy.z < centreOfMass.z;
}

/** The weight that its thrust must carry, in N, or 0 if that is a small part of it. */
export function liftOf(body: Body): number {
  const lift = Math.abs(netWeight(body));
  return lift > MIN_LIFT * body.mass * body.gravity ? lift : 0;
}

/** What the actuators can do on each of the six axes, with moments divided by `radius`. Zero on an axis of weight 0. */
export function effectRows(vehicle: Vehicle, radius: number): number[][] {
  const places = vehicle.axes.map(bodyAxisOf);
  const span = spanOf(vehicle);
  const travel = travelOf(span);
  return BODY_AXES.map((_, axis) => {
    const row = places.indexOf(axis);
    const gain = row < 0 || vehicle.weights[row] === 0 ? 0 : axis >= MX ? 1 / radius : 1;
    return travel.map((length, j) => gain && span.B[row][j] * length * gain);
  });
}

/** Goes through the axes in order, and takes each that adds a direction of its own. */
export function independentAxes(rows: readonly number[][], order: readonly number[], rights: boolean): number[] {
  const floor = FILE_ROUNDING * Math.max(...rows.map(lengthOf));
  const basis: number[][] = [];
  return order.filter((axis) => {
    const own = basis.reduce(rejection, rows[axis]);
    const share = rights && (axis === MX || axis === MY) ? MIN_INDEPENDENT_IF_RIGHTING : MIN_INDEPENDENT;
    return lengthOf(own) > Math.max(floor, share * lengthOf(rows[axis])) && basis.push(own) > 0;
  });
}

/** How far the vehicle can go from the trim on one axis, down and up, with the axes in `held` kept there. */
export function roomOn(vehicle: Vehicle, trim: readonly number[], axis: number, held: readonly number[]): number[] {
  const places = vehicle.axes.map(bodyAxisOf);
  const row = places.indexOf(axis);
  if (row < 0) return [0, 0];
  const { B, turning } = vehicle;
  const lengths = B.map((entries, i) =>
    lengthOf(turning ? Object.values(turning).flatMap((part) => part[i]) : entries),
  );
  const weights = lengths.map((length, i) => (i === row ? 1 : held.includes(places[i]) ? HOLD : 0) / (length || 1));
  const priority = [[...places.keys()]];
  const allocator = new ExactAllocator({ ...vehicle, weights, priority, ridge: 0 }, activeSet);
  const matrix = new TurningMatrix(vehicle);
  return extentOf(vehicle, row).map((end, side) => {
    if (!Number.isFinite(end)) return Infinity;
    allocator.allocate(places.map((place) => (place === axis ? end : trim[place])));
    matrix.turnTo(allocator.angles);
    return Math.max(0, (side === 0 ? -1 : 1) * (matrix.effect(row, allocator.commands) - trim[axis]));
  });
}

/** Whether it must tilt to move, for want of a push to each side while it holds the trim on the axes in `held`. */
export function mustTilt(vehicle: Vehicle, trim: readonly number[], held: readonly number[]): boolean {
  const enough = MIN_SIDEWAYS * Math.abs(trim[FZ]);
  return [FX, FY].some((axis) => Math.min(...roomOn(vehicle, trim, axis, [FX, FY, ...held])) < enough);
}

/**
 * The axes that an intact vehicle must control to stay where it is, whether or not it can. A file's own `axes` are
 * taken at their word. `trim` has a number for each of the six axes, and stands for the weight of one with no body.
 */
export function neededAxes(vehicle: Vehicle, trim: readonly number[]): readonly string[] {
  const { axes, ownAxes, body, thrusters } = vehicle;
  if (ownAxes || !thrusters) return axes;
  const named = (places: readonly number[]): string[] => BODY_AXES.filter((_, axis) => places.includes(axis));
  const flies = body ? liftOf(body) > 0 : trim[FZ] !== 0;
  const rights = body !== null && rightsItself(body);
  const reach = thrusters.reduce((sum, { position }) => sum + norm(position), 0) / thrusters.length;
  const rows = effectRows(vehicle, reach || 1);
  const isLevel = lengthOf(rows[FZ]) <= FILE_ROUNDING * Math.max(lengthOf(rows[FX]), lengthOf(rows[FY]));
  if (!flies && (isLevel || (body?.heaveStiffness ?? 0) > 0)) return named([FX, FY, MZ]);
  if (rights) return named([FX, FY, FZ, MZ, ...independentAxes(rows, [MZ, FX, FY, FZ, MX, MY], true)]);
  return flies && mustTilt(vehicle, trim, LIFTING) ? named(LIFTING) : BODY_AXES;
}

/**
 * Whether its surroundings keep it level, as water does a boat or a table does an air sled. That is so if it need not
 * control roll and pitch, and its body gives no centre of buoyancy above or below the centre of mass to work them out from.
 */
export function isKeptLevel(vehicle: Vehicle, body: Body): boolean {
  if (body.buoyancy > 0 && body.centreOfBuoyancy.z !== body.centreOfMass.z) return false;
  const needed = neededAxes(vehicle, holdingWrench(body)).map(bodyAxisOf);
  return !needed.includes(MX) && !needed.includes(MY);
}
