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

/** Speed, turn rate and roll rate for each phase of a log, over sliding windows and after settling. */
export function measure(log: Log, { window, settle }: Values<typeof METHOD>): Measurement {
  const { time } = log;
  const interval = usualInterval(time);
  const endsGap = (i: number): boolean => i > 0 && time[i] - time[i - 1] > Math.max(3 * interval, window / 4);
  const windows = emptyWindows(time.length);
  const warnings = new Warnings(log);
  if (interval > 1.5 * window) warnings.sparse(interval, window);

  const phases: Measurement["phases"] = [];
  const rows = phasesOf(log).map((phase) => {
    const [label, start, end] = [log.phase?.[phase.first] ?? "all", time[phase.first], time[phase.last]];
    const stretches = split(phase, endsGap);
    for (const { first } of stretches) if (endsGap(first)) warnings.gap(first);
    const longest = stretches.reduce((most, { first, last }) => Math.max(most, time[last] - time[first]), 0);
    for (const stretch of stretches) slideWindow(log, stretch, Math.min(window, longest), interval, windows);

    // A phase that is too short gives its last windows, which are the nearest to settled that it has.
    const lastStart = lastWindowStart(time, windows, phase);
    const latest = Math.max(start, (lastStart ?? start) - (WINDOWS_NEEDED - 1) * window);
    const slack = Math.min(1.5 * interval, window / 2);
    const settled =
      lastStart !== null && end - start + slack >= settle + WINDOWS_NEEDED * window && lastStart >= start + settle;
    const from = settled ? start + settle : latest;
    if (!settled)
      warnings.short(phase, label, settle + WINDOWS_NEEDED * window, lastStart === null ? null : from - start);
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

/** The finite values of a span's samples, from the time `from` on. */
function finiteFrom(values: Float64Array, time: ArrayLike<number>, { first, last }: Span, from: number): Float64Array {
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
