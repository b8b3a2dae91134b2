/** Turns a scenario into a world. Nothing in that world refers back to the scenario. */
import type { Preset } from "../combat/preset.js";
import { hypot } from "../../core/math/portable.js";
import { between, type Random, seeded } from "../../core/math/random.js";
import type { Methods } from "../../probe/method.js";
import type { Objective } from "../pilot/objective.js";
import type { Pair } from "../design/design.js";
import { direction } from "../design/direction.js";
import { type Arrival, enter } from "../world/enter.js";
import { PILOTS } from "../world/pilots.js";
import { createWorld, type Entity, type Pilot, type World } from "../world/world.js";
import type { Placement, Scenario } from "./scenario.js";

const BYSTANDER_COUNT = 5;
/** Bystanders keep to a ring around the player's start, from and to this many metres. */
const RING: Pair = [120, 600];
/** A bystander this near its objective picks the next. */
const NEAR_ENOUGH = 60;

function spawn(world: World, placement: Placement, more: Partial<Arrival>): Entity {
  const { name, preset, position, velocity, controller, w, wear, power } = placement;
  const nose = direction(placement.direction);
  const entity = enter(world, { name, preset, position, nose, velocity, controller, w, wear, ...power, ...more });
  entity.hull *= 1 - placement.hullLost;
  return entity;
}

function addBystander(world: World, preset: Preset, [x, y]: Pair, random: Random): void {
  const somewhere = (): Objective => {
    const [[east, north], range] = [direction(between(random, 0, 360)), between(random, ...RING)];
    return { x: x + east * range, y: y + north * range };
  };
  const fly = PILOTS.point();
  const wander: Pilot = (inputs, entity, ...rest) => {
    const { ship, objective } = entity;
    if (!objective || hypot(objective.x - ship.x, objective.y - ship.y) < NEAR_ENOUGH) entity.objective = somewhere();
    fly(inputs, entity, ...rest);
  };
  const start = somewhere();
  const nose = direction(between(random, 0, 360));
  enter(world, { name: "Bystander", preset, position: [start.x, start.y], nose, pilot: wander });
}

/** A new world whose first entity is the player, flown by `pilot`. The same scenario always gives the same world. */
export function stage(scenario: Scenario, pilot: Pilot | null, methods?: Methods): World {
  const { seed, aim, player, ambient } = scenario;
  const world = createWorld({ seed, aim });
  spawn(world, player, { side: "player", pilot, methods });
  for (const other of scenario.entities) {
    const objective = other.objective ? { x: other.objective[0], y: other.objective[1] } : undefined;
    spawn(world, other, {
      side: other.stance === "hostile" ? "hostile" : null,
      pilot: other.pilot,
      objective,
      methods,
    });
  }
  // The world's own stream has this seed, and decides where hits land.
  const random = seeded(~seed);
  for (let i = 0; ambient.length > 0 && i < BYSTANDER_COUNT; i++) {
    addBystander(world, ambient[Math.floor(random() * ambient.length)], player.position, random);
  }
  return world;
}
