/** Several ships in one arena. Nothing in it knows who or what flies them. */
import { type Aim, aimOf, type Battery, type Controls, train } from "../combat/battery.js";
import type { Preset } from "../combat/preset.js";
import { type Random, seeded } from "../../core/math/random.js";
import type { Objective } from "../pilot/objective.js";
import { drawPower } from "../hull/power.js";
import type { Ship } from "../hull/ship.js";
import { tick } from "../hull/tick.js";
import { fire, sight } from "./fire.js";

/** Anything that writes inputs: an AI, a keyboard or a recording. What it leaves alone stands from the last tick. */
export type Pilot = (inputs: Controls, entity: Entity, world: World, dt: number) => void;

export interface Entity {
  readonly name: string;
  readonly preset: Preset;
  readonly ship: Ship;
  readonly battery: Battery;
  /** Entities of different sides are hostile, always mutually. Null is neutral to all. */
  readonly side: string | null;
  readonly inputs: Controls;
  pilot: Pilot | null;
  /** Where `point` and `planner` fly. With none, they fly at the nearest hostile. */
  objective: Objective | null;
  /** Hull points left. At 0 it is a wreck, which drifts and neither fires nor is fired on. */
  hull: number;
  /** The damage that it has done to others. */
  dealt: number;
  /** For each weapon: what it bore on in the last tick, and the seconds of fire that it has toward its next hit. */
  readonly targets: (Entity | null)[];
  readonly dwell: Float64Array;
}

export interface World {
  readonly entities: Entity[];
  /** May be changed in flight. */
  aim: Aim;
  /** Decides where hits land. Pilots leave it alone, so that a recording of one replays the same fight. */
  readonly random: Random;
  time: number;
}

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
