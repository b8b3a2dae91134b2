/** Keeps a step short enough to be stable, so that no `dt` can turn a flight into NaN. */
import { dot, norm } from "../core/math/vec3.js";
import type { Held, Loads } from "./dynamics.js";
import { wearPace } from "./limits.js";
import { resonatorPace } from "./resonator.js";
import type { State } from "./state.js";

/** A step may descend this far into the air, in m: about half of the least scale height. */
const DEEPEST_PLUNGE = 2000;
/** Seconds. Axes and grants change only between steps, so a powered craft needs them often. */
const MAX_POWERED = 0.25;
/** Seconds from the ground at which one step may finish the fall. */
const LAST_FALL = 0.01;
const SHORTEST = 1e-6;

/** Seconds until a fall of `drop` metres, at this vertical speed and acceleration. */
function fallTime(drop: number, speed: number, acceleration: number): number {
  const discriminant = speed * speed - 2 * acceleration * drop;
  if (discriminant < 0) return Infinity;
  const root = Math.sqrt(discriminant);
  if (speed < 0) return (2 * drop) / (root - speed);
  return acceleration < 0 ? (root + speed) / -acceleration : Infinity;
}

/** The longest safe step from this state. The method is stable up to 2.78 over the quickest rate; this allows 1. */
export function longestStep(held: Held, state: State, loads: Loads): number {
  const { settings, planet, applied } = held;
  const { altitude, verticalSpeed, aero } = loads;
  const speed = norm(state.velocity);
  const gravity = norm(loads.gravity);
  const distance = planet.radius + altitude;

  // Drag stiffens with speed, so take the greater of its rate now and its rate at the terminal speed of this push.
  const resistance = (aero.dragFactor * (1 + Math.abs(settings.liftRatio))) / settings.mass;
  const dragPace = 3 * Math.max(resistance * speed, Math.sqrt(resistance * norm(loads.acceleration)));
  const gyroPace = (4 * Math.abs(settings.charge * applied.em * settings.magneticField)) / settings.mass;
  const orbitPace = 4 * Math.max(speed / distance, Math.sqrt(gravity / distance));
  const pace = Math.max(dragPace, gyroPace, orbitPace, resonatorPace(settings, state, applied), wearPace(state, loads));

  const aboveAir = planet.atmosphere ? Math.max(0, altitude - planet.atmosphere.ceiling) : Infinity;
  const drop = Math.max(0, Math.min(altitude, aboveAir + DEEPEST_PLUNGE));
  const rising = dot(loads.acceleration, loads.up) + (speed * speed - verticalSpeed * verticalSpeed) / distance;
  // The fall is foreseen at a steady acceleration, so a long one is taken in parts, which close in on the contact.
  const fall = fallTime(drop, verticalSpeed, rising);
  const approach = fall > LAST_FALL ? 0.8 * fall : fall;

  const powered = applied.amplitude + applied.throttle + applied.plasma + applied.em > 0;
  const longest = Math.min(1 / pace, approach, powered ? MAX_POWERED : Infinity);
  return Math.max(SHORTEST, longest);
}
