/** Collects everything that is wrong with a file, so that one fault never hides another. Every file reader uses it. */
import * as z from "zod";
import type { FileKind, Find } from "./file-kind.js";
import { type Fault, faultsUnder, isInputError, refuse } from "./input-error.js";
import { check, compiledIfHot, fields, respell } from "./schema.js";
import { isMapping } from "./mapping.js";

/** In a shape given to `Faults.keys`: lets any value through, for the reader to check in a later step. */
export const later: z.ZodType<unknown> = z.unknown().optional();

type Shape = Record<string, z.ZodType>;
type Values<S extends Shape> = { [K in keyof S]: z.output<S[K]> };

export interface Keys<S extends Shape> {
  /** What was typed, with the keys spelt as the shape spells them. */
  readonly typed: Readonly<Record<string, unknown>>;
  /** The values that passed their own check. */
  readonly sound: Partial<Values<S>>;
  /** Every value, if all of them passed. */
  readonly whole: Values<S> | undefined;
}

const keySchemas = new Map<string, z.ZodType>();

/** A schema that checks a mapping's keys alone. Making one costs more than using it, so each is kept. */
function keysOnly(names: readonly string[]): z.ZodType {
  const schema = keySchemas.get(names.join()) ?? fields(Object.fromEntries(names.map((key) => [key, later])));
  keySchemas.set(names.join(), schema);
  return schema;
}

/** The faults of a file, seen from one place in it. A method that finds a fault records it and returns undefined. */
export class Faults {
  readonly #found: Fault[];
  readonly #outer?: Faults;
  /** What leads from `#outer` to here. */
  readonly #keys: Fault["path"];

  constructor(found: Fault[], outer?: Faults, keys: Fault["path"] = []) {
    this.#found = found;
    this.#outer = outer;
    this.#keys = keys;
  }

  get #path(): Fault["path"] {
    return this.#outer ? [...this.#outer.#path, ...this.#keys] : this.#keys;
  }

  /** The same collection, seen from a key or an item further in. */
  at(...keys: Fault["path"]): Faults {
    return new Faults(this.#found, this, keys);
  }

  add(message: string): undefined {
    this.#found.push({ path: this.#path, message });
  }

  /** Runs `read`. If it throws an InputError, its faults become faults of this place. */
  attempt<T>(read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      if (!isInputError(error)) throw error;
      for (const fault of faultsUnder(this.#path, error)) this.#found.push(fault);
      return undefined;
    }
  }

  /** Checks one value against a schema. */
  check<T>(schema: z.ZodType<T>, data: unknown): T | undefined {
    const { value, faults } = check(schema, data);
    for (const { path, message } of faults) this.at(...path).add(message);
    return value;
  }

  /** Checks a mapping one key at a time, and keeps the sound values for checks between keys. */
  keys<S extends Shape>(shape: S, data: unknown): Keys<S> | undefined {
    const clean = compiledIfHot(shape, () => z.strictObject(shape))?.safeParse(data).data as Values<S> | undefined;
    if (clean) return { typed: data as Keys<S>["typed"], sound: clean, whole: clean };
    const names = Object.keys(shape);
    const isPlain = isMapping(data) && Object.keys(data).every((key) => Object.hasOwn(shape, key));
    const typed = isPlain ? data : respell(data, names);
    if (!isPlain) this.check(keysOnly(names), typed);
    if (!isMapping(typed)) return undefined;
    const before = this.#found.length;
    const sound: Record<string, unknown> = {};
    for (const key of names)
      sound[key] = shape[key] === later ? typed[key] : this.at(key).check(shape[key], typed[key]);
    const whole = this.#found.length === before ? (sound as Values<S>) : undefined;
    return { typed, sound: sound as Partial<Values<S>>, whole };
  }

  /** Reads a part that is either named in the catalog or written in place. */
  part<T>(kind: FileKind<T>, data: unknown, find: Find): T | undefined {
    if (isMapping(data)) return this.attempt(() => kind.read(data, find));
    if (typeof data === "string") return this.attempt(() => find(kind, data));
    return this.add(`${data === undefined ? "missing; " : ""}expected the name of a ${kind.noun}, or its own keys`);
  }
}

/** Runs a file's reader and returns its value, or refuses the file with every fault that the reader recorded. */
export function collect<T>(read: (faults: Faults) => T | undefined): T {
  const found: Fault[] = [];
  const value = read(new Faults(found));
  return found.length > 0 ? refuse(found) : (value as T);
}
