/**
 * The generated 32-bit solver, step for step, with every result rounded as a float would be. It lets `generate`
 * measure that code's error where there is no compiler. templates/generate/c/solver.c explains the steps.
 */
import type { Problem, Status } from "../../sim/core/solver/problem.js";

const f = Math.fround;
const NOISE = f(1e-12);
const VISIBLE_FALL = f(1 - f(1e-6));
const PATIENCE = 3;

const square = (x: number): number => f(x * x);
const confine = (x: number, lo: number, hi: number): number => Math.min(Math.max(x, lo), hi);

/** A Float32Array rounds whatever is stored in it. */
class Factors {
  rank: number = 0;
  readonly place: number[];
  readonly #entry: Float32Array[];
  readonly #bulk: Float32Array[];
  readonly #scale: Float32Array;
  readonly #residual: Float32Array;

  constructor({ rows, columns: n, A, b, ridge }: Problem) {
    const damping = f(Math.sqrt(f(ridge)));
    const scale = (this.#scale = new Float32Array(n).fill(damping));
    A.forEach((a, at) => (scale[at % n] = Math.max(scale[at % n], Math.abs(a))));
    scale.forEach((size, j) => (scale[j] = size || 1));
    this.place = Array.from({ length: n + 1 }, (_, j) => j);
    this.#entry = Array.from({ length: ridge > 0 ? rows + n : rows }, (_, i) => {
      const row = new Float32Array(n + 1);
      if (i >= rows) row[i - rows] = damping / scale[i - rows];
      else row.forEach((_, j) => (row[j] = j < n ? f(A[i * n + j]) / scale[j] : b[i]));
      return row;
    });
    this.#bulk = this.#entry.map((row) => row.map(square));
    this.#residual = new Float32Array(this.#entry.length);
  }

  #rotate(top: number, lower: number): void {
    const [above, below, aboveBulk, belowBulk] = [
      this.#entry[top],
      this.#entry[lower],
      this.#bulk[top],
      this.#bulk[lower],
    ];
    const column = this.place[top];
    const length = f(Math.sqrt(f(square(above[column]) + square(below[column]))));
    const [c, s] = length > 0 ? [f(above[column] / length), f(below[column] / length)] : [1, 0];
    for (let k = top; k < this.place.length; k++) {
      const j = this.place[k];
      const p = above[j];
      above[j] = f(c * p) + f(s * below[j]);
      below[j] = f(c * below[j]) - f(s * p);
    }
    below[column] = 0;
    for (let j = 0; j < above.length; j++) {
      const p = aboveBulk[j];
      aboveBulk[j] = f(square(c) * p) + f(square(s) * belowBulk[j]);
      belowBulk[j] = f(square(c) * belowBulk[j]) + f(square(s) * p);
    }
  }

  #isNoise(i: number, j: number): boolean {
    return square(this.#entry[i][j]) <= f(NOISE * this.#bulk[i][j]);
  }

  #isSpanned(j: number): boolean {
    const [entry, { rank, place }, weight] = [this.#entry, this, new Float32Array(this.rank)];
    for (let k = rank - 1; k >= 0; k--) {
      weight[k] = entry[k][j];
      for (let later = k + 1; later < rank; later++) weight[k] -= f(entry[k][place[later]] * weight[later]);
      weight[k] /= entry[k][place[k]];
    }
    return this.#bulk.every((bulk, i) => {
      if (i < rank || entry[i][j] === 0) return true;
      const whole = weight.reduce((sum, w, k) => f(sum + f(square(w) * bulk[place[k]])), bulk[j]);
      return !(square(entry[i][j]) > f(NOISE * whole));
    });
  }

  add(j: number): boolean {
    const [entry, { rank, place }] = [this.#entry, this];
    if (this.#isSpanned(j)) return false;
    for (let i = rank; i < entry.length; i++) if (this.#isNoise(i, j)) entry[i][j] = 0;
    place[place.indexOf(j)] = place[rank];
    place[rank] = j;
    for (let i = rank + 1; i < entry.length; i++) if (entry[i][j] !== 0) this.#rotate(rank, i);
    this.rank++;
    return true;
  }

  remove(j: number): void {
    const { place } = this;
    this.rank--;
    for (let k = place.indexOf(j); k < this.rank; k++) {
      [place[k], place[k + 1]] = [place[k + 1], j];
      this.#rotate(k, k + 1);
    }
  }

  /** Sets the free variables' targets, and returns the cost there. */
  aim(x: Float32Array, target: Float32Array): number {
    const [entry, residual, scale, { rank, place }] = [this.#entry, this.#residual, this.#scale, this];
    entry.forEach((row, i) => {
      residual[i] = row[x.length];
      for (let k = rank; k < x.length; k++) residual[i] -= f(row[place[k]] * f(x[place[k]] * scale[place[k]]));
    });
    for (let k = rank - 1; k >= 0; k--) {
      const value = f(residual[k] / entry[k][place[k]]);
      for (let i = 0; i < k; i++) residual[i] -= f(entry[i][place[k]] * value);
      target[place[k]] = value / scale[place[k]];
    }
    return residual.subarray(rank).reduce((sum, miss) => f(sum + square(miss)), 0);
  }

  /** The part of the residual that a held column could remove, signed as its variable would move. */
  pull(j: number): number {
    let [along, size] = [0, 0];
    for (let i = this.rank; i < this.#entry.length; i++) {
      if (this.#isNoise(i, j)) continue;
      along = f(along + f(this.#entry[i][j] * this.#residual[i]));
      size = f(size + square(this.#entry[i][j]));
    }
    return size > 0 ? f(along / f(Math.sqrt(size))) : 0;
  }
}

export function singleSolver(problem: Problem, result: Float64Array): Status {
  const [lo, hi, target] = [problem.lo, problem.hi, result].map((values) => Float32Array.from(values));
  const x = target.map((value, j) => confine(value, lo[j], hi[j]));
  const [factors, tries] = [new Factors(problem), new Uint8Array(x.length)];
  x.forEach((value, j) => value > lo[j] && value < hi[j] && factors.add(j));
  const end = (j: number): number => confine(target[j], lo[j], hi[j]);
  const room = (j: number): number => (end(j) === target[j] ? Infinity : f(f(end(j) - x[j]) / f(target[j] - x[j])));
  let status: Status = "capped";
  for (let iteration = 0, least = Infinity; iteration < 100 + 20 * x.length && status === "capped"; iteration++) {
    const cost = factors.aim(x, target);
    const free = factors.place.slice(0, factors.rank);
    const share = Math.min(1, ...free.map(room));
    const stopped = free.filter((j) => room(j) <= share).reverse();
    for (const j of free) {
      const short = confine(f(x[j] + f(share * f(target[j] - x[j]))), lo[j], hi[j]);
      x[j] = stopped.includes(j) || share === 1 ? end(j) : short;
    }
    for (const j of stopped) factors.remove(j);
    if (stopped.length > 0) continue;
    if (cost < f(least * VISIBLE_FALL)) {
      least = cost;
      tries.fill(0);
    }
    const pulls = Array.from(x, (_, j) => ({
      j,
      pull: free.includes(j) || tries[j] >= PATIENCE ? 0 : factors.pull(j),
    }));
    const freed = pulls
      .filter(({ j, pull }) => (pull > 0 ? x[j] < hi[j] : pull < 0 && x[j] > lo[j]))
      .sort((a, b) => Math.abs(b.pull) - Math.abs(a.pull))
      .find(({ j }) => factors.add(j));
    if (freed) tries[freed.j]++;
    else status = "optimal";
  }
  x.forEach((value, j) => (result[j] = confine(value, problem.lo[j], problem.hi[j])));
  return status;
}
