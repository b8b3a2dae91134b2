/**
 * One run of CMA-ES with active covariance updates, as in Hansen's "The CMA Evolution Strategy: A Tutorial" (2016). It
 * samples through the Cholesky factor of the covariance (Krause, Arbonès and Igel 2016), which needs only exact
 * arithmetic and so gives the same bits in every engine. It knows nothing of bounds.
 */
import { normal } from "../../sim/core/math/normal.js";
import type { Random } from "../../sim/core/math/random.js";
import { exp, ln } from "../../sim/core/math/scales.js";

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

function squareOf(vector: Float64Array): number {
  let total = 0;
  for (let i = 0; i < vector.length; i++) total += vector[i] * vector[i];
  return total;
}

const effectiveCount = (weights: readonly number[]): number =>
  (sum(weights) * sum(weights)) / sum(weights.map((weight) => weight * weight));

/** The tutorial's default weights and learning rates, for n dimensions and a generation of `size`. */
function ratesFor(
  n: number,
  size: number,
): Record<"mu" | "c1" | "cMu" | "cC" | "cSigma" | "damping", number> & {
  weights: number[];
} {
  const raw = Array.from({ length: size }, (_, i) => ln((size + 1) / 2) - ln(i + 1));
  const [good, bad] = [raw.filter((weight) => weight > 0), raw.filter((weight) => weight < 0)];
  const mu = effectiveCount(good);
  const c1 = 2 / ((n + 1.3) * (n + 1.3) + mu);
  const cMu = Math.min(1 - c1, (2 * (mu - 1.75 + 1 / mu)) / ((n + 2) * (n + 2) + mu));
  const against = Math.min(1 + c1 / cMu, 1 + (2 * effectiveCount(bad)) / (mu + 2), (1 - c1 - cMu) / (n * cMu));
  const cSigma = (mu + 2) / (n + mu + 5);
  return {
    weights: raw.map((weight) => (weight > 0 ? weight / sum(good) : (against * weight) / -sum(bad))),
    mu,
    c1,
    cMu,
    cC: (4 + mu / n) / (n + 4 + (2 * mu) / n),
    cSigma,
    damping: 1 + 2 * Math.max(0, Math.sqrt((mu - 1) / (n + 1)) - 1) + cSigma,
  };
}

export class Cma {
  readonly mean: Float64Array;
  /** Each rank's weight, best first. The better half's add up to 1, and the others' are negative. */
  readonly weights: readonly number[];
  #sigma: number;
  readonly #rates: ReturnType<typeof ratesFor>;
  /** The lower triangles of the covariance and of its factor, a row at a time. */
  readonly #covariance: Float64Array[];
  readonly #factor: Float64Array[];
  readonly #path: Float64Array;
  readonly #sigmaPath: Float64Array;
  /** How much of the step size's path is still its starting value of zero. */
  #unlearnt = 1;
  /** For each of the latest points: its standard normal draws, and the step from the mean that they make. */
  readonly #steps: { z: Float64Array; y: Float64Array }[];

  constructor(mean: readonly number[], sigma: number, size: number) {
    const identity = (): Float64Array[] => mean.map((_, i) => new Float64Array(i + 1).fill(1, i));
    this.mean = Float64Array.from(mean);
    this.#sigma = sigma;
    this.#rates = ratesFor(Math.max(1, mean.length), size);
    this.weights = this.#rates.weights;
    [this.#covariance, this.#factor] = [identity(), identity()];
    [this.#path, this.#sigmaPath] = [new Float64Array(mean.length), new Float64Array(mean.length)];
    this.#steps = this.weights.map(() => ({ z: this.#path.slice(), y: this.#path.slice() }));
  }

  /** The standard deviation of one coordinate. */
  spread(i: number): number {
    return this.#sigma * Math.sqrt(this.#covariance[i][i]);
  }

  /** Stretches one coordinate of the distribution until its standard deviation lies between two limits. */
  holdSpread(i: number, least: number, most: number): void {
    const scale = Math.max(least, Math.min(most, this.spread(i))) / this.spread(i);
    if (scale === 1) return;
    for (let j = 0; j <= i; j++) for (const rows of [this.#covariance, this.#factor]) rows[i][j] *= scale;
    for (let j = i; j < this.mean.length; j++) this.#covariance[j][i] *= scale;
  }

  ask(random: Random): number[][] {
    const { mean } = this;
    return this.#steps.map(({ z, y }) => {
      const point: number[] = [];
      for (let i = 0; i < mean.length; i++) {
        z[i] = normal(random);
        let total = 0;
        for (let j = 0, row = this.#factor[i]; j <= i; j++) total += row[j] * z[j];
        y[i] = total;
        point.push(mean[i] + this.#sigma * total);
      }
      return point;
    });
  }

  /** `order` has the positions of the latest points, best first. False once rounding has spoilt the covariance. */
  tell(order: readonly number[]): boolean {
    const [n, { weights, mu, c1, cMu, cC, cSigma, damping }] = [this.mean.length, this.#rates];
    if (n === 0) return true;
    const steps = order.map((index) => this.#steps[index]);
    const meanZ = new Float64Array(n);
    const meanY = new Float64Array(n);
    steps.forEach(({ z, y }, rank) => {
      for (let i = 0, weight = weights[rank]; i < n && weight > 0; i++) {
        meanZ[i] += weight * z[i];
        meanY[i] += weight * y[i];
      }
    });
    for (let i = 0; i < n; i++) {
      this.#sigmaPath[i] = (1 - cSigma) * this.#sigmaPath[i] + Math.sqrt(cSigma * (2 - cSigma) * mu) * meanZ[i];
    }
    this.#unlearnt *= (1 - cSigma) * (1 - cSigma);
    const pace = Math.sqrt(squareOf(this.#sigmaPath) / n) / (1 - 1 / (4 * n) + 1 / (21 * n * n));
    const isSteady = pace / Math.sqrt(1 - this.#unlearnt) < 1.4 + 2 / (n + 1);
    for (let i = 0; i < n; i++) {
      const step = meanY[i];
      this.mean[i] += this.#sigma * step;
      this.#path[i] = (1 - cC) * this.#path[i] + (isSteady ? Math.sqrt(cC * (2 - cC) * mu) * step : 0);
    }
    const kept = 1 + (isSteady ? 0 : c1 * cC * (2 - cC)) - c1 - cMu * sum(weights);
    for (const row of this.#covariance) for (let j = 0; j < row.length; j++) row[j] *= kept;
    this.#addSquare(c1, this.#path);
    steps.forEach(({ y, z }, rank) =>
      this.#addSquare(cMu * weights[rank] * (weights[rank] < 0 ? n / squareOf(z) : 1), y),
    );
    this.#sigma *= exp(Math.min(1, (cSigma / damping) * (pace - 1)));
    return this.#factorise();
  }

  #addSquare(weight: number, vector: Float64Array): void {
    for (let i = 0; i < vector.length; i++) {
      for (let j = 0, row = this.#covariance[i], scaled = weight * vector[i]; j <= i; j++) row[j] += scaled * vector[j];
    }
  }

  #factorise(): boolean {
    return this.#factor.every((row, i) => {
      for (let j = 0; j <= i; j++) {
        let rest = this.#covariance[i][j];
        for (let k = 0, other = this.#factor[j]; k < j; k++) rest -= row[k] * other[k];
        row[j] = j < i ? rest / this.#factor[j][j] : Math.sqrt(rest);
      }
      return row[i] > 0;
    });
  }
}
