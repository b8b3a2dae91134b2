/** Reads a vehicle file. docs/models/vehicle-files.md describes it. */
import * as z from "zod";
import { collect, type Faults, later } from "../../probe/faults.js";
import type { FileKind, Find } from "../../probe/file-kind.js";
import { InputError, refuse } from "../../probe/input-error.js";
import { findName } from "../../probe/names.js";
import { text, word } from "../../probe/schema.js";
import { isMapping } from "../../probe/mapping.js";
import { isColumnShip } from "../../ships/design/column-ship.js";
import { shipKind } from "../../ships/design/ship-file.js";
import { BODY_AXES, bodyAxisOf } from "../axes.js";
import { shipAsVehicle } from "../from-ship.js";
import { placeholdersSchema } from "../placeholders.js";
import { px4Schema } from "../px4/settings.js";
import { usualEffort } from "../ridge.js";
import { type Rates, unlimitedRates, type Vehicle } from "../vehicle.js";
import { type Actuation, readGeometry, readMatrix } from "./actuation.js";
import { readBody } from "./body-file.js";
import { amount, eachOf, figure, limit, positive, withoutBlanks } from "./values.js";

const shape = {
  format: z.int().min(1).max(1, "this is newer than Wrenchbench reads (1); upgrade Wrenchbench").optional(),
  name: text.default("Unnamed vehicle"),
  source: text.optional(),
  licence: text.optional(),
  license: text.optional(),
  leftOut: z.array(text).default([]),
  placeholders: placeholdersSchema,
  px4: px4Schema.optional(),
  axes: later,
  actuators: later,
  B: later,
  umin: later,
  umax: later,
  thrusters: later,
  gimbals: later,
  body: later,
  trim: later,
  weights: later,
  ridge: amount.optional(),
  effort: later,
  preferred: later,
  priority: later,
  rateMin: later,
  rateMax: later,
  dt: figure.positive("expected more than 0 s").optional(),
};

/** Groups of rows. The axes that no group names come last, together. */
function readPriority(data: unknown, axes: readonly string[], faults: Faults): number[][] {
  if (data === undefined) return axes.length > 0 ? [axes.map((_, i) => i)] : [];
  const left = new Set(axes);
  const groups = (faults.check(z.array(z.unknown()), data) ?? []).map((group, k) =>
    [group].flat().flatMap((typed, i) => {
      const place = Array.isArray(group) ? faults.at(k, i) : faults.at(k);
      const axis = place.check(text.pipe(word("axis", axes) as z.ZodType<string, string>), typed);
      if (axis !== undefined && !left.delete(axis)) place.add(`${JSON.stringify(axis)} is given twice`);
      return axis ?? [];
    }),
  );
  return [...groups, [...left]]
    .filter((group) => group.length > 0)
    .map((group) => group.map((axis) => axes.indexOf(axis)));
}

function readRates(
  typed: Readonly<Record<string, unknown>>,
  dt: number,
  { actuators, columns, gimbals }: Actuation,
  faults: Faults,
): Rates | null {
  if (typed.rateMin === undefined && typed.rateMax === undefined) {
    return dt > 0 && gimbals.some(({ rate }) => rate !== null) ? unlimitedRates(columns.length, dt) : null;
  }
  for (const key of ["rateMin", "rateMax", "dt"].filter((key) => typed[key] === undefined)) {
    faults.at(key).add("missing; rate limits need rateMin, rateMax and dt (seconds a demand)");
  }
  if (columns.length > actuators.length) faults.at("rateMax").add("rate limits cannot be used with azimuth thrusters");
  const side = (key: string, schema: z.ZodType<number>, unbounded: number): number[] =>
    eachOf(
      { noun: "actuator", names: actuators },
      schema,
      typed[key],
      faults.at(key),
      actuators.map(() => unbounded),
    );
  return {
    lo: side(
      "rateMin",
      limit(-Infinity).refine((rate) => rate <= 0, "expected at most 0"),
      -Infinity,
    ),
    hi: side(
      "rateMax",
      limit(Infinity).refine((rate) => rate >= 0, "expected at least 0"),
      Infinity,
    ),
    dt,
  };
}

function readKeys(data: unknown, faults: Faults): Vehicle | undefined {
  const keys = faults.keys(shape, withoutBlanks(data));
  if (!keys) return undefined;
  const { typed, sound, whole } = keys;
  const body = typed.body === undefined ? null : readBody(typed.body, faults.at("body"));
  const actuation = typed.thrusters === undefined ? readMatrix(typed, faults) : readGeometry(typed, body, faults);
  if (!actuation) return undefined;

  const axes = { noun: "axis", names: actuation.axes };
  const actuators = { noun: "actuator", names: actuation.actuators };
  if (body && axes.names.some((axis) => bodyAxisOf(axis) < 0)) {
    faults.at("axes").add(`a vehicle with a body needs its axes named from ${BODY_AXES.join(", ")}`);
  }
  const onEachAxis = (key: string, schema: z.ZodType<number>, other: number): number[] =>
    eachOf(
      axes,
      schema,
      typed[key],
      faults.at(key),
      axes.names.map(() => other),
    );
  const weights = onEachAxis("weights", amount, 1);
  const trim = typed.trim === undefined ? null : onEachAxis("trim", figure, 0);
  const effort = eachOf(actuators, positive, typed.effort, faults.at("effort"), actuation.effort);
  const preferred = eachOf(actuators, figure, typed.preferred, faults.at("preferred"), actuation.preferred);
  const priority = readPriority(typed.priority, axes.names, faults.at("priority"));
  const rates = readRates(typed, sound.dt ?? NaN, actuation, faults);
  if (!whole || body === undefined) return undefined;
  const { name, source, licence = whole.license, leftOut, placeholders, px4 = null, ridge = null } = whole;
  const { columns, lo, hi, B, turning, ownAxes, gimbals, thrusters } = actuation;
  // Every key is spelt out, `damage` too: an object that is put together by spreading is many times slower to copy.
  return {
    name,
    source,
    licence,
    leftOut,
    placeholders,
    px4,
    ridge,
    body,
    columns,
    lo,
    hi,
    B,
    turning,
    axes: axes.names,
    ownAxes,
    actuators: actuators.names,
    gimbals,
    effort,
    preferred,
    thrusters,
    weights,
    trim,
    priority,
    rates,
    damage: undefined,
  };
}

/** A ship's file has a hull, or else its columns. */
export function isShip(data: unknown): boolean {
  const has = (key: string): boolean => isMapping(data) && findName(key, Object.keys(data)) !== undefined;
  return !has("thrusters") && !has("B") && (has("shape") || has("mounts") || isColumnShip(data));
}

function readVehicle(data: unknown, find: Find): Vehicle {
  if (isShip(data)) return shipAsVehicle(shipKind.read(data, find));
  const vehicle = collect((faults) => readKeys(data, faults));
  const isPriced =
    vehicle.thrusters !== null || vehicle.ridge !== null || vehicle.effort.some((effort) => effort !== 1);
  return isPriced ? vehicle : { ...vehicle, effort: usualEffort(vehicle) };
}

export const vehicleKind: FileKind<Vehicle> = {
  noun: "vehicle",
  folder: "vehicles",
  otherFolders: [shipKind.folder],
  anyFormat: true,
  read: readVehicle,
};

/** A vehicle that can fly: one with a body whose inertia is given. */
export const flyingVehicleKind: FileKind<Vehicle> = {
  ...vehicleKind,
  read(data, find) {
    if (isShip(data))
      throw new InputError(
        "a ship has no inertia, so it cannot fly here; use the hold probe, or a vehicle with a body",
      );
    const vehicle = readVehicle(data, find);
    if (vehicle.body?.inertia) return vehicle;
    const path = vehicle.body ? ["body", "inertia"] : ["body"];
    return refuse([{ path, message: "missing; to fly, a vehicle needs a body with its mass and inertia" }]);
  },
};
