/** What a ship is made of: plain, immutable data, as `shipKind` reads it from a file. */
import type { Parts } from "../../actuation/fault.js";
import type { Policy } from "../../core/energy/pool.js";

export type Pair = readonly [x: number, y: number];

/** "none" is for an actuator that only turns the ship. */
export type Role = "forward" | "aft" | "starboard" | "port" | "none";

/** One fitted thruster. In the body frame x is to starboard and y to the bow; cell (x, y) spans x to x + 1. */
export interface Mount {
  readonly name: string;
  /** Its lowest-x, lowest-y cell. */
  readonly at: Pair;
  readonly size: Pair;
  /** The unit vector along which it pushes the ship, or zeros if it only turns it. */
  readonly push: Pair;
  /** The nearest of the four ways, which is the mixer's role for it. At 45° it counts as forward or aft. */
  readonly role: Role;
  /** N, at full throttle. */
  readonly thrust: number;
  /** The sine of the angle between the push and the line from the centroid, clockwise positive. */
  readonly factor: number;
  /** MW, at full throttle. */
  readonly power: number;
}

/** Three rotors, listed forward, sideways and yaw, whose spin is bled into the ship's motion. */
export interface AetherDrive {
  readonly rotorMass: readonly number[];
  /** The share of its speed that a rotor loses a second, at a full command. */
  readonly coupling: readonly number[];
  readonly topRpm: number;
  /** m. */
  readonly rimDiameter: number;
  /** N·m, on each rotor. */
  readonly motorTorque: number;
  /** The least rate at which a rotor bleeds, per second. */
  readonly passiveRate: number;
}

export interface Reactor {
  /** MW. */
  readonly supply: number;
  /** MJ. */
  readonly pool: number;
  readonly grant: Policy;
}

export interface Design {
  readonly name: string;
  /** False for a ship that was given by its columns. Its cells and its mounts' places are then only a stand-in. */
  readonly hasHull: boolean;
  /** The hull's cells, with y counted from the stern. */
  readonly cells: readonly Pair[];
  /** The hull's width and length, in cells. */
  readonly size: Pair;
  /** The mean of the cells' centres. */
  readonly centroid: Pair;
  /** kg, with everything fitted. */
  readonly mass: number;
  /** Per second. */
  readonly drag: number;
  /** m/s. */
  readonly speedLimit: number | null;
  readonly mounts: readonly Mount[];
  readonly drive: AetherDrive | null;
  /** Power is ample without one. */
  readonly reactor: Reactor | null;
  /** The shields' steady draw, in MW. */
  readonly shields: number;
  /** The name of each of the controller's columns: the mounts in order, then `DRIVE_ACTUATORS` if there is a drive. */
  readonly actuators: readonly string[];
}

export const DRIVE_ACTUATORS: readonly string[] = [
  "Aether Forward",
  "Aether Aft",
  "Aether Starboard",
  "Aether Port",
  "Aether Yaw",
];

/** The yaw rate, in rad/s, that 1 m/s² of turning thrust gives. Rotation is kinematic: there is no angular momentum. */
export const TURN_PER_THRUST = 0.1;

/** A thruster fires only above this throttle. */
export const CUT_OFF = 0.01;

export function centreOf({ at, size }: Pick<Mount, "at" | "size">): Pair {
  return [at[0] + size[0] / 2, at[1] + size[1] / 2];
}

/** What a ship has that can fail. Only the aether drive's yaw reverses. */
export function partsOf({ actuators, drive }: Design): Parts {
  const limits = actuators.map((_, j) => [drive && j === actuators.length - 1 ? -1 : 0, 1] as const);
  return { noun: "thruster", actuators, limits, gimbals: [], powered: true };
}
