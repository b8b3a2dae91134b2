/** Follows the cost downhill in all the gimbals' angles at once, to the nearest minimum. */
import { fast } from "../core/solver/fast.js";
import { createProblem, type Problem } from "../core/solver/problem.js";
import { copyTrial, createTrial, solveTrial, type SwivelProblem, type Trial } from "./swivel.js";

const MAX_STEPS = 40;
const MAX_RETRIES = 8;
/** The longest step, in degrees. */
const STRIDE = 45;
/** It stops when a step promises less than this share of the cost. */
const SETTLED = 1e-5;
const RADIAN = Math.PI / 180;

export interface Descent {
  readonly swivel: SwivelProblem;
  /** The problem made linear in the angles: it has one more column for each gimbal. */
  readonly linear: Problem;
  readonly solution: Float64Array;
  /** What each of those columns' variables is, for a swing of one degree. 0 for a gimbal that stays. */
  readonly scale: Float64Array;
  /** The ends of the allowed arc that each gimbal is in, and the longest step that is trusted. */
  readonly low: Float64Array;
  readonly high: Float64Array;
  stride: number;
  /** The least cost that matters at all. */
  negligible: number;
  readonly next: Trial;
}

export function createDescent(swivel: SwivelProblem): Descent {
  const { gimbals, problem } = swivel;
  const linear = createProblem(problem.rows, problem.columns + gimbals.length);
  const [scale, low, high] = Array.from({ length: 3 }, () => new Float64Array(gimbals.length));
  const solution = new Float64Array(linear.columns);
  return { swivel, linear, solution, scale, low, high, stride: 0.5, negligible: 0.5, next: createTrial(swivel) };
}

function findArcs({ swivel: { gimbals }, low, high }: Descent, angles: Float64Array, jammed: Float64Array): void {
  for (let g = 0; g < gimbals.length; g++) {
    const { arcs, range } = gimbals[g];
    const last = arcs.length - 1;
    low[g] = high[g] = angles[g];
    for (let k = 0; k <= last && Number.isNaN(jammed[g]); k++) {
      if (angles[g] < arcs[k][0] || angles[g] > arcs[k][1]) continue;
      // With no end stops, the arcs that meet at ±180° are one.
      const joined = !range && arcs[0][0] === -180 && arcs[last][1] === 180;
      low[g] = joined && k === 0 ? arcs[last][0] - 360 : arcs[k][0];
      high[g] = joined && k === last ? arcs[0][1] + 360 : arcs[k][1];
    }
  }
}

/**
 * A Newton step. A swing adds the members' slopes, weighted by their thrust, as one more column. It also shortens their
 * push along the old direction, and that curvature is carried by the ridge on the new variable, through its scale.
 */
function linearise(descent: Descent, { angles, x, residual }: Trial): void {
  const { linear, solution, scale, low, high, stride } = descent;
  const { gimbals, problem, fixed, slope, offset } = descent.swivel;
  const { rows, columns, A, ridge } = problem;
  const width = linear.columns;
  linear.ridge = ridge;
  for (let j = 0; j < columns; j++) {
    for (let i = 0; i < rows; i++) linear.A[i * width + j] = A[i * columns + j];
    linear.lo[j] = problem.lo[j];
    linear.hi[j] = problem.hi[j];
    solution[j] = x[j];
  }
  for (let g = 0; g < gimbals.length; g++) {
    const { members } = gimbals[g];
    const v = columns + g;
    let curvature = 0;
    let thrust = 0;
    for (let m = 0; m < members.length; m++) {
      const j = members[m];
      const u = x[j] + offset[j];
      thrust += u * u;
      // Within its bounds, column·residual is −ridge·x. That has none of the residual's rounding, which 1/ridge magnifies.
      const inside = x[j] > problem.lo[j] && x[j] < problem.hi[j];
      if (inside) curvature += ridge * x[j] * u;
      for (let i = 0, k = j; i < rows; i++, k += columns)
        curvature -= residual[i] * ((inside ? 0 : A[k]) - fixed[k]) * u;
    }
    const perRadian = Math.sqrt(ridge > 0 ? Math.max(thrust, curvature / ridge) : thrust);
    for (let i = 0; i < rows; i++) {
      let sum = 0;
      for (let m = 0; m < members.length; m++) {
        sum += slope[i * columns + members[m]] * (x[members[m]] + offset[members[m]]);
      }
      linear.A[i * width + v] = perRadian > 0 ? sum / perRadian : 0;
    }
    scale[g] = perRadian * RADIAN;
    linear.lo[v] = Math.max(low[g] - angles[g], -stride) * scale[g];
    linear.hi[v] = Math.min(high[g] - angles[g], stride) * scale[g];
    solution[v] = 0;
  }
  for (let i = 0; i < rows; i++) linear.b[i] = problem.b[i];
}

/** Solves the linear problem and puts its angles in `next`. False if it promises too little to be worth a try. */
function propose(descent: Descent, { angles, cost }: Trial): boolean {
  const { linear, solution, scale, low, high, next, swivel } = descent;
  const { rows, columns: width, A, b, lo, hi } = linear;
  const { columns } = swivel.problem;
  fast(linear, solution);
  let promised = 0;
  for (let j = 0; j < width; j++) promised += linear.ridge * solution[j] * solution[j];
  for (let i = 0; i < rows; i++) {
    let miss = -b[i];
    for (let j = 0; j < width; j++) miss += A[i * width + j] * solution[j];
    promised += miss * miss;
  }
  for (let g = 0; g < angles.length; g++) {
    const v = columns + g;
    let angle = scale[g] > 0 ? angles[g] + solution[v] / scale[g] : angles[g];
    // An angle at the edge of its arc must be exactly there, whatever the scale rounds.
    if (angle < low[g] + 1e-9 && solution[v] === lo[v] && scale[g] > 0) angle = low[g];
    if (angle > high[g] - 1e-9 && solution[v] === hi[v] && scale[g] > 0) angle = high[g];
    angle = Math.min(Math.max(angle, low[g]), high[g]);
    next.angles[g] = swivel.gimbals[g].range || Math.abs(angle) <= 180 ? angle : angle - 360 * Math.sign(angle);
  }
  for (let j = 0; j < columns; j++) next.x[j] = solution[j];
  return cost[0] - promised > SETTLED * cost[0] + descent.negligible;
}

/** Solves at a trial's angles, then improves them. Each stays in its allowed arc, and a jammed one where it is. */
export function descend(descent: Descent, trial: Trial, jammed: Float64Array): void {
  const { swivel, next } = descent;
  solveTrial(swivel, trial);
  descent.stride = STRIDE;
  for (let step = 0, retries = 0; step < MAX_STEPS && retries < MAX_RETRIES; step++) {
    findArcs(descent, trial.angles, jammed);
    linearise(descent, trial);
    if (!propose(descent, trial)) return;
    solveTrial(swivel, next);
    if (next.cost[0] < trial.cost[0]) {
      copyTrial(next, trial);
      descent.stride = Math.min(STRIDE, 2 * descent.stride);
    } else {
      let longest = 0;
      for (let g = 0; g < next.angles.length; g++)
        longest = Math.max(longest, Math.abs(next.angles[g] - trial.angles[g]));
      descent.stride = Math.min(descent.stride, longest) / 4;
      retries++;
      solveTrial(swivel, trial);
    }
  }
}
