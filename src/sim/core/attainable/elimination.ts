import { ROUNDING } from "./set.js";

/** The most multiplications that one figure may take: a few seconds. Past it, the figure is refused at once. */
export const MAX_WORK = 2e8;

/** The number of ways to choose k of n. */
export function choose(n: number, k: number): number {
  let ways = 1;
  for (let i = 1; i <= k; i++) ways = (ways * (n - k + i)) / i;
  return k > n ? 0 : ways;
}

/** A matrix part-way through Gaussian elimination, with the size that each entry would have had with no cancellation. */
interface Stage {
  readonly rows: number;
  readonly width: number;
  /** Plain lists, since a typed array takes longer to make than a small matrix takes to eliminate. */
  readonly entries: number[];
  readonly bulk: number[];
}

function emptyStage(rows: number, width: number): Stage {
  return {
    rows,
    width,
    entries: new Array<number>(rows * width).fill(NaN),
    bulk: new Array<number>(rows * width).fill(NaN),
  };
}

function firstStage(matrix: readonly (readonly number[])[]): Stage {
  const stage = emptyStage(matrix.length, matrix[0].length);
  for (let i = 0, at = 0; i < stage.rows; i++) {
    for (let j = 0; j < stage.width; j++, at++) stage.bulk[at] = Math.abs((stage.entries[at] = matrix[i][j]));
  }
  return stage;
}

/** Clears a column with its largest entry, and writes the other rows to `next`. Gives that entry's size, 0 if none. */
function eliminate({ rows, width, entries, bulk }: Stage, column: number, next: Stage): number {
  let top = 0;
  for (let at = width; at < rows * width; at += width) {
    if (Math.abs(entries[at + column]) > Math.abs(entries[top + column])) top = at;
  }
  const pivot = entries[top + column];
  if (pivot === 0) return 0;
  for (let at = 0, to = 0; at < rows * width; at += width) {
    if (at === top) continue;
    const times = entries[at + column] / pivot;
    for (let j = 0; j < width; j++, to++) {
      const value = entries[at + j] - times * entries[top + j];
      const size = Math.max(bulk[at + j], Math.abs(times) * bulk[top + j]);
      next.entries[to] = Math.abs(value) > ROUNDING * size ? value : 0;
      next.bulk[to] = size;
    }
  }
  return Math.abs(pivot);
}

/** The columns that those before them do not span. Their number is the matrix's rank. */
export function independentColumns(matrix: readonly (readonly number[])[]): number[] {
  const found: number[] = [];
  let stage = firstStage(matrix);
  for (let j = 0; j < stage.width && stage.rows > 0; j++) {
    const next = emptyStage(stage.rows - 1, stage.width);
    if (eliminate(stage, j, next) === 0) continue;
    found.push(j);
    stage = next;
  }
  return found;
}

/** The multiplications that `eachPlane` takes at most. */
export function planeWork(rows: number, count: number, width: number): number {
  let work = 0;
  for (let k = 1; k < rows; k++) work += choose(count - rows + 1 + k, k) * (rows - k) * width;
  return work;
}

/** Whether the step from `stage` to `next` cleared a column before `column`, which could have been chosen in its place. */
function clearsEarlier(stage: Stage, next: Stage, column: number): boolean {
  const isClear = ({ rows, width, entries }: Stage, j: number): boolean => {
    for (let at = j; at < rows * width; at += width) if (entries[at] !== 0) return false;
    return true;
  };
  for (let j = 0; j < column; j++) if (isClear(next, j) && !isClear(stage, j)) return true;
  return false;
}

/**
 * Visits each hyperplane that rows − 1 of the first `count` columns span, once for each such choice. Choices that
 * start alike share their elimination. `heights` is how far every column stands out of the plane, in units such that
 * `base` times a height is the size of the determinant of the chosen columns with that one. `next` is the column
 * after the last that was chosen.
 *
 * With `distinct`, a plane is visited only for the first choice that spans it. Returns false if it stopped early, at
 * `maxPlanes` or at the limit on work.
 */
export function eachPlane(
  matrix: readonly (readonly number[])[],
  count: number,
  visit: (heights: readonly number[], base: number, next: number) => void,
  { distinct = false, maxPlanes = Infinity }: { distinct?: boolean; maxPlanes?: number } = {},
): boolean {
  const stages = matrix.map((row, k) => (k === 0 ? firstStage(matrix) : emptyStage(matrix.length - k, row.length)));
  let [work, planes] = [0, 0];
  const descend = (depth: number, from: number, base: number): boolean => {
    const [stage, next] = [stages[depth], stages[depth + 1]];
    if (stage.rows === 1) {
      visit(stage.entries, base, from);
      return ++planes <= maxPlanes;
    }
    for (let j = from; j + stage.rows - 1 <= count; j++) {
      work += next.entries.length;
      if (work > MAX_WORK) return false;
      const pivot = eliminate(stage, j, next);
      if (pivot === 0 || (distinct && clearsEarlier(stage, next, j))) continue;
      if (!descend(depth + 1, j + 1, base * pivot)) return false;
    }
    return true;
  };
  return descend(0, 0, 1);
}

/** The largest size in a row, or 1 if it is all zeros. Dividing by it keeps the choice of pivots free of the units. */
export function rowScale(row: readonly number[]): number {
  return row.reduce((largest, value) => Math.max(largest, Math.abs(value)), 0) || 1;
}
