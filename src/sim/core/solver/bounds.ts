import type { Problem } from "./problem.js";

/**
 * Moves `x` to the nearest point within the bounds; what is not finite counts as 0. The variables that are then
 * strictly inside come first in the workspace's order, and their count is returned.
 */
export function confine({ columns, lo, hi, workspace: { order } }: Problem, x: Float64Array): number {
  let free = 0;
  let held = columns;
  for (let j = 0; j < columns; j++) {
    const value = x[j] - x[j] === 0 ? x[j] : 0;
    if (value > lo[j] && value < hi[j]) {
      x[j] = value;
      order[free++] = j;
    } else {
      x[j] = value <= lo[j] ? lo[j] : hi[j];
      order[--held] = j;
    }
  }
  return free;
}

/**
 * Moves the first `free` variables of the order toward their targets, as far as the bounds allow. Those that stop the
 * move land exactly on their bounds and go behind the rest, whose count is returned: `free` itself, if all arrive.
 */
export function advance({ lo, hi, workspace: { order, target } }: Problem, x: Float64Array, free: number): number {
  let share = Infinity;
  for (let k = 0; k < free; k++) {
    const j = order[k];
    const to = target[j];
    if (to >= lo[j] && to <= hi[j]) continue;
    const room = ((to < lo[j] ? lo[j] : hi[j]) - x[j]) / (to - x[j]);
    if (room < share) share = room;
  }
  let left = free;
  for (let k = free - 1; k >= 0; k--) {
    const j = order[k];
    const from = x[j];
    const to = target[j];
    const end = to < lo[j] ? lo[j] : to > hi[j] ? hi[j] : to;
    if (end !== to && (end - from) / (to - from) <= share) {
      x[j] = end;
      order[k] = order[--left];
      order[left] = j;
    } else {
      const value = share < 1 ? from + share * (to - from) : to;
      x[j] = value < lo[j] ? lo[j] : value > hi[j] ? hi[j] : value;
    }
  }
  return left;
}
