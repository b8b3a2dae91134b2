/** Reading a trace at any time. */
import { bisector } from "d3";
import type { Row } from "../../sim/probe/probe.js";

/** A trace, or one craft's share of a trace of several. */
export interface Track {
  readonly trace: readonly Row[];
  /** What stands before this craft's column names. Default: nothing. */
  readonly prefix?: string;
}

/** A column at one time: as the tick had it or, if `smooth`, between ticks. NaN if the trace has no such column. */
export type Sample = (column: string, smooth?: boolean) => number;

const byTime = bisector((row: Row) => Number(row.time));

export function sampleAt({ trace, prefix = "" }: Track, time: number): Sample {
  const next = Math.min(trace.length - 1, byTime.left(trace, time));
  const [from, to] = [trace[Math.max(0, next - 1)], trace[next]];
  const share = from === to ? 1 : Math.min(1, (time - Number(from.time)) / (Number(to.time) - Number(from.time)));
  return (column, smooth) => {
    const [a, b] = [Number(from[prefix + column] ?? NaN), Number(to[prefix + column] ?? NaN)];
    return smooth ? a + (b - a) * share : b;
  };
}

/** The rows up to `time`, for drawing a trail. */
export function rowsUntil({ trace }: Track, time: number): readonly Row[] {
  return trace.slice(0, byTime.right(trace, time));
}
