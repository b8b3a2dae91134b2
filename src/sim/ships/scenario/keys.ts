/** The kinds of value that scenario and recording files hold. */
import * as z from "zod";
import type { FileKind, Find } from "../../probe/file-kind.js";
import { type Fault, isInputError } from "../../probe/input-error.js";
import { findName } from "../../probe/names.js";
import { isMapping, respell, word } from "../../probe/schema.js";
import type { Pair } from "../hull/design.js";
import { shipParams } from "../hull/params.js";
import { amount } from "../hull/parts.js";
import { CONTROLLERS } from "../hull/ship.js";

export interface Reading {
  readonly find: Find;
  readonly faults: Fault[];
}

/** A key that is checked by hand, after the schema. */
export const later: z.ZodType<unknown> = z.unknown().optional();

/** The keys of a mapping, spelt as `shape` spells them. A key with nothing after it is null in YAML, and is dropped. */
export function given(data: unknown, shape: z.ZodRawShape): Record<string, unknown> | undefined {
  const respelt = respell(data, Object.keys(shape));
  return isMapping(respelt) ? Object.fromEntries(Object.entries(respelt).filter(([, v]) => v !== null)) : undefined;
}

/** A catalog name, or the file's contents written in place. */
export function readNamed<T>(
  kind: FileKind<T>,
  data: unknown,
  at: Fault["path"],
  { find, faults }: Reading,
): T | undefined {
  try {
    if (typeof data === "string") return find(kind, data);
    if (isMapping(data)) return kind.read(data, find);
    const message = `${data === undefined ? "missing; " : ""}expected the name of a ${kind.noun}, or its own keys`;
    faults.push({ path: at, message });
  } catch (error) {
    if (!isInputError(error)) throw error;
    const inner = isMapping(data) && error.faults.length > 0 ? error.faults : [{ path: [], message: error.message }];
    faults.push(...inner.map(({ path, message }) => ({ path: [...at, ...path], message })));
  }
  return undefined;
}

export function pair(most: number, unit: string): z.ZodType<Pair> {
  return z
    .array(amount(-most, most, unit))
    .length(2, "expected [east, north]")
    .transform(([x, y]) => [x + 0, y + 0] as const);
}

export const place: z.ZodType<Pair> = pair(1e6, "m");
export const controller = word("controller", CONTROLLERS);
export const yawWeight: z.ZodType<number> = amount(shipParams.w.min, shipParams.w.max);

const COMPASS = ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"];

export const direction: z.ZodType<number> = z.preprocess(
  (data) => {
    if (typeof data !== "string") return data;
    const point = findName(data, COMPASS);
    return point ? 45 * COMPASS.indexOf(point) : data.replace(/°|deg(rees)?/i, "");
  },
  z.union([amount(-360, 360), z.never()], "expected -360 to 360 degrees clockwise from north, or a word such as east"),
);

const kilograms = amount(0, 1e12, "kg");
export const cargo: z.ZodType<number> = z.union(
  [kilograms, z.record(z.string(), kilograms).transform((hold) => Object.values(hold).reduce((a, b) => a + b, 0))],
  "expected a mass of at least 0 kg, or goods with the mass of each",
);

/** YAML 1.2 reads `yes` and `no` as text, but people mean true and false. */
export function yesOrNo(data: unknown): unknown {
  if (typeof data !== "string") return data;
  return findName(data, ["true", "yes", "on"]) ? true : findName(data, ["false", "no", "off", "none"]) ? false : data;
}

/** From 0 to 1, or a percentage. */
export const share: z.ZodType<number> = z.preprocess(
  (data) => (typeof data === "string" && /^[\d.]+\s*%$/.test(data) ? parseFloat(data) / 100 : data),
  amount(0, 1),
);
