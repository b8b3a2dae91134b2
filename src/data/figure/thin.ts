/** Leaves out the marks that others would hide, so that a figure's size does not grow with its rows. */
import type { Groups } from "./groups.js";

/** In all panels together. */
const [MAX_DOTS, MAX_VERTICES] = [3000, 8000];
/** How many places across a panel can be told apart. */
const FINEST = 400;

/**
 * Of the dots that lie in one small square and are of one `kind`, keeps the first. `across` and `up` give a dot's place
 * from 0 to 1, or NaN in a margin.
 */
export function thinDots(
  count: number,
  kind: (dot: number) => number,
  across: (dot: number) => number,
  up: (dot: number) => number,
): number[] {
  let kept = Array.from({ length: count }, (_, dot) => dot);
  for (let steps = FINEST; kept.length > MAX_DOTS && steps >= 1; steps = Math.floor(steps * 0.75)) {
    const [seen, side] = [new Set<number>(), steps + 2];
    const cell = (share: number): number => (Number.isNaN(share) ? steps + 1 : Math.round(share * steps));
    kept = kept.filter(
      (dot) => seen.size < seen.add((kind(dot) * side + cell(across(dot))) * side + cell(up(dot))).size,
    );
  }
  return kept;
}

/** Of each short stretch of a line, keeps the lowest point, the highest, and one of each kind that lacks a value. */
export function thinLine(
  line: readonly number[],
  lines: number,
  { value, missing, failed }: Groups,
): readonly number[] {
  const stretches = Math.max(4, Math.min(2 * FINEST, Math.floor(MAX_VERTICES / lines / 2)));
  if (line.length <= 2 * stretches) return line;
  const kept = new Set([0, line.length - 1]);
  for (let stretch = 0; stretch < stretches; stretch++) {
    const [start, end] = [stretch, stretch + 1].map((edge) => Math.floor((edge * line.length) / stretches));
    let [lowest, highest, gap, failure] = [-1, -1, -1, -1];
    for (let i = start; i < end; i++) {
      const here = value[line[i]];
      if (!Number.isNaN(here) && (lowest < 0 || here < value[line[lowest]])) lowest = i;
      if (!Number.isNaN(here) && (highest < 0 || here > value[line[highest]])) highest = i;
      if (gap < 0 && missing[line[i]] > 0) gap = i;
      if (failure < 0 && failed[line[i]] > 0) failure = i;
    }
    for (const i of [lowest, highest, gap, failure]) if (i >= 0) kept.add(i);
  }
  return [...kept].sort((a, b) => a - b).map((i) => line[i]);
}
