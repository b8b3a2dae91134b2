import { advance, confine } from "./bounds.js";
import { NormalEquations } from "./normal-equations.js";
import type { Problem } from "./problem.js";

/** The share of a sum's terms that may be rounding. */
const ROUNDING = 1e-15;
/** The most that rounding may leave in doubt about a variable, as a share of the largest. */
const MAX_DOUBT = 1e-8;
/** With a pivot under this, the first answer has lost digits that one refinement wins back. */
const REFINE_BELOW = 1e-4;

/**
 * The active-set search on the normal equations, for a problem of any size. Squaring the matrix makes a step cheap but
 * can lose digits, so an answer is accepted only once its residual, computed from A itself, meets the optimality
 * conditions to within rounding.
 *
 * With no more free columns F than rows, the targets solve (FᵀF + ridge·I)·t = Fᵀr, where r is what the held columns
 * leave of b. With more, they are Fᵀy, where (F·Fᵀ + ridge·I)·y = r.
 */
export class QuickSearch {
  private readonly equations: NormalEquations;
  /** What the held columns leave of b. */
  private readonly owed: Float64Array;
  /** b − A·x. */
  private readonly residual: Float64Array;
  private readonly y: Float64Array;
  /** A right-hand side of the normal equations, and then their solution. */
  private readonly step: Float64Array;
  /** Whether rounding leaves too much doubt that a held variable belongs on its bound. */
  private inDoubt: boolean = false;
  /** |b| + Σ |column|·|x|: the size of the terms that are summed into the residual. */
  private size: number = NaN;

  constructor(rows: number, columns: number) {
    this.equations = new NormalEquations(rows, columns);
    this.owed = new Float64Array(rows);
    this.residual = new Float64Array(rows);
    this.y = new Float64Array(rows);
    this.step = new Float64Array(rows);
  }

  /**
   * True at the optimum. False, with `x` within the bounds, if it is out of iterations or cannot vouch for its answer.
   * It goes on from the count in `problem.iterations`.
   */
  run(problem: Problem, x: Float64Array, maxIterations: number): boolean {
    const { equations } = this;
    const { order } = problem.workspace;
    equations.refresh(problem);
    let free = confine(problem, x);
    let refining = false;
    while (refining || problem.iterations < maxIterations) {
      const wide = free > problem.rows;
      if (!refining) {
        if (!equations.factorise(order, free)) return false;
        problem.iterations++;
        this.subtractHeld(problem, x, free);
      }
      if (!(wide ? this.aimByRows(problem, free, refining) : this.aimByColumns(problem, free, refining))) return false;
      let next = advance(problem, x, free);
      if (next === free) {
        this.subtractFree(problem, x, free);
        next = wide ? this.releaseByRows(problem, x, free) : this.releaseByColumns(problem, x, free);
      }
      if (next !== free) {
        free = next;
        refining = false;
        continue;
      }
      const stationary = wide ? this.stationaryByRows(problem) : this.stationaryByColumns(problem, x, free);
      if (stationary && (refining || wide || equations.leastPivot > REFINE_BELOW)) return !this.inDoubt;
      if (refining) return false;
      refining = true;
    }
    return false;
  }

  private subtractHeld({ rows, columns, b, workspace: { order } }: Problem, x: Float64Array, free: number): void {
    const { owed } = this;
    const { byColumn } = this.equations;
    for (let i = 0; i < rows; i++) owed[i] = b[i];
    for (let k = free; k < columns; k++) {
      const j = order[k];
      const held = x[j];
      if (held !== 0) for (let i = 0, at = j * rows; i < rows; i++) owed[i] -= byColumn[at + i] * held;
    }
  }

  private subtractFree({ rows, columns, b, workspace: { order } }: Problem, x: Float64Array, free: number): void {
    const { owed, residual } = this;
    const { byColumn, columnNorms } = this.equations;
    let square = 0;
    for (let i = 0; i < rows; i++) {
      let sum = owed[i];
      for (let k = 0; k < free; k++) sum -= byColumn[order[k] * rows + i] * x[order[k]];
      residual[i] = sum;
      square += b[i] * b[i];
    }
    let size = Math.sqrt(square);
    for (let j = 0; j < columns; j++) size += columnNorms[j] * Math.abs(x[j]);
    this.size = size;
  }

  /** Sets the free variables' targets or, if `refining`, corrects them by the residual. False if one is not finite. */
  private aimByColumns(
    { rows, ridge, workspace: { order, target } }: Problem,
    free: number,
    refining: boolean,
  ): boolean {
    const { step, equations } = this;
    const { byColumn } = equations;
    const left = refining ? this.residual : this.owed;
    for (let k = 0; k < free; k++) {
      const j = order[k];
      let sum = refining ? -ridge * target[j] : 0;
      for (let i = 0, at = j * rows; i < rows; i++) sum += byColumn[at + i] * left[i];
      step[k] = sum;
    }
    equations.solve(step);
    let total = 0;
    for (let k = 0; k < free; k++) total += target[order[k]] = refining ? target[order[k]] + step[k] : step[k];
    return total - total === 0;
  }

  /** As `aimByColumns`, for more free columns than rows. */
  private aimByRows({ rows, ridge, workspace: { order, target } }: Problem, free: number, refining: boolean): boolean {
    const { step, y, owed, residual, equations } = this;
    const { byColumn } = equations;
    for (let i = 0; i < rows; i++) step[i] = refining ? residual[i] - ridge * y[i] : owed[i];
    equations.solve(step);
    for (let i = 0; i < rows; i++) y[i] = refining ? y[i] + step[i] : step[i];
    let total = 0;
    for (let k = 0; k < free; k++) {
      const j = order[k];
      let sum = refining ? target[j] : 0;
      for (let i = 0, at = j * rows; i < rows; i++) sum += byColumn[at + i] * step[i];
      total += target[j] = sum;
    }
    return total - total === 0;
  }

  /** Frees every held variable that the cost pulls off its bound, and returns how many are then free. */
  private releaseByColumns(problem: Problem, x: Float64Array, free: number): number {
    const { rows, columns, lo, hi, ridge } = problem;
    const { order } = problem.workspace;
    const { residual } = this;
    const { byColumn, columnNorms } = this.equations;
    const noise = ROUNDING * this.size;
    let doubt = 0;
    for (let k = free; k < columns; k++) {
      const j = order[k];
      if (lo[j] === hi[j]) continue;
      let pull = -ridge * x[j];
      for (let i = 0, at = j * rows; i < rows; i++) pull += byColumn[at + i] * residual[i];
      const inward = x[j] === lo[j] ? pull : -pull;
      const margin = noise * columnNorms[j];
      if (inward > margin) {
        order[k] = order[free];
        order[free++] = j;
      } else if (!(inward < -margin)) doubt = Math.max(doubt, margin);
    }
    // A slope that is lost in rounding could move its variable by the slope over the ridge.
    this.inDoubt = doubt !== 0 && !(doubt <= MAX_DOUBT * ridge * largest(x));
    return free;
  }

  /** As `releaseByColumns`. Here a column's product with y is where its variable would go if it had no bounds. */
  private releaseByRows(problem: Problem, x: Float64Array, free: number): number {
    const { rows, columns, lo, hi } = problem;
    const { order } = problem.workspace;
    const { y } = this;
    const { byColumn, rowMaxima } = this.equations;
    let margin = 0;
    for (let i = 0; i < rows; i++) margin += ROUNDING * rowMaxima[i] * Math.abs(y[i]);
    for (let k = free; k < columns; k++) {
      const j = order[k];
      let pull = -x[j];
      for (let i = 0, at = j * rows; i < rows; i++) pull += byColumn[at + i] * y[i];
      if (pull > margin ? x[j] < hi[j] : pull < -margin && x[j] > lo[j]) {
        order[k] = order[free];
        order[free++] = j;
      }
    }
    this.inDoubt = !(margin <= MAX_DOUBT * largest(x));
    return free;
  }

  /** Whether the cost's slope along every free variable is only rounding. */
  private stationaryByColumns({ rows, ridge, workspace: { order } }: Problem, x: Float64Array, free: number): boolean {
    const { residual, size } = this;
    const { byColumn, columnNorms } = this.equations;
    for (let k = 0; k < free; k++) {
      const j = order[k];
      let pull = -ridge * x[j];
      for (let i = 0, at = j * rows; i < rows; i++) pull += byColumn[at + i] * residual[i];
      if (!(Math.abs(pull) <= ROUNDING * (size * columnNorms[j] + ridge * Math.abs(x[j])))) return false;
    }
    return size < Infinity;
  }

  /** Whether the residual is ridge·y but for rounding. If so, x is the optimum for a b that differs by as little. */
  private stationaryByRows({ rows, ridge }: Problem): boolean {
    const { residual, y, size } = this;
    for (let i = 0; i < rows; i++) if (!(Math.abs(residual[i] - ridge * y[i]) <= ROUNDING * size)) return false;
    return size < Infinity;
  }
}

function largest(values: Float64Array): number {
  let most = 0;
  for (let j = 0; j < values.length; j++) if (Math.abs(values[j]) > most) most = Math.abs(values[j]);
  return most;
}
