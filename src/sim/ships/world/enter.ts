import { createBattery, createControls } from "../combat/battery.js";
import type { Preset } from "../combat/preset.js";
import type { Objective } from "../pilot/objective.js";
import { createShip, type ShipOptions } from "../physics/ship.js";
import { type PilotName, PILOTS } from "./pilots.js";
import type { Entity, Pilot, World } from "./world.js";

export interface Arrival extends ShipOptions {
  readonly preset: Preset;
  readonly name?: string;
  /** Neutral if left out. */
  readonly side?: string | null;
  /** An AI's name, or anything that writes inputs. With none, its inputs stay as they are: at rest, until written. */
  readonly pilot?: PilotName | Pilot | null;
  readonly objective?: Objective;
}

/** The one way into a world, for the player and everyone else. */
export function enter(world: World, arrival: Arrival): Entity {
  const { preset, name = preset.name, side = null, pilot = null, objective = null, ...options } = arrival;
  const entity: Entity = {
    name,
    preset,
    ship: createShip(preset.design, preset.immobile ? { ...options, velocity: [0, 0] } : options),
    battery: createBattery(preset),
    side,
    inputs: createControls(),
    pilot: typeof pilot === "string" ? PILOTS[pilot]() : pilot,
    objective,
    hull: preset.hull,
    dealt: 0,
    targets: preset.weapons.map(() => null),
    dwell: new Float64Array(preset.weapons.length),
  };
  world.entities.push(entity);
  return entity;
}
