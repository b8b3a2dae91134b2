/** Runs a ship's real actuators: swings its gimbals, and turns the controller's throttles into those that are given. */
import { strengthOf } from "../../actuation/fault.js";
import { allowsAt, cosSin, swing } from "../../actuation/gimbal.js";
import { respond } from "../../actuation/response.js";
import { mostAlong } from "../../actuation/swivel-set.js";
import { CUT_OFF } from "../design/design.js";
import { fillColumns, readBelief, readColumns } from "./columns.js";
import { type Account, createRig, type Rig } from "./rig-state.js";
import type { Ship } from "./state.js";

/** A lag's tail counts until it is this small. */
const FADED = 1e-12;
const unit = new Float64Array(2);

/** The ship's rig, which it is given now if it has none. */
export function rigOf(ship: Ship, continuous: boolean = false): Rig {
  if (ship.rig) return ship.rig;
  const rig = (ship.rig = createRig(ship.design, ship.health, ship.outages, continuous));
  rig.swivels = ship.driver.method.gimbals === true;
  rig.commands.set(ship.throttles);
  ship.columns = ship.columns.slice();
  ship.throttles = rig.response?.mean ?? rig.commands;
  ship.cutOff = FADED;
  rigChanged(ship, rig);
  return rig;
}

function aim({ design: { gimbals, mounts }, allocator: { count } }: Ship, { angles, aims }: Account): void {
  for (let g = 0; g < gimbals.length; g++) {
    const { members } = gimbals[g];
    cosSin(angles, g, unit);
    for (let m = 0; m < members.length; m++) {
      const j = members[m];
      const { push, factor, swungFactor } = mounts[j];
      aims[j] = push[0] * unit[0] + push[1] * unit[1];
      aims[count + j] = push[1] * unit[0] - push[0] * unit[1];
      aims[2 * count + j] = factor * unit[0] + swungFactor * unit[1];
    }
  }
}

/** Call it after a change to either account, or to `swivels`. */
export function rigChanged(ship: Ship, rig: Rig): void {
  const { gimbals } = ship.design;
  for (const account of [rig.truth, rig.belief]) {
    account.jammed.forEach((angle, g) => Number.isNaN(angle) || (account.angles[g] = angle));
    aim(ship, account);
  }
  gimbals.forEach(({ arcs }, g) => {
    const moves = arcs.length > 1 || arcs[0][0] < arcs[0][1];
    rig.free[g] = Number(rig.swivels && moves && Number.isNaN(rig.belief.jammed[g]));
  });
  readSwingCapacity(ship, rig);
  readColumns(ship);
}

function readSwingCapacity({ design: { gimbals, mounts, mass } }: Ship, rig: Rig): void {
  const { belief, yawGain, swingCapacity } = rig;
  swingCapacity.fill(0);
  gimbals.forEach((gimbal, g) => {
    if (rig.free[g] === 0) return;
    const { members } = gimbal;
    const rows = (swung: boolean): number[][] =>
      [0, 1, 2].map((row) =>
        members.map((j) => {
          const { push, factor, swungFactor, thrust } = mounts[j];
          const aims = swung ? [push[1], -push[0], swungFactor * yawGain[j]] : [...push, factor * yawGain[j]];
          return ((strengthOf(belief, j) * thrust) / mass) * aims[row];
        }),
      );
    const [lo, hi] = [0, 1].map((end) => members.map((j) => (Number.isNaN(belief.stuck[j]) ? end : belief.stuck[j])));
    const own = { ...gimbal, members: [...members.keys()] };
    const B = [0, 1, 2].map(() => members.map(() => 0));
    const set = { B, lo, hi, gimbals: [own], along: rows(false), across: rows(true) };
    for (let side = 0; side < 6; side++) {
      const direction = [0, 1, 2].map((row) => (row === side >> 1 ? 1 - 2 * (side & 1) : 0));
      swingCapacity[side] += mostAlong(set, direction);
    }
  });
}

/** Notes where the gimbals are as a tick begins. Under a controller that does not drive them, they go to rest. */
export function startSwing(ship: Ship, rig: Rig): void {
  const swivels = ship.driver.method.gimbals === true;
  if (swivels !== rig.swivels) {
    rig.swivels = swivels;
    rigChanged(ship, rig);
  }
  const { setOut, targets, rests, belief, step } = rig;
  if (step[0] !== ship.dt) step[0] = ship.dt;
  for (let g = 0; g < setOut.length; g++) setOut[g] = belief.angles[g];
  if (swivels || setOut.length === 0) return;
  targets.set(rests);
  swingGimbals(ship, rig);
}

/** Gives the controller the angles and columns that `rig.targets` lead to in this tick. It may be called again. */
export function swingGimbals(ship: Ship, rig: Rig): void {
  const { belief, setOut } = rig;
  for (let g = 0; g < setOut.length; g++) belief.angles[g] = setOut[g];
  swing(ship.design.gimbals, belief.angles, rig.targets, belief.jammed, rig.step[0]);
  aim(ship, belief);
  readBelief(ship, rig);
}

/** Moves the true gimbals, and writes `ship.throttles` for this tick. */
export function actuate(ship: Ship, rig: Rig): void {
  const { gimbals, mounts } = ship.design;
  const { throttles } = ship.allocator;
  const { truth, commands, response, gimbalOf } = rig;
  if (gimbals.length > 0) {
    swing(gimbals, truth.angles, rig.targets, truth.jammed, rig.step[0]);
    aim(ship, truth);
    fillColumns(ship, truth, ship.columns);
  }
  for (let j = 0; j < commands.length; j++) {
    const isStuck = !Number.isNaN(truth.stuck[j]);
    const isFaint = j < mounts.length && throttles[j] <= CUT_OFF && mounts[j].minPulse === null;
    commands[j] = isStuck ? truth.stuck[j] : isFaint ? 0 : throttles[j];
    const isBarred = !isStuck && gimbalOf[j] >= 0 && !allowsAt(gimbals[gimbalOf[j]], truth.angles, gimbalOf[j]);
    if (!isBarred && truth.health[j] > 0 && truth.outages[j] === 0) continue;
    // It stops at once, even in the middle of a pulse or a lag.
    commands[j] = 0;
    if (response) response.now[j] = response.owed[j] = response.level[j] = response.held[j] = 0;
  }
  if (response) respond(response, commands, rig.step[0]);
}
