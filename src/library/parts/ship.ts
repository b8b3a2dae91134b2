/** The core's ships, behind types that show only what is promised. */
import { matchName } from "../../sim/probe/names.js";
import { SCALES } from "../../sim/ships/hull/allocator.js";
import * as controller from "../../sim/ships/hull/controller.js";
import type * as design from "../../sim/ships/hull/design.js";
import * as core from "../../sim/ships/hull/ship.js";
import { tick as coreTick } from "../../sim/ships/hull/tick.js";
import { SOLVER_NAMES } from "../../sim/core/solver/solvers.js";

declare const made: unique symbol;

/** What a ship is made of. */
export interface Design extends Pick<design.Design, "name" | "mass" | "actuators"> {
  /** It comes from `ships`, from `readShip`, or as a probe's `ship`. */
  readonly [made]: true;
}

/** A ship in flight. The world's x is east and its y north; headings are clockwise from north. */
export interface Ship
  extends
    Pick<core.Ship, "controller" | "x" | "y" | "vx" | "vy">,
    Readonly<Pick<core.Ship, "noseX" | "noseY" | "heading" | "yawRate">> {
  readonly design: Design;
  /** Only `createShip` and `startFlight` make one. */
  readonly [made]: true;
}

export type Inputs = Pick<core.Inputs, "moveX" | "moveY" | "lookX" | "lookY">;

export type ShipOptions = Pick<
  core.ShipOptions,
  "controller" | "w" | "solver" | "scale" | "physics" | "position" | "nose" | "velocity" | "lost"
>;

const WORDS = { controller: core.CONTROLLERS, solver: SOLVER_NAMES, scale: SCALES, physics: core.PHYSICS } as const;

export function inner(ship: Ship): core.Ship {
  return ship as unknown as core.Ship;
}

/** A ship at the origin, at rest and facing north, unless the options say otherwise. */
export function createShip(design: Design, options: ShipOptions = {}): Ship {
  // The core trusts its types, but plain JavaScript calls this too.
  const words = Object.entries(WORDS).map(([key, known]) => {
    const typed = options[key as keyof typeof WORDS];
    return [key, typed === undefined ? undefined : matchName(key, typed, known)];
  });
  const ship = core.createShip(design as unknown as design.Design, { ...options, ...Object.fromEntries(words) });
  return ship as unknown as Ship;
}

/** Flies a ship for `dt` seconds. */
export function tick(ship: Ship, inputs: Readonly<Inputs>, dt: number): void {
  coreTick(inner(ship), inputs, dt);
}

/** Wears, destroys (0) or repairs (1) an actuator, given by its name or its place in `design.actuators`. */
export function setHealth(ship: Ship, actuator: string | number, health: number): void {
  core.setHealth(inner(ship), actuator, health);
}

/** The most that the ship can give each way now. */
export function capacities(ship: Ship): controller.Capacities {
  return controller.capacities(inner(ship));
}

/** The last tick's throttles, in the order of `design.actuators`. The next tick writes over them. */
export function throttles(ship: Ship): Readonly<Float64Array> {
  return inner(ship).allocator.throttles;
}
