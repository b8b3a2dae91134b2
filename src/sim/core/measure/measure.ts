import { deviation, mean, quantile } from "../math/statistics.js";
import { InputError } from "../../probe/input-error.js";
import type { Params, Values } from "../../probe/param.js";
import type { Result } from "../../probe/probe.js";
import type { PHASE_COLUMNS } from "./columns.js";
import { type Log, type Span, split } from "./log.js";
import { type Warning, Warnings } from "./warnings.js";
import { emptyWindows, slideWindow, type Windows } from "./windows.js";

export const METHOD = {
  window: {
    type: "number",
    label: "Window",
    unit: "s",
    doc: "The time over which each rate is taken.",
    default: 1,
    above: 0,
    max: 3600,
    slider: [0.05, 3, 0.05],
  },
  settle: {
    type: "number",
    label: "Settling time",
    unit: "s",
    doc: "How much of the start of each phase is left out.",
    default: 5,
    min: 0,
    max: 86_400,
    slider: [0, 8, 0.25],
  },
} as const satisfies Params;

/** The ends of a stretch to measure. They have no default, which is the whole log. */
export const STRETCH = {
  from: { type: "number", label: "From", unit: "s", min: 0, doc: "Measure from this long after the log's start." },
  to: { type: "number", label: "To", unit: "s", min: 0, doc: "Measure until this long after the log's start." },
} as const;

export interface Measurement {
  /** A row a phase. */
  readonly rows: Result<typeof PHASE_COLUMNS>[];
  /** For each row, its samples, and the time from which its windows were counted. */
  readonly phases: (Span & { readonly from: number })[];
  readonly windows: Windows;
  /** The usual step in time, in seconds. */
  readonly interval: number;
  readonly warnings: Warning[];
}

const MAX_PHASES = 10_000;
/** One window alone can be out by a whole update of the game; sliding it along its own length averages that away. */
const WINDOWS_NEEDED = 2;

/** The least share of a phase, after settling, that its windows must cover. */
const COVER_NEEDED = 0.5;

export interface Method extends Values<typeof METHOD> {
  /** Only the stretch between these is measured. They are in seconds from the log's first sample. All of it by default. */
  readonly from?: number;
  readonly to?: number;
}

/** Speed, turn rate and roll rate for each phase of a log, over sliding windows and after settling. */
export function measure(log: Log, method: Method): Measurement {
  const { time } = log;
  const { window, settle } = method;
  const interval = usualInterval(time);
  const endsGap = (i: number): boolean => i > 0 && time[i] - time[i - 1] > Math.max(3 * interval, window / 4);
  const windows = emptyWindows(time.length);
  const warnings = new Warnings(log);
  if (interval > 1.5 * window) warnings.sparse(interval, window);
  const [opens, closes] = [time[0] + (method.from ?? -Infinity) - 1e-9, time[0] + (method.to ?? Infinity) + 1e-9];

  const phases: Measurement["phases"] = [];
  const rows = phasesOf(log).flatMap((whole) => {
    const phase = split(
      whole,
      (i) => time[i] < opens !== time[i - 1] < opens || time[i] > closes !== time[i - 1] > closes,
    ).find(({ first }) => time[first] >= opens && time[first] <= closes);
    if (!phase) return [];
    const [label, start, end] = [log.phase?.[phase.first] ?? "all", time[phase.first], time[phase.last]];
    const stretches = split(phase, (i) => endsGap(i) || log.jumps?.has(i) === true);
    for (const { first } of stretches) if (endsGap(first)) warnings.gap(first);
    const longest = stretches.reduce((most, { first, last }) => Math.max(most, time[last] - time[first]), 0);
    for (const stretch of stretches) slideWindow(log, stretch, Math.min(window, longest), interval, windows);

    // Settling counts from the start of the whole phase, so a stretch that is picked from its middle needs none.
    const wait = Math.max(0, settle - (start - time[whole.first]));
    // A phase that is too short gives its last windows, which are the nearest to settled that it has.
    const lastStart = lastWindowStart(time, windows, phase);
    const latest = Math.max(start, (lastStart ?? start) - (WINDOWS_NEEDED - 1) * window);
    const slack = Math.min(1.5 * interval, window / 2);
    const lasts =
      lastStart !== null && end - start + slack >= wait + WINDOWS_NEEDED * window && lastStart >= start + wait;
    const from = lasts ? start + wait : latest;
    if (!lasts) warnings.short(phase, label, wait + WINDOWS_NEEDED * window, lastStart === null ? null : from - start);
    const [firstRow, lastRow] = (!log.phase && log.extent) || [start, end];
    const length = Math.min(lastRow, closes) - Math.max(firstRow, opens) - wait;
    const cover = covered(time, windows, phase, from) / length;
    if (lasts && cover < COVER_NEEDED) warnings.uncovered(phase, label, cover);
    const settled = lasts && !(cover < COVER_NEEDED);
    phases.push({ ...phase, from });

    const counted = (values: Float64Array): Float64Array => finiteFrom(values, time, phase, from);
    const [speeds, turns, rolls] = [windows.speed, windows.turnRate, windows.rollRate].map(counted);
    return {
      phase: label,
      start: log.origin ? log.origin + start : start,
      seconds: end - start,
      settled,
      speed: mean(speeds),
      speedSpread: deviation(speeds),
      turnRate: mean(turns),
      turnSpread: deviation(turns),
      rollRate: mean(rolls),
      rollSpread: deviation(rolls),
      chordSpeed: mean(counted(windows.chordSpeed)),
      repeats: warnings.repeats(phase, window, from),
    };
  });
  return { rows, phases, windows, interval, warnings: warnings.list() };
}

/** The seconds of a span, from the time `from` on, that lie in some window. */
function covered(time: ArrayLike<number>, { end }: Windows, { first, last }: Span, from: number): number {
  let [seconds, reached] = [0, from];
  for (let i = first; i <= last; i++) {
    if (!(time[i] >= from && end[i] > reached)) continue;
    seconds += end[i] - Math.max(reached, time[i]);
    reached = end[i];
  }
  return seconds;
}

/** The finite values of a span's samples, from the time `from` on. */
export function finiteFrom(
  values: Float64Array,
  time: ArrayLike<number>,
  { first, last }: Span,
  from: number,
): Float64Array {
  const kept = new Float64Array(last - first + 1);
  let count = 0;
  for (let i = first; i <= last; i++) if (Number.isFinite(values[i]) && time[i] >= from) kept[count++] = values[i];
  return kept.subarray(0, count);
}

/** The median step in time, of those that are not zero. */
function usualInterval(time: ArrayLike<number>): number {
  const steps = new Float64Array(time.length - 1).map((_, i) => time[i + 1] - time[i]);
  return quantile(steps.filter(Boolean), 0.5) ?? 0;
}

function phasesOf({ time, phase, lines }: Log): Span[] {
  const whole = { first: 0, last: time.length - 1 };
  if (!phase) return [whole];
  const folded = (i: number): string => phase[i].normalize("NFKC").toLowerCase();
  const phases = split(whole, (i) => phase[i] !== phase[i - 1] && folded(i) !== folded(i - 1));
  if (phases.length <= MAX_PHASES) return phases;
  const where = lines ? `line ${lines[phases[MAX_PHASES].first]}: ` : "";
  throw new InputError(`${where}more than ${MAX_PHASES} phases; a phase is a run of rows with the same label`);
}

function lastWindowStart(time: ArrayLike<number>, windows: Windows, { first, last }: Span): number | null {
  const found = windows.end.subarray(first, last + 1).findLastIndex(Number.isFinite);
  return found < 0 ? null : time[first + found];
}
