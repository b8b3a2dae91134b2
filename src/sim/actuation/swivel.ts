/** An allocation problem whose columns turn with gimbals, as plain data, and its cost at given angles. */
import { fast } from "../core/solver/fast.js";
import { createProblem, type Problem } from "../core/solver/problem.js";
import { cosSin, type Gimbal } from "./gimbal.js";

/**
 * Column j, at its gimbal's angle θ, is `fixed + along·cos θ + across·sin θ`, and acts on `x[j] + offset[j]`. The cost is
 * |Σ column·(x + offset) − demand|² + ridge·|x|², with x between `problem.lo` and `problem.hi`. The caller writes
 * these five arrays, and `problem`'s bounds and ridge. The matrices are laid out as `problem.A` is.
 */
export interface SwivelProblem {
  /** Here `members` are places among the columns. */
  readonly gimbals: readonly Gimbal[];
  /** All of a column that is on no gimbal. Of one that is, the part that lies along the gimbal's axis. */
  readonly fixed: Float64Array;
  readonly along: Float64Array;
  readonly across: Float64Array;
  readonly offset: Float64Array;
  readonly demand: Float64Array;
  /** The bounded least-squares problem at the angles last tried. */
  readonly problem: Problem;
  /** Each column's rate of change with its angle there, per radian. */
  readonly slope: Float64Array;
  /** Scratch for a cosine and a sine. */
  readonly unit: Float64Array;
}

/** A set of angles, the best x for them, and what that leaves of each row. `cost` has one entry. */
export interface Trial {
  readonly angles: Float64Array;
  readonly x: Float64Array;
  readonly residual: Float64Array;
  readonly cost: Float64Array;
}

export function createSwivelProblem(gimbals: readonly Gimbal[], rows: number, columns: number): SwivelProblem {
  const [fixed, along, across, slope] = Array.from({ length: 4 }, () => new Float64Array(rows * columns));
  const [offset, demand, unit] = [columns, rows, 2].map((length) => new Float64Array(length));
  return { gimbals, fixed, along, across, offset, demand, problem: createProblem(rows, columns), slope, unit };
}

export function createTrial({ gimbals, problem }: SwivelProblem): Trial {
  const [angles, x, residual, cost] = [gimbals.length, problem.columns, problem.rows, 1].map(
    (length) => new Float64Array(length),
  );
  return { angles, x, residual, cost };
}

export function copyTrial(from: Trial, to: Trial): void {
  for (let g = 0; g < to.angles.length; g++) to.angles[g] = from.angles[g];
  for (let j = 0; j < to.x.length; j++) to.x[j] = from.x[j];
  for (let i = 0; i < to.residual.length; i++) to.residual[i] = from.residual[i];
  to.cost[0] = from.cost[0];
}

/** Writes `problem.A`, `problem.b` and `slope` for these angles. */
export function turnColumns(swivel: SwivelProblem, angles: Float64Array): void {
  const { gimbals, fixed, along, across, offset, demand, slope, unit } = swivel;
  const { rows, columns, A, b } = swivel.problem;
  for (let k = 0; k < A.length; k++) A[k] = fixed[k];
  for (let g = 0; g < gimbals.length; g++) {
    const { members } = gimbals[g];
    cosSin(angles, g, unit);
    for (let m = 0; m < members.length; m++) {
      for (let k = members[m]; k < A.length; k += columns) {
        A[k] += along[k] * unit[0] + across[k] * unit[1];
        slope[k] = across[k] * unit[0] - along[k] * unit[1];
      }
    }
  }
  for (let i = 0; i < rows; i++) {
    let wanted = demand[i];
    for (let j = 0; j < columns; j++) wanted -= A[i * columns + j] * offset[j];
    b[i] = wanted;
  }
}

/** Solves at a trial's angles, starting from its x, and fills in the rest of it. */
export function solveTrial(swivel: SwivelProblem, { angles, x, residual, cost }: Trial): void {
  const { problem } = swivel;
  const { rows, columns, A, b } = problem;
  turnColumns(swivel, angles);
  fast(problem, x);
  let sum = 0;
  for (let j = 0; j < columns; j++) sum += x[j] * x[j];
  sum *= problem.ridge;
  for (let i = 0; i < rows; i++) {
    let miss = -b[i];
    for (let j = 0; j < columns; j++) miss += A[i * columns + j] * x[j];
    residual[i] = miss;
    sum += miss * miss;
  }
  cost[0] = sum;
}
