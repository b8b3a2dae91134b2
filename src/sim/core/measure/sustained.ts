/** Figures for a phase that is not steady, such as a whole flight. */
import { quantile } from "../math/statistics.js";

/** A level counts as sustained if it is the median of the windows that start within this many windows' length. */
export const SUSTAIN = 3;
const SAMPLES = 15;

/**
 * The highest sustained level of `values`, which are windows of `window` seconds that start at `time`, and NaN where
 * there is none. A jump in the log spoils only one window's length of them, so the median passes over it.
 */
export function sustained(values: Float64Array, time: ArrayLike<number>, window: number): number | null {
  const step = (SUSTAIN * window) / SAMPLES;
  const [times, levels]: number[][] = [[], []];
  for (let i = 0; i < values.length; i++) {
    if (!Number.isFinite(values[i]) || time[i] < times[times.length - 1] + 0.999 * step) continue;
    times.push(time[i]);
    levels.push(values[i]);
  }
  let highest = -Infinity;
  for (let first = 0, end = 0; first < times.length; first++) {
    while (end < times.length && times[end] - times[first] <= SUSTAIN * window) end++;
    if (times[end - 1] - times[first] < (SUSTAIN - 1) * window) continue;
    highest = Math.max(highest, quantile(levels.slice(first, end), 0.5) ?? -Infinity);
  }
  // Where no run of windows is that long, all of them together stand in for one.
  return highest > -Infinity ? highest : quantile(levels, 0.5);
}
