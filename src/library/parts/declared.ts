/** The one place that keeps the user's methods by name, since the library's functions take a bare name. */
import { link as linkCore } from "../../sim/probe/link.js";
import { type Method, type MethodName, type Methods, methodsIn } from "../../sim/probe/method.js";
import type { Probe } from "../../sim/probe/probe.js";

const known: Method[] = [];

/** It is one list for good, so a ship that holds it can change to a controller that is declared later. */
export const declared: Methods = known;

/** Of two declarations with one name, the later stands. */
export function declare(method: Method): void {
  const earlier = known.findIndex(({ kind, name }) => kind === method.kind && name === method.name);
  if (earlier >= 0) known[earlier] = method;
  else known.splice(known.findLastIndex(({ name }) => name < method.name) + 1, 0, method);
}

/** As the core's `link`. While the probe runs, the library knows its methods too, with that point's settings. */
export function link(probe: Probe, methods: Methods, uses: readonly MethodName[]): Probe {
  if (methods.length === 0) return probe;
  const run: Probe["run"] = (values, trace, wanted) => {
    const before = [...known];
    methodsIn(values).forEach(declare);
    try {
      return probe.run(values, trace, wanted);
    } finally {
      known.splice(0, known.length, ...before);
    }
  };
  return linkCore({ ...probe, run }, methods, uses);
}
