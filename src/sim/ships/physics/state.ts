/** The state of a ship in flight. The world's x is east and its y north; headings are clockwise from north. */
import type { MethodDeclaration, Methods } from "../../probe/method.js";
import type { Scalar } from "../../probe/param.js";
import type { Allocator } from "../control/allocator.js";
import type { Declared, HostedController } from "../control/define-controller.js";
import type { Design } from "../design/design.js";
import type { Power } from "./power-state.js";
import type { Rig } from "./rig-state.js";
import type { Rotation } from "./rotation.js";
import type { Steering } from "../control/steering.js";

/** The name of one of our controllers, or of a user's. */
export type ControllerName = string;

export interface Ship {
  readonly design: Design;
  /** May be changed in flight, as may `allocator.w` and `allocator.scale`. */
  controller: ControllerName;
  /** That controller, as it is set up for this ship. The next tick replaces it if the name has changed. */
  driver: Driver;
  /** The user's controllers and solvers that it may change to. */
  readonly methods: Methods;
  /** The columns and capacities that the controller knows of, and the throttles that it asks for, under any controller. */
  readonly allocator: Allocator;
  /** Null while the ship is as Aetheria's are. `columns` and `throttles` are then the allocator's own arrays. */
  rig: Rig | null;
  /** The true columns, and the throttle that each actuator really gave over the last tick. */
  columns: Float64Array;
  throttles: Float64Array;
  /** A throttle at or below this gives nothing. A rig applies `CUT_OFF` to commands, so that a lag keeps its tail. */
  cutOff: number;
  readonly steering: Steering;
  drag: number;
  /** Infinity if there is none. */
  speedLimit: number;

  x: number;
  y: number;
  vx: number;
  vy: number;
  /** A unit vector. Starboard is (noseY, −noseX). */
  noseX: number;
  noseY: number;
  /** In radians, unwrapped: it counts whole turns. */
  heading: number;
  /** In rad/s: over the last tick or, with momentum, at its end. */
  yawRate: number;
  /** With momentum, over the last tick, in rad/s². */
  yawAccel: number;
  /** How many ticks it has flown. */
  ticks: number;

  /** The share of its thrust that each actuator has left. Change it with `setHealth`. */
  readonly health: Float64Array;
  /** The `OUTAGES` that each actuator suffers, a bit each. Change them with `setOutage`. */
  readonly outages: Uint8Array;
  /** 1 once an actuator has been destroyed, even if it was repaired: the mixer never takes it back. */
  readonly destroyed: Uint8Array;
  /** Counts changes to health and outages, and each time that thrust is starved or power returns. */
  changes: number;
  /** The speed of the aether drive's rotors, in rpm. */
  readonly rotors: Float64Array;
  readonly power: Power;
  /** Scratch space within a tick, for the inputs as they are flown and for each turn of the hull. */
  readonly move: { x: number; y: number; turn: number };
  readonly turn: Rotation;

  /** The last tick's length, and the share of its velocity that `decayDrag` leaves a ship after it. */
  dt: number;
  decay: number;
  decayDrag: number;
}

/** The only way to command a ship, for a keyboard, a script and an AI alike. */
export interface Inputs {
  /** To starboard and to the bow, each from −1 to 1: a share of what the ship can do that way. */
  moveX: number;
  moveY: number;
  /** A world direction, of any length. Zero asks for no turn. */
  lookX: number;
  lookY: number;
  /** A direct turn, clockwise, from −1 to 1: a share of the fastest turn (with momentum, of the greatest angular acceleration) that way. Unless it is 0 it overrides the look. */
  turn?: number;
}

/** A controller that works on the ship's own arrays, which saves copying them at each tick. Only ours can. */
export interface DirectDeclaration extends MethodDeclaration {
  /** Whether it drives gimbals. */
  readonly gimbals?: boolean;
  drive(ship: Ship): void;
}

export type ControllerMethod = HostedController | Declared<DirectDeclaration>;

/** A controller, set up for one ship. */
export interface Driver {
  readonly method: ControllerMethod;
  /** The values of the controller's own parameters. */
  readonly settings: Readonly<Record<string, Scalar>>;
  /** Whether it may carry something of its own from one tick to the next. */
  readonly remembers: boolean;
  /** Sets the throttles from `ship.move` and `ship.steering`. Null until the ship's first tick with it. */
  drive: ((ship: Ship) => void) | null;
}
