/** Reads what a vehicle's actuators can do: from a matrix with its limits, or from thrusters. */
import * as z from "zod";
import { readGimbals } from "../../actuation/file-keys.js";
import { ZERO } from "../../core/math/vec3.js";
import type { Faults } from "../../probe/faults.js";
import { text, word } from "../../probe/schema.js";
import { BODY_AXES, bodyAxisOf } from "../axes.js";
import type { Body } from "../body.js";
import { type Geometry, geometryOf, withRows } from "../geometry.js";
import { SEGMENTS, type Thruster } from "../thruster.js";
import { singleColumn, type Vehicle, VEHICLE_LIMITS, type VehicleGimbal } from "../vehicle.js";
import { direction, DOWN, readThruster } from "./thruster-file.js";
import { checkNames, eachOf, figure, limit } from "./values.js";

export type Actuation = Pick<
  Vehicle,
  "axes" | "ownAxes" | "actuators" | "effort" | "preferred" | "thrusters" | "gimbals" | keyof Geometry
>;
type Given = Readonly<Record<string, unknown>>;

function listOf<T>(item: z.ZodType<T>, noun: string, most: number): z.ZodType<T[]> {
  return z.array(item).min(1, `expected at least one ${noun}`).max(most, `expected at most ${most} ${noun}s`);
}

// Making a schema costs more than using it, and a search reads a file for every candidate.
const bodyAxes = listOf(word("axis", BODY_AXES), "name", 6).optional();
const gimbalAxis = { axis: direction.nullish() };
const thrusterList = listOf(z.unknown(), "thruster", VEHICLE_LIMITS.actuators);

const lengthOf = (data: unknown): number => (Array.isArray(data) ? data.length : 0);

/** The names given, or `prefix` with a number from 1. A faulty list still gives its length, for the checks that follow. */
function readNames(data: unknown, count: number, prefix: string, most: number, faults: Faults): string[] {
  const given = data === undefined ? undefined : faults.check(listOf(text, "name", most), data);
  return given ?? Array.from({ length: Math.min(most, lengthOf(data) || count) }, (_, i) => `${prefix}${i + 1}`);
}

export function readMatrix(given: Given, faults: Faults): Actuation | undefined {
  if (given.B === undefined) return faults.at("B").add("missing; expected a matrix as B, or a list of thrusters");
  if (given.gimbals !== undefined) faults.at("gimbals").add("a gimbal turns thrusters, so give those in place of B");
  const B = faults
    .at("B")
    .check(listOf(listOf(figure, "column", VEHICLE_LIMITS.actuators), "row", VEHICLE_LIMITS.axes), given.B);
  const rows: readonly unknown[] = Array.isArray(given.B) ? given.B : [];
  const axes = readNames(given.axes, rows.length, "v", VEHICLE_LIMITS.axes, faults.at("axes"));
  const actuators = readNames(
    given.actuators,
    lengthOf(rows[0]),
    "u",
    VEHICLE_LIMITS.actuators,
    faults.at("actuators"),
  );
  if (axes.length === 0 || actuators.length === 0) return undefined;
  const named = { noun: "actuator", names: actuators };
  checkNames({ noun: "axis", names: axes }, (i) => faults.at("axes", i));
  checkNames(named, (j) => faults.at("actuators", j));

  if (
    axes.length !== actuators.length &&
    rows.length === actuators.length &&
    rows.every((row) => lengthOf(row) === axes.length)
  ) {
    faults.at("B").add(`expected a row an axis (${axes.length} × ${actuators.length}); this is its transpose`);
  } else {
    if (rows.length > 0 && rows.length !== axes.length)
      faults.at("B").add(`expected a row for each axis (${axes.length}), not ${rows.length}`);
    rows.forEach((row, i) => {
      if (!Array.isArray(row) || row.length === actuators.length) return;
      faults.at("B", i).add(`expected a number for each actuator (${actuators.length}), not ${row.length}`);
    });
  }

  const lo = eachOf(named, limit(-Infinity), given.umin, faults.at("umin"));
  const hi = eachOf(named, limit(Infinity), given.umax, faults.at("umax"));
  lo.forEach((low, j) => low > hi[j] && faults.at("umin", j).add(`${low} is above its umax, ${hi[j]}`));
  const [effort, preferred] = [1, 0].map((value) => actuators.map(() => value));
  const columns = actuators.map((_, j) => singleColumn(j));
  const fixed = { thrusters: null, gimbals: [], turning: null };
  return { axes, ownAxes: true, actuators, columns, B: B ?? [], lo, hi, effort, preferred, ...fixed };
}

function readVehicleGimbals(data: unknown, thrusters: readonly Thruster[], faults: Faults): VehicleGimbal[] {
  const names = thrusters.map(({ name }) => name);
  return readGimbals(data, names, faults, gimbalAxis).map((gimbal, g) => {
    for (const { name } of gimbal.members.map((member) => thrusters[member]).filter(({ azimuth }) => azimuth)) {
      faults.at(g, "members").add(`${name} is an azimuth thruster, which swivels by itself; remove its azimuth`);
    }
    return { ...gimbal, axis: gimbal.axis ?? DOWN };
  });
}

export function readGeometry(given: Given, body: Body | null | undefined, faults: Faults): Actuation | undefined {
  for (const key of ["B", "actuators", "umin", "umax"]) {
    if (given[key] !== undefined)
      faults.at(key).add("give thrusters, or B with its actuators and limits, but not both");
  }
  const picked = faults.at("axes").check(bodyAxes, given.axes);
  if (picked) checkNames({ noun: "axis", names: picked }, (i) => faults.at("axes", i));
  const list = faults.at("thrusters").check(thrusterList, given.thrusters);
  const thrusters = list?.map((data, j) => readThruster(data, j, faults.at("thrusters", j)));
  if (!thrusters?.every((thruster) => thruster !== undefined)) return undefined;
  const actuators = thrusters.map(({ name }) => name);
  checkNames({ noun: "actuator", names: actuators }, (j) => faults.at("thrusters", j, "name"));

  const gimbals = readVehicleGimbals(given.gimbals, thrusters, faults.at("gimbals"));
  const geometry = geometryOf(thrusters, gimbals, body?.centreOfMass ?? ZERO);
  if (geometry.columns.length > VEHICLE_LIMITS.columns) {
    return faults
      .at("thrusters")
      .add(`too many: the limit is ${VEHICLE_LIMITS.columns}, where an azimuth thruster counts as ${SEGMENTS}`);
  }
  const matrices = geometry.turning ? Object.values(geometry.turning) : [geometry.B];
  const axes = picked ?? BODY_AXES.filter((_, i) => matrices.some((matrix) => matrix[i].some((value) => value !== 0)));
  const { columns, lo, hi } = geometry;
  const { B, turning } = withRows(geometry, axes.map(bodyAxisOf));
  return {
    columns,
    lo,
    hi,
    B,
    turning,
    axes,
    ownAxes: picked !== undefined,
    actuators,
    gimbals,
    effort: thrusters.map(({ effort }) => effort),
    preferred: thrusters.map(({ preferred }) => preferred),
    thrusters,
  };
}
