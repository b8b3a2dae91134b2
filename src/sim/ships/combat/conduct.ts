/** How one ship handles itself while its enemy is within reach of its weapons. It only watches: no pilot reads it. */
import { degrees, radians } from "../../core/math/portable.js";
import type { Columns, Result } from "../../probe/probe.js";
import { rangeBetween } from "../world/hostility.js";
import type { Entity } from "../world/world.js";
import { bearingOf } from "./battery.js";

/** The nose is on a target within this angle. */
const NOSE_ON = radians(10);

const WHILE = "It is measured while the rival is within range of its longest-reaching weapon.";

export const conductColumns = {
  onTarget: {
    label: "Firepower on target",
    unit: "%",
    digits: 1,
    doc: `The share of its weapons, counted by their damage, that can fire on the rival. ${WHILE}`,
  },
  noseOn: {
    label: "Nose on target",
    unit: "%",
    digits: 1,
    doc: `The share of the time that the nose points within 10° of the rival. ${WHILE}`,
  },
  turnRate: {
    label: "Mean turn rate",
    unit: "°/s",
    digits: 1,
    doc: `How fast it turns, in either direction. ${WHILE}`,
  },
  drift: {
    label: "Target's drift",
    unit: "°/s",
    digits: 1,
    doc: `The mean rate at which the line to the rival turns clockwise. ${WHILE}`,
  },
  offBow: {
    label: "Target's bearing",
    unit: "°",
    digits: 1,
    doc: `The rival's mean angle to starboard of the nose. ${WHILE}`,
  },
} as const satisfies Columns;

export interface Conduct {
  /** Call it after each tick. */
  watch(): void;
  /** Null throughout if the enemy was never within reach. */
  means(): Result<typeof conductColumns>;
}

export function conductOf(self: Entity, enemy: Entity): Conduct {
  const weapons = self.preset.weapons.map(({ weapon }) => weapon);
  const reach = Math.max(0, ...weapons.map(({ range }) => range));
  const firepower = weapons.reduce((sum, { damage }) => sum + damage, 0);
  const sums = { onTarget: 0, noseOn: 0, turnRate: 0, drift: 0, offBow: 0 };
  let ticks = 0;
  return {
    watch() {
      const range = rangeBetween(self, enemy);
      if (range > reach || range === 0) return;
      const [{ ship }, { ship: other }] = [self, enemy];
      const [x, y] = [other.x - ship.x, other.y - ship.y];
      const bearing = bearingOf(ship, x, y);
      ticks++;
      weapons.forEach(
        ({ damage }, i) => (sums.onTarget += self.targets[i] && damage > 0 ? (100 * damage) / firepower : 0),
      );
      sums.noseOn += Math.abs(bearing) <= NOSE_ON ? 100 : 0;
      sums.turnRate += Math.abs(degrees(ship.yawRate));
      sums.drift += degrees((y * (other.vx - ship.vx) - x * (other.vy - ship.vy)) / (range * range));
      sums.offBow += degrees(bearing);
    },
    means() {
      const means = Object.entries(sums).map(([name, sum]) => [name, ticks > 0 ? sum / ticks : null]);
      return Object.fromEntries(means) as Result<typeof conductColumns>;
    },
  };
}
