/** A ship's weapons in flight: where they point, and what they bear on. The world and the combat pilot share it. */
import { atan2, clamp, radians, TAU } from "../../core/math/portable.js";
import type { Inputs } from "../physics/ship.js";
import type { Fitting, Preset } from "./preset.js";

/** Q4. `split` makes aim a third input; `shared` ties it to the look. */
export const AIMS = ["split", "shared"] as const;
export type Aim = (typeof AIMS)[number];

/** A ship's two inputs, and the aim: a world direction of any length, read only under `aim=split`. Zero aims along the nose. */
export interface Controls extends Inputs {
  aimX: number;
  aimY: number;
}

export function createControls(): Controls {
  return { moveX: 0, moveY: 0, lookX: 0, lookY: 0, aimX: 0, aimY: 0 };
}

export interface Battery {
  readonly fittings: readonly Fitting[];
  /** The aim, in radians clockwise from the nose. */
  aim: number;
  /** Each barrel's angle from its mount's direction, in radians. Only a turret's leaves 0. */
  readonly barrels: Float64Array;
}

interface Nose {
  readonly noseX: number;
  readonly noseY: number;
}

export function createBattery({ weapons }: Preset): Battery {
  return { fittings: weapons, aim: 0, barrels: new Float64Array(weapons.length) };
}

export function copyBattery(from: Battery, to: Battery): void {
  to.aim = from.aim;
  for (let i = 0; i < from.barrels.length; i++) to.barrels[i] = from.barrels[i];
}

/** The same angle, from −π to π. */
export function wrap(angle: number): number {
  return angle - TAU * Math.round(angle / TAU);
}

/** Radians clockwise from the nose to a world direction, and 0 if it is no direction. */
export function bearingOf({ noseX, noseY }: Nose, x: number, y: number): number {
  const size = x * x + y * y;
  return size > 0 && size < Infinity ? atan2(x * noseY - y * noseX, x * noseX + y * noseY) : 0;
}

/** Where the inputs aim, in radians clockwise from the nose. This is all that Q4 changes. */
export function aimOf(ship: Nose, controls: Readonly<Controls>, aim: Aim): number {
  if (aim === "split") return bearingOf(ship, controls.aimX, controls.aimY);
  return bearingOf(ship, controls.lookX, controls.lookY);
}

/** Takes up an aim, in radians clockwise from the nose, and slews each turret after it for `dt` seconds. */
export function train(battery: Battery, aim: number, dt: number): void {
  const { fittings, barrels } = battery;
  battery.aim = aim;
  for (let i = 0; i < fittings.length; i++) {
    const { weapon, facing } = fittings[i];
    if (weapon.slew === 0) continue;
    const stop = radians(weapon.arc / 2);
    const reach = radians(weapon.slew) * dt;
    const way = clamp(wrap(battery.aim - radians(facing)), -stop, stop) - barrels[i];
    // Only a turret with no stops may take the short way round through its back.
    barrels[i] = wrap(barrels[i] + clamp(weapon.arc < 360 ? way : wrap(way), -reach, reach));
  }
}

/** By how many radians weapon `i` misses a target at `bearing`, range aside. It bears where this is 0 or less. */
export function missOf({ fittings, barrels, aim }: Battery, i: number, bearing: number): number {
  const { weapon, facing } = fittings[i];
  const offMount = bearing - radians(facing);
  const offCone = weapon.type === "guided" ? bearing - aim : offMount - barrels[i];
  return Math.max(
    Math.abs(wrap(offMount)) - radians(weapon.arc / 2),
    Math.abs(wrap(offCone)) - radians(weapon.cone / 2),
  );
}

export function bears(battery: Battery, i: number, bearing: number, range: number): boolean {
  return range <= battery.fittings[i].weapon.range && missOf(battery, i, bearing) <= 0;
}
