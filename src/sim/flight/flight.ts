/** The one flight loop, for ships and vehicles: a clock, the faults that fall due, and a watcher that sees each tick. */
import type { ActuatorFault } from "../actuation/fault.js";
import { InputError } from "../probe/input-error.js";

/** The longest flight that a probe will make. */
const MAX_TICKS = 2_000_000;

/** How one kind of craft flies. `Goal` is what its controller is asked for: a pilot's inputs, or a place to hold. */
export interface Dynamics<Craft, Goal> {
  /** One tick of `dt` seconds: the controller commands, the actuators respond, and the plant moves. */
  tick(craft: Craft, goal: Goal, dt: number): void;
  /** The plant has a fault. */
  suffer(craft: Craft, fault: ActuatorFault): void;
  /** The allocator learns of it. */
  detect(craft: Craft, fault: ActuatorFault): void;
}

interface Due {
  readonly time: number;
  readonly who: "suffer" | "detect";
  readonly fault: ActuatorFault;
}

export interface Flight<Craft, Goal> {
  readonly craft: Craft;
  readonly dynamics: Dynamics<Craft, Goal>;
  /** The length of a tick, in s. */
  readonly dt: number;
  ticks: number;
  /** In s, rounded to the nanosecond so that 35 ticks of 0.02 s are 0.7 s. */
  time: number;
  /** What is still to happen or be detected, soonest last. */
  readonly pending: Due[];
}

const toNanosecond = (seconds: number): number => Math.round(seconds * 1e9) / 1e9;

/** How many ticks it takes to fly for `seconds`: at least one. */
export function ticksIn(seconds: number, dt: number): number {
  const ticks = Math.max(1, Math.ceil(seconds / dt - 1e-6));
  if (ticks <= MAX_TICKS) return ticks;
  throw new InputError(`dt: ${seconds} s at a dt of ${dt} s is over the limit of ${MAX_TICKS} ticks`);
}

/** A flight at time 0. The plant has each fault from its time on, and the allocator `detect` seconds later. */
export function createFlight<Craft, Goal>(
  craft: Craft,
  dynamics: Dynamics<Craft, Goal>,
  dt: number,
  faults: readonly ActuatorFault[] = [],
  detect: number = 0,
): Flight<Craft, Goal> {
  const pending: Due[] = [];
  for (const fault of faults) {
    const known = detect > 0 ? toNanosecond(fault.time + detect) : fault.time;
    pending.push({ time: fault.time, who: "suffer", fault }, { time: known, who: "detect", fault });
  }
  pending.sort((a, b) => a.time - b.time).reverse();
  const flight = { craft, dynamics, dt, ticks: 0, time: 0, pending };
  applyDue(flight);
  return flight;
}

function applyDue<Craft, Goal>({ craft, dynamics, pending, time }: Flight<Craft, Goal>): void {
  for (let next = pending.at(-1); next && next.time <= time; pending.pop(), next = pending.at(-1)) {
    dynamics[next.who](craft, next.fault);
  }
}

/** Flies one tick, then applies the faults that are due, so that the pilot sees them before the next. */
export function advance<Craft, Goal>(flight: Flight<Craft, Goal>, goal: Goal): void {
  flight.dynamics.tick(flight.craft, goal, flight.dt);
  flight.time = toNanosecond(++flight.ticks * flight.dt);
  if (flight.pending.length > 0) applyDue(flight);
}

/**
 * Flies until `seconds` on its clock. `goal` is asked before each tick. `watch` sees the end of each, and ends the
 * flight early by returning true.
 */
export function fly<Craft, Goal>(
  flight: Flight<Craft, Goal>,
  seconds: number,
  goal: () => Goal,
  watch?: () => unknown,
): void {
  const ticks = ticksIn(seconds, flight.dt);
  while (flight.ticks < ticks) {
    advance(flight, goal());
    if (watch?.() === true) return;
  }
}
