import { ROUNDING } from "./set.js";

/** The most multiplications that one figure may take: a few seconds. Past it, the figure is refused at once. */
export const MAX_WORK = 2e8;

/** The number of ways to choose k of n. */
export function choose(n: number, k: number): number {
  let ways = 1;
  for (let i = 1; i <= k; i++) ways = (ways * (n - k + i)) / i;
  return k > n ? 0 : ways;
}

/** Making a typed array takes longer than eliminating a small matrix, so those all work in this one. */
const SHARED = new Float64Array(4096);

/**
 * Gaussian elimination of a matrix whose rows have each been divided by a scale. Each step leaves a stage with one row
 * fewer, and the stages before it stay as they were. Use one at a time.
 */
export class Elimination {
  readonly #rows: number;
  readonly #width: number;
  /** The stages, shortest first. After them comes the size that each entry would have had with no cancellation. */
  readonly #entries: Float64Array;
  readonly #bulk: number;

  /** `extra` columns of the identity are put after the matrix's own, and are scaled with them. */
  constructor(matrix: readonly (readonly number[])[], scales: readonly number[], extra: number = 0) {
    const [rows, own] = [matrix.length, matrix[0].length];
    this.#rows = rows;
    this.#width = own + extra;
    const bulk = (this.#bulk = this.#startOf(rows + 1));
    const entries = (this.#entries = 2 * bulk <= SHARED.length ? SHARED : new Float64Array(2 * bulk));
    for (let i = 0, at = this.#startOf(rows); i < rows; i++) {
      for (let j = 0, row = matrix[i]; j < own + extra; j++, at++) {
        entries[at] = (j < own ? row[j] : j - own === i ? 1 : 0) / scales[i];
        entries[bulk + at] = Math.abs(entries[at]);
      }
    }
  }

  /** Where the stage with this many rows starts. */
  #startOf(rows: number): number {
    return this.#width * ((rows * (rows - 1)) >> 1);
  }

  /** Clears a column with its largest entry, and makes the next stage of the other rows. Gives that entry's size. */
  #eliminate(rows: number, column: number): number {
    const entries = this.#entries;
    const width = this.#width;
    const bulk = this.#bulk;
    const start = this.#startOf(rows);
    const end = start + rows * width;
    let top = start;
    for (let at = start + width; at < end; at += width) {
      if (Math.abs(entries[at + column]) > Math.abs(entries[top + column])) top = at;
    }
    const pivot = entries[top + column];
    if (pivot === 0) return 0;
    for (let at = start, to = this.#startOf(rows - 1); at < end; at += width) {
      if (at === top) continue;
      const times = entries[at + column] / pivot;
      for (let j = 0; j < width; j++, to++) {
        const value = entries[at + j] - times * entries[top + j];
        const own = entries[bulk + at + j];
        const taken = Math.abs(times) * entries[bulk + top + j];
        entries[to] = Math.abs(value) > ROUNDING * own && Math.abs(value) > ROUNDING * taken ? value : 0;
        // Most steps are last steps, whose sizes nothing reads, and taking the larger is a quarter of their time.
        if (rows > 2) entries[bulk + to] = Math.max(own, taken);
      }
    }
    return Math.abs(pivot);
  }

  /** Whether the step from `rows` cleared one of the first `count` columns, which could have been chosen instead. */
  #clearedOneOf(rows: number, columns: readonly number[], count: number): boolean {
    const entries = this.#entries;
    const width = this.#width;
    const after = this.#startOf(rows - 1);
    const before = after + (rows - 1) * width;
    const end = before + rows * width;
    for (let k = 0; k < count; k++) {
      // The two stages lie end to end, so one walk down the column finds which has its first entry that is not zero.
      let at = after + columns[k];
      while (at < end && entries[at] === 0) at += width;
      if (at >= before && at < end) return true;
    }
    return false;
  }

  /** Those of `columns` that the ones before them do not span. Their number is the rank. */
  independent(columns: readonly number[]): number[] {
    const found: number[] = [];
    for (let k = 0; k < columns.length && found.length < this.#rows; k++) {
      if (this.#eliminate(this.#rows - found.length, columns[k]) !== 0) found.push(columns[k]);
    }
    return found;
  }

  /**
   * Visits each hyperplane that rows − 1 of `columns` span, once for each such choice. Choices that start alike share
   * their elimination. `heights` starts with how far every column stands out of the plane, in units such that `base`
   * times a height is the size of the determinant of the chosen columns with that one. `next` is the place in `columns`
   * after the last that was chosen.
   *
   * With `distinct`, a plane is visited only for the first choice that spans it. Returns false if it stopped early, at
   * `maxPlanes` or at the limit on work.
   */
  eachPlane(
    columns: readonly number[],
    visit: (heights: Float64Array, base: number, next: number) => void,
    { distinct = false, maxPlanes = Infinity }: { distinct?: boolean; maxPlanes?: number } = {},
  ): boolean {
    const rowWork = this.#width + (distinct ? columns.length : 0);
    let work = 0;
    let planes = 0;
    const descend = (rows: number, from: number, base: number): boolean => {
      if (rows === 1) {
        visit(this.#entries, base, from);
        return ++planes <= maxPlanes;
      }
      for (let k = from; k + rows - 1 <= columns.length; k++) {
        work += (rows - 1) * rowWork;
        if (work > MAX_WORK) return false;
        const pivot = this.#eliminate(rows, columns[k]);
        if (pivot === 0 || (distinct && this.#clearedOneOf(rows, columns, k))) continue;
        if (!descend(rows - 1, k + 1, base * pivot)) return false;
      }
      return true;
    };
    return descend(this.#rows, 0, 1);
  }
}

/** The multiplications that `eachPlane` takes at most. */
export function planeWork(rows: number, count: number, width: number): number {
  let work = 0;
  for (let k = 1; k < rows; k++) work += choose(count - rows + 1 + k, k) * (rows - k) * width;
  return work;
}

/**
 * Each row's largest size in these columns, or 1 if it has only zeros there. Dividing by it keeps the choice of pivots
 * free of the units.
 */
export function rowScales(matrix: readonly (readonly number[])[], columns: readonly number[]): number[] {
  const scales: number[] = [];
  for (const row of matrix) {
    let largest = 0;
    for (const j of columns) if (Math.abs(row[j]) > largest) largest = Math.abs(row[j]);
    scales.push(largest || 1);
  }
  return scales;
}
