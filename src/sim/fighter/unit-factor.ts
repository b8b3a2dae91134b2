import { type Interval, mean, meanInterval } from "../core/math/statistics.js";

/** A speed from position, and the display speed that it goes with. */
export interface Reading {
  readonly world: number;
  readonly display: number;
}

export interface Fit extends Partial<Interval> {
  readonly factor: number | null;
  readonly count: number;
}

/**
 * Fits world = factor × display, with a 95 % interval. The scatter of a reading grows in step with its speed, and
 * least squares weighted for that is the mean of the ratios.
 */
export function fitUnitFactor(readings: readonly Reading[]): Fit {
  const ratios = readings.map(({ world, display }) => world / display);
  return { factor: mean(ratios), ...meanInterval(ratios), count: ratios.length };
}
