import * as z from "zod";
import type { FileKind } from "../probe/file-kind.js";
import { type Fault, refuse } from "../probe/input-error.js";
import { attempt, fields, isMapping, respell, text } from "../probe/schema.js";
import { type Vehicle, VEHICLE_LIMITS } from "./vehicle.js";

const { size } = VEHICLE_LIMITS;
const figure = z.number().refine((value) => Math.abs(value) <= size, `expected a size of at most ${size}`);
const amount = figure.min(0, "expected at least 0");
const optional = <T>(schema: z.ZodType<T>): z.ZodType<T | undefined> =>
  z.preprocess((data) => data ?? undefined, schema.optional());

/** A limit on one side. Null is unbounded, as is YAML's infinity of the right sign. */
function limit(unbounded: number): z.ZodType<number> {
  const finite = z
    .number()
    .refine((value) => Math.abs(value) <= size, `expected a size of at most ${size}, or null for no limit`);
  return z.preprocess((data) => (data === unbounded ? null : data), finite.nullable()).transform((v) => v ?? unbounded);
}

function names(most: number): z.ZodType<string[]> {
  return z.array(text).min(1, "expected at least one name").max(most, `expected at most ${most} names`);
}

const shape = {
  format: optional(z.int().min(1).max(1, "this is newer than Wrenchbench reads (1); upgrade Wrenchbench")),
  name: text,
  source: optional(text),
  licence: optional(text),
  license: optional(text),
  axes: names(VEHICLE_LIMITS.axes),
  actuators: names(VEHICLE_LIMITS.actuators),
  B: z.array(z.array(figure)),
  umin: z.array(limit(-Infinity)),
  umax: z.array(limit(Infinity)),
  weights: optional(z.array(amount)),
  ridge: optional(amount),
  rateMin: optional(z.array(limit(-Infinity).refine((rate) => rate <= 0, "expected at most 0"))),
  rateMax: optional(z.array(limit(Infinity).refine((rate) => rate >= 0, "expected at least 0"))),
  dt: optional(figure.positive("expected more than 0 s")),
};
const schema = fields(shape);
const PER_ACTUATOR = ["umin", "umax", "rateMin", "rateMax"] as const;

type Given = Partial<Record<keyof typeof shape, unknown>>;
const list = (data: unknown): readonly unknown[] => (Array.isArray(data) ? data : []);

/** One value in place of a list stands for every actuator, or every axis. */
function spread(given: Given): Given {
  const each = (value: unknown, of: unknown): unknown[] => list(of).map(() => value);
  const whole = { ...given };
  for (const key of PER_ACTUATOR) {
    const value = given[key];
    const single = typeof value === "number" || (value === null && key.startsWith("u"));
    if (single && list(given.actuators).length <= VEHICLE_LIMITS.actuators) whole[key] = each(value, given.actuators);
  }
  if (typeof given.weights === "number") whole.weights = each(given.weights, given.axes);
  return whole;
}

/** Faults between keys. It goes by what was typed, so that a fault in one value never hides these. */
function mismatches(given: Given): Fault[] {
  const faults: Fault[] = [];
  const [axes, actuators] = [list(given.axes).length, list(given.actuators).length];
  const count = (path: Fault["path"], data: unknown, wanted: number, each: string): void => {
    if (!Array.isArray(data) || wanted === 0 || data.length === wanted) return;
    faults.push({ path, message: `expected ${each} (${wanted}), not ${data.length}` });
  };

  for (const key of ["axes", "actuators"] as const) {
    const seen = new Set<string>();
    list(given[key]).forEach((typed, i) => {
      const name = text.safeParse(typed).data;
      if (name === undefined) return;
      if (seen.has(name)) faults.push({ path: [key, i], message: `${JSON.stringify(name)} is given twice` });
      seen.add(name);
      if (key === "actuators" && /^(none$|@)/i.test(name)) {
        faults.push({
          path: [key, i],
          message: 'a name cannot be "none" or start with @, which `lost` keeps for itself',
        });
      }
    });
  }
  const rows = list(given.B);
  if (axes !== actuators && actuators > 0 && rows.length === actuators && rows.every((r) => list(r).length === axes)) {
    faults.push({ path: ["B"], message: `expected a row an axis (${axes} × ${actuators}); this is its transpose` });
  } else {
    count(["B"], given.B, axes, "a row for each axis");
    rows.forEach((row, i) => count(["B", i], row, actuators, "a number for each actuator"));
  }
  count(["weights"], given.weights, axes, "a weight for each axis");
  for (const key of PER_ACTUATOR) count([key], given[key], actuators, "a limit for each actuator");

  list(given.umin).forEach((low, j) => {
    const high = list(given.umax)[j];
    if (typeof low !== "number" || typeof high !== "number" || !(low > high)) return;
    faults.push({ path: ["umin", j], message: `${low} is above its umax, ${high}` });
  });
  if (given.rateMin ?? given.rateMax) {
    for (const key of ["rateMin", "rateMax", "dt"] as const) {
      if (given[key] !== undefined && given[key] !== null) continue;
      faults.push({ path: [key], message: "missing; rate limits need rateMin, rateMax and dt (seconds a demand)" });
    }
  }
  return faults;
}

function readVehicle(data: unknown): Vehicle {
  const spelt = respell(data, Object.keys(shape));
  const given = isMapping(spelt) ? spread(spelt) : undefined;
  const faults: Fault[] = [];
  const file = attempt(schema, given ?? data, faults);
  const all = faults.concat(mismatches(given ?? {}));
  if (!file || all.length > 0) refuse(all);
  const { name, source, axes, actuators, B, rateMin, rateMax, dt } = file;
  return {
    name,
    source,
    licence: file.licence ?? file.license,
    axes,
    actuators,
    B,
    lo: file.umin,
    hi: file.umax,
    weights: file.weights ?? axes.map(() => 1),
    ridge: file.ridge ?? 1e-6,
    rates: rateMin && rateMax && dt ? { lo: rateMin, hi: rateMax, dt } : null,
  };
}

export const vehicleKind: FileKind<Vehicle> = { noun: "vehicle", folder: "vehicles", read: readVehicle };
