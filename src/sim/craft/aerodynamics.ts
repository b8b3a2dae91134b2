import { add, dot, norm, scale, unit, type Vec3, ZERO } from "../core/math/vec3.js";
import { airAt, type Atmosphere, geopotential } from "./atmosphere.js";

/** The hull's frontal area in m², and its nose's radius in m. */
const AREA = 6;
const NOSE_RADIUS = 1.4;
/** The drag coefficient at rest, and what it gains by hypersonic speed. */
const SLOW_DRAG = 0.5;
const WAVE_DRAG = 0.7;
/** The shares of drag and of heating that full plasma takes away. */
export const PLASMA_DRAG_RELIEF = 0.3;
const PLASMA_HEAT_RELIEF = 0.5;
/** What the skin radiates to in vacuum, in K. */
const SPACE_TEMPERATURE = 200;

export interface Aerodynamics {
  readonly density: number;
  readonly ambientTemperature: number;
  readonly mach: number;
  readonly dragCoefficient: number;
  /** Drag over the square of speed, with no plasma, in kg/m. */
  readonly dragFactor: number;
  readonly dynamicPressure: number;
  /** W/m² at the nose. */
  readonly heatFlux: number;
  readonly drag: Vec3;
  readonly lift: Vec3;
}

const VACUUM: Aerodynamics = {
  density: 0,
  ambientTemperature: SPACE_TEMPERATURE,
  mach: 0,
  dragCoefficient: SLOW_DRAG,
  dragFactor: 0,
  dynamicPressure: 0,
  heatFlux: 0,
  drag: ZERO,
  lift: ZERO,
};

/** What still air does to the hull. `plasma` is the granted level, from 0 to 1. */
export function aerodynamics(
  atmosphere: Atmosphere | null,
  altitude: number,
  velocity: Vec3,
  up: Vec3,
  liftRatio: number,
  plasma: number,
): Aerodynamics {
  if (atmosphere === null) return VACUUM;
  const air = airAt(atmosphere, geopotential(atmosphere, altitude));
  if (air === null) return VACUUM;
  const speed = norm(velocity);
  const ahead = unit(velocity);
  const mach = speed / air.soundSpeed;
  const dragCoefficient = SLOW_DRAG + WAVE_DRAG * (1 - 1 / (1 + mach * mach));
  const dragFactor = 0.5 * air.density * AREA * dragCoefficient;
  const bareDrag = dragFactor * speed * speed;
  const bareHeat = atmosphere.heating * Math.sqrt(air.density / NOSE_RADIUS) * speed * speed * speed;
  return {
    density: air.density,
    ambientTemperature: air.temperature,
    mach,
    dragCoefficient,
    dragFactor,
    dynamicPressure: 0.5 * air.density * speed * speed,
    heatFlux: bareHeat * (1 - PLASMA_HEAT_RELIEF * plasma),
    drag: scale(ahead, -bareDrag * (1 - PLASMA_DRAG_RELIEF * plasma)),
    // The part of "up" that lies across the path. It fades out in vertical flight, where lift has no side to choose.
    lift: scale(add(up, ahead, -dot(up, ahead)), liftRatio * bareDrag),
  };
}
