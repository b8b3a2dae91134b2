import { hypot } from "../math/portable.js";
import type { Log, Series, Span } from "./log.js";
import { Turning } from "./turning.js";

/** What the window that starts at each sample reads. NaN where none starts, or where the log cannot tell. */
export interface Windows {
  /** The time at which it ends. */
  readonly end: Float64Array;
  /** Along the path. */
  readonly speed: Float64Array;
  /** Along the straight line from one end to the other. */
  readonly chordSpeed: Float64Array;
  readonly turnRate: Float64Array;
  readonly rollRate: Float64Array;
}

export function emptyWindows(samples: number): Windows {
  const column = (): Float64Array => new Float64Array(samples).fill(NaN);
  return { end: column(), speed: column(), chordSpeed: column(), turnRate: column(), rollRate: column() };
}

/** The length of the path from sample `a` to `b`, cut into straight legs. */
function polyline([x, y, z]: Series, a: number, b: number, legs: number): number {
  let total = 0;
  for (let leg = 1, from = a; leg <= legs; leg++) {
    const to = a + Math.round(((b - a) * leg) / legs);
    total += hypot(x[to] - x[from], y[to] - y[from], z[to] - z[from]);
    from = to;
  }
  return total;
}

/**
 * Huygens' estimate of an arc from two and four chords: 0.05 % short on 150° of a circle, and 1.2 % on all of it.
 * Adding up every step instead would add up the noise in each.
 */
export function arcLength(position: Series, a: number, b: number): number {
  const fine = polyline(position, a, b, 4);
  return fine + (fine - polyline(position, a, b, 2)) / 3;
}

/** Slides a window of `seconds` along a span that has no gap, a sample at a time. `interval` is the usual step. */
export function slideWindow(log: Log, span: Span, seconds: number, interval: number, into: Windows): void {
  const { time, position } = log;
  const turning = new Turning(log, span, Math.max(1, Math.round(seconds / interval / 8)));
  // A window ends at the sample nearest to its length, and never at the moment it starts.
  const least = Math.max(seconds - interval / 2, Number.MIN_VALUE);
  for (let a = span.first, b = a; ; a++) {
    while (b <= span.last && time[b] - time[a] < least) b++;
    if (b > span.last) return;
    into.end[a] = time[b];
    if (position) {
      into.speed[a] = arcLength(position, a, b) / (time[b] - time[a]);
      into.chordSpeed[a] = polyline(position, a, b, 1) / (time[b] - time[a]);
    }
    into.turnRate[a] = turning.turnRate(a, b);
    into.rollRate[a] = turning.rollRate(a, b);
  }
}
