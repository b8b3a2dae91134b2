import { methodId } from "../data/probe-id.js";
import { SOLVER_NAMES, solvers } from "../sim/core/solver/solvers.js";
import type { Method } from "../sim/probe/method.js";
import { CONTROLLERS, controllers } from "../sim/ships/hull/controllers.js";

/** The source of `wrenchbench:methods`: what each method says of itself, and a way to fetch each of the user's `own`. */
export function methodsModule(own: readonly Method[]): string {
  const ours = [...solvers().slice(0, SOLVER_NAMES.length), ...controllers().slice(0, CONTROLLERS.length)];
  const entries = [...ours, ...own].map((method: Method) => {
    const { kind, name, label, doc, params } = method;
    const facts = JSON.stringify({ kind, name, label, doc, params, own: own.includes(method) });
    const load = `() => import(${JSON.stringify(`wrenchbench:method-${methodId(method)}`)})`;
    return `{ facts: ${facts}, load: ${own.includes(method) ? load : "undefined"} }`;
  });
  return `export default [${entries.join()}];`;
}
