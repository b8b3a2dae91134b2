import { METHOD_KINDS, type MethodFacts } from "../../sim/probe/method.js";
import { declare, declared } from "./declared.js";

/** What `defineSolver` gives. */
export interface Solver extends MethodFacts {
  readonly kind: "solver";
}

/** What `defineController` gives. */
export interface Controller extends MethodFacts {
  readonly kind: "controller";
}

/** The name by which the core finds a method. Of two declarations with one name, the one given here then stands. */
export function nameOf(method: string | Solver | Controller): string {
  if (typeof method !== "object" || !METHOD_KINDS.includes(method?.kind)) return String(method);
  // While a probe runs, a method that it was linked with has that point's settings, and keeps them.
  if (!declared.some((known) => known.kind === method.kind && known.name === method.name && known.settings))
    declare(method);
  return method.name;
}
