/** One ship's strafe and turn at each weight, held against the reader's limits. */
import { flatGroup } from "d3";
import { isAsGood, type Row, type Span, spansWhere } from "wrenchbench/findings";
import type { StrafeLimits } from "./strafe.js";

/** One ship at one yaw weight: its strafe beside its turn. The results are null if a flight failed. */
export interface Handling extends Row {
  ship: string;
  w: number;
  strafeGain: number | null;
  forwardGain: number | null;
  headingError: number | null;
  turnTime: number | null;
  mainPeak: number | null;
  turnSpeed: number | null;
  error: string | null;
}

export interface Limits extends StrafeLimits {
  /** The turn may take this many per cent longer than the mixer's. */
  readonly slower: number;
}

export function handlingOf(rows: readonly Row[]): Handling[] {
  return flatGroup(
    rows,
    (row) => row.ship,
    (row) => row.w,
  ).map(([ship, w, pair]) => {
    const [strafe, turn] = ["strafe", "turn"].map((name) => pair.find((row) => row.case === name) as Row);
    return {
      ship,
      w,
      strafeGain: strafe.gainRight,
      forwardGain: strafe.gainForward,
      headingError: strafe.worstError,
      turnTime: turn.alignTime,
      mainPeak: turn.mainPeak,
      turnSpeed: turn.speed,
      error: strafe.error ?? turn.error,
    } as Handling;
  });
}

/** The longest turn that the limits allow. If the mixer never comes round, any turn that does is no slower. */
export function turnLimit({ slower }: Limits, { turnTime }: Handling): number {
  return turnTime === null ? Infinity : turnTime * (1 + slower / 100);
}

/** How a weight misses the limits, in words that follow "it". */
export function faultsOf(row: Handling, limits: Limits, mixer: Handling): string[] {
  const { headingError, strafeGain, turnTime } = row;
  if (headingError === null || strafeGain === null || row.error !== null) return ["could not be flown"];
  return [
    headingError >= limits.error && "strays",
    strafeGain < limits.gain && "strafes too weakly",
    !isAsGood(turnTime, turnLimit(limits, mixer), { better: "lower" }) && "turns too slowly",
  ].filter((fault) => fault !== false);
}

/** The stretches of w that meet the limits. `rows` are one ship's. */
export function spansMeeting(rows: readonly Handling[], limits: Limits, mixer: Handling): Span[] {
  return spansWhere(
    rows,
    ({ w }) => w,
    (row) => faultsOf(row, limits, mixer).length === 0,
  );
}
