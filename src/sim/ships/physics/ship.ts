/** Makes a ship, copies one, and changes its health. */
import { atan2, hypot } from "../../core/math/portable.js";
import { InputError } from "../../probe/input-error.js";
import { type Methods, NO_METHODS } from "../../probe/method.js";
import { matchName } from "../../probe/names.js";
import { type SolverName, solverNamed } from "../../core/solver/solvers.js";
import { createAllocator, type Scale } from "../control/allocator.js";
import { readColumns } from "./columns.js";
import { controllerNamed, createDriver } from "../control/controllers.js";
import type { Design, Pair } from "../design/design.js";
import { copyPower, createPower, type PowerOptions } from "./power.js";
import { createRotation } from "./rotation.js";
import type { ControllerName, Driver, Inputs, Ship } from "./state.js";
import { createSteering } from "../control/steering.js";

export { CONTROLLERS } from "../control/controllers.js";
export type { ControllerName, Inputs, Ship };

/** `ideal` leaves out drag and the speed limit. */
export const PHYSICS = ["engine", "ideal"] as const;
export type Physics = (typeof PHYSICS)[number];

export interface ShipOptions extends PowerOptions {
  readonly controller?: ControllerName;
  /** Values for the controller's own parameters. */
  readonly params?: Driver["settings"];
  readonly w?: number;
  readonly solver?: SolverName;
  /** The user's methods, which `controller` and `solver` may name. Default: none. */
  readonly methods?: Methods;
  readonly scale?: Scale;
  readonly physics?: Physics;
  /** False lifts the hull's speed limit, and keeps its drag. */
  readonly speedLimit?: boolean;
  /** At the origin, at rest and facing north, unless these say otherwise. */
  readonly position?: Pair;
  readonly nose?: Pair;
  readonly velocity?: Pair;
  /** The names of destroyed actuators. */
  readonly lost?: readonly string[];
  /** The share of its thrust that each named actuator has lost. */
  readonly wear?: Readonly<Record<string, number>>;
}

export function createInputs(moveX: number = 0, moveY: number = 0, lookX: number = 0, lookY: number = 0): Inputs {
  return { moveX, moveY, lookX, lookY, turn: 0 };
}

export function createShip(design: Design, options: ShipOptions = {}): Ship {
  const { w = 3, solver = "active-set", position = [0, 0], nose = [0, 1], velocity = [0, 0] } = options;
  const length = hypot(nose[0], nose[1]);
  if (!(w >= 0 && w < Infinity)) throw new InputError(`w: expected a finite number of at least 0, not ${w}`);
  if (!(length > 0 && length < Infinity)) throw new InputError(`nose: expected a direction, not ${nose.join(", ")}`);
  const count = design.actuators.length;
  const ideal = options.physics === "ideal";
  const methods = options.methods ?? NO_METHODS;
  const controller = controllerNamed(options.controller ?? "allocator", methods);
  const ship: Ship = {
    design,
    controller: controller.name,
    driver: createDriver(controller, options.params),
    methods,
    allocator: createAllocator(count, solverNamed(solver, methods), w, options.scale),
    steering: createSteering(),
    drag: ideal ? 0 : design.drag,
    speedLimit: ideal || options.speedLimit === false ? Infinity : (design.speedLimit ?? Infinity),
    x: position[0],
    y: position[1],
    vx: velocity[0],
    vy: velocity[1],
    noseX: nose[0] / length,
    noseY: nose[1] / length,
    heading: atan2(nose[0], nose[1]),
    yawRate: 0,
    ticks: 0,
    health: new Float64Array(count).fill(1),
    outages: new Uint8Array(count),
    destroyed: new Uint8Array(count),
    changes: 0,
    rotors: new Float64Array(3).fill(design.drive?.topRpm ?? 0),
    power: createPower(design, options),
    move: { x: NaN, y: NaN, turn: NaN },
    turn: createRotation(),
    dt: NaN,
    decay: NaN,
    decayDrag: NaN,
  };
  if (design.drive) ship.allocator.lowest[count - 1] = -1;
  readColumns(ship);
  for (const [name, share] of Object.entries(options.wear ?? {})) setHealth(ship, name, 1 - share);
  for (const name of options.lost ?? []) setHealth(ship, name, 0);
  return ship;
}

/** The place of an actuator in `design.actuators`, from its name in any letter case, or from the place itself. */
export function actuatorIndex({ actuators }: Design, actuator: string | number): number {
  if (typeof actuator === "string") return actuators.indexOf(matchName("thruster", actuator, actuators));
  if (actuators[actuator] === undefined) throw new InputError(`there is no actuator number ${actuator}`);
  return actuator;
}

/** Wears, destroys (0) or repairs (1) an actuator. */
export function setHealth(ship: Ship, actuator: string | number, health: number): void {
  if (!(health >= 0 && health <= 1)) throw new InputError(`health: expected 0 to 1, not ${health}`);
  const j = actuatorIndex(ship.design, actuator);
  if (ship.health[j] === health) return;
  ship.health[j] = health;
  if (health === 0) ship.destroyed[j] = 1;
  ship.changes++;
  readColumns(ship);
}

/** Reasons for which a whole actuator gives nothing for a while. Every controller takes it back afterwards. */
export const OUTAGES = { disabled: 1, overheated: 2 } as const;

export function setOutage(ship: Ship, actuator: string | number, outage: keyof typeof OUTAGES, on: boolean): void {
  const j = actuatorIndex(ship.design, actuator);
  const outages = on ? ship.outages[j] | OUTAGES[outage] : ship.outages[j] & ~OUTAGES[outage];
  if (ship.outages[j] === outages) return;
  ship.outages[j] = outages;
  ship.changes++;
  readColumns(ship);
}

/**
 * Makes `to` fly on to the same bits as `from`, and allocates nothing. `to` must come from `cloneShip(from)`. The
 * exception is a controller with a memory of its own, which cannot be copied: `to` gets a fresh one.
 */
export function copyShip(from: Ship, to: Ship): void {
  if (from.design !== to.design) throw new Error("copyShip needs two ships of one design");
  to.controller = from.controller;
  const { method, settings, remembers } = from.driver;
  if (remembers || to.driver.settings !== settings) to.driver = createDriver(method, settings);
  to.ticks = from.ticks;
  to.drag = from.drag;
  to.speedLimit = from.speedLimit;
  to.x = from.x;
  to.y = from.y;
  to.vx = from.vx;
  to.vy = from.vy;
  to.noseX = from.noseX;
  to.noseY = from.noseY;
  to.heading = from.heading;
  to.yawRate = from.yawRate;
  to.changes = from.changes;
  to.steering.way = from.steering.way;
  const source = from.allocator;
  const target = to.allocator;
  target.w = source.w;
  target.scale = source.scale;
  target.solver = source.solver;
  let stale = copyPower(from.power, to.power);
  for (let j = 0; j < source.count; j++) {
    stale ||= to.health[j] !== from.health[j] || to.outages[j] !== from.outages[j];
    to.health[j] = from.health[j];
    to.outages[j] = from.outages[j];
    to.destroyed[j] = from.destroyed[j];
    target.throttles[j] = source.throttles[j];
  }
  for (let axis = 0; axis < 3; axis++) to.rotors[axis] = from.rotors[axis];
  if (stale) readColumns(to);
}

/** A second ship in the same state, which shares nothing that a tick writes. */
export function cloneShip(ship: Ship): Ship {
  const clone = createShip(ship.design, { ...ship.power.options, methods: ship.methods });
  copyShip(ship, clone);
  return clone;
}
