/** The `name=value` words of `generate`. */
import { InputError, isInputError } from "../../sim/probe/input-error.js";
import { readNumber } from "../../sim/probe/named-numbers.js";
import { findName, unknownName } from "../../sim/probe/names.js";
import type { Scalar } from "../../sim/probe/param.js";

/** The settings that shape the code. A ship's and a vehicle's other parameters do not. */
export const SETTINGS = {
  ship: ["controller", "w", "scale", "rotation", "solver", "dt"],
  vehicle: ["weights", "ridge", "allocator", "solver", "dt"],
} as const;

const FAULTS = ["lost", "wear", "stuck", "events", "detect"];
const EXACT_SOLVERS = ["active-set", "fast"];

export type Given = Readonly<Record<string, Scalar>>;
/** Reads one setting, if it was given. A refusal carries the setting's name. */
export type ReadSetting = <T>(name: string, read: (text: string) => T) => T | undefined;

/** One of the methods that have source in C and C#. */
export function generable(typed: string, known: readonly string[]): string {
  const found = findName(typed, known);
  if (found === undefined)
    throw new InputError(`cannot generate ${JSON.stringify(typed)}; only ${known.join(" and ")}`);
  return found;
}

export function readSeconds(text: string): number {
  const seconds = readNumber(text, 0);
  if (seconds === 0) throw new InputError("expected a time above 0");
  return seconds;
}

export function settingsReader(noun: keyof typeof SETTINGS, given: Given): ReadSetting {
  const texts = new Map<string, string>();
  for (const [typed, value] of Object.entries(given)) {
    const name = findName(typed, SETTINGS[noun]);
    if (findName(typed, FAULTS)) {
      throw new InputError(`${typed}: faults are not generated; the code is told of them as it runs, and so is replay`);
    }
    if (name === undefined) throw new InputError(unknownName(`setting for a ${noun},`, typed, SETTINGS[noun]));
    if (texts.has(name)) throw new InputError(`${name} is set twice`);
    texts.set(name, String(value));
  }
  const setting: ReadSetting = (name, read) => {
    const text = texts.get(name);
    try {
      return text === undefined ? undefined : read(text);
    } catch (error) {
      throw isInputError(error) ? new InputError(`${name}: ${error.message}`) : error;
    }
  };
  // Both find the exact optimum, as the generated solver does.
  setting("solver", (text) => generable(text, EXACT_SOLVERS));
  return setting;
}
