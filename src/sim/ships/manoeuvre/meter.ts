/** Adds up what a flight's propulsion spends, and how much of that goes on thrusters that fight each other. */
import type { Columns } from "../../probe/probe.js";
import { FORWARD, RIGHT, YAW } from "../control/allocator.js";
import { TURN_PER_THRUST } from "../design/design.js";
import type { Ship } from "../physics/ship.js";

export const meterColumns = {
  energy: { label: "Energy spent", unit: "MJ", digits: 2, doc: "By thrusters and the aether drive." },
  opposedEnergy: {
    label: "Energy in opposed thrust",
    unit: "MJ",
    digits: 2,
    doc: "Spent on thrust that other thrusters cancel: stern against bow, or port against starboard.",
  },
  wastedEnergy: {
    label: "Energy wasted in opposed thrust",
    unit: "MJ",
    digits: 2,
    doc: "The part of the opposed thrust's energy that does not even turn the ship.",
  },
  leastGrant: {
    label: "Least share of power for thrust",
    digits: 2,
    doc: "The smallest share of the power that it asked for in a tick that thrust got.",
  },
  shieldEnergy: { label: "Energy to shields", unit: "MJ", digits: 2 },
} as const satisfies Columns;

export type Meter = Record<keyof typeof meterColumns, number>;

export function createMeter(): Meter {
  return { energy: 0, opposedEnergy: 0, wastedEnergy: 0, leastGrant: 1, shieldEnergy: 0 };
}

/** Adds the tick that a ship has just flown. */
export function readMeter(meter: Meter, ship: Ship): void {
  const { mounts } = ship.design;
  const { count } = ship.allocator;
  const { columns, throttles, cutOff } = ship;
  // One pass gives the draw and each side's thrust, since a pass for each took a fifth of a flight's time.
  let draw = 0;
  let starboard = 0;
  let port = 0;
  let ahead = 0;
  let astern = 0;
  for (let j = 0; j < mounts.length; j++) {
    const throttle = throttles[j];
    if (!(throttle > cutOff)) continue;
    draw += throttle * mounts[j].power;
    const right = throttle * columns[RIGHT * count + j];
    const forward = throttle * columns[FORWARD * count + j];
    if (right > 0) starboard += right;
    else port -= right;
    if (forward > 0) ahead += forward;
    else astern -= forward;
  }
  const { thrustRatio, driveLoad, shieldRatio, shieldLoad } = ship.power;
  meter.energy += (draw + driveLoad) * thrustRatio * ship.dt;
  if (thrustRatio < meter.leastGrant) meter.leastGrant = thrustRatio;
  meter.shieldEnergy += shieldLoad * shieldRatio * ship.dt;
  if (starboard > 0 && port > 0) addOpposed(meter, ship, RIGHT, starboard, port);
  if (ahead > 0 && astern > 0) addOpposed(meter, ship, FORWARD, ahead, astern);
}

/**
 * On one axis, the weaker side's thrust and as much again of the stronger's cancel. That pair is also a couple, so
 * it is credited with the turn that it gives, against the most that so much thrust could give.
 */
function addOpposed(meter: Meter, ship: Ship, axis: number, positive: number, negative: number): void {
  const { design, power, dt, rig, columns, throttles, cutOff } = ship;
  const { mounts } = design;
  const { count } = ship.allocator;
  const cancelled = Math.min(positive, negative);
  let draw = 0;
  let thrust = 0;
  let couple = 0;
  for (let j = 0; j < mounts.length; j++) {
    const column = columns[axis * count + j];
    if (throttles[j] <= cutOff || column === 0) continue;
    // A canted thruster is shared between the two axes by the squares of its push, which add up to 1.
    const along = rig ? rig.truth.aims[axis * count + j] : mounts[j].push[axis];
    const opposed = (throttles[j] * along * along * cancelled) / (column > 0 ? positive : negative);
    draw += opposed * mounts[j].power * power.thrustRatio;
    thrust += (opposed * column) / along;
    const yawGain = rig ? rig.yawGain[j] : TURN_PER_THRUST;
    if (yawGain > 0) couple += (opposed * columns[YAW * count + j]) / yawGain;
  }
  meter.opposedEnergy += draw * dt;
  meter.wastedEnergy += draw * dt * Math.max(0, 1 - Math.abs(couple) / thrust);
}
