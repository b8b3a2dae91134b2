/** What a ship is made of: plain, immutable data, as `shipKind` reads it from a file. */
import type { Responds } from "../../actuation/response.js";
import type { Parts } from "../../actuation/fault.js";
import type { Gimbal } from "../../actuation/gimbal.js";
import type { Policy } from "../../core/energy/pool.js";
import { hypot } from "../../core/math/portable.js";
import { InputError } from "../../probe/input-error.js";
import { unknownName } from "../../probe/names.js";

export type Pair = readonly [x: number, y: number];

/** "none" is for an actuator that only turns the ship. */
export type Role = "forward" | "aft" | "starboard" | "port" | "none";

/** One fitted thruster. In the body frame x is to starboard and y to the bow; cell (x, y) spans x to x + 1. */
export interface Mount extends Responds {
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
  /** The factor that it would have if it were swung 90° clockwise. */
  readonly swungFactor: number;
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

/** `kinematic`: thrust sets the yaw rate, as in Aetheria. `momentum`: thrust gives a moment, which changes the rate. */
export const ROTATIONS = ["kinematic", "momentum"] as const;
export type RotationModel = (typeof ROTATIONS)[number];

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
  readonly rotation: RotationModel;
  /** A cell's side, in m. Only momentum uses it. */
  readonly cellSize: number;
  /** kg·m², or null for that of the mass spread evenly over the cells. */
  readonly inertia: number | null;
  readonly mounts: readonly Mount[];
  readonly gimbals: readonly Gimbal[];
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

/** The yaw rate, in rad/s, that 1 m/s² of turning thrust gives where rotation is kinematic. */
export const TURN_PER_THRUST = 0.1;

/** A thruster fires only above this throttle. */
export const CUT_OFF = 0.01;

export function centreOf({ at, size }: Pick<Mount, "at" | "size">): Pair {
  return [at[0] + size[0] / 2, at[1] + size[1] / 2];
}

/** What a ship has that can fail. Only the aether drive's yaw reverses. */
export function partsOf({ actuators, drive, gimbals }: Design): Parts {
  const limitsOf: Parts["limitsOf"] = (j) => [drive && j === actuators.length - 1 ? -1 : 0, 1];
  return { noun: "thruster", actuators, limitsOf, gimbals, powered: true };
}

export const NO_MOMENT_ARM = "the aether drive has no moment arm, so it can't turn a ship with momentum";

/** The design under another model of rotation. `fitted` leaves it as its file has it. */
export function withRotation(design: Design, rotation: RotationModel | "fitted" = "fitted"): Design {
  if (rotation === "fitted" || rotation === design.rotation) return design;
  if (!ROTATIONS.includes(rotation))
    throw new InputError(unknownName("rotation", String(rotation), ["fitted", ...ROTATIONS]));
  if (design.drive) throw new InputError(`rotation: ${design.name}: ${NO_MOMENT_ARM}`);
  return { ...design, rotation };
}

/** The moment of inertia about the centroid, in kg·m². A cell is a square plate, and so adds a sixth of its own. */
export function inertiaOf({ inertia, mass, cells, centroid: [x0, y0], cellSize }: Design): number {
  if (inertia !== null) return inertia;
  let sum = 0;
  for (const [x, y] of cells) sum += (x + 0.5 - x0) * (x + 0.5 - x0) + (y + 0.5 - y0) * (y + 0.5 - y0);
  return mass * cellSize * cellSize * (sum / cells.length + 1 / 6);
}

/** For each mount, the yaw that 1 m/s² of its thrust gives at a `factor` of 1: in rad/s, or with momentum in rad/s². */
export function yawGains(design: Design): number[] {
  const { mounts, centroid, cellSize, mass } = design;
  // A ship given by its columns states each yaw outright, and its factors were worked back from that.
  if (design.rotation === "kinematic" || !design.hasHull) return mounts.map(() => TURN_PER_THRUST);
  const perCell = (cellSize * mass) / inertiaOf(design);
  return mounts.map(centreOf).map(([x, y]) => hypot(x - centroid[0], y - centroid[1]) * perCell);
}

/** The design with a lag, in s, on every thruster or on those that push forward. One left out is as it was fitted. */
export function withLag(design: Design, every?: number, mains?: number): Design {
  if (every === undefined && mains === undefined) return design;
  const lagOf = ({ role, lag }: Mount): number => (role === "forward" ? mains : undefined) ?? every ?? lag;
  return { ...design, mounts: design.mounts.map((mount) => ({ ...mount, lag: lagOf(mount) })) };
}
