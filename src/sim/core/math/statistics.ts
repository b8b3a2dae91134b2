/** Summaries and 95 % intervals, in arithmetic that gives the same bits in every engine. */
import { atan2, pow } from "./portable.js";

export interface Interval {
  readonly low: number;
  readonly high: number;
}

const CONFIDENCE = 0.95;
/** The standard normal's 97.5th percentile. */
const Z = 1.959963984540054;
/** From here on the expansion of Student's t in 1/freedom is good to 1e-10. */
const MANY = 100;

/** Null if there are no values. */
export function mean(values: ArrayLike<number>): number | null {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i];
  return values.length > 0 ? sum / values.length : null;
}

/** The sample standard deviation (over n − 1). Null with fewer than two values. */
export function deviation(values: ArrayLike<number>): number | null {
  const centre = mean(values);
  if (centre === null || values.length < 2) return null;
  let squares = 0;
  for (let i = 0; i < values.length; i++) squares += (values[i] - centre) * (values[i] - centre);
  return Math.sqrt(squares / (values.length - 1));
}

/** The value that a share `p` of the values lie below, by linear interpolation. Null if there are none. */
export function quantile(values: ArrayLike<number>, p: number): number | null {
  if (values.length === 0) return null;
  const sorted = Float64Array.from(values).sort();
  const at = p * (sorted.length - 1);
  const [below, above] = [sorted[Math.floor(at)], sorted[Math.ceil(at)]];
  return below + (above - below) * (at - Math.floor(at));
}

/** The integral of u^(a−1)·(1−u)^(b−1) from 0 to x, below 1, by its series of positive terms. */
function incompleteBeta(x: number, a: number, b: number): number {
  let sum = 0;
  for (let n = 0, term = 1; sum + term > sum; n++) {
    sum += term;
    term *= (x * (a + b + n)) / (a + 1 + n);
  }
  return (pow(x, a) * pow(1 - x, b) * sum) / a;
}

/** The chance that Student's variate lies within ±t. For whole degrees of freedom: Abramowitz and Stegun, 26.7.3 and 26.7.4. */
function studentWithin(t: number, freedom: number): number {
  const cosSquared = freedom / (freedom + t * t);
  if (!Number.isInteger(freedom)) {
    const [inside, a] = [incompleteBeta(1 - cosSquared, 0.5, freedom / 2), freedom / 2];
    return inside / (incompleteBeta(0.5, 0.5, a) + incompleteBeta(0.5, a, 0.5));
  }
  const odd = freedom % 2;
  let sum = 0;
  for (let k = odd, term = odd ? Math.sqrt(cosSquared) : 1; k <= freedom - 2; k += 2) {
    sum += term;
    term *= (cosSquared * (k + 1)) / (k + 2);
  }
  const series = (sum * t) / Math.sqrt(freedom + t * t);
  return odd ? (2 / Math.PI) * (atan2(t, Math.sqrt(freedom)) + series) : series;
}

/** How many standard errors a 95 % interval spans each way, for 1 degree of freedom or more. */
export function studentT(freedom: number): number {
  if (freedom >= MANY) {
    // Abramowitz and Stegun, 26.7.5.
    const s = Z * Z;
    const g1 = (s + 1) / 4;
    const g2 = ((5 * s + 16) * s + 3) / 96;
    const g3 = (((3 * s + 19) * s + 17) * s - 15) / 384;
    const g4 = ((((79 * s + 776) * s + 1482) * s - 1920) * s - 945) / 92160;
    return Z * (1 + (g1 + (g2 + (g3 + g4 / freedom) / freedom) / freedom) / freedom);
  }
  let [low, high] = [Z, 13];
  for (let i = 0; i < 52; i++) {
    const middle = (low + high) / 2;
    if (studentWithin(middle, freedom) < CONFIDENCE) low = middle;
    else high = middle;
  }
  return low;
}

/** Student's 95 % interval for the mean of independent values. Null with fewer than two. */
export function meanInterval(values: ArrayLike<number>): Interval | null {
  const [centre, spread] = [mean(values), deviation(values)];
  if (centre === null || spread === null) return null;
  const half = (studentT(values.length - 1) * spread) / Math.sqrt(values.length);
  return { low: centre - half, high: centre + half };
}

/** Welch's 95 % interval for the mean of `b` less the mean of `a`. Null unless each has two values or more. */
export function welchInterval(a: ArrayLike<number>, b: ArrayLike<number>): Interval | null {
  const [spreadA, spreadB] = [deviation(a), deviation(b)];
  if (spreadA === null || spreadB === null) return null;
  const [ofA, ofB] = [(spreadA * spreadA) / a.length, (spreadB * spreadB) / b.length];
  const [centre, variance] = [(mean(b) as number) - (mean(a) as number), ofA + ofB];
  if (variance === 0) return { low: centre, high: centre };
  const [shareA, shareB] = [ofA / variance, ofB / variance];
  const freedom = 1 / ((shareA * shareA) / (a.length - 1) + (shareB * shareB) / (b.length - 1));
  const half = studentT(freedom) * Math.sqrt(variance);
  return { low: centre - half, high: centre + half };
}

/** Wilson's 95 % interval for a share, which stays honest at none and at all. Null with no trials. */
export function wilsonInterval(successes: number, trials: number): Interval | null {
  if (trials === 0) return null;
  const failures = trials - successes;
  const centre = (successes + (Z * Z) / 2) / (trials + Z * Z);
  const half = (Z * Math.sqrt((successes * failures) / trials + (Z * Z) / 4)) / (trials + Z * Z);
  return { low: successes === 0 ? 0 : centre - half, high: failures === 0 ? 1 : centre + half };
}
