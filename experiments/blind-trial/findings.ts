/** The tally of a trial, and how far it can be trusted. */
import { mean } from "d3";
import { counted, failureNote, type Interval, type Row } from "wrenchbench/findings";
import { coinTest, exactInterval, winsNeeded } from "wrenchbench/models";

/** With less strafing than this, in percent of the time flown, the pilot is told what the trial left out. */
const LITTLE_STRAFING = 5;
/** A p-value under this rules chance out. */
const SIGNIFICANT = 0.05;

export interface Tally {
  /** The two settings, the more often picked first. */
  readonly settings: readonly [string, string];
  readonly wins: readonly [number, number];
  /** Rounds in which the pilot could not tell. A sign test leaves them out. */
  readonly ties: number;
  /** Two-sided, against picking at random. */
  readonly p: number;
  /** The 95 % interval of the chance that the pilot picks `settings[0]`. */
  readonly interval: Interval;
}

/** Counts the rows of a `blind-trial` run: one round or more, all between the same two settings. */
export function tally(rounds: readonly Row[]): Tally {
  const winsOf = (setting: string): number => rounds.filter(({ pickedSetting }) => pickedSetting === setting).length;
  const [ahead, behind] = [String(rounds[0].firstSetting), String(rounds[0].secondSetting)].sort(
    (a, b) => winsOf(b) - winsOf(a) || a.localeCompare(b, "en", { numeric: true }),
  );
  const wins = [winsOf(ahead), winsOf(behind)] as const;
  const picks = wins[0] + wins[1];
  return {
    settings: [ahead, behind],
    wins,
    ties: rounds.length - picks,
    p: coinTest(wins[0], picks),
    interval: exactInterval(wins[0], picks),
  };
}

const percent = (share: number): string => `${Math.round(100 * share)} %`;
const pText = (p: number): string => (p < 0.001 ? "p < 0.001" : `p = ${Number(p.toPrecision(2))}`);

export function score({ settings, wins, ties }: Tally): string {
  const untold = ties > 0 ? `, with ${ties} not told apart` : "";
  return `${settings[0]} against ${settings[1]}: ${wins[0]} to ${wins[1]}${untold}`;
}

/** A reason to give for a decision that rests on the trial. */
export function reason(counts: Tally): string {
  return `Blind trial, ${score(counts)} (${pText(counts.p)}).`;
}

export function trust({ settings: [ahead], wins, p, interval }: Tally): string {
  const picks = wins[0] + wins[1];
  if (picks === 0) return "You told no pair apart, so this trial shows no preference.";
  const needed = winsNeeded(picks);
  const enough = needed === null ? "it takes at least six picks" : `it takes ${needed} of ${picks}`;
  return [
    p < SIGNIFICANT
      ? `You prefer ${ahead}.`
      : `That could well be chance: ${enough} to rule chance out. It does not show that the two feel the same.`,
    `Picking at random gives a split at least this uneven ${p < 0.01 ? "under 1 %" : percent(p)} of the time (exact binomial test, two-sided, ${pText(p)}).`,
    `With 95 % confidence, you pick ${ahead} between ${percent(interval.low)} and ${percent(interval.high)} of the time.`,
  ].join(" ");
}

/** What a reader should know before citing the trial. */
export function cautions(rounds: readonly Row[]): string[] {
  if (failureNote(rounds)) return [`${failureNote(rounds)} Do not cite this run.`];
  const [firsts, seconds] = ["first", "second"].map((which) => rounds.filter(({ picked }) => picked === which).length);
  const strafing = mean(rounds, (row) => row.strafeTime as number | null) ?? 0;
  const unfinished = rounds.flatMap((row) => [row.firstTime, row.secondTime]).filter((time) => time === null).length;
  return [
    coinTest(seconds, firsts + seconds) < SIGNIFICANT &&
      `You picked the second flight in ${seconds} of ${counted(firsts + seconds, "round")}, so the order may have swayed you. The order was random, so the test still holds.`,
    strafing < LITTLE_STRAFING &&
      `You strafed for ${strafing.toFixed(0)} % of the time, so this trial says little about how the two differ in a strafe.`,
    unfinished > 0 && `${unfinished} of the ${2 * rounds.length} flights ended before the last gate.`,
    rounds.some(({ exact }) => exact !== true) && "Some flights did not replay exactly. Do not cite this run.",
  ].filter((caution) => caution !== false);
}
