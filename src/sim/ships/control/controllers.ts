/** Our controllers. To add one, add it to this list: commands, pages and the reference take it from here. */
import { InputError } from "../../probe/input-error.js";
import {
  type Method,
  methodNamed,
  type MethodParams,
  type Methods,
  NO_METHODS,
  settingsOf,
} from "../../probe/method.js";
import { matchName } from "../../probe/names.js";
import type { ChoiceParam, Scalar } from "../../probe/param.js";
import type { ControllerMethod, Driver, Ship } from "../physics/state.js";
import { host } from "./adapter.js";
import { mix } from "./mixer.js";
import { driveAllocator } from "./ship-allocator.js";
import { turnFirst } from "./turn-first.js";

export const STOCK_CONTROLLERS: readonly ControllerMethod[] = [
  {
    kind: "controller",
    name: "allocator",
    label: "Allocator",
    doc: "The proposed allocator: one least-squares solve weighs the turn, at weight w, against the move.",
    gimbals: true,
    drive: driveAllocator,
  },
  {
    kind: "controller",
    name: "mixer",
    label: "Mixer",
    doc: "The game's old controller: each thruster has a fixed role, such as moving forward or turning clockwise.",
    drive: mix,
  },
  turnFirst,
];

/** The names of ours alone. */
export const CONTROLLERS: readonly string[] = STOCK_CONTROLLERS.map(({ name }) => name);

/** The parameter of a probe that takes any controller. */
export const controllerParam: ChoiceParam = {
  type: "choice",
  method: "controller",
  options: CONTROLLERS,
  default: "allocator",
  label: "Controller",
  doc: "What turns the pilot's inputs into throttles. One of your own, from controllers/, works too.",
};

/** The controller of that name, in any letter case: ours, or one of the user's `own`. */
export function controllerNamed(name: string, own: Methods = NO_METHODS): ControllerMethod {
  return methodNamed("controller", name, STOCK_CONTROLLERS, own);
}

type Settings = Readonly<Record<string, Scalar>>;

function isAllowed(param: MethodParams[string], value: Scalar): boolean {
  if (typeof value !== typeof param.default) return false;
  if (param.type === "choice") return param.options.includes(String(value));
  if (param.type !== "number") return true;
  const { min = -Infinity, above = -Infinity, max = Infinity, integer } = param;
  const number = Number(value);
  return number >= min && number > above && number <= max && (integer ? Number.isInteger : Number.isFinite)(number);
}

/** A controller's own parameters: those that are given, checked, and the rest as it would have them anyway. */
export function controllerSettings(method: Method, given: Settings = {}): Settings {
  const { params: declared = {} } = method;
  const entries = Object.entries(given).map(([typed, value]) => {
    const name = matchName(`${method.name} parameter`, typed, Object.keys(declared));
    if (isAllowed(declared[name], value)) return [name, value];
    throw new InputError(`params.${name}: ${JSON.stringify(value)} is not a value that "${method.name}" allows`);
  });
  return { ...settingsOf(method), ...Object.fromEntries(entries) };
}

/** Sets a controller up for one ship. */
export function createDriver(method: ControllerMethod, settings: Driver["settings"] = settingsOf(method)): Driver {
  const direct = "drive" in method;
  return { method, settings, remembers: !direct && !method.stateless, drive: direct ? method.drive : null };
}

export function startDriver(ship: Ship): (ship: Ship) => void {
  const { method, settings } = ship.driver;
  return (ship.driver.drive = "drive" in method ? method.drive : host(method, settings, ship));
}
