/** All that a controller can read from a helicopter, and write to it. */
import type { Vec3 } from "../core/math/vec3.js";

export interface Command {
  readonly engine: boolean;
  /** The height that the game's auto-hover is to hold, or null to come down to the ground. */
  readonly hoverAt: number | null;
  /** The nudge given to the auto-hover. It is horizontal. */
  readonly demand: Vec3;
}

export interface Aircraft {
  readonly position: Vec3;
  readonly velocity: Vec3;
  /** The vertical part of its up vector. */
  readonly uprightness: number;
  readonly contact: boolean;
  /** The rotor's speed, from 0 when still to 1 when it can fly. */
  readonly rotor: number;
  /** Seconds of running left. */
  readonly fuel: number;
  /** Whoever may write `command`. */
  owner: object | null;
  command: Command;
}
