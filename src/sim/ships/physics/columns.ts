/** What each actuator gives at full throttle now: truly, and as the controller believes. */
import { allowsAt } from "../../actuation/gimbal.js";
import { columnsChanged, FORWARD, RIGHT, YAW } from "../control/allocator.js";
import { TURN_PER_THRUST } from "../design/design.js";
import type { Account, Rig } from "./rig-state.js";
import type { Ship } from "./state.js";

/** At this share of its request or less, an actuator is unpowered. */
export const STARVED = 1e-4;

/** The row that each of the aether drive's five columns acts on, the rotor behind it, and its sign. */
const DRIVE_ROWS = [FORWARD, FORWARD, RIGHT, RIGHT, YAW];
const DRIVE_ROTORS = [0, 0, 1, 1, 2];
const DRIVE_SIGNS = [1, -1, 1, -1, TURN_PER_THRUST];

/** Has every actuator report what it can give now. Whatever changes health, an outage or a grant calls it. */
export function readColumns(ship: Ship): void {
  const { rig, allocator } = ship;
  if (rig) {
    rig.brakingFor[0] = NaN;
    fillColumns(ship, rig.truth, ship.columns);
    fillSwings(ship, rig);
    readBelief(ship, rig);
  } else {
    fillColumns(ship, null, allocator.columns);
    columnsChanged(allocator);
  }
}

/** `account` is null for a ship with no rig. */
export function fillColumns(ship: Ship, account: Account | null, columns: Float64Array): void {
  const { design, power, rig } = ship;
  const { health, outages } = account ?? ship;
  const { mounts, drive, mass } = design;
  const { count } = ship.allocator;
  const powered = power.thrustRatio > STARVED ? power.thrustRatio : 0;
  for (let j = 0; j < mounts.length; j++) {
    const { push, thrust, factor } = mounts[j];
    const acceleration = outages[j] === 0 ? (health[j] * powered * thrust) / mass : 0;
    if (account && rig) {
      columns[RIGHT * count + j] = acceleration * account.aims[RIGHT * count + j];
      columns[FORWARD * count + j] = acceleration * account.aims[FORWARD * count + j];
      columns[YAW * count + j] = acceleration * account.aims[YAW * count + j] * rig.yawGain[j];
      continue;
    }
    columns[RIGHT * count + j] = acceleration * push[0];
    columns[FORWARD * count + j] = acceleration * push[1];
    columns[YAW * count + j] = acceleration * factor * TURN_PER_THRUST;
  }
  // The drive reports its authority at top speed. A short grant slows its motor, and so shows only in its rotors.
  for (let k = 0; drive && k < DRIVE_ROWS.length; k++) {
    const j = mounts.length + k;
    const rotor = DRIVE_ROTORS[k];
    const share = outages[j] === 0 && powered > 0 ? health[j] : 0;
    const nominal = (drive.topRpm * drive.coupling[rotor] * drive.rotorMass[rotor]) / mass;
    columns[DRIVE_ROWS[k] * count + j] = share * nominal * DRIVE_SIGNS[k];
  }
}

function fillSwings(
  { design: { mounts, mass }, power }: Ship,
  { belief, gimbalOf, yawGain, along, across }: Rig,
): void {
  const count = gimbalOf.length;
  const powered = power.thrustRatio > STARVED ? power.thrustRatio : 0;
  for (let j = 0; j < mounts.length; j++) {
    if (gimbalOf[j] < 0) continue;
    const { push, thrust, factor, swungFactor } = mounts[j];
    const acceleration = belief.outages[j] === 0 ? (belief.health[j] * powered * thrust) / mass : 0;
    along[RIGHT * count + j] = acceleration * push[0];
    along[FORWARD * count + j] = acceleration * push[1];
    along[YAW * count + j] = acceleration * factor * yawGain[j];
    across[RIGHT * count + j] = acceleration * push[1];
    across[FORWARD * count + j] = acceleration * -push[0];
    across[YAW * count + j] = acceleration * swungFactor * yawGain[j];
  }
}

/**
 * Gives the allocator its columns, bounds and capacities at the believed angles. A stuck actuator is pinned to its
 * value, and one that gives nothing or points into a forbidden sector is pinned to zero.
 */
export function readBelief(ship: Ship, rig: Rig): void {
  const { count, columns, lowest, capacity, problem, gains } = ship.allocator;
  const { belief, gimbalOf, free, swingCapacity } = rig;
  const { lo, hi } = problem;
  fillColumns(ship, belief, columns);
  for (let j = 0; j < count; j++) {
    const g = gimbalOf[j];
    const live = columns[j] !== 0 || columns[count + j] !== 0 || columns[2 * count + j] !== 0;
    if (live && !Number.isNaN(belief.stuck[j])) lo[j] = hi[j] = belief.stuck[j];
    else if (!live || (g >= 0 && !allowsAt(ship.design.gimbals[g], belief.angles, g))) lo[j] = hi[j] = 0;
    else {
      lo[j] = lowest[j];
      hi[j] = 1;
    }
  }
  const powered = ship.power.thrustRatio > STARVED ? ship.power.thrustRatio : 0;
  for (let row = 0; row < 3; row++) {
    let positive = powered * swingCapacity[2 * row];
    let negative = powered * swingCapacity[2 * row + 1];
    for (let j = 0; j < count; j++) {
      if (gimbalOf[j] >= 0 && free[gimbalOf[j]] === 1) continue;
      const atTop = columns[row * count + j] * hi[j];
      const atBottom = columns[row * count + j] * lo[j];
      positive += atTop > atBottom ? atTop : atBottom;
      negative -= atTop > atBottom ? atBottom : atTop;
    }
    // A stuck thruster can outweigh all that opposes it.
    capacity[2 * row] = positive > 0 ? positive : 0;
    capacity[2 * row + 1] = negative > 0 ? negative : 0;
    gains[row] = NaN;
  }
}
