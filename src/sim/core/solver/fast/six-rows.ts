import type { LeastSquares } from "../least-squares.js";
import { FreeSet, MAX_REFINEMENTS, ROUNDING } from "./free-set.js";

/**
 * The quick search for up to six rows, which are padded to six with zeros, and any number of columns.
 *
 * It factorises by the Gram–Schmidt process, damped by the ridge. For the k-th free column aₖ,
 * uₖ = aₖ − Σ uᵢ·(uᵢ·aₖ)/dᵢ over i < k, and dₖ = ridge + uₖ·aₖ. These give the factors L·D·Lᵀ of FᵀF + ridge·I, with
 * Lₖᵢ = uᵢ·aₖ/dᵢ never stored. One pass back through the free columns then gives both the targets and the residual.
 */
export class SixRowSearch {
  static readonly MAX_ROWS: number = 6;
  private readonly set: FreeSet;

  constructor(columns: number) {
    this.set = new FreeSet(columns);
  }

  /**
   * True at the optimum. False, with `x` within the bounds, if it is out of iterations or cannot vouch for its answer.
   * It goes on from the count in `problem.iterations`.
   */
  run(problem: LeastSquares, x: Float64Array, maxIterations: number): boolean {
    const { set } = this;
    if (problem.ridge !== set.ridge || !this.hasMatrix(problem)) this.loadMatrix(problem);
    set.read(problem, x);
    const optimal = this.search(problem, maxIterations);
    set.write(x);
    return optimal;
  }

  /** It is one function so that the residual can stay in registers: split into steps, it takes half as long again. */
  private search(problem: LeastSquares, maxIterations: number): boolean {
    const { set } = this;
    const { order } = set;
    const { b, rows, columns, ridge } = problem;
    let r0 = 0;
    let r1 = 0;
    let r2 = 0;
    let r3 = 0;
    let r4 = 0;
    let r5 = 0;
    // The size of the terms that are summed into the residual.
    let size = 0;
    let refinements = 0;
    for (;;) {
      const refining = refinements > 0;
      if (!refining) {
        if (problem.iterations >= maxIterations || (set.factorised < set.free && !this.factorise())) return false;
        problem.iterations++;
        r0 = rows > 0 ? b[0] : 0;
        r1 = rows > 1 ? b[1] : 0;
        r2 = rows > 2 ? b[2] : 0;
        r3 = rows > 3 ? b[3] : 0;
        r4 = rows > 4 ? b[4] : 0;
        r5 = rows > 5 ? b[5] : 0;
        size = Math.sqrt(r0 * r0 + r1 * r1 + r2 * r2 + (r3 * r3 + r4 * r4 + r5 * r5));
      }

      // Take each variable's effect from the demand: a held one's where it is, and a free one's at its target.
      // A refinement goes on from the residual that this left, and corrects the targets.
      const { free } = set;
      let share = Infinity;
      for (let k = (refining ? free : columns) - 1; k >= 0; k--) {
        const v = order[k];
        let amount = v.x;
        if (k < free) {
          const along = v.u0 * r0 + v.u1 * r1 + v.u2 * r2 + (v.u3 * r3 + v.u4 * r4 + v.u5 * r5);
          amount = (refining ? along + v.pull : along) * v.gain;
          const target = (v.target = refining ? v.x + amount : amount);
          if (target < v.lo || target > v.hi) {
            const room = ((target < v.lo ? v.lo : v.hi) - v.x) / (target - v.x);
            if (room < share) share = room;
          }
        } else if (amount === 0) continue;
        r0 -= amount * v.a0;
        r1 -= amount * v.a1;
        r2 -= amount * v.a2;
        r3 -= amount * v.a3;
        r4 -= amount * v.a4;
        r5 -= amount * v.a5;
        size += Math.abs(amount) * v.norm;
      }
      if (!(size < Infinity)) return false;
      if (share < Infinity) {
        set.share = share;
        set.stopShort();
        refinements = 0;
        continue;
      }

      // The free variables arrive. Free each held one that has room to move the way it is pulled.
      const noise = ROUNDING * size;
      let tied = false;
      for (let k = 0; k < free; k++) {
        const v = order[k];
        const x = (v.x = v.target);
        v.pull = v.a0 * r0 + v.a1 * r1 + v.a2 * r2 + (v.a3 * r3 + v.a4 * r4 + v.a5 * r5) - ridge * x;
      }
      let next = free;
      for (let k = free; k < columns; k++) {
        const v = order[k];
        const pull = (v.pull = v.a0 * r0 + v.a1 * r1 + v.a2 * r2 + (v.a3 * r3 + v.a4 * r4 + v.a5 * r5) - ridge * v.x);
        if (!(Math.abs(pull) > noise * v.norm)) tied = true;
        else if (pull > 0 ? v.x < v.hi : v.x > v.lo) {
          order[k] = order[next];
          order[next++] = v;
        }
      }
      if (next > free) {
        set.free = next;
        refinements = 0;
        continue;
      }

      set.noise = noise;
      set.miss = Math.sqrt(r0 * r0 + r1 * r1 + r2 * r2 + (r3 * r3 + r4 * r4 + r5 * r5));
      const verdict = set.judge(tied, refining);
      if (verdict !== "inexact" || refinements++ === MAX_REFINEMENTS) return verdict === "optimal";
      this.solveForwardForRidge();
    }
  }

  /** Gives every free variable its row of the factors. False if a pivot is too small to trust. */
  private factorise(): boolean {
    const { set } = this;
    const { order, ridge } = set;
    while (set.factorised < set.free) {
      const k = set.factorised;
      const v = order[k];
      const { a0, a1, a2, a3, a4, a5 } = v;
      let { a0: u0, a1: u1, a2: u2, a3: u3, a4: u4, a5: u5 } = v;
      for (let i = 0; i < k; i++) {
        const w = order[i];
        const multiplier = (w.u0 * a0 + w.u1 * a1 + w.u2 * a2 + (w.u3 * a3 + w.u4 * a4 + w.u5 * a5)) * w.gain;
        u0 -= multiplier * w.u0;
        u1 -= multiplier * w.u1;
        u2 -= multiplier * w.u2;
        u3 -= multiplier * w.u3;
        u4 -= multiplier * w.u4;
        u5 -= multiplier * w.u5;
      }
      const pivot = ridge + (u0 * a0 + u1 * a1 + u2 * a2 + (u3 * a3 + u4 * a4 + u5 * a5));
      if (pivot > v.minPivot) {
        v.u0 = u0;
        v.u1 = u1;
        v.u2 = u2;
        v.u3 = u3;
        v.u4 = u4;
        v.u5 = u5;
        v.gain = 1 / pivot;
        set.factorised++;
      } else if (ridge > 0) return false;
      // With no ridge, a variable whose column the free ones span may as well stay where it is.
      else set.hold(k);
    }
    return true;
  }

  /** Before a refinement: replaces the free variables' pulls with L⁻¹ times the ridge's part of them. */
  private solveForwardForRidge(): void {
    const { order, free, ridge } = this.set;
    for (let k = 0; k < free; k++) {
      const v = order[k];
      const { a0, a1, a2, a3, a4, a5 } = v;
      let sum = -ridge * v.x;
      for (let i = 0; i < k; i++) {
        const w = order[i];
        sum -= (w.u0 * a0 + w.u1 * a1 + w.u2 * a2 + (w.u3 * a3 + w.u4 * a4 + w.u5 * a5)) * w.gain * w.pull;
      }
      v.pull = sum;
    }
  }

  /** Whether the problem's A is the one that was last loaded. Leaving a column early lets V8 check each object once. */
  private hasMatrix({ A, rows, columns: n }: LeastSquares): boolean {
    const { variables } = this.set;
    for (let j = 0; j < n; j++) {
      const v = variables[j];
      let at = j;
      if (v.a0 !== A[at]) return false;
      if (rows === 1) continue;
      if (v.a1 !== A[(at += n)]) return false;
      if (rows === 2) continue;
      if (v.a2 !== A[(at += n)]) return false;
      if (rows === 3) continue;
      if (v.a3 !== A[(at += n)]) return false;
      if (rows === 4) continue;
      if (v.a4 !== A[(at += n)]) return false;
      if (rows === 5) continue;
      if (v.a5 !== A[at + n]) return false;
    }
    return true;
  }

  private loadMatrix(problem: LeastSquares): void {
    const { A, rows, columns: n } = problem;
    for (let j = 0; j < n; j++) {
      const v = this.set.variables[j];
      // Adding 0 turns −0 into 0, which `hasMatrix` takes for the same number.
      v.a0 = rows > 0 ? A[j] + 0 : 0;
      v.a1 = rows > 1 ? A[j + n] + 0 : 0;
      v.a2 = rows > 2 ? A[j + 2 * n] + 0 : 0;
      v.a3 = rows > 3 ? A[j + 3 * n] + 0 : 0;
      v.a4 = rows > 4 ? A[j + 4 * n] + 0 : 0;
      v.a5 = rows > 5 ? A[j + 5 * n] + 0 : 0;
      v.norm = Math.sqrt(v.a0 * v.a0 + v.a1 * v.a1 + v.a2 * v.a2 + v.a3 * v.a3 + v.a4 * v.a4 + v.a5 * v.a5);
    }
    this.set.reset(problem);
  }
}
