/** Weapons fire by themselves at the nearest hostile that they bear on. There is no trigger. */
import { bearingOf, bears } from "../combat/battery.js";
import { landing, wearNear } from "../combat/hit.js";
import { toFrame } from "../physics/frame.js";
import { setHealth } from "../physics/ship.js";
import { isTarget, rangeBetween } from "./hostility.js";
import type { Entity, World } from "./state.js";

/** A weapon lands one hit for each this many seconds that it bears. */
const BURST = 0.25;

/** Finds what each weapon bears on, and asks the ship's pool for the power to fire. */
export function sight(entity: Entity, { entities }: World): void {
  const { ship, battery, targets } = entity;
  ship.power.weaponLoad = 0;
  for (let i = 0; i < targets.length; i++) {
    let nearest = Infinity;
    targets[i] = null;
    for (const other of entities) {
      if (entity.hull === 0 || !isTarget(entity, other)) continue;
      const range = rangeBetween(entity, other);
      const bearing = bearingOf(ship, other.ship.x - ship.x, other.ship.y - ship.y);
      if (range < nearest && bears(battery, i, bearing, range)) [targets[i], nearest] = [other, range];
    }
    if (targets[i]) ship.power.weaponLoad += battery.fittings[i].weapon.power;
  }
}

/** Fires at what `sight` found. A short grant of power slows the fire. */
export function fire(entity: Entity, world: World, dt: number): void {
  const { targets, dwell, battery, ship } = entity;
  for (let i = 0; i < targets.length; i++) {
    const target = targets[i];
    if (!target) continue;
    const { damage, power } = battery.fittings[i].weapon;
    dwell[i] += power > 0 ? dt * ship.power.weaponRatio : dt;
    for (; dwell[i] > BURST - 1e-9; dwell[i] -= BURST) strike(entity, target, damage * BURST, world);
  }
}

function strike(shooter: Entity, target: Entity, damage: number, { random }: World): void {
  const { ship } = target;
  const range = rangeBetween(shooter, target);
  const [x, y] = toFrame(ship, shooter.ship.x - ship.x, shooter.ship.y - ship.y);
  wearNear(ship, landing(ship.design, range > 0 ? [x / range, y / range] : [0, 1], random), damage);
  const done = Math.min(damage, target.hull);
  shooter.dealt += done;
  target.hull -= done;
  if (target.hull === 0) for (let j = 0; j < ship.health.length; j++) setHealth(ship, j, 0);
}
