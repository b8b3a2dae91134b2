/** The kinds of value that the parts of a vehicle file share. */
import * as z from "zod";
import { vec, type Vec3 } from "../../core/math/vec3.js";
import type { Faults } from "../../probe/faults.js";
import { findName, matchName } from "../../probe/names.js";
import { isMapping } from "../../probe/mapping.js";
import { VEHICLE_LIMITS } from "../vehicle.js";

const { size } = VEHICLE_LIMITS;

export const figure: z.ZodNumber = z
  .number()
  .refine((value) => Math.abs(value) <= size, `expected a size of at most ${size}`);
export const amount: z.ZodNumber = figure.min(0, "expected at least 0");
export const positive: z.ZodNumber = figure.min(1 / size, "expected more than 0");

export const point: z.ZodType<Vec3> = z
  .array(figure)
  .length(3, "expected 3 numbers: forward, right and down")
  .transform((parts) => vec(parts[0], parts[1], parts[2]));

/** A limit on one side. Null is unbounded, as is YAML's infinity of the right sign. */
export function limit(unbounded: number): z.ZodType<number> {
  const finite = z
    .number()
    .refine((value) => Math.abs(value) <= size, `expected a size of at most ${size}, or null for no limit`);
  return z.preprocess((data) => (data === unbounded ? null : data), finite.nullable()).transform((v) => v ?? unbounded);
}

/** Leaves out each key that has nothing after it, but for the limits, where that means unbounded. */
export function withoutBlanks(data: unknown): unknown {
  if (!isMapping(data) || !Object.values(data).includes(null)) return data;
  return Object.fromEntries(
    Object.entries(data).filter(([key, value]) => value !== null || findName(key, ["umin", "umax"])),
  );
}

export interface Named {
  /** "axis" or "actuator". */
  readonly noun: string;
  readonly names: readonly string[];
}

/**
 * A number for each name: as a list in order, as one value for all, or by name with `others` for those left out. With
 * no `others`, none may be left out. A faulty value comes back as NaN.
 */
export function eachOf(
  { noun, names }: Named,
  schema: z.ZodType<number>,
  data: unknown,
  faults: Faults,
  others?: readonly number[],
): number[] {
  if (data === undefined && others) return others.slice();
  if (Array.isArray(data)) {
    if (data.length !== names.length)
      faults.add(`expected a number for each ${noun} (${names.length}), not ${data.length}`);
    return data.slice(0, VEHICLE_LIMITS.actuators).map((item, i) => faults.at(i).check(schema, item) ?? NaN);
  }
  if (!isMapping(data)) {
    const value = faults.check(schema, data) ?? NaN;
    return names.map(() => value);
  }
  const byName = new Map(
    Object.keys(data).map((key) => [faults.at(key).attempt(() => matchName(noun, key, names)), key]),
  );
  return names.map((name, i) => {
    const key = byName.get(name);
    return key === undefined && others ? others[i] : (faults.at(key ?? name).check(schema, data[key ?? name]) ?? NaN);
  });
}

/** Records each name that is given twice, or that a list of names could not hold. `placeOf` gives a name's place. */
export function checkNames({ noun, names }: Named, placeOf: (index: number) => Faults): void {
  names.forEach((name, i) => {
    if (names.indexOf(name) < i) placeOf(i).add(`${JSON.stringify(name)} is given twice`);
    if (noun === "actuator" && /^(none$|@)/i.test(name)) {
      placeOf(i).add('a name cannot be "none" or start with @, which `lost` keeps for itself');
    }
  });
}
