import { dot } from "../core/attainable/set.js";
import type { Vehicle } from "./vehicle.js";

const USUAL_RIDGE = 1e-6;
/** The largest share of a demand that the usual ridge may cost before it is scaled down. */
const TOLERABLE_LOSS = 1e-3;
/** A row whose squared length is under this share of the longest's is taken for rounding. */
const NEGLIGIBLE = 1e-20;

/**
 * The rows of weight·B / effort, which is the matrix that the solver sees. With gimbals, a row goes on with what each
 * column gains by swinging.
 */
export function weightedRows({ B, turning, weights, effort, columns }: Vehicle): number[][] {
  const matrices = turning ? [turning.fixed, turning.along, turning.across] : [B];
  return weights.map((weight, i) =>
    matrices.flatMap((matrix) =>
      columns.map(({ actuator, price }, j) => (weight * matrix[i][j]) / (effort[actuator] * price)),
    ),
  );
}

/** The squared length of each of those rows. */
export function rowStrengths(vehicle: Vehicle): number[] {
  return weightedRows(vehicle).map((row) => dot(row, row));
}

/**
 * The vehicle's own ridge, or the default. A ridge costs an axis about ridge / strength of its demand. So the default
 * is 1e-6 where that costs the weakest axis little, and otherwise 1e-6 of that axis's strength, whatever the units.
 */
export function ridgeOf(vehicle: Vehicle): number {
  if (vehicle.ridge !== null) return vehicle.ridge;
  const strengths = rowStrengths(vehicle);
  const floor = NEGLIGIBLE * Math.max(...strengths);
  const weakest = Math.min(...strengths.filter((strength) => strength > floor));
  return USUAL_RIDGE <= TOLERABLE_LOSS * weakest ? USUAL_RIDGE : USUAL_RIDGE * weakest;
}
