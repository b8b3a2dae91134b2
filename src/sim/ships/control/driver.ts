/** Sets a controller up for one ship. */
import { settingsOf } from "../../probe/link.js";
import { host } from "./host.js";
import type { ControllerMethod, Driver, Ship } from "../physics/state.js";

export function createDriver(method: ControllerMethod, settings: Driver["settings"] = settingsOf(method)): Driver {
  const direct = "drive" in method;
  return { method, settings, remembers: !direct && !method.stateless, drive: direct ? method.drive : null };
}

export function startDriver(ship: Ship): (ship: Ship) => void {
  const { method, settings } = ship.driver;
  return (ship.driver.drive = "drive" in method ? method.drive : host(method, settings, ship));
}
