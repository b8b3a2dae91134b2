/** What a scenario is made of: plain, immutable data, as `scenarioKind` reads it from a file. */
import type { Aim } from "../combat/battery.js";
import type { Preset } from "../combat/preset.js";
import type { Pair } from "../design/design.js";
import type { PowerOptions } from "../physics/power.js";
import type { PilotName } from "../world/pilots.js";
import type { Setting } from "./setting.js";

export const STANCES = ["neutral", "hostile"] as const;

/** A ship as it is at spawn. The world's x is east and its y north. */
export interface Placement extends Setting {
  readonly name: string;
  /** Its cargo is part of its design's mass. */
  readonly preset: Preset;
  readonly position: Pair;
  /** Degrees clockwise from north. */
  readonly direction: number;
  readonly velocity: Pair;
  /** The share of its thrust that each named actuator has lost, and the share of its hull. */
  readonly wear: Readonly<Record<string, number>>;
  readonly hullLost: number;
  readonly power: PowerOptions;
}

export interface Other extends Placement {
  /** Toward the player, and the player's toward it. */
  readonly stance: (typeof STANCES)[number];
  readonly pilot: PilotName | null;
  readonly objective: Pair | null;
}

/** Rings to pass through, in order. They are marks for the player, and no part of the world. */
export interface Course {
  readonly gates: readonly Pair[];
  readonly radius: number;
}

export interface Scenario {
  readonly name: string;
  readonly brief: string;
  readonly seed: number;
  /** The presets that bystanders are drawn from. Empty where there are none. */
  readonly ambient: readonly Preset[];
  readonly aim: Aim;
  readonly player: Placement;
  readonly entities: readonly Other[];
  readonly course: Course | null;
  /** The setting that the ghost starts with. */
  readonly ghost: Setting | null;
}
