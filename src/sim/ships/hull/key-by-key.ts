import * as z from "zod";
import type { Fault } from "../../probe/input-error.js";
import { attempt, fields, isMapping, respell } from "../../probe/schema.js";

/** Lets any value through, for the caller to check. */
export const later = z.unknown().optional();

type Sound<S extends z.ZodRawShape> = { [K in keyof S]?: z.output<S[K]> };

/** Makes a reader that checks a mapping one key at a time: it adds to `faults`, and keeps the values that are sound. */
export function keyByKey<S extends Record<string, z.ZodType>>(
  shape: S,
): (data: unknown, faults: Fault[], at: Fault["path"]) => Sound<S> {
  const keys = Object.keys(shape);
  const knownKeys = fields(Object.fromEntries(keys.map((key) => [key, later])));
  return (data, faults, at) => {
    attempt(knownKeys, data, faults, at);
    const given = respell(data, keys);
    if (!isMapping(given)) return {};
    const values = keys.map((key) => [key, attempt(shape[key], given[key], faults, [...at, key])]);
    return Object.fromEntries(values) as Sound<S>;
  };
}
