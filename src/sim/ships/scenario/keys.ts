/** The kinds of value that scenario and recording files hold. */
import * as z from "zod";
import { SOLVER_NAMES } from "../../core/solver/solvers.js";
import { messageOf } from "../../probe/input-error.js";
import { type MethodKind, methodNamer, type NameMethod } from "../../probe/method.js";
import { findName } from "../../probe/names.js";
import { isMapping } from "../../probe/mapping.js";
import type { Pair } from "../design/design.js";
import { shipParams } from "../manoeuvre/params.js";
import { amount } from "../design/parts.js";
import { CONTROLLERS } from "../physics/ship.js";

/** Leaves out each key with nothing after it, which YAML reads as null. */
export function withoutBlanks(data: unknown): unknown {
  return isMapping(data) ? Object.fromEntries(Object.entries(data).filter(([, value]) => value !== null)) : data;
}

export function pair(most: number, unit: string): z.ZodType<Pair> {
  return z
    .array(amount(-most, most, unit))
    .length(2, "expected [east, north]")
    .transform(([x, y]) => [x + 0, y + 0] as const);
}

export const place: z.ZodType<Pair> = pair(1e6, "m");

function methodKey(kind: MethodKind, ours: readonly string[], name: NameMethod = methodNamer()): z.ZodType<string> {
  return z.unknown().transform((data, context) => {
    try {
      return name(kind, String(data), ours);
    } catch (error) {
      context.addIssue(messageOf(error));
      return z.NEVER;
    }
  });
}

/** The name of one of ours or of the user's. A reader gives it `find.method`. */
export const controllerKey = (name?: NameMethod): z.ZodType<string> => methodKey("controller", CONTROLLERS, name);
export const solverKey = (name?: NameMethod): z.ZodType<string> => methodKey("solver", SOLVER_NAMES, name);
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
