import type { LeastSquares } from "../least-squares.js";
import { type FreeSet, ROUNDING, type Variable } from "./free-set.js";

const BAND_ROWS = 8;

/** One column's entries in one band. */
class Slice {
  readonly variable: Variable;
  a0: number = NaN;
  a1: number = NaN;
  a2: number = NaN;
  a3: number = NaN;
  a4: number = NaN;
  a5: number = NaN;
  a6: number = NaN;
  a7: number = NaN;

  constructor(variable: Variable) {
    this.variable = variable;
  }
}

/**
 * A copy of A in bands of eight rows, the last padded with zeros. A band's part of a vector stays in registers while it
 * meets every column, which makes a product with A several times quicker than two plain loops.
 */
export class Bands {
  private readonly bands: Slice[][] = [];
  private readonly A: Float64Array;

  constructor(rows: number, variables: readonly Variable[]) {
    this.A = new Float64Array(rows * variables.length);
    for (let top = 0; top < rows; top += BAND_ROWS) {
      const band: Slice[] = [];
      for (const variable of variables) band.push(new Slice(variable));
      this.bands.push(band);
    }
  }

  /** Whether the problem's A is the one that was last loaded. */
  matches({ A }: LeastSquares): boolean {
    const kept = this.A;
    let at = 0;
    for (const end = A.length - 3; at < end; at += 4) {
      if (A[at] !== kept[at] || A[at + 1] !== kept[at + 1]) return false;
      if (A[at + 2] !== kept[at + 2] || A[at + 3] !== kept[at + 3]) return false;
    }
    for (; at < A.length; at++) if (A[at] !== kept[at]) return false;
    return true;
  }

  /** Copies A, and sets each variable's `norm`. */
  load({ A, rows, columns: n }: LeastSquares): void {
    this.A.set(A);
    for (let j = 0; j < n; j++) {
      let square = 0;
      for (let at = j; at < A.length; at += n) square += A[at] * A[at];
      this.bands[0][j].variable.norm = Math.sqrt(square);
      for (let band = 0; band < this.bands.length; band++) {
        const slice = this.bands[band][j];
        const left = rows - band * BAND_ROWS;
        const at = band * BAND_ROWS * n + j;
        // Adding 0 turns −0 into 0, which `matches` takes for the same number.
        slice.a0 = A[at] + 0;
        slice.a1 = left > 1 ? A[at + n] + 0 : 0;
        slice.a2 = left > 2 ? A[at + 2 * n] + 0 : 0;
        slice.a3 = left > 3 ? A[at + 3 * n] + 0 : 0;
        slice.a4 = left > 4 ? A[at + 4 * n] + 0 : 0;
        slice.a5 = left > 5 ? A[at + 5 * n] + 0 : 0;
        slice.a6 = left > 6 ? A[at + 6 * n] + 0 : 0;
        slice.a7 = left > 7 ? A[at + 7 * n] + 0 : 0;
      }
    }
  }

  /** Sets `into` to the products of column `j` with every column. */
  multiplyColumn(j: number, into: number[]): void {
    for (let k = 0; k < into.length; k++) into[k] = 0;
    for (let band = 0; band < this.bands.length; band++) {
      const slices = this.bands[band];
      const { a0, a1, a2, a3, a4, a5, a6, a7 } = slices[j];
      for (let k = 0; k < slices.length; k++) {
        const s = slices[k];
        into[k] += s.a0 * a0 + s.a1 * a1 + (s.a2 * a2 + s.a3 * a3) + (s.a4 * a4 + s.a5 * a5 + (s.a6 * a6 + s.a7 * a7));
      }
    }
  }

  /** Computes the residual b − A·x, and from it each variable's `pull`, and the set's `miss` and `noise`. */
  measurePulls({ b, rows, ridge }: LeastSquares, set: FreeSet): void {
    const { variables } = set;
    let size = 0;
    for (let j = 0; j < variables.length; j++) {
      const v = variables[j];
      v.pull = -ridge * v.x;
      size += Math.abs(v.x) * v.norm;
    }
    let asked = 0;
    let missed = 0;
    for (let band = 0, top = 0; top < rows; band++, top += BAND_ROWS) {
      const slices = this.bands[band];
      const left = rows - top;
      let r0 = b[top];
      let r1 = left > 1 ? b[top + 1] : 0;
      let r2 = left > 2 ? b[top + 2] : 0;
      let r3 = left > 3 ? b[top + 3] : 0;
      let r4 = left > 4 ? b[top + 4] : 0;
      let r5 = left > 5 ? b[top + 5] : 0;
      let r6 = left > 6 ? b[top + 6] : 0;
      let r7 = left > 7 ? b[top + 7] : 0;
      asked += r0 * r0 + r1 * r1 + r2 * r2 + r3 * r3 + (r4 * r4 + r5 * r5 + r6 * r6 + r7 * r7);
      for (let j = 0; j < slices.length; j++) {
        const s = slices[j];
        const { x } = s.variable;
        if (x === 0) continue;
        r0 -= s.a0 * x;
        r1 -= s.a1 * x;
        r2 -= s.a2 * x;
        r3 -= s.a3 * x;
        r4 -= s.a4 * x;
        r5 -= s.a5 * x;
        r6 -= s.a6 * x;
        r7 -= s.a7 * x;
      }
      missed += r0 * r0 + r1 * r1 + r2 * r2 + r3 * r3 + (r4 * r4 + r5 * r5 + r6 * r6 + r7 * r7);
      for (let j = 0; j < slices.length; j++) {
        const s = slices[j];
        const upper = s.a0 * r0 + s.a1 * r1 + (s.a2 * r2 + s.a3 * r3);
        s.variable.pull += upper + (s.a4 * r4 + s.a5 * r5 + (s.a6 * r6 + s.a7 * r7));
      }
    }
    set.miss = Math.sqrt(missed);
    set.noise = ROUNDING * (Math.sqrt(asked) + size);
  }
}
