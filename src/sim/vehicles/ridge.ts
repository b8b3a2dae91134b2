import type { Vehicle } from "./vehicle.js";

const USUAL_RIDGE = 1e-6;
/** The largest share of a demand that the usual ridge may cost before it is scaled down. */
const TOLERABLE_LOSS = 1e-3;
/** A row whose squared length is under this share of the longest's is taken for rounding. */
const NEGLIGIBLE = 1e-20;

/** The squared length of each weighted row of B, with the commands measured in units of effort. */
export function rowStrengths({ B, weights, effort, columns }: Vehicle): number[] {
  return B.map((row, i) =>
    columns.reduce((sum, { actuator, price }, j) => {
      const entry = (weights[i] * row[j]) / (effort[actuator] * price);
      return sum + entry * entry;
    }, 0),
  );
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
