import type { Problem } from "./problem.js";

/** The least share of its diagonal entry that a pivot may keep. Below it, squaring has cost too many digits. */
const MIN_PIVOT = 1e-7;

/**
 * The normal equations for a list of free columns F, factorised as L·D·Lᵀ in whichever form is smaller: FᵀF + ridge·I
 * for no more columns than rows, and F·Fᵀ + ridge·I for more. The smaller form is also the one that stays well
 * conditioned as the ridge goes to zero.
 *
 * Work is kept from one solve to the next, but only where doing it again would give the same bits: every kept number
 * depends on A, the ridge and the list alone. So no answer depends on what was solved before.
 */
export class NormalEquations {
  /** A, column by column: the entry of row i and column j is `byColumn[j * rows + i]`. */
  readonly byColumn: Float64Array;
  /** The length of each column of A. */
  readonly columnNorms: Float64Array;
  /** The largest magnitude in each row of A. */
  readonly rowMaxima: Float64Array;
  /** The least share of its diagonal entry that a pivot has kept: roughly, 1 over the condition number. */
  leastPivot: number = 1;
  private readonly rows: number;
  private readonly columns: number;
  /** The A and the ridge that everything here was computed from. */
  private readonly A: Float64Array;
  private ridge: number = NaN;
  /** AᵀA + ridge·I. A row is computed when its column is first freed, which `hasProducts` records. */
  private readonly products: Float64Array;
  private readonly hasProducts: Uint8Array;
  /** The free columns that the factors are for, and how many they are. */
  private readonly factorised: Int32Array;
  private count: number = 0;
  /** L below the diagonal and 1/D on it, with `stride` entries to a row. */
  private readonly factors: Float64Array;
  private readonly stride: number;
  /** `leastPivot` as it stood after each row of the factors. */
  private readonly leastPivots: Float64Array;
  /** One row of L·D. */
  private readonly scaledRow: Float64Array;

  constructor(rows: number, columns: number) {
    this.rows = rows;
    this.columns = columns;
    this.stride = Math.min(rows, columns);
    this.A = new Float64Array(rows * columns);
    this.byColumn = new Float64Array(rows * columns);
    this.columnNorms = new Float64Array(columns);
    this.rowMaxima = new Float64Array(rows);
    this.products = new Float64Array(columns * columns);
    this.hasProducts = new Uint8Array(columns);
    this.factorised = new Int32Array(columns);
    this.factors = new Float64Array(this.stride * this.stride);
    this.leastPivots = new Float64Array(this.stride);
    this.scaledRow = new Float64Array(this.stride);
  }

  /** Starts again if the problem's A or ridge is not what it was. */
  refresh(problem: Problem): void {
    const { A } = problem;
    const kept = this.A;
    let same = 0;
    while (same < A.length && A[same] === kept[same]) same++;
    if (same < A.length || problem.ridge !== this.ridge) this.load(problem);
  }

  /** Factorises for the first `free` columns of `order`. False if they are too nearly dependent. */
  factorise(order: Int32Array, free: number): boolean {
    const { rows, factorised, count } = this;
    let shared = 0;
    while (shared < free && shared < count && factorised[shared] === order[shared]) shared++;
    if (shared === free && free === count) return true;
    for (let k = shared; k < free; k++) factorised[k] = order[k];
    // In the columns' form, a row of the factors depends only on the columns up to its own.
    const first = free <= rows && count <= rows ? shared : 0;
    if (free <= rows) this.writeColumnsForm(first, free);
    else this.writeRowsForm(free);
    const succeeded = this.eliminate(first, Math.min(free, rows));
    this.count = succeeded ? free : -1;
    return succeeded;
  }

  /** Solves the factorised system in place. */
  solve(vector: Float64Array): void {
    const { factors, stride } = this;
    const size = Math.min(this.count, this.rows);
    for (let i = 1; i < size; i++) {
      let sum = vector[i];
      for (let k = 0, at = i * stride; k < i; k++) sum -= factors[at + k] * vector[k];
      vector[i] = sum;
    }
    for (let i = size - 1; i >= 0; i--) {
      let sum = vector[i] * factors[i * stride + i];
      for (let k = size - 1; k > i; k--) sum -= factors[k * stride + i] * vector[k];
      vector[i] = sum;
    }
  }

  private load({ A, ridge }: Problem): void {
    const { rows, columns, byColumn, columnNorms, rowMaxima, hasProducts } = this;
    this.A.set(A);
    this.ridge = ridge;
    this.count = -1;
    for (let i = 0; i < rows; i++) rowMaxima[i] = 0;
    for (let j = 0; j < columns; j++) {
      let square = 0;
      for (let i = 0; i < rows; i++) {
        // Adding 0 turns −0 into 0, which `refresh` takes for the same number.
        const entry = A[i * columns + j] + 0;
        byColumn[j * rows + i] = entry;
        square += entry * entry;
        if (Math.abs(entry) > rowMaxima[i]) rowMaxima[i] = Math.abs(entry);
      }
      columnNorms[j] = Math.sqrt(square);
      hasProducts[j] = 0;
    }
  }

  /** Writes rows `first` and later of FᵀF + ridge·I, up to the diagonal. */
  private writeColumnsForm(first: number, free: number): void {
    const { columns, factorised, factors, stride, products, hasProducts } = this;
    for (let i = first; i < free; i++) {
      const j = factorised[i];
      if (hasProducts[j] === 0) this.computeProducts(j);
      for (let k = 0; k <= i; k++) factors[i * stride + k] = products[j * columns + factorised[k]];
    }
  }

  private computeProducts(j: number): void {
    const { rows, columns, byColumn, products } = this;
    for (let k = 0; k < columns; k++) {
      let sum = k === j ? this.ridge : 0;
      for (let i = 0; i < rows; i++) sum += byColumn[j * rows + i] * byColumn[k * rows + i];
      products[j * columns + k] = sum;
    }
    this.hasProducts[j] = 1;
  }

  /** Writes F·Fᵀ + ridge·I, up to the diagonal. */
  private writeRowsForm(free: number): void {
    const { rows, byColumn, factorised, factors } = this;
    for (let i = 0; i < rows; i++) {
      for (let k = 0; k <= i; k++) {
        let sum = k === i ? this.ridge : 0;
        for (let place = 0; place < free; place++) {
          const at = factorised[place] * rows;
          sum += byColumn[at + i] * byColumn[at + k];
        }
        factors[i * rows + k] = sum;
      }
    }
  }

  /** Turns the rows that were just written into rows of the factors. */
  private eliminate(first: number, size: number): boolean {
    const { factors, stride, scaledRow, leastPivots } = this;
    let least = first > 0 ? leastPivots[first - 1] : 1;
    for (let i = first; i < size; i++) {
      const row = i * stride;
      const diagonal = factors[row + i];
      let pivot = diagonal;
      for (let k = 0; k < i; k++) {
        const above = k * stride;
        let sum = factors[row + k];
        for (let p = 0; p < k; p++) sum -= scaledRow[p] * factors[above + p];
        const multiplier = sum * factors[above + k];
        scaledRow[k] = sum;
        factors[row + k] = multiplier;
        pivot -= sum * multiplier;
      }
      if (!(pivot > MIN_PIVOT * diagonal)) return false;
      if (pivot < least * diagonal) least = pivot / diagonal;
      factors[row + i] = 1 / pivot;
      leastPivots[i] = least;
    }
    this.leastPivot = least;
    return true;
  }
}
