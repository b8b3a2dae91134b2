/** The state of an arena and of the ships in it. */
import type { Random } from "../../core/math/random.js";
import type { Aim, Battery, Controls } from "../combat/battery.js";
import type { Preset } from "../combat/preset.js";
import type { Ship } from "../physics/ship.js";
import type { Objective } from "../pilot/objective.js";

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
