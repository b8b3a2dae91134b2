import type { Interval } from "../../core/math/statistics.js";
import { coinTest, exactInterval } from "./binomial.js";

export const PICKS = ["first", "second", "neither"] as const;

/** Two flights of one course, each under a weight that the pilot could not see, and the one that felt better. */
export interface Round {
  readonly firstW: number;
  readonly secondW: number;
  readonly picked: (typeof PICKS)[number];
}

export interface Tally {
  /** The two weights, the more often picked first. */
  readonly weights: readonly [number, number];
  readonly wins: readonly [number, number];
  /** Rounds in which the pilot could not tell. A sign test leaves them out. */
  readonly ties: number;
  /** Two-sided, against picking at random. */
  readonly p: number;
  /** The 95 % interval of the chance that the pilot picks `weights[0]`. */
  readonly interval: Interval;
  /** Whether p is under 0.05. */
  readonly clear: boolean;
  /** How often the later flight was picked, and the p-value of that against a fair coin. */
  readonly seconds: number;
  readonly orderP: number;
}

export function pickedWeight({ firstW, secondW, picked }: Round): number | null {
  return picked === "first" ? firstW : picked === "second" ? secondW : null;
}

/** Counts one round or more, all between the same two weights. */
export function tally(rounds: readonly Round[]): Tally {
  const winsOf = (w: number): number => rounds.filter((round) => pickedWeight(round) === w).length;
  const [ahead, behind] = [rounds[0].firstW, rounds[0].secondW].sort((a, b) => winsOf(b) - winsOf(a) || a - b);
  const wins = [winsOf(ahead), winsOf(behind)] as const;
  const decided = wins[0] + wins[1];
  const p = coinTest(wins[0], decided);
  const seconds = rounds.filter(({ picked }) => picked === "second").length;
  return {
    weights: [ahead, behind],
    wins,
    ties: rounds.length - decided,
    p,
    interval: exactInterval(wins[0], decided),
    clear: p < 0.05,
    seconds,
    orderP: coinTest(seconds, decided),
  };
}
