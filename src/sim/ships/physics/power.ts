/** A ship's reactor and pool, and the four consumers that draw on them. Power is in MW, and energy in MJ. */
import { createPool, grantPower, type Pool } from "../../core/energy/pool.js";
import { InputError } from "../../probe/input-error.js";
import { readColumns, STARVED } from "./columns.js";
import type { Design } from "../design/design.js";
import type { First, Power, PowerOptions } from "./power-state.js";
import type { Ship } from "./state.js";

export * from "./power-state.js";

/** The pool's consumers, in the order of its arrays. */
export const CONSUMERS = ["thrusters", "drive", "shields", "weapons"] as const;
const [THRUSTERS, DRIVE, SHIELDS, WEAPONS] = CONSUMERS.keys();

const RANKS: Readonly<Record<First, number[]>> = { thrust: [0, 0, 1, 2], shields: [1, 1, 0, 2], weapons: [1, 1, 2, 0] };

export function createPower({ reactor, shields }: Design, options: PowerOptions): Power {
  const { supply = reactor?.supply ?? Infinity, pool: capacity = reactor?.pool ?? 0, first = "thrust" } = options;
  const { grant: policy = reactor?.grant ?? "proportional", shields: shieldLoad = shields } = options;
  if (!(supply >= 0)) throw new InputError(`supply: expected at least 0 MW, not ${supply}`);
  if (!(shieldLoad >= 0 && shieldLoad < Infinity)) {
    throw new InputError(`shields: expected a finite load of at least 0 MW, not ${shieldLoad}`);
  }
  const pool = supply === Infinity ? null : createPool({ capacity, policy, ranks: RANKS[first] });
  return {
    options: { supply, pool: capacity, grant: policy, first, shields: shieldLoad },
    pool,
    supply,
    driveLoad: 0,
    shieldLoad,
    weaponLoad: 0,
    thrustRatio: 1,
    shieldRatio: 1,
    weaponRatio: 1,
  };
}

/** What the thrusters ask for at their present throttles. A worn thruster draws as much as a sound one. */
function thrusterDraw({ design: { mounts }, throttles, cutOff }: Ship): number {
  let draw = 0;
  for (let j = 0; j < mounts.length; j++) if (throttles[j] > cutOff) draw += throttles[j] * mounts[j].power;
  return draw;
}

/** Puts this tick's requests to the pool, and scales the columns by what is granted. */
export function drawPower(ship: Ship, pool: Pool): void {
  const { power } = ship;
  const { request, ratio } = pool;
  // Thrusters starved by a mere trickle keep their last request. If they dropped it, the trickle would look like
  // power returning, and they would blink on every other tick.
  if (power.thrustRatio === 0 || power.thrustRatio > STARVED) request[THRUSTERS] = thrusterDraw(ship);
  request[DRIVE] = power.driveLoad;
  request[SHIELDS] = power.shieldLoad;
  request[WEAPONS] = power.weaponLoad;
  grantPower(pool, power.supply, ship.dt);
  power.shieldRatio = ratio[SHIELDS];
  power.weaponRatio = ratio[WEAPONS];
  if (ratio[THRUSTERS] === power.thrustRatio) return;
  if (ratio[THRUSTERS] > STARVED !== power.thrustRatio > STARVED) ship.changes++;
  power.thrustRatio = ratio[THRUSTERS];
  readColumns(ship);
}

/** Copies all that changes in flight, and says whether `to`'s columns must be read again. */
export function copyPower(from: Power, to: Power): boolean {
  const stale = to.thrustRatio !== from.thrustRatio;
  to.supply = from.supply;
  to.driveLoad = from.driveLoad;
  to.shieldLoad = from.shieldLoad;
  to.weaponLoad = from.weaponLoad;
  to.thrustRatio = from.thrustRatio;
  to.shieldRatio = from.shieldRatio;
  to.weaponRatio = from.weaponRatio;
  const source = from.pool;
  const target = to.pool;
  if (!source && !target) return stale;
  if (!source || !target || source.capacity !== target.capacity) throw new Error("copyShip needs pools of one size");
  target.energy = source.energy;
  target.supplied = source.supplied;
  target.granted = source.granted;
  target.spilled = source.spilled;
  target.request.set(source.request);
  target.grant.set(source.grant);
  target.ratio.set(source.ratio);
  return stale;
}
