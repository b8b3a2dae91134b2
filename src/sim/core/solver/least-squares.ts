/** Minimise |A·x − b|² + ridge·|x|², with lo ≤ x ≤ hi. The caller fills the arrays, and may refill them between solves. */
export interface LeastSquares {
  readonly rows: number;
  readonly columns: number;
  /** Row by row: the entry of row i and column j is `A[i * columns + j]`. */
  readonly A: Float64Array;
  readonly b: Float64Array;
  /** −Infinity where unbounded. */
  readonly lo: Float64Array;
  /** Infinity where unbounded. */
  readonly hi: Float64Array;
  ridge: number;
  /** How many iterations the last solve took. */
  iterations: number;
}
