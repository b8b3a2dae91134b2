import { activeSet } from "./active-set.js";
import type { Problem, Status } from "./problem.js";

/** A demand counts as met once the squared residual is this share of the squares summed into it. */
const MET = 1e-22;
/** A multiple counts as zero once its square is this share of the nearest point's. */
const NEGLIGIBLE = 1e-18;
/** Small enough only to choose the shortest among the x that meet a demand. */
const TIE_BREAK = 1e-10;

/**
 * Direct allocation (Durham 1993): meets the largest attainable multiple of the demand, up to the whole of it, so
 * that saturation never changes its direction. Weights and the ridge play no part, and it takes no warm start. Where
 * the bounds allow no multiple from 0 to 1, it gives the least-squares answer.
 *
 * Durham searches the facets of the attainable set for the one that the demand crosses. Here the point of the set
 * nearest to a multiple gives a supporting plane, the next multiple is where the demand crosses that plane, and the
 * last plane is that facet. This holds in any dimension, and with parallel columns or unbounded sides.
 */
export function directionPreserving(
  problem: Problem,
  x: Float64Array,
  maxIterations: number = 20 + 2 * problem.columns,
): Status {
  const { lo, hi } = problem;
  const { spare } = problem.workspace;
  spare.lo.set(lo);
  spare.hi.set(hi);
  spare.ridge = 0;
  equilibrate(problem, spare);
  x.fill(0);
  problem.iterations = 0;
  do {
    problem.iterations++;
    activeSet(spare, x);
    const verdict = shrinkDemand(spare, x);
    if (verdict === "met") return meetWithLeastEffort(spare, x);
    if (verdict === "hopeless") return leastSquares(problem, x);
  } while (problem.iterations < maxIterations);
  return "capped";
}

/** Given the `x` that comes nearest to the demand, shrinks the demand onto the plane that supports the set there. */
function shrinkDemand({ rows, columns, A, b }: Problem, x: Float64Array): "met" | "shrunk" | "hopeless" {
  // Squared lengths of the demand, of what x achieves, of its terms and of the residual; then two products with the last.
  let asked = 0;
  let achieved = 0;
  let bulk = 0;
  let miss = 0;
  let toDemand = 0;
  let toPlane = 0;
  for (let i = 0; i < rows; i++) {
    let effect = 0;
    for (let j = 0; j < columns; j++) {
      const term = A[i * columns + j] * x[j];
      effect += term;
      bulk += term * term;
    }
    const residual = b[i] - effect;
    asked += b[i] * b[i];
    achieved += effect * effect;
    miss += residual * residual;
    toDemand += residual * b[i];
    toPlane += residual * effect;
  }
  if (miss <= MET * (asked + bulk)) return "met";
  if (asked === 0) return "hopeless";
  const shrink = toDemand > 0 ? toPlane / toDemand : 0;
  if (shrink > 0 && shrink * shrink * asked > NEGLIGIBLE * achieved) {
    for (let i = 0; i < rows; i++) b[i] *= shrink;
  } else {
    // The plane crosses at or behind the origin, which is the last multiple to try.
    b.fill(0);
    x.fill(0);
  }
  return "shrunk";
}

/** Copies the rows, each divided by its largest entry. The multiple is the same, and no row is lost in rounding. */
function equilibrate({ rows, columns, A, b }: Problem, into: Problem): void {
  for (let i = 0; i < rows; i++) {
    let largest = 0;
    for (let j = 0; j < columns; j++) largest = Math.max(largest, Math.abs(A[i * columns + j]));
    const scale = largest || Math.abs(b[i]) || 1;
    for (let j = 0; j < columns; j++) into.A[i * columns + j] = A[i * columns + j] / scale;
    into.b[i] = b[i] / scale;
  }
}

function meetWithLeastEffort(spare: Problem, x: Float64Array): Status {
  spare.ridge = TIE_BREAK;
  activeSet(spare, x);
  spare.ridge = 0;
  activeSet(spare, x);
  return "heuristic";
}

function leastSquares(problem: Problem, x: Float64Array): Status {
  const planes = problem.iterations;
  activeSet(problem, x);
  problem.iterations = planes;
  return "heuristic";
}
