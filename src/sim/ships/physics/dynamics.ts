/** A ship as the flight loop sees it. */
import { type ActuatorFault, applyFault } from "../../actuation/fault.js";
import { faultsOf, type FaultTexts } from "../../actuation/fault-text.js";
import type { Dynamics } from "../../flight/flight.js";
import { InputError } from "../../probe/input-error.js";
import { partsOf } from "../design/design.js";
import { rigChanged, rigOf } from "./rig.js";
import { actuatorsChanged, type Inputs, type Ship } from "./ship.js";
import { tick } from "./tick.js";

const NONE = new Float64Array(0);

/** A ship with no rig has one account of its actuators, so its controller knows of a fault at once. */
function suffer(ship: Ship, fault: ActuatorFault): void {
  if (fault.verb === "supply") ship.power.supply = fault.amount;
  else if (ship.rig || fault.verb === "stick") {
    const rig = rigOf(ship);
    applyFault(rig.truth, partsOf(ship.design), fault);
    rigChanged(ship, rig);
  }
}

function detect(ship: Ship, fault: ActuatorFault): void {
  if (fault.verb === "supply") return;
  const { rig, design } = ship;
  const known = rig?.belief ?? { health: ship.health, outages: ship.outages, stuck: NONE, jammed: NONE };
  const state = (): string => [known.health, known.outages, known.stuck, known.jammed].join();
  const before = state();
  applyFault(known, partsOf(design), fault);
  known.health.forEach((health, j) => health === 0 && (ship.destroyed[j] = 1));
  const g = design.gimbals.findIndex(({ name }) => name === fault.part);
  if (rig && g >= 0) rig.belief.angles[g] = rig.truth.angles[g];
  if (state() !== before) actuatorsChanged(ship);
}

export const shipDynamics: Dynamics<Ship, Readonly<Inputs>> = { tick, suffer, detect };

/** Applies faults that the controller knows of at once. */
export function applyFaults(ship: Ship, texts: Omit<FaultTexts, "events">): void {
  for (const fault of faultsOf(texts, partsOf(ship.design))) {
    suffer(ship, fault);
    detect(ship, fault);
  }
}

/**
 * The faults that a probe's parameters script for a ship that has just been made, with its `lost` thrusters already
 * known to be gone. It readies the ship for them.
 */
export function scriptFaults(ship: Ship, values: Required<FaultTexts> & { readonly detect: number }): ActuatorFault[] {
  const { lost, wear, stuck, events } = values;
  if (wear === "none" && stuck === "none" && events === "none") return [];
  const parts = partsOf(ship.design);
  const fromStart = faultsOf({ wear, stuck }, parts).filter(({ part }) => !lost.includes(part));
  const faults = [...fromStart, ...faultsOf({ events }, parts)];
  if (!ship.power.pool && faults.some(({ verb }) => verb === "supply")) {
    throw new InputError(`events: ${ship.design.name} has no reactor, so give the supply that it starts with`);
  }
  if (values.detect > 0 || faults.some(({ verb }) => verb === "stick")) rigOf(ship);
  return faults;
}
