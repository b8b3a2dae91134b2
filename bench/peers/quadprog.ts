import { solveQP } from "quadprog";
import type { Problem } from "../../src/sim/core/solver/problem.js";

/** quadprog counts from 1. */
function fromOne<T>(values: T[]): T[] {
  return [values[0], ...values];
}

/**
 * A function that solves `problem` for its present `b` with npm's quadprog. The Hessian and the constraints are made
 * once, here, so that timing the function charges quadprog only for what it must do at each call.
 */
export function quadprogFor({ rows, columns, A, b, lo, hi, ridge }: Problem): (x: Float64Array) => void {
  const all = Array.from({ length: columns }, (_, j) => j);
  const product = (j: number, k: number): number =>
    b.reduce((sum, _, i) => sum + A[i * columns + j] * A[i * columns + k], j === k ? ridge : 0);
  const hessian = fromOne(all.map((j) => fromOne(all.map((k) => product(j, k)))));
  const fixed = all.filter((j) => lo[j] === hi[j]).map((j) => ({ j, sign: 1, limit: lo[j] }));
  const sides = all
    .filter((j) => lo[j] < hi[j])
    .flatMap((j) => [
      { j, sign: 1, limit: lo[j] },
      { j, sign: -1, limit: -hi[j] },
    ]);
  const bounds = [...fixed, ...sides.filter(({ limit }) => Number.isFinite(limit))];
  const normals = fromOne(all.map((k) => fromOne(bounds.map(({ j, sign }) => (j === k ? sign : 0)))));
  const limits = fromOne(bounds.map(({ limit }) => limit));
  const D = hessian.map((row) => [...row]);
  const d = [...hessian[1]];

  return (x) => {
    for (let j = 1; j <= columns; j++) {
      for (let k = 1; k <= columns; k++) D[j][k] = hessian[j][k];
      d[j] = 0;
      for (let i = 0; i < rows; i++) d[j] += A[i * columns + j - 1] * b[i];
    }
    const { solution, message } = solveQP(D, d, normals, limits, fixed.length);
    if (message) throw new Error(`quadprog: ${message}`);
    for (let j = 0; j < columns; j++) x[j] = solution[j + 1];
  };
}
