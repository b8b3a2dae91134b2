/** Declaring a probe of one's own. Every point of a sweep is handed the same parsed files, so it may not change them. */
import type { Params } from "../../sim/probe/param.js";
import * as core from "../../sim/probe/probe.js";

/** A typed array cannot be frozen, so it is watched: its bytes, and a copy of them. */
type Watched = readonly [bytes: Uint8Array, copy: Uint8Array];

const watchedIn = new WeakMap<object, Watched[]>();
const CHANGERS = ["set", "add", "delete", "clear"];

function refuseChange(): never {
  throw new TypeError("Cannot change a read only collection");
}

function freeze(value: unknown, watched: Watched[], seen: Set<unknown>): Watched[] {
  if (typeof value !== "object" || value === null || seen.has(value)) return watched;
  seen.add(value);
  if (ArrayBuffer.isView(value)) {
    const bytes = new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
    watched.push([bytes, bytes.slice()]);
    return watched;
  }
  const isCollection = value instanceof Map || value instanceof Set;
  if (isCollection && !Object.isFrozen(value)) {
    for (const name of CHANGERS) Object.defineProperty(value, name, { value: refuseChange });
  }
  for (const part of isCollection ? value.values() : Object.values(value)) freeze(part, watched, seen);
  Object.freeze(value);
  return watched;
}

/** Puts back each array that was written to, and says whether any was. */
function restore(watched: readonly Watched[]): boolean {
  const changed = watched.filter(([bytes, copy]) => copy.some((byte, i) => byte !== bytes[i]));
  for (const [bytes, copy] of changed) bytes.set(copy);
  return changed.length > 0;
}

/** Declares a probe. Help, validation, controls, the Arrow schema and axis labels all come from the declaration. */
export function defineProbe<const P extends Params, const C extends core.Columns>(
  probe: core.Probe<P, C>,
): core.Probe<P, C> {
  const files = Object.keys(core.defineProbe(probe).params).filter((name) => probe.params[name].type === "file");
  if (files.length === 0 || typeof probe.run !== "function") return probe;
  const advice = `a probe may not change its ${files.join(" or its ")}, which every point shares; change a copy`;
  return {
    ...probe,
    run(values, trace, wanted) {
      const watched = files.flatMap((name) => {
        const value: unknown = values[name];
        if (typeof value !== "object" || value === null) return [];
        if (!watchedIn.has(value)) watchedIn.set(value, freeze(value, [], new Set()));
        return watchedIn.get(value) as Watched[];
      });
      let result: core.Result<C>;
      try {
        result = probe.run(values, trace, wanted);
      } catch (error) {
        restore(watched);
        const isWrite = error instanceof TypeError && /read.?only|not extensible|Cannot delete/.test(error.message);
        throw isWrite ? new TypeError(`${advice} (${error.message})`) : error;
      }
      if (restore(watched)) throw new TypeError(advice);
      return result;
    },
  };
}
