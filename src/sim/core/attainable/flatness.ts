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

/** For each row, the length of the longest row that has the same unit. `units` names each row's unit. */
function unitLengths(rows: readonly Vector[], units: readonly string[]): number[] {
  const lengths = rows.map(lengthOf);
  return units.map((unit) => Math.max(...lengths.filter((_, i) => units[i] === unit)));
}

/**
 * Whether changing the matrix by no more than a file's rounding would make the set flat. Rows and columns are first
 * scaled to like sizes, so that the units do not matter, but rows of one unit are scaled together. Gram–Schmidt with
 * pivoting then finds how much of the weakest row the others leave unexplained.
 */
export function isNearlyFlat(set: AttainableSet, units: readonly string[]): boolean {
  const moving = movers(set);
  let rows = set.B.map((row) => moving.map((j) => row[j]));
  for (let round = 0; round < BALANCING_ROUNDS; round++) {
    const columns = moving.map((_, j) => (round === 0 ? 1 : lengthOf(rows.map((row) => row[j]))));
    const balanced = rows.map((row) => row.map((value, j) => value / columns[j]));
    const lengths = unitLengths(balanced, units);
    rows = balanced.map((row, i) => row.map((value) => value / (lengths[i] || 1)));
  }
  while (rows.length > 0) {
    const longest = rows.reduce((best, row) => (lengthOf(row) > lengthOf(best) ? row : best));
    if (lengthOf(longest) < FILE_ROUNDING) return true;
    rows = rows.filter((row) => row !== longest).map((row) => rejection(row, longest));
  }
  return false;
}
