/** Reads the `body` of a vehicle file. */
import * as z from "zod";
import { determinant, type Mat3 } from "../../core/math/mat3.js";
import { vec, ZERO } from "../../core/math/vec3.js";
import { type Faults, later } from "../../probe/faults.js";
import { type Body, STANDARD_GRAVITY } from "../body.js";
import { amount, figure, point, positive, withoutBlanks } from "./values.js";

const sixAmounts = z
  .array(amount)
  .length(6, "expected 6 numbers, one for each of fx, fy, fz, mx, my and mz")
  .default([0, 0, 0, 0, 0, 0]);

const shape = {
  mass: positive,
  inertia: later,
  gravity: amount.default(STANDARD_GRAVITY),
  centreOfMass: point.optional(),
  centerOfMass: point.optional(),
  buoyancy: amount.default(0),
  centreOfBuoyancy: point.optional(),
  centerOfBuoyancy: point.optional(),
  heaveStiffness: amount.default(0),
  linearDrag: sixAmounts,
  quadraticDrag: sixAmounts,
  addedMass: sixAmounts,
};

const threeOf = <T>(item: z.ZodType<T>): z.ZodType<T[]> =>
  z.array(item).length(3, "expected 3 moments of inertia, or a 3 × 3 matrix");

/** Entries that should be equal may differ by this share of the diagonal, as rounded ones do. */
const ASYMMETRY = 1e-4;

function readInertia(data: unknown, faults: Faults): Mat3 | undefined {
  const isMatrix = Array.isArray(data) && data.some(Array.isArray);
  const rows = isMatrix
    ? faults.check(threeOf(threeOf(figure)), data)
    : faults.check(threeOf(figure), data)?.map((moment, i) => [0, 0, 0].with(i, moment));
  if (!rows) return undefined;
  const size = Math.max(...rows.map((row, i) => Math.abs(row[i])));
  if (rows.some((row, i) => row.some((value, j) => Math.abs(value - rows[j][i]) > ASYMMETRY * size))) {
    return faults.add("expected a symmetric matrix");
  }
  const [a, b, c] = rows.map((row, i) =>
    vec(...(row.map((value, j) => (value + rows[j][i]) / 2) as [number, number, number])),
  );
  // Sylvester's criterion, with room for rounding.
  if (
    a.x > 0 &&
    a.x * b.y - a.y * b.x > 1e-12 * a.x * Math.abs(b.y) &&
    determinant([a, b, c]) > 1e-12 * a.x * b.y * Math.abs(c.z)
  ) {
    return [a, b, c];
  }
  return faults.add("not positive definite; the moment of inertia about every axis must be more than 0");
}

export function readBody(data: unknown, faults: Faults): Body | undefined {
  const keys = faults.keys(shape, withoutBlanks(data));
  const given = keys?.typed.inertia;
  const inertia = given === undefined ? null : readInertia(given, faults.at("inertia"));
  if (!keys?.whole || inertia === undefined) return undefined;
  const { centerOfMass, centerOfBuoyancy, ...body } = keys.whole;
  const centreOfMass = body.centreOfMass ?? centerOfMass ?? ZERO;
  return {
    ...body,
    inertia,
    centreOfMass,
    centreOfBuoyancy: body.centreOfBuoyancy ?? centerOfBuoyancy ?? centreOfMass,
  };
}
