import { dot } from "../core/attainable/set.js";
import { MAX_SIZE } from "../probe/named-numbers.js";
import type { Vehicle } from "./vehicle.js";

const USUAL_RIDGE = 1e-6;
/** The largest share of a demand that the usual ridge may cost before it is scaled down. */
const TOLERABLE_LOSS = 1e-3;
/** A row whose squared length is under this share of the longest's is taken for rounding. */
const NEGLIGIBLE = 1e-20;
/** Ranges that differ by this factor may be in different units. */
const UNLIKE = 100;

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

/** How far each column can go from its preferred position. 0 if it is pinned. */
function reachesOf({ columns, lo, hi, preferred }: Vehicle): number[] {
  return columns.map(({ actuator, share }, j) => {
    const home = preferred[actuator] * share;
    return lo[j] === hi[j] ? 0 : Math.min(MAX_SIZE, Math.max(Math.abs(lo[j] - home), Math.abs(hi[j] - home)));
  });
}

/**
 * `ridge`, or less if it would swamp an actuator whose units are small. To drive a column a to its limit x takes a miss
 * of ridge·x / |a|. That must be a small share of what all the actuators can give in its direction.
 */
export function sparing(vehicle: Vehicle, ridge: number): number {
  const { columns, effort, weights, B } = vehicle;
  const prices = columns.map(({ actuator, price }) => effort[actuator] * price);
  const ranges = reachesOf(vehicle);
  const reaches = ranges.map((range, j) => range * prices[j]);
  const bulks = B.map((row) => dot(row.map(Math.abs), ranges));
  const pushes = prices.map((price, j) => B.map((row, i) => (weights[i] * row[j]) / price));
  const bearable = pushes.map((push, j) => {
    const own = dot(push, push) * reaches[j];
    if (own === 0 || ridge <= TOLERABLE_LOSS * dot(push, push)) return Infinity;
    const all = pushes.reduce((sum, other, k) => sum + Math.abs(dot(other, push)) * reaches[k], 0);
    const isFelt = B.some((row, i) => Math.abs(row[j]) * ranges[j] > TOLERABLE_LOSS * bulks[i]);
    return isFelt ? all / reaches[j] : Infinity;
  });
  const least = Math.min(...bearable);
  return ridge <= TOLERABLE_LOSS * least ? ridge : USUAL_RIDGE * least;
}

/** A ridge costs an axis about ridge / strength of its demand. This is 1e-6 if that costs the weakest axis little. */
function ridgeForAxes(vehicle: Vehicle): number {
  const strengths = rowStrengths(vehicle);
  const floor = NEGLIGIBLE * Math.max(...strengths);
  const weakest = Math.min(...strengths.filter((strength) => strength > floor));
  return USUAL_RIDGE <= TOLERABLE_LOSS * weakest ? USUAL_RIDGE : USUAL_RIDGE * weakest;
}

/** The vehicle's own ridge, or the default, which swamps no axis and no actuator, whatever their units. Faults do not change it. */
export function ridgeOf(vehicle: Vehicle): number {
  const intact = vehicle.damage?.intact ?? vehicle;
  return vehicle.ridge ?? sparing(intact, ridgeForAxes(intact));
}

/**
 * The effort weights of a matrix that gives none. They are 1, unless the actuators' units are too unlike to share a
 * ridge. Effort is then counted in shares of each one's reach.
 */
export function usualEffort(vehicle: Vehicle): readonly number[] {
  const [reaches, ridge] = [reachesOf(vehicle), ridgeForAxes(vehicle)];
  const live = reaches.filter((reach) => reach > 0);
  const areUnlike = Math.max(...live) < MAX_SIZE && Math.max(...live) > UNLIKE * Math.min(...live);
  const rows = weightedRows(vehicle);
  const strengths = reaches.map((_, j) => rows.reduce((sum, row) => sum + row[j] * row[j], 0));
  const isSwamped = strengths.some((strength) => strength > 0 && ridge > TOLERABLE_LOSS * strength);
  return areUnlike && isSwamped ? reaches.map((reach) => 1 / (reach || 1)) : vehicle.effort;
}
