/** The core's ships, behind types that show only what is promised. The compiler checks that the core keeps each. */
import { InputError } from "../../sim/probe/input-error.js";
import * as controller from "../../sim/ships/control/demand.js";
import type { Capacities } from "../../sim/ships/control/define-controller.js";
import type * as design from "../../sim/ships/design/design.js";
import * as core from "../../sim/ships/physics/ship.js";
import { tick as coreTick } from "../../sim/ships/physics/tick.js";
import type { Controller, Solver } from "./method-name.js";
import { checkedOptions } from "./ship-options.js";

/** What a ship is made of. It comes from `ships`, from `readShip`, or as a probe's `ship`. */
export type Design = Pick<design.Design, "name" | "mass" | "actuators">;

/**
 * A ship in flight, which only `createShip` and `startFlight` make. The world's x is east and its y north; headings
 * are clockwise from north.
 */
export interface Ship
  extends
    Pick<core.Ship, "controller" | "x" | "y" | "vx" | "vy">,
    Readonly<Pick<core.Ship, "noseX" | "noseY" | "heading" | "yawRate">> {
  readonly design: Design;
}

/** A move, with either a look direction or a direct `turn`. With neither, the ship is not asked to turn. */
export type Inputs = Pick<core.Inputs, "moveX" | "moveY" | "lookX" | "lookY" | "turn">;

/** What `tick` takes: the look may be left out. */
export type GivenInputs = Pick<Inputs, "moveX" | "moveY"> & Partial<Inputs>;

export interface ShipOptions extends Pick<
  core.ShipOptions,
  "params" | "w" | "scale" | "physics" | "rotation" | "position" | "nose" | "velocity" | "lost"
> {
  /** A name, or what `defineController` gave. Default: "allocator". */
  readonly controller?: string | Controller;
  /** A name, or what `defineSolver` gave. Default: "active-set". */
  readonly solver?: string | Solver;
}

function isWholeDesign(given: Design): given is design.Design {
  return typeof given === "object" && given !== null && "centroid" in given;
}

function isWholeShip(given: Ship): given is core.Ship {
  return typeof given === "object" && given !== null && "allocator" in given;
}

export function wholeDesign(given: Design): design.Design {
  if (isWholeDesign(given)) return given;
  throw new InputError("expected a design from `ships` or `readShip`");
}

export function wholeShip(given: Ship): core.Ship {
  if (isWholeShip(given)) return given;
  throw new InputError("expected a ship from `createShip` or `startFlight`");
}

/** The core's inputs. One object is refilled, so that a tick makes no garbage. */
const held = core.createInputs();

export function wholeInputs({ moveX, moveY, lookX = 0, lookY = 0, turn = 0 }: Readonly<GivenInputs>): core.Inputs {
  held.moveX = moveX;
  held.moveY = moveY;
  held.lookX = lookX;
  held.lookY = lookY;
  held.turn = turn;
  return held;
}

/** A ship at the origin, at rest and facing north, unless the options say otherwise. */
export function createShip(design: Design, options: ShipOptions = {}): Ship {
  return core.createShip(wholeDesign(design), checkedOptions(options));
}

/** Flies a ship for `dt` seconds. */
export function tick(ship: Ship, inputs: Readonly<GivenInputs>, dt: number): void {
  const whole = wholeShip(ship);
  if (!Number.isFinite(whole.x + whole.y + whole.vx + whole.vy)) {
    throw new InputError(`expected finite x, y, vx and vy, not ${[whole.x, whole.y, whole.vx, whole.vy].join(", ")}`);
  }
  coreTick(whole, wholeInputs(inputs), dt);
}

/** Wears, destroys (0) or repairs (1) an actuator, given by its name or its place in `design.actuators`. */
export function setHealth(ship: Ship, actuator: string | number, health: number): void {
  core.setHealth(wholeShip(ship), actuator, health);
}

/** The most that the ship can give each way now. */
export function capacities(ship: Ship): Capacities {
  return controller.capacities(wholeShip(ship));
}

/** The throttles given over the last tick, after any lag, pulse or fault, in the order of `design.actuators`. The next tick writes over them. */
export function throttles(ship: Ship): Readonly<Float64Array> {
  return wholeShip(ship).throttles;
}

/** Each gimbal's angle in degrees clockwise, in the order of the ship's file. The next tick writes over them. */
export function gimbalAngles(ship: Ship): Readonly<Float64Array> {
  return wholeShip(ship).rig?.truth.angles ?? new Float64Array(0);
}
