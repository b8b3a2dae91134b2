import { defineSolver } from "wrenchbench";

// A solver minimises |A·x − b|² + ridge·|x|², with lo ≤ x ≤ hi. A is stored row by row, and x holds the last answer.
export default defineSolver({
  name: "__NAME__",
  doc: "Twenty passes of coordinate descent.",
  solve({ rows, columns, A, b, lo, hi, ridge }, x) {
    for (let step = 0; step < 20 * columns; step++) {
      // Move one variable to its best value, with the others held still.
      const j = step % columns;
      let [slope, curvature] = [ridge * x[j], ridge];
      for (let i = 0; i < rows; i++) {
        let miss = -b[i];
        for (let k = 0; k < columns; k++) miss += A[i * columns + k] * x[k];
        slope += A[i * columns + j] * miss;
        curvature += A[i * columns + j] * A[i * columns + j];
      }
      x[j] = Math.min(hi[j], Math.max(lo[j], curvature > 0 ? x[j] - slope / curvature : 0));
    }
    // Return "optimal" only if x is the true minimum. That claim is checked.
    return "heuristic";
  },
});
