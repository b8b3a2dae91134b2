/** Several ships in one arena. Nothing in it knows who or what flies them. */
import { seeded } from "../../core/math/random.js";
import type { Dynamics } from "../../flight/flight.js";
import { shipDynamics } from "../physics/dynamics.js";
import { type Aim, aimOf, train } from "../combat/battery.js";
import { drawPower } from "../physics/power.js";
import { tick } from "../physics/tick.js";
import { fire, sight } from "./fire.js";
import type { World } from "./state.js";

export type * from "./state.js";

export function createWorld({ seed = 1, aim = "split" }: { seed?: number; aim?: Aim } = {}): World {
  return { entities: [], aim, random: seeded(seed), time: 0 };
}

/** Every pilot sees the same moment, then every ship flies, then every weapon fires: no place in the list is better. */
export function stepWorld(world: World, dt: number): void {
  const { entities } = world;
  for (const entity of entities) if (entity.hull > 0) entity.pilot?.(entity.inputs, entity, world, dt);
  for (const { ship, inputs, battery, preset, hull } of entities) {
    if (!preset.immobile) tick(ship, inputs, dt);
    else if (ship.power.pool) {
      ship.dt = dt;
      drawPower(ship, ship.power.pool);
    }
    if (hull > 0) train(battery, aimOf(ship, inputs, world.aim), dt);
  }
  for (const entity of entities) sight(entity, world);
  for (const entity of entities) fire(entity, world, dt);
  world.time = Math.round((world.time + dt) * 1e9) / 1e9;
}

/** A world as the flight loop sees it. Its pilots need no goal, and scripted faults befall its first ship. */
export const worldDynamics: Dynamics<World, null> = {
  tick: (world, _, dt) => stepWorld(world, dt),
  suffer: ({ entities }, fault) => shipDynamics.suffer(entities[0].ship, fault),
  detect: ({ entities }, fault) => shipDynamics.detect(entities[0].ship, fault),
};
