/** A probe's flight: one ship from the standard start, with its clock and its scripted events. */
import { InputError } from "../../probe/input-error.js";
import type { Values } from "../../probe/param.js";
import { type FlightEvent, parseEvents, parseWear } from "./damage-text.js";
import { bearingVector, type Frame, frameOf } from "../physics/frame.js";
import { AS_FITTED, type inputParams, type ShipValues } from "./params.js";
import {
  createInputs,
  createShip,
  type Inputs,
  setHealth,
  setOutage,
  type Ship,
  type ShipOptions,
} from "../physics/ship.js";
import { tick } from "../physics/tick.js";

/** Off the origin and off the axes, so that a slip between frames can't hide. */
export const STANDARD_START = { position: [37, -12], nose: [0.8, 0.6] } as const satisfies ShipOptions;

/** The longest flight that a probe will make. */
const MAX_TICKS = 2_000_000;

export interface ShipFlight {
  readonly ship: Ship;
  /** The ship's axes when it set out. */
  readonly start: Frame;
  readonly dt: number;
  ticks: number;
  /** In seconds, rounded to the nanosecond so that 35 ticks of 0.02 s are 0.7 s. */
  time: number;
  /** The events still to come, soonest last. */
  readonly events: FlightEvent[];
}

function unlessFitted(name: string, value: number): number | undefined {
  if (value === AS_FITTED) return undefined;
  if (value < 0) throw new InputError(`${name}: expected at least 0, or ${AS_FITTED} for the ship's own, not ${value}`);
  return value;
}

/** A ship at the standard start. `more` adds to the values or overrides them. */
export function startFlight(values: ShipValues, more?: ShipOptions): ShipFlight {
  const { ship: design, controller, w, solver, scale, physics, lost, first, dt } = values;
  const events = parseEvents(values.events, design).reverse();
  const supply = unlessFitted("supply", values.supply);
  if (supply === undefined && !design.reactor && events.some(({ verb }) => verb === "supply")) {
    throw new InputError(`events: ${design.name} has no reactor, so give the supply that it starts with`);
  }
  const ship = createShip(design, {
    position: STANDARD_START.position,
    nose: STANDARD_START.nose,
    controller,
    w,
    solver,
    scale,
    physics,
    lost,
    wear: parseWear(values.wear, design),
    supply,
    pool: unlessFitted("pool", values.pool),
    shields: unlessFitted("shields", values.shields),
    grant: values.grant === "fitted" ? undefined : values.grant,
    first,
    ...more,
  });
  const flight = { ship, start: frameOf(ship), dt, ticks: 0, time: 0, events };
  applyEvents(flight);
  return flight;
}

/** Flies one tick, then applies the events that are due, so that the pilot sees them before the next. */
export function advance(flight: ShipFlight, inputs: Readonly<Inputs>): void {
  tick(flight.ship, inputs, flight.dt);
  flight.time = Math.round(++flight.ticks * flight.dt * 1e9) / 1e9;
  if (flight.events.length > 0) applyEvents(flight);
}

/** How many ticks it takes to fly for `seconds`: at least one. */
export function ticksIn(seconds: number, dt: number): number {
  const ticks = Math.max(1, Math.ceil(seconds / dt - 1e-6));
  if (ticks > MAX_TICKS)
    throw new InputError(`${seconds} s at a dt of ${dt} s is over the limit of ${MAX_TICKS} ticks`);
  return ticks;
}

/** The inputs that `inputParams` describe. */
export function heldInputs(start: Frame, { moveX, moveY, look, turn }: Values<typeof inputParams>): Inputs {
  if (turn === 0) return createInputs(moveX, moveY, ...bearingVector(start, look));
  if (look !== 0) throw new InputError("look and turn are two ways to ask for a turn; set only one of them");
  return { ...createInputs(moveX, moveY), turn };
}

function applyEvents({ ship, events, time }: ShipFlight): void {
  for (let next = events.at(-1); next && next.time <= time; events.pop(), next = events.at(-1)) {
    const { verb, actuator, amount } = next;
    if (verb === "supply") ship.power.supply = amount;
    else if (verb === "disable" || verb === "enable") setOutage(ship, actuator, "disabled", verb === "disable");
    else if (verb === "overheat" || verb === "cool") setOutage(ship, actuator, "overheated", verb === "overheat");
    else setHealth(ship, actuator, verb === "lose" ? 0 : 1 - amount);
  }
}
