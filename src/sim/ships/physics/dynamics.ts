/** A ship as the flight loop sees it. */
import type { ActuatorFault } from "../../actuation/fault.js";
import type { Dynamics } from "../../flight/flight.js";
import { type Inputs, setHealth, setOutage, type Ship } from "./ship.js";
import { tick } from "./tick.js";

export function suffer(ship: Ship, { verb, part, amount }: ActuatorFault): void {
  if (verb === "supply") ship.power.supply = amount;
  else if (verb === "disable" || verb === "enable") setOutage(ship, part, "disabled", verb === "disable");
  else if (verb === "overheat" || verb === "cool") setOutage(ship, part, "overheated", verb === "overheat");
  else setHealth(ship, part, verb === "lose" ? 0 : 1 - amount);
}

export const shipDynamics: Dynamics<Ship, Readonly<Inputs>> = { tick, suffer, detect() {} };
