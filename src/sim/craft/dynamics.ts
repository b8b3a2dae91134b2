/** The f of x′ = f(x, u, p): the six forces, and what they do to the craft and its pilot. */
import { cos, radians, sin } from "../core/math/portable.js";
import { add, cross, dot, norm, scale, sub, unit, vec, type Vec3 } from "../core/math/vec3.js";
import { aerodynamics } from "./aerodynamics.js";
import { type Controls, COUPLER, EM, PLASMA, THRUST } from "./controls.js";
import { wearRates } from "./limits.js";
import type { Loads } from "./loads.js";
import type { Settings } from "./params.js";
import type { Planet } from "./planets.js";
import { couplingStrength, resonatorRates } from "./resonator.js";
import type { State } from "./state.js";

export type { Loads };

/** Newtons at full throttle. */
export const FULL_THRUST = 40_000;
const STANDARD_GRAVITY = 9.80665;

/** What is held through a step: the parameters, the applied axes, and each consumer's grant ratio. */
export interface Held {
  readonly settings: Settings;
  readonly planet: Planet;
  readonly applied: Controls;
  readonly ratio: Float64Array;
}

function attraction(gm: number, toward: Vec3): Vec3 {
  const distance = norm(toward);
  return scale(toward, gm / (distance * distance * distance));
}

function gravityOf({ planet, settings }: Held, position: Vec3): Vec3 {
  let total = attraction(-planet.gm, position);
  if (!settings.neighbours) return total;
  for (const { gm, distance } of planet.neighbours) {
    // The frame falls toward each neighbour along with the planet, which leaves the difference: the tide.
    const body = vec(distance, 0, 0);
    total = add(total, sub(attraction(gm, sub(body, position)), attraction(gm, body)));
  }
  return total;
}

function axisOf({ yaw, pitch }: Controls, up: Vec3): Vec3 {
  // Right over a pole no way is east, so any level one serves.
  const east = up.x === 0 && up.y === 0 ? vec(0, 1, 0) : unit(vec(-up.y, up.x, 0));
  const heading = add(scale(east, cos(radians(yaw))), cross(east, up), sin(radians(yaw)));
  return add(scale(up, sin(radians(pitch))), heading, cos(radians(pitch)));
}

export function loadsAt(held: Held, state: State): Loads {
  const { settings, planet, applied, ratio } = held;
  const { position, velocity } = state;
  const altitude = norm(position) - planet.radius;
  const up = unit(position);
  const axis = axisOf(applied, up);

  // The coupler is fiction. In phase it cancels the part of gravity along the axis; in quadrature it pushes sideways.
  const gravity = gravityOf(held, position);
  const coupling = applied.amplitude * couplingStrength(state) * ratio[COUPLER];
  const phi = radians(applied.phase) + state.phaseError;
  const coupled = add(scale(axis, cos(phi) * dot(gravity, axis)), cross(axis, gravity), sin(phi));
  const effectiveGravity = add(gravity, coupled, -settings.couplerGain * coupling);

  const plasma = applied.plasma * ratio[PLASMA];
  const aero = aerodynamics(planet.atmosphere, altitude, velocity, up, settings.liftRatio, plasma);
  const thrust = scale(axis, FULL_THRUST * applied.throttle * ratio[THRUST]);
  const charge = settings.charge * applied.em * ratio[EM];
  const field = add(vec(settings.electricField, 0, 0), cross(velocity, vec(settings.magneticField, 0, 0)));
  const em = scale(field, charge);

  // The pilot falls with effective gravity, and feels the rest.
  const felt = scale(add(add(aero.drag, aero.lift), add(thrust, em)), 1 / settings.mass);
  return {
    altitude,
    verticalSpeed: dot(velocity, up),
    up,
    gravity,
    effectiveGravity,
    coupling,
    phi,
    aero,
    thrust,
    charge,
    em,
    acceleration: add(effectiveGravity, felt),
    gLoad: norm(felt) / STANDARD_GRAVITY,
    axialLoad: dot(felt, axis) / STANDARD_GRAVITY,
    lateralLoad: norm(cross(felt, axis)) / STANDARD_GRAVITY,
  };
}

export function rateAt(held: Held, state: State): State {
  const loads = loadsAt(held, state);
  const { resonance, phaseError, pull, lock } = resonatorRates(held.settings, state, held.applied);
  const { skinTemperature, pilotStress, fatigue } = wearRates(state, loads);
  const [position, velocity] = [state.velocity, loads.acceleration];
  return { position, velocity, resonance, phaseError, pull, lock, skinTemperature, pilotStress, fatigue };
}
