/** Exact inference on a count of successes, for the few dozen trials that a person can sit through. */
import type { Interval } from "../../core/math/statistics.js";

/** The chance of `least` or more successes in `trials`. It is built up a trial at a time, so nothing overflows. */
function atLeast(least: number, trials: number, chance: number): number {
  const odds = new Float64Array(trials + 1);
  odds[0] = 1;
  for (let n = 1; n <= trials; n++) {
    for (let k = n; k >= 0; k--) odds[k] = odds[k] * (1 - chance) + (k > 0 ? odds[k - 1] * chance : 0);
  }
  return odds.subarray(least).reduce((sum, p) => sum + p, 0);
}

/** The two-sided p-value against a fair coin: how often one splits `trials` at least this unevenly. */
export function coinTest(successes: number, trials: number): number {
  return Math.min(1, 2 * atLeast(Math.max(successes, trials - successes), trials, 0.5));
}

/** Clopper and Pearson's 95 % interval for the chance of a success, by bisection. */
export function exactInterval(successes: number, trials: number): Interval {
  const lowest = (count: number): number => {
    let [low, high] = [0, 1];
    for (let i = 0; i < 50; i++) {
      const middle = (low + high) / 2;
      if (atLeast(count, trials, middle) < 0.025) low = middle;
      else high = middle;
    }
    return low;
  };
  return { low: lowest(successes), high: 1 - lowest(trials - successes) };
}

/** The fewest wins out of `trials` that a fair coin gives under 5 % of the time; null if even all of them would not. */
export function winsNeeded(trials: number): number | null {
  for (let wins = Math.ceil(trials / 2); wins <= trials; wins++) if (coinTest(wins, trials) < 0.05) return wins;
  return null;
}

/** How often a trial of this length finds a preference, for a pilot who picks one weight with this chance. */
export function power(trials: number, chance: number): number {
  const wins = winsNeeded(trials);
  return wins === null ? 0 : atLeast(wins, trials, chance);
}
