import { InputError } from "../../probe/input-error.js";
import { settingsOf } from "../../probe/link.js";
import type { Method, MethodParams } from "../../probe/method.js";
import { matchName } from "../../probe/names.js";
import type { Scalar } from "../../probe/param.js";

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
