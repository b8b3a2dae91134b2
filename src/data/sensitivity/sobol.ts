/**
 * Sobol indices from a run made with the `saltelli` sampler. The first-order estimator is that of Saltelli and others
 * (2010), and the total one is Jansen's (1999).
 */
import { mean, meanInterval } from "../../sim/core/math/statistics.js";

/** One base sample's results: at the points A and B, and at A with each parameter in turn taken from B. */
export type Sample = readonly [a: number, b: number, ...mixed: number[]];

export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

/** The ratio of two means, with its 95 % interval by the delta method. */
function ratioOfMeans(tops: readonly number[], bottoms: readonly number[]): Estimate {
  const bottom = mean(bottoms) as number;
  const value = (mean(tops) as number) / bottom;
  const error = meanInterval(tops.map((top, i) => (top - value * bottoms[i]) / bottom));
  return { value, low: value + (error?.low ?? NaN), high: value + (error?.high ?? NaN) };
}

/** The indices of each parameter. Undefined with fewer than two samples, or a result that does not vary. */
export function sobolIndices(samples: readonly Sample[]): { first: Estimate; total: Estimate }[] | undefined {
  if (samples.length < 2 || samples.every(([a, b]) => a === samples[0][0] && b === a)) return undefined;
  const centre = mean(samples.map(([a, b]) => (a + b) / 2)) as number;
  const variances = samples.map(([a, b]) => ((a - centre) ** 2 + (b - centre) ** 2) / 2);
  return samples[0].slice(2).map((_, j) => ({
    first: ratioOfMeans(
      samples.map((sample) => (sample[1] - centre) * (sample[j + 2] - sample[0])),
      variances,
    ),
    total: ratioOfMeans(
      samples.map((sample) => (sample[j + 2] - sample[0]) ** 2 / 2),
      variances,
    ),
  }));
}
