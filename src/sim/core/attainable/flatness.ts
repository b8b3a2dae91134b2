import { type AttainableSet, dot, lengthOf, movers } from "./set.js";

type Vector = readonly number[];

/** What rounding a file's numbers to three or four digits can leave, as a share of their size. */
export const FILE_ROUNDING = 2e-3;
const BALANCING_ROUNDS = 20;

/** The part of `vector` at right angles to `other`, which is not zero. */
export function rejection(vector: Vector, other: Vector): number[] {
  const along = dot(vector, other) / dot(other, other);
  return vector.map((value, j) => value - along * other[j]);
}

/** Scales each column to length 1. */
function balanceColumns(rows: number[][]): void {
  for (let j = 0; j < rows[0].length; j++) {
    let square = 0;
    for (let i = 0; i < rows.length; i++) square += rows[i][j] * rows[i][j];
    for (let i = 0, length = Math.sqrt(square); i < rows.length; i++) rows[i][j] /= length;
  }
}

/** Scales the rows of each unit together, so that the longest has length 1. `kinds` numbers each row's unit. */
function balanceRows(rows: number[][], kinds: readonly number[], longest: number[]): void {
  longest.fill(0);
  for (let i = 0; i < rows.length; i++) longest[kinds[i]] = Math.max(longest[kinds[i]], lengthOf(rows[i]));
  for (let i = 0; i < rows.length; i++) {
    for (let j = 0, row = rows[i], length = longest[kinds[i]] || 1; j < row.length; j++) row[j] /= length;
  }
}

/**
 * Whether changing the matrix by no more than a file's rounding would make the set flat. Rows and columns are first
 * scaled to like sizes, so that the units do not matter, but rows of one unit are scaled together. Gram–Schmidt with
 * pivoting then finds how much of the weakest row the others leave unexplained.
 */
export function isNearlyFlat(set: AttainableSet, units: readonly string[]): boolean {
  const moving = movers(set);
  let rows = set.B.map((row) => moving.map((j) => row[j]));
  const [kinds, longest] = [units.map((unit) => units.indexOf(unit)), units.map(() => NaN)];
  for (let round = 0; round < BALANCING_ROUNDS && rows.length > 0; round++) {
    if (round > 0) balanceColumns(rows);
    balanceRows(rows, kinds, longest);
  }
  while (rows.length > 0) {
    const longest = rows.reduce((best, row) => (lengthOf(row) > lengthOf(best) ? row : best));
    if (lengthOf(longest) < FILE_ROUNDING) return true;
    rows = rows.filter((row) => row !== longest).map((row) => rejection(row, longest));
  }
  return false;
}
