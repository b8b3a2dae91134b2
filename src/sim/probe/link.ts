/** Joins a probe with the user's methods that a run uses. */
import { type Method, type MethodName, METHODS } from "./method.js";
import type { Param, Scalar } from "./param.js";
import type { Probe } from "./probe.js";

/** The probe, with these names among the options of its `solver` and `controller` parameters. */
export function offering(probe: Probe, methods: readonly MethodName[]): Probe {
  const widened = (param: Param): Param => {
    if (param.type !== "choice" || !param.method) return param;
    const names = methods.filter(({ kind }) => kind === param.method).map(({ name }) => name);
    return { ...param, options: [...new Set([...param.options, ...names])] };
  };
  const params = Object.entries(probe.params).map(([name, param]) => [name, widened(param)]);
  return { ...probe, params: Object.fromEntries(params) };
}

interface OwnParam {
  readonly method: Method;
  readonly key: string;
  readonly param: Param;
  /** Its name in the sweep: `key`, or `method.key` where that would be ambiguous. */
  readonly column: string;
}

/** Controllers that declare a parameter in exactly the same way share it. */
function ownParams(probe: Probe, methods: readonly Method[]): OwnParam[] {
  const taken = ["case", "error", ...Object.keys({ ...probe.params, ...probe.columns })].map((key) =>
    key.toLowerCase(),
  );
  const declared = methods.flatMap((method) =>
    Object.entries(method.params ?? {}).map(([key, param]) => ({
      method,
      key,
      param,
      text: JSON.stringify([key, param]),
    })),
  );
  return declared.map(({ method, key, param, text }) => {
    const clashes = declared.some((other) => other.key.toLowerCase() === key.toLowerCase() && other.text !== text);
    return { method, key, param, column: clashes || taken.includes(key.toLowerCase()) ? `${method.name}.${key}` : key };
  });
}

/**
 * The probe, able to run `methods`, which it finds with `methodsIn`. The parameters that they declare become parameters of the probe. `uses` has, in the
 * same order, how the run names each.
 */
export function link(probe: Probe, methods: readonly Method[], uses: readonly MethodName[]): Probe {
  if (methods.length === 0) return probe;
  const added = ownParams(
    probe,
    methods.filter((_, i) => !uses[i].byFile),
  );
  const offered = offering(probe, methods);
  return {
    ...offered,
    params: { ...offered.params, ...Object.fromEntries(added.map(({ column, param }) => [column, param])) },
    aliases: Object.fromEntries(added.map(({ method, key, column }) => [`${method.name}.${key}`, column])),
    methods: methods.map(({ kind, name, label, doc }, i) => ({ kind, name, label, doc, byFile: uses[i].byFile })),
    run(values, trace, wanted): ReturnType<Probe["run"]> {
      const set = methods.map((method) => {
        const own = added.filter((param) => param.method === method);
        return {
          ...method,
          settings: Object.fromEntries(own.map(({ key, column }) => [key, values[column] as Scalar])),
        };
      });
      return probe.run({ ...values, [METHODS]: set }, trace, wanted);
    },
  };
}
