import { dot } from "../../core/attainable/set.js";

/** A direction whose squared gain is under this share of the largest is dropped, as PX4's 32-bit inverse drops it. */
const NEGLIGIBLE = 7e-7;
const MAX_SWEEPS = 60;

/**
 * The Moore–Penrose inverse of a matrix of any rank, as a column for each of its rows. Jacobi rotations make the rows
 * orthogonal, and each is then its own inverse, over its squared length.
 */
export function pseudoInverse(matrix: readonly (readonly number[])[]): number[][] {
  const rows = matrix.map((row) => [...row]);
  const turned = rows.map((_, i) => rows.map((_, k) => Number(i === k)));
  for (let sweep = 0, moved = true; moved && sweep < MAX_SWEEPS; sweep++) {
    moved = false;
    for (let p = 0; p < rows.length; p++) {
      for (let q = p + 1; q < rows.length; q++) {
        const [pp, qq, pq] = [dot(rows[p], rows[p]), dot(rows[q], rows[q]), dot(rows[p], rows[q])];
        if (Math.abs(pq) <= 1e-15 * Math.sqrt(pp * qq)) continue;
        moved = true;
        const cotangent = (qq - pp) / (2 * pq);
        const tangent = (cotangent < 0 ? -1 : 1) / (Math.abs(cotangent) + Math.sqrt(1 + cotangent * cotangent));
        const cosine = 1 / Math.sqrt(1 + tangent * tangent);
        for (const pair of [rows, turned]) {
          const [a, b] = [pair[p], pair[q]];
          pair[p] = a.map((entry, j) => cosine * (entry - tangent * b[j]));
          pair[q] = b.map((entry, j) => cosine * (entry + tangent * a[j]));
        }
      }
    }
  }
  const squares = rows.map((row) => dot(row, row));
  const gains = squares.map((square) => (square > NEGLIGIBLE * Math.max(...squares) ? 1 / square : 0));
  return rows.map((first, i) =>
    first.map((_, j) => rows.reduce((sum, row, k) => sum + row[j] * gains[k] * turned[k][i], 0)),
  );
}
