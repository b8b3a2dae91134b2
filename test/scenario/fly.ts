import { Catalog } from "../../src/data/catalog/catalog.js";
import { Workspace } from "../../src/data/node/workspace/workspace.js";
import { degrees, hypot } from "../../src/sim/core/math/portable.js";
import { scenarioKind } from "../../src/sim/ships/scenario/scenario-file.js";
import { flyTick, type Sortie, startSortie } from "../../src/sim/ships/scenario/sortie.js";
import { DT, IDLE, type Stick } from "../../src/sim/ships/scenario/tape.js";
import { ROOT } from "../support/cli.js";

export const { catalog } = new Workspace(ROOT);

/** The shipped catalog, with one more file. */
export const catalogWith = (folder: string, text: string, name = "mine") =>
  new Catalog([...catalog.files(), { folder, name, path: `${name}.yaml`, text }]);

export const sortieOf = (name: string) => startSortie(catalog.read(scenarioKind, name));

/** Holds a stick. `each` is called after every tick. */
export function hold(sortie: Sortie, seconds: number, stick: Partial<Stick> = {}, each?: () => void) {
  for (let i = 0; i < Math.round(seconds / DT); i++) {
    flyTick(sortie, { ...IDLE, ...stick });
    each?.();
  }
  const { ship } = sortie.player;
  return { heading: degrees(ship.heading), speed: hypot(ship.vx, ship.vy), x: ship.x, y: ship.y };
}

/** Looks along the velocity that is missing toward the next gate, and burns, until the course is done. */
export function chaseGates(sortie: Sortie, speed: number, mostSeconds: number) {
  const { gates } = sortie.scenario.course!;
  const { ship } = sortie.player;
  while (sortie.gateTimes.length < gates.length && sortie.world.time < mostSeconds) {
    const [x, y] = gates[sortie.gateTimes.length];
    const pace = speed / hypot(x - ship.x, y - ship.y);
    const [east, north] = [(x - ship.x) * pace - ship.vx, (y - ship.y) * pace - ship.vy];
    const along = (east * ship.noseX + north * ship.noseY) / 40;
    flyTick(sortie, { ...IDLE, moveY: Math.max(0, along), look: degrees(Math.atan2(east, north)) });
  }
}
