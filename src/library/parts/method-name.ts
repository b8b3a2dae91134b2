import { addMethods, METHOD_KINDS, type MethodFacts } from "../../sim/probe/method.js";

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
  addMethods([method]);
  return method.name;
}
