/** The core trusts its types, but plain JavaScript calls the library too. */
import { InputError } from "../../sim/probe/input-error.js";
import { settingsOf } from "../../sim/probe/link.js";
import type { MethodParams } from "../../sim/probe/method.js";
import { matchName } from "../../sim/probe/names.js";
import type { Scalar } from "../../sim/probe/param.js";
import { SCALES } from "../../sim/ships/hull/allocator.js";
import { controllerNamed } from "../../sim/ships/hull/controllers.js";
import { PHYSICS, type ShipOptions } from "../../sim/ships/hull/ship.js";

function isAllowed(param: MethodParams[string], value: Scalar): boolean {
  if (typeof value !== typeof param.default) return false;
  if (param.type === "choice") return param.options.includes(String(value));
  if (param.type !== "number") return true;
  const { min = -Infinity, above = -Infinity, max = Infinity, integer } = param;
  const number = Number(value);
  return number >= min && number > above && number <= max && (integer ? Number.isInteger : Number.isFinite)(number);
}

/** A controller's own parameters: those that are given, checked, and the rest as it would have them anyway. */
function controllerParams(controller: string, given: ShipOptions["params"] = {}): ShipOptions["params"] {
  const method = controllerNamed(controller);
  const declared = ("params" in method && method.params) || {};
  const entries = Object.entries(given).map(([typed, value]) => {
    const name = matchName(`${method.name} parameter`, typed, Object.keys(declared));
    if (isAllowed(declared[name], value)) return [name, value];
    throw new InputError(`params.${name}: ${String(value)} is not a value that its declaration allows`);
  });
  return { ...settingsOf(method), ...Object.fromEntries(entries) };
}

export function checkedOptions(options: ShipOptions & { readonly controller: string }): ShipOptions {
  const { controller, params, scale = "larger", physics = "engine", w = 3, lost = [] } = options;
  for (const key of ["position", "velocity", "nose"] as const) {
    const pair = options[key];
    if (pair === undefined || (Number.isFinite(pair[0]) && Number.isFinite(pair[1]))) continue;
    throw new InputError(`${key}: expected [x, y], two finite numbers, not ${String(pair)}`);
  }
  if (typeof w !== "number") throw new InputError(`w: expected a number, not ${JSON.stringify(w)}`);
  if (typeof lost === "string") throw new InputError(`lost: expected a list of names, such as ["${String(lost)}"]`);
  return {
    ...options,
    params: controllerParams(controller, params),
    scale: matchName("scale", String(scale), SCALES),
    physics: matchName("physics", String(physics), PHYSICS),
  };
}
