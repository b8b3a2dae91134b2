/** A controller, set up for one ship. */
import { settingsOf } from "../../probe/link.js";
import type { Scalar } from "../../probe/param.js";
import type { ControllerMethod } from "./define-controller.js";
import { host } from "./host.js";
import type { Ship } from "./ship.js";

export interface Driver {
  readonly method: ControllerMethod;
  /** The values of the controller's own parameters. */
  readonly settings: Readonly<Record<string, Scalar>>;
  /** Whether it may carry something of its own from one tick to the next. */
  readonly remembers: boolean;
  /** Sets the throttles from `ship.move` and `ship.steering`. Null until the ship's first tick with it. */
  drive: ((ship: Ship) => void) | null;
}

export function createDriver(method: ControllerMethod, settings: Driver["settings"] = settingsOf(method)): Driver {
  const direct = "drive" in method;
  return { method, settings, remembers: !direct && !method.stateless, drive: direct ? method.drive : null };
}

export function startDriver(ship: Ship): (ship: Ship) => void {
  const { method, settings } = ship.driver;
  return (ship.driver.drive = "drive" in method ? method.drive : host(method, settings, ship));
}
