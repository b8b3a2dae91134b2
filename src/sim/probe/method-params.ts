import { InputError } from "./input-error.js";
import type { MethodName, MethodParams } from "./method.js";

const DEFAULT_TYPES: Readonly<Record<string, string>> = {
  number: "number",
  choice: "string",
  flag: "boolean",
  text: "string",
};

function faultInParam(key: string, param: MethodParams[string] | undefined): string | undefined {
  if (!/^[A-Za-z]\w*$/.test(key)) return "a name is a letter, followed by letters, digits and _";
  if (!param || !Object.hasOwn(DEFAULT_TYPES, param.type))
    return 'expected a type of "number", "choice", "flag" or "text"';
  const type = DEFAULT_TYPES[param.type];
  return typeof param.default === type ? undefined : `expected a default that is a ${type}`;
}

/** Checks a method's own parameters, which may come from plain JavaScript, and gives each a label. */
export function ownParams({ kind, name }: MethodName, declared: MethodParams = {}): MethodParams {
  const params = Object.entries(declared).map(([key, param]) => {
    const fault = faultInParam(key, param);
    if (fault) throw new InputError(`${kind} "${name}": params.${key}: ${fault}`);
    return [key, { ...param, label: param.label ?? key }];
  });
  return Object.fromEntries(params);
}
