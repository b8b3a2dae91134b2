/** Where a hit lands on a hull, and what it does to the thrusters there. */
import { hypot } from "../../core/math/portable.js";
import type { Random } from "../../core/math/random.js";
import { centreOf, type Design, type Pair } from "../design/design.js";
import { setHealth, type Ship } from "../physics/ship.js";

/** A hit wears thrusters within this many cells, the less the farther they are. */
const BLAST = 4;
/** The damage that destroys a thruster, if all of it lands on the thruster's centre. */
const THRUSTER_POINTS = 20;

/**
 * The centre of the cell that a shot strikes. `from` is a unit vector toward the shooter, in the body frame. The shot
 * is aimed at a random cell, and stops at the first one in its way.
 */
export function landing({ cells }: Design, [fromX, fromY]: Pair, random: Random): Pair {
  const aimed = cells[Math.floor(random() * cells.length)];
  const halfCell = (Math.abs(fromX) + Math.abs(fromY)) / 2;
  let struck = aimed;
  let nearest = 0;
  for (const cell of cells) {
    const [x, y] = [cell[0] - aimed[0], cell[1] - aimed[1]];
    const toward = x * fromX + y * fromY;
    if (toward > nearest && Math.abs(x * fromY - y * fromX) < halfCell) [struck, nearest] = [cell, toward];
  }
  return [struck[0] + 0.5, struck[1] + 0.5];
}

/** An aether drive has no mount, and counts as lying at the centroid. */
export function wearNear(ship: Ship, [x, y]: Pair, damage: number): void {
  const { mounts, centroid, actuators } = ship.design;
  for (let j = 0; j < actuators.length; j++) {
    const centre = j < mounts.length ? centreOf(mounts[j]) : centroid;
    const share = 1 - hypot(centre[0] - x, centre[1] - y) / BLAST;
    if (share > 0) setHealth(ship, j, Math.max(0, ship.health[j] - (share * damage) / THRUSTER_POINTS));
  }
}
