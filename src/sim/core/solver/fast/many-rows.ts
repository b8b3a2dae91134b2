import type { LeastSquares } from "../least-squares.js";
import { Bands } from "./bands.js";
import { FreeSet, MAX_REFINEMENTS } from "./free-set.js";

/**
 * For this many iterations, every free variable whose target is out of bounds is held at once, as in block principal
 * pivoting. That nearly halves the iterations of a cold solve, but could cycle if it went on.
 */
const BLOCK_ITERATIONS = 6;

/** V8 reads a plain array of doubles in fewer instructions than a typed one. Pushing NaN makes it such an array. */
function zeros(length: number): number[] {
  const values: number[] = [];
  while (values.length < length) values.push(NaN);
  return values.fill(0);
}

/** The quick search for more than six rows. It factorises parts of the Hessian AᵀA + ridge·I, which it keeps. */
export class ManyRowSearch {
  private readonly set: FreeSet;
  private readonly matrix: Bands;
  /** The Hessian's rows. Each is computed when its variable is first freed. */
  private readonly hessian: number[][] = [];
  private readonly hasHessianRow: Uint8Array;
  /** The rows of L, up to the diagonal. */
  private readonly factors: number[][] = [];
  /** One row of L·D, or the right-hand side of the normal equations and then their solution. */
  private readonly work: number[];

  constructor(rows: number, columns: number) {
    this.set = new FreeSet(columns);
    this.matrix = new Bands(rows, this.set.variables);
    for (let j = 0; j < columns; j++) {
      this.hessian.push(zeros(columns));
      this.factors.push(zeros(j + 1));
    }
    this.hasHessianRow = new Uint8Array(columns);
    this.work = zeros(columns);
  }

  /** As `SixRowSearch.run`. */
  run(problem: LeastSquares, x: Float64Array, maxIterations: number): boolean {
    const { set } = this;
    if (problem.ridge !== set.ridge || !this.matrix.matches(problem)) {
      this.matrix.load(problem);
      this.hasHessianRow.fill(0);
      set.reset(problem);
    }
    set.read(problem, x);
    const optimal = this.search(problem, maxIterations);
    set.write(x);
    return optimal;
  }

  private search(problem: LeastSquares, maxIterations: number): boolean {
    const { set } = this;
    if (set.free > 0) this.matrix.measurePulls(problem, set);
    iterating: while (problem.iterations < maxIterations && this.factorise()) {
      problem.iterations++;
      for (let refinements = 0; refinements <= MAX_REFINEMENTS; refinements++) {
        const { free } = set;
        if (!this.aim()) return false;
        if (set.share < Infinity) {
          if (problem.iterations <= BLOCK_ITERATIONS) set.share = 1;
          set.stopShort();
          this.updatePulls(free);
          continue iterating;
        }
        for (let k = 0; k < free; k++) set.order[k].x = set.order[k].target;
        this.matrix.measurePulls(problem, set);
        if (!(set.noise < Infinity)) return false;
        const tied = this.release();
        if (set.free > free) continue iterating;
        const verdict = set.judge(tied, refinements > 0);
        if (verdict !== "inexact") return verdict === "optimal";
      }
      break;
    }
    return false;
  }

  /** Gives every free variable its row of the factors. False if a pivot is too small to trust. */
  private factorise(): boolean {
    const { set, factors, work } = this;
    const { order } = set;
    while (set.factorised < set.free) {
      const k = set.factorised;
      const v = order[k];
      if (this.hasHessianRow[v.index] === 0) this.computeHessianRow(v.index);
      const products = this.hessian[v.index];
      const row = factors[k];
      let pivot = products[v.index];
      for (let i = 0; i < k; i++) {
        const above = factors[i];
        const { index, gain } = order[i];
        let sum = products[index];
        let p = 1;
        for (; p < i; p += 2) sum -= work[p - 1] * above[p - 1] + work[p] * above[p];
        if (p === i) sum -= work[p - 1] * above[p - 1];
        work[i] = sum;
        pivot -= sum * (row[i] = sum * gain);
      }
      if (pivot > v.minPivot) {
        v.gain = 1 / pivot;
        set.factorised++;
      } else if (set.ridge > 0) return false;
      // With no ridge, a variable whose column the free ones span may as well stay where it is.
      else set.hold(k);
    }
    return true;
  }

  /**
   * Sets the targets at which the free variables' pulls vanish, and the share of the way there that the bounds allow,
   * which is infinite if none is in the way. False if a target is not finite.
   */
  private aim(): boolean {
    const { set, factors, work } = this;
    const { order, free } = set;
    for (let k = 0; k < free; k++) {
      const row = factors[k];
      let sum = order[k].pull;
      let i = 1;
      for (; i < k; i += 2) sum -= row[i - 1] * work[i - 1] + row[i] * work[i];
      work[k] = i === k ? sum - row[i - 1] * work[i - 1] : sum;
    }
    for (let k = 0; k < free; k++) work[k] *= order[k].gain;
    set.share = Infinity;
    for (let k = free - 1; k >= 0; k--) {
      const v = order[k];
      const row = factors[k];
      const step = work[k];
      for (let i = 0; i < k; i++) work[i] -= row[i] * step;
      const target = (v.target = v.x + step);
      if (!Number.isFinite(target)) return false;
      if (target < v.lo || target > v.hi) {
        set.share = Math.min(set.share, ((target < v.lo ? v.lo : v.hi) - v.x) / (target - v.x));
      }
    }
    return true;
  }

  /**
   * After `stopShort`: each free variable keeps the share of its pull for the way not gone, and is pulled by those that
   * a block step stopped early.
   */
  private updatePulls(wereFree: number): void {
    const { order, free, share } = this.set;
    for (let k = 0; k < free; k++) order[k].pull *= 1 - share;
    if (share < 1) return;
    for (let stopped = free; stopped < wereFree; stopped++) {
      const { index, x, target } = order[stopped];
      const products = this.hessian[index];
      for (let k = 0; k < free; k++) order[k].pull += products[order[k].index] * (target - x);
    }
  }

  /** Frees each held variable that has room to move the way it is pulled. True if one's pull is only rounding. */
  private release(): boolean {
    const { set } = this;
    const { order, noise } = set;
    let tied = false;
    for (let k = set.free; k < order.length; k++) {
      const v = order[k];
      if (!(Math.abs(v.pull) > noise * v.norm)) tied = true;
      else if (v.pull > 0 ? v.x < v.hi : v.x > v.lo) {
        order[k] = order[set.free];
        order[set.free++] = v;
      }
    }
    return tied;
  }

  private computeHessianRow(j: number): void {
    this.matrix.multiplyColumn(j, this.hessian[j]);
    this.hessian[j][j] += this.set.ridge;
    this.hasHessianRow[j] = 1;
  }
}
