/** Makes a ship, copies one, and changes its health. */
import { DISABLED, OVERHEATED } from "../../actuation/fault.js";
import { atan2, hypot } from "../../core/math/portable.js";
import { InputError } from "../../probe/input-error.js";
import { type Methods, NO_METHODS } from "../../probe/method.js";
import { matchName } from "../../probe/names.js";
import { type SolverName, solverNamed } from "../../core/solver/solvers.js";
import { createAllocator, type Scale } from "../control/allocator.js";
import { fillColumns, readColumns } from "./columns.js";
import { controllerNamed, createDriver } from "../control/controllers.js";
import { CUT_OFF, type Design, type Pair, type RotationModel, withRotation } from "../design/design.js";
import { copyPower, createPower, type PowerOptions } from "./power.js";
import { rigChanged, rigOf } from "./rig.js";
import { copyAccount, copyRig, needsRig } from "./rig-state.js";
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
  /** Default: "fitted", which is as the design has it. */
  readonly rotation?: RotationModel | "fitted";
  /** True has each on/off thruster give the mean of its pulses, for predicting a flight in long steps. */
  readonly continuous?: boolean;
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

export function createShip(fitted: Design, options: ShipOptions = {}): Ship {
  const design = withRotation(fitted, options.rotation);
  const { w = 3, solver = "active-set", position = [0, 0], nose = [0, 1], velocity = [0, 0] } = options;
  const length = hypot(nose[0], nose[1]);
  if (!(w >= 0 && w < Infinity)) throw new InputError(`w: expected a finite number of at least 0, not ${w}`);
  if (!(length > 0 && length < Infinity)) throw new InputError(`nose: expected a direction, not ${nose.join(", ")}`);
  const count = design.actuators.length;
  const ideal = options.physics === "ideal";
  const methods = options.methods ?? NO_METHODS;
  const controller = controllerNamed(options.controller ?? "allocator", methods);
  const allocator = createAllocator(count, solverNamed(solver, methods), w, options.scale);
  const ship: Ship = {
    design,
    controller: controller.name,
    driver: createDriver(controller, options.params),
    methods,
    allocator,
    rig: null,
    columns: allocator.columns,
    throttles: allocator.throttles,
    cutOff: CUT_OFF,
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
    yawAccel: 0,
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
  if (needsRig(design)) rigOf(ship, options.continuous);
  else readColumns(ship);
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

/** Wears, destroys (0) or repairs (1) an actuator. The controller knows at once. */
export function setHealth(ship: Ship, actuator: string | number, health: number): void {
  if (!(health >= 0 && health <= 1)) throw new InputError(`health: expected 0 to 1, not ${health}`);
  const j = actuatorIndex(ship.design, actuator);
  if (ship.health[j] === health) return;
  ship.health[j] = health;
  if (health === 0) ship.destroyed[j] = 1;
  if (ship.rig) ship.rig.belief.health[j] = health;
  actuatorsChanged(ship);
}

/** Call it after a change that the controller knows of. */
export function actuatorsChanged(ship: Ship): void {
  ship.changes++;
  if (ship.rig) rigChanged(ship, ship.rig);
  else readColumns(ship);
}

/** Reasons for which a whole actuator gives nothing for a while. Every controller takes it back afterwards. */
export const OUTAGES = { disabled: DISABLED, overheated: OVERHEATED } as const;

export function setOutage(ship: Ship, actuator: string | number, outage: keyof typeof OUTAGES, on: boolean): void {
  const j = actuatorIndex(ship.design, actuator);
  const outages = on ? ship.outages[j] | OUTAGES[outage] : ship.outages[j] & ~OUTAGES[outage];
  if (ship.outages[j] === outages) return;
  ship.outages[j] = outages;
  if (ship.rig) ship.rig.belief.outages[j] = outages;
  actuatorsChanged(ship);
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
  to.yawAccel = from.yawAccel;
  to.steering.underWay = from.steering.underWay;
  to.changes = from.changes;
  to.steering.way = from.steering.way;
  const source = from.allocator;
  const target = to.allocator;
  target.w = source.w;
  target.scale = source.scale;
  target.solver = source.solver;
  let stale = copyPower(from.power, to.power) || to.rig !== null;
  for (let j = 0; j < source.count; j++) {
    stale ||= to.health[j] !== from.health[j] || to.outages[j] !== from.outages[j];
    to.health[j] = from.health[j];
    to.outages[j] = from.outages[j];
    to.destroyed[j] = from.destroyed[j];
    target.throttles[j] = source.throttles[j];
  }
  for (let axis = 0; axis < 3; axis++) to.rotors[axis] = from.rotors[axis];
  if (from.rig) copyRig(from.rig, to.rig ?? rigOf(to));
  else if (to.rig)
    Object.assign(to, { rig: null, columns: target.columns, throttles: target.throttles, cutOff: CUT_OFF });
  if (stale || from.rig) readColumns(to);
}

/** Makes a ship truly as its controller believes it to be, so that a prediction knows of no undetected fault. */
export function assumeBelief(ship: Ship): void {
  if (!ship.rig) return;
  copyAccount(ship.rig.belief, ship.rig.truth);
  fillColumns(ship, ship.rig.truth, ship.columns);
}

/** A second ship in the same state, which shares nothing that a tick writes. `continuous` is as in `ShipOptions`. */
export function cloneShip(ship: Ship, continuous: boolean = false): Ship {
  const clone = createShip(ship.design, { ...ship.power.options, methods: ship.methods, continuous });
  copyShip(ship, clone);
  return clone;
}
