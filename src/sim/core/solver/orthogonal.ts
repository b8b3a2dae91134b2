import { advance, confine } from "./bounds.js";
import type { Problem, Status } from "./problem.js";

/** How often one variable may be freed while the cost shows no fall. Past that, only rounding is pulling it. */
const PATIENCE = 3;
const VISIBLE_FALL = 1 - 1e-14;

/**
 * The active-set search for any problem, on an orthogonal factorisation. The free columns are always independent, so
 * it needs no ridge: a variable whose column they span is held where it is, even between its bounds.
 * It goes on from `x` and from the count in `problem.iterations`.
 */
export function searchOrthogonally(problem: Problem, x: Float64Array, maxIterations: number): Status {
  const { factor, order, target, tries } = problem.workspace;
  const inside = confine(problem, x);
  factor.load(problem);
  let free = 0;
  for (let k = 0; k < inside; k++) if (factor.add(order[k])) order[free++] = order[k];
  let least = Infinity;
  while (problem.iterations < maxIterations) {
    problem.iterations++;
    factor.minimise(x, target);
    const left = advance(problem, x, free);
    if (left < free) {
      while (free > left) factor.remove(order[--free]);
      continue;
    }
    if (least === Infinity || factor.cost < least * VISIBLE_FALL) {
      least = factor.cost;
      for (let j = 0; j < tries.length; j++) tries[j] = 0;
    }
    const freed = addMostPulled(problem, x);
    if (freed < 0) return "optimal";
    tries[freed]++;
    order[free++] = freed;
  }
  return "capped";
}

/** Adds to the basis the variable that has room to move and would lower the cost most, and returns it; or −1. */
function addMostPulled({ columns, lo, hi, workspace: { factor, tries } }: Problem, x: Float64Array): number {
  const pull = factor.pulls();
  for (;;) {
    let strongest = 0;
    let chosen = -1;
    for (let j = 0; j < columns; j++) {
      if (tries[j] < PATIENCE && Math.abs(pull[j]) > strongest && (pull[j] > 0 ? x[j] < hi[j] : x[j] > lo[j])) {
        strongest = Math.abs(pull[j]);
        chosen = j;
      }
    }
    if (chosen < 0 || factor.add(chosen)) return chosen;
    pull[chosen] = 0;
  }
}
