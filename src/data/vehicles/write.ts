/** Writes a vehicle as a vehicle file, which reads back to the same numbers. */
import { dot, norm, type Vec3 } from "../../sim/core/math/vec3.js";
import { InputError } from "../../sim/probe/input-error.js";
import { type Body, STANDARD_GRAVITY } from "../../sim/vehicles/body.js";
import { vehicleKind } from "../../sim/vehicles/file/vehicle-file.js";
import type { Thruster } from "../../sim/vehicles/thruster.js";
import type { Vehicle, VehicleGimbal } from "../../sim/vehicles/vehicle.js";
import { findPart } from "../catalog/stock-ships.js";
import { yamlText } from "../write/yaml-text.js";
import { readStructured } from "../read/structured.js";

type Keys = Record<string, unknown>;

/** A body for a vehicle whose file has none, or new figures for the one that it has. */
export interface BodyFigures {
  /** In kg. */
  readonly mass?: number;
  /** The three moments of inertia or their matrix, in kg·m². They are estimated if this is "estimate", or if nothing gives them. */
  readonly inertia?: readonly number[] | readonly (readonly number[])[] | "estimate";
  /** In m/s². 0 is in orbit. */
  readonly gravity?: number;
  /** In N. */
  readonly buoyancy?: number;
}

const listOf = ({ x, y, z }: Vec3): number[] => [x, y, z];
/** Undefined, which leaves the key out, if every number is the default. */
const unless = <T extends number | readonly number[]>(usual: number, value: T): T | undefined =>
  [value].flat().every((item) => item === usual) ? undefined : value;
const limitsOf = (limits: readonly number[]): (number | null)[] =>
  limits.map((limit) => (Number.isFinite(limit) ? limit : null));

function bodyKeys(body: Body): Keys {
  const rows = body.inertia?.map(listOf);
  const isDiagonal = rows?.every((row, i) => row.every((value, j) => i === j || value === 0));
  const [centreOfMass, centreOfBuoyancy] = [body.centreOfMass, body.centreOfBuoyancy].map(listOf);
  return {
    mass: body.mass,
    inertia: isDiagonal ? rows?.map((row, i) => row[i]) : rows,
    gravity: unless(STANDARD_GRAVITY, body.gravity),
    centreOfMass: unless(0, centreOfMass),
    buoyancy: unless(0, body.buoyancy),
    centreOfBuoyancy: centreOfBuoyancy.join() === centreOfMass.join() ? undefined : centreOfBuoyancy,
    heaveStiffness: unless(0, body.heaveStiffness),
    linearDrag: unless(0, body.linearDrag),
    quadraticDrag: unless(0, body.quadraticDrag),
    addedMass: unless(0, body.addedMass),
  };
}

function thrusterKeys({ name, position, direction, force, torqueRatio, lag, ...more }: Thruster): Keys {
  const { minPulse, azimuth, curve } = more;
  return {
    name,
    position: listOf(position),
    direction: listOf(direction),
    force,
    torqueRatio: unless(0, torqueRatio),
    lag: unless(0, lag),
    minPulse: minPulse ?? undefined,
    azimuth: azimuth ? listOf(azimuth) : undefined,
    curve: curve ?? undefined,
  };
}

function gimbalKeys({ name, members, axis, range, rate, forbidden }: VehicleGimbal, { actuators }: Vehicle): Keys {
  return {
    name,
    members: members.map((member) => actuators[member]),
    axis: listOf(axis),
    range: range && range[0] === -range[1] ? range[1] : (range ?? undefined),
    rate: rate ?? undefined,
    forbidden: forbidden.length > 0 ? forbidden : undefined,
  };
}

/** That of a uniform, level disc whose rim is as far out as the thrusters are, on average. */
function discInertia({ name, thrusters }: Vehicle, mass: number): number[] {
  if (!thrusters?.some(({ position }) => norm(position) > 0)) {
    throw new InputError(`the inertia of ${name} cannot be estimated without its thrusters' positions; give it`);
  }
  const square = thrusters.reduce((sum, { position }) => sum + dot(position, position), 0) / thrusters.length;
  return [0.25, 0.25, 0.5].map((share) => Number((share * mass * square).toPrecision(3)));
}

/** Figures that a vehicle file could not hold, such as a mass of 0, are refused. */
export function vehicleText(vehicle: Vehicle, figures: BodyFigures = {}): string {
  const { axes, thrusters, priority, rates } = vehicle;
  // A matrix cannot hold a ship's gimbals.
  const gimbals = thrusters ? vehicle.gimbals : [];
  const leftOut = [...vehicle.leftOut, ...(thrusters ? [] : vehicle.gimbals.map(({ name }) => `the swing of ${name}`))];
  const given = Object.fromEntries(Object.entries(figures).filter(([, value]) => value !== undefined));
  const body: Keys = { ...(vehicle.body && bodyKeys(vehicle.body)), ...given };
  const estimated = body.inertia === "estimate" || (figures.mass !== undefined && body.inertia === undefined);
  if (estimated) body.inertia = discInertia(vehicle, Number(body.mass));

  const slews = rates && (gimbals.length === 0 || [...rates.lo, ...rates.hi].some(Number.isFinite));
  const matrix = { actuators: vehicle.actuators, B: vehicle.B, umin: limitsOf(vehicle.lo), umax: limitsOf(vehicle.hi) };
  const keys = {
    format: 1,
    name: vehicle.name,
    source: vehicle.source,
    licence: vehicle.licence,
    leftOut: leftOut.length > 0 ? leftOut : undefined,
    placeholders: vehicle.placeholders.length > 0 ? vehicle.placeholders : undefined,
    px4: vehicle.px4 ?? undefined,
    axes: vehicle.ownAxes ? axes : undefined,
    body: Object.keys(body).length > 0 ? body : undefined,
    ...(thrusters ? { thrusters: thrusters.map(thrusterKeys) } : matrix),
    gimbals: gimbals.length > 0 ? gimbals.map((gimbal) => gimbalKeys(gimbal, vehicle)) : undefined,
    trim: vehicle.trim ?? undefined,
    weights: unless(1, vehicle.weights),
    ridge: vehicle.ridge ?? undefined,
    effort: unless(1, vehicle.effort),
    preferred: unless(0, vehicle.preferred),
    priority: priority.length > 1 ? priority.map((group) => group.map((i) => axes[i])) : undefined,
    ...(slews && { rateMin: limitsOf(rates.lo), rateMax: limitsOf(rates.hi) }),
    dt: rates?.dt,
  };
  const comment = "Positions and directions are forward, right and down, in metres. Forces are in newtons.";
  const text = yamlText(keys, thrusters ? comment : undefined);
  if (Object.keys(given).length > 0)
    vehicleKind.read(
      readStructured("", text, (data) => data),
      findPart,
    );
  return estimated
    ? text.replace(/^ {2}inertia: .*/m, "$& # estimated, as a uniform disc that reaches the thrusters")
    : text;
}
