import type { LeastSquares } from "./least-squares.js";

/** An entry is rounding noise if its square is under this share of the squares that were summed into it. */
const NOISE = 1e-28;

/**
 * Qᵀ·[A b; √ridge·I 0], where Q makes a chosen set of independent columns, the basis, upper triangular. Givens
 * rotations keep it so as columns join and leave. They work on two rows at a time, so a heavily weighted row does
 * not swamp the others, and nothing is squared, so the condition number is that of A itself.
 */
export class Factor {
  /** How many columns the basis has. */
  private rank: number = 0;
  /** The columns of the basis in their order, then the others, then b. */
  private readonly places: Int32Array;
  /** The squared residual that the last `minimise` left. */
  cost: number = 0;
  private height: number = 0;
  private readonly columns: number;
  private readonly width: number;
  private readonly entries: Float64Array;
  /** The square that each entry would have had with no cancellation. */
  private readonly bulk: Float64Array;
  /** Each column is divided by its largest entry, so that no test depends on the units. */
  private readonly scale: Float64Array;
  private readonly residual: Float64Array;
  private readonly pull: Float64Array;
  private readonly weight: Float64Array;

  constructor(rows: number, columns: number) {
    this.columns = columns;
    this.width = columns + 1;
    this.places = new Int32Array(this.width);
    this.entries = new Float64Array((rows + columns) * this.width);
    this.bulk = new Float64Array(this.entries.length);
    this.scale = new Float64Array(columns);
    this.residual = new Float64Array(rows + columns);
    this.pull = new Float64Array(columns);
    this.weight = new Float64Array(columns);
  }

  /** Starts again, with an empty basis. */
  load({ rows, columns, A, b, ridge }: LeastSquares): void {
    const { entries, bulk, scale, width } = this;
    const root = Math.sqrt(ridge);
    this.height = ridge > 0 ? rows + columns : rows;
    this.rank = 0;
    for (let j = 0; j < width; j++) this.places[j] = j;
    entries.fill(0);
    for (let j = 0; j < columns; j++) {
      let largest = root;
      for (let i = 0; i < rows; i++) largest = Math.max(largest, Math.abs(A[i * columns + j]));
      scale[j] = largest > 0 ? largest : 1;
      for (let i = 0; i < rows; i++) entries[i * width + j] = A[i * columns + j] / scale[j];
      entries[(rows + j) * width + j] = root / scale[j];
    }
    for (let i = 0; i < rows; i++) entries[i * width + columns] = b[i];
    for (let at = 0; at < this.height * width; at++) bulk[at] = entries[at] * entries[at];
  }

  /** Takes a column into the basis, unless the basis spans it already. */
  add(column: number): boolean {
    if (this.spans(column)) return false;
    const { entries, bulk, places, width, height, rank } = this;
    for (let at = rank * width + column; at < height * width; at += width) {
      if (entries[at] * entries[at] <= NOISE * bulk[at]) entries[at] = 0;
    }
    places[this.placeOf(column)] = places[rank];
    places[rank] = column;
    for (let i = rank + 1; i < height; i++) if (entries[i * width + column] !== 0) this.rotate(rank, i);
    this.rank++;
    return true;
  }

  remove(column: number): void {
    const { places } = this;
    this.rank--;
    for (let k = this.placeOf(column); k < this.rank; k++) {
      places[k] = places[k + 1];
      places[k + 1] = column;
      this.rotate(k, k + 1);
    }
  }

  /** Writes the best values of the basis's variables into `target`, with all others held as they are in `x`. */
  minimise(x: Float64Array, target: Float64Array): void {
    const { entries, residual, scale, places, width, height, columns, rank } = this;
    for (let i = 0; i < height; i++) residual[i] = entries[i * width + columns];
    for (let k = rank; k < columns; k++) {
      const j = places[k];
      const held = x[j] * scale[j];
      if (held !== 0) for (let i = 0; i < height; i++) residual[i] -= entries[i * width + j] * held;
    }
    for (let k = rank - 1; k >= 0; k--) {
      const j = places[k];
      const value = residual[k] / entries[k * width + j];
      for (let i = 0; i < k; i++) residual[i] -= entries[i * width + j] * value;
      target[j] = value / scale[j];
    }
    let cost = 0;
    for (let i = rank; i < height; i++) cost += residual[i] * residual[i];
    this.cost = cost;
  }

  /**
   * After `minimise`: for each column, the part of the residual that it could remove by joining the basis, signed as
   * its variable would move. Only rows that the basis leaves unexplained enter, so this is accurate even where the
   * plain gradient is all rounding.
   */
  pulls(): Float64Array {
    const { entries, bulk, residual, pull, places, width, height, columns, rank } = this;
    for (let k = 0; k < rank; k++) pull[places[k]] = 0;
    for (let k = rank; k < columns; k++) {
      const j = places[k];
      let along = 0;
      let square = 0;
      for (let i = rank, at = rank * width + j; i < height; i++, at += width) {
        const entry = entries[at];
        if (entry * entry <= NOISE * bulk[at]) continue;
        along += entry * residual[i];
        square += entry * entry;
      }
      pull[j] = square > 0 ? along / Math.sqrt(square) : 0;
    }
    return pull;
  }

  /**
   * Whether all that the basis leaves of a column is rounding: the column's own, and that of each column of the basis
   * times its weight in the combination. Those weights are large where the basis is itself nearly dependent.
   */
  private spans(column: number): boolean {
    const { entries, bulk, weight, places, width, height, rank } = this;
    for (let k = rank - 1; k >= 0; k--) {
      let sum = entries[k * width + column];
      for (let later = k + 1; later < rank; later++) sum -= entries[k * width + places[later]] * weight[later];
      weight[k] = sum / entries[k * width + places[k]];
    }
    for (let row = rank * width; row < height * width; row += width) {
      const entry = entries[row + column];
      if (entry === 0) continue;
      let whole = bulk[row + column];
      for (let k = 0; k < rank; k++) whole += weight[k] * weight[k] * bulk[row + places[k]];
      if (entry * entry > NOISE * whole) return false;
    }
    return true;
  }

  private placeOf(column: number): number {
    let place = 0;
    while (this.places[place] !== column) place++;
    return place;
  }

  /** Rotates the row `place` with a lower one, so that the lower has a zero in that place's column. */
  private rotate(place: number, lower: number): void {
    const { entries, bulk, places, width } = this;
    const top = place * width;
    const bottom = lower * width;
    const column = places[place];
    const p = entries[top + column];
    const q = entries[bottom + column];
    const length = Math.sqrt(p * p + q * q);
    const c = length > 0 ? p / length : 1;
    const s = length > 0 ? q / length : 0;
    const cc = c * c;
    const ss = s * s;
    for (let k = place; k < width; k++) {
      const above = top + places[k];
      const below = bottom + places[k];
      const u = entries[above];
      const v = entries[below];
      entries[above] = c * u + s * v;
      entries[below] = c * v - s * u;
    }
    entries[bottom + column] = 0;
    for (let j = 0; j < width; j++) {
      const u = bulk[top + j];
      const v = bulk[bottom + j];
      bulk[top + j] = cc * u + ss * v;
      bulk[bottom + j] = cc * v + ss * u;
    }
  }
}
