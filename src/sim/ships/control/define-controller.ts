import { InputError } from "../../probe/input-error.js";
import { methodFacts, type MethodParams } from "../../probe/method.js";
import type { ControllerDeclaration } from "./control-law.js";
import type { ControllerMethod, DirectDeclaration } from "../physics/state.js";

export type * from "./control-law.js";
export type { ControllerMethod };

const DEFAULT_TYPES: Readonly<Record<string, string>> = {
  number: "number",
  choice: "string",
  flag: "boolean",
  text: "string",
};

function faultInParam(key: string, param: MethodParams[string] | undefined): string | undefined {
  if (!/^[A-Za-z]\w*$/.test(key)) return "a name is a letter, followed by letters, digits and _";
  if (key === "w") return "the yaw weight is the ship's own: read `w` from each tick's state, or use another name";
  if (!param || !Object.hasOwn(DEFAULT_TYPES, param.type))
    return 'expected a type of "number", "choice", "flag" or "text"';
  const type = DEFAULT_TYPES[param.type];
  return typeof param.default === type ? undefined : `expected a default that is a ${type}`;
}

/** Declares a controller. Commands take its name from this, and pages its label and description. */
export function defineController<const P extends MethodParams>(
  declaration: ControllerDeclaration<P> | DirectDeclaration,
): ControllerMethod {
  const facts = { ...methodFacts("controller", declaration), kind: "controller" } as const;
  if ("drive" in declaration) return { ...declaration, ...facts };
  const refusal = (message: string): Error => new InputError(`controller "${facts.name}": ${message}`);
  if (typeof declaration.create !== "function") throw refusal("expected a function, create()");
  const params = Object.entries(declaration.params ?? {}).map(([key, param]) => {
    const fault = faultInParam(key, param);
    if (fault) throw refusal(`params.${key}: ${fault}`);
    return [key, { ...param, label: param.label ?? key }];
  });
  return { ...declaration, ...facts, params: Object.fromEntries(params) };
}
