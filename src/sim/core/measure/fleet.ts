import type { Row } from "../../probe/probe.js";
import { deviation, mean } from "../math/statistics.js";
import { RATE_COLUMNS } from "./columns.js";
import { type Log, RATES } from "./log.js";
import { finiteFrom, measure, type Measurement, type Method } from "./measure.js";
import { noiseIn } from "./noise.js";
import { sustained } from "./sustained.js";
import type { Warning } from "./warnings.js";

const MAX_NOISE_WARNINGS = 5;
const MAX_WARNINGS = 40;
/** Under this share of its highest sustained speed, a craft's path has no direction that can be trusted. */
const STEERAGE = 0.1;

/** Blanks the path's turn in each window that touches a slow one, and gives the share of the windows that were. */
function blankSlowTurns({ time }: Log, { windows, phases }: Measurement, k: number, window: number): number {
  const { first, last } = phases[k];
  const speeds = windows.speed.subarray(first, last + 1);
  const starts = Float64Array.from(speeds, (_, i) => time[first + i]);
  const least = STEERAGE * (sustained(speeds, starts, window) ?? 0);
  const slow = starts.filter((_, i) => windows.chordSpeed[first + i] < least && speeds[i] < least);
  let next = 0;
  starts.forEach((start, i) => {
    while (slow[next] < start - window) next++;
    if (slow[next] <= start + window) windows.turnRate[first + i] = NaN;
  });
  return slow.length / starts.length;
}

/** `measure`, less the figures that are only noise or that the file denies, and with the highest sustained ones. */
function measureChecked(log: Log, method: Method): Measurement {
  const measured = measure(log, method);
  const { windows, interval } = measured;
  const noisy: Warning[] = [];
  const rows = measured.rows.map((row, k) => {
    const phase = measured.phases[k];
    const note = (message: string, window?: number): unknown =>
      noisy.push({ kind: "noise", message: `phase ${JSON.stringify(row.phase)}: ${message}`, window });
    let { first } = phase;
    while (first < phase.last && log.time[first] < phase.from) first++;
    const slow = log.forward ? 0 : blankSlowTurns(log, measured, k, method.window);
    const moving = (i: number): boolean => slow === 0 || Number.isFinite(windows.turnRate[i]);
    const noise = noiseIn(log, { first, last: phase.last, moving }, row.seconds ?? 0, method.window, interval);
    if (noise) note(noise.message, noise.window);
    if (slow >= 0.01 && !noise?.atRest) {
      note(`for about ${Math.round(100 * slow)} % of it the craft barely moves, and its turn rate is that of the rest`);
    }
    const checked: Row = {};
    for (const rate of RATES) {
      const denied = log.denied?.has(rate) || (rate === "turnRate" && noise?.atRest && !log.forward);
      if (denied) windows[rate].fill(NaN, phase.first, phase.last + 1);
      // Only a labelled phase starts with a change of input. A whole flight's highest counts wherever it comes.
      const start = log.phase ? first : phase.first;
      const levels = windows[rate].subarray(start, phase.last + 1);
      const starts = Float64Array.from(levels, (_, i) => log.time[start + i]);
      const counted = finiteFrom(windows[rate], log.time, phase, phase.from);
      checked[rate] = mean(counted);
      checked[RATE_COLUMNS[rate].spread] = deviation(counted);
      checked[RATE_COLUMNS[rate].top] = sustained(levels, starts, method.window);
    }
    return { ...row, ...checked, chordSpeed: log.denied?.has("speed") ? null : row.chordSpeed };
  });
  return { ...measured, rows, warnings: [...firstOf(noisy, MAX_NOISE_WARNINGS), ...measured.warnings] };
}

function firstOf(warnings: Warning[], count: number): Warning[] {
  if (warnings.length <= count) return warnings;
  const more = { kind: warnings[count].kind, message: `and ${warnings.length - count} more warnings like these` };
  return [...warnings.slice(0, count), more];
}

/** Measures the logs of one file. Where there are several craft, each row and each warning names its own. */
export function measureFleet(
  logs: readonly Log[],
  method: Method,
): { rows: Row[]; warnings: Warning[]; each: Measurement[] } {
  const each = logs.map((log) => measureChecked(log, method));
  const rows = logs.flatMap(({ vehicle }, i) => each[i].rows.map((row) => (vehicle ? { vehicle, ...row } : row)));
  const warnings = logs.flatMap(({ vehicle }, i) =>
    each[i].warnings.map((warning) => (vehicle ? { ...warning, message: `${vehicle}: ${warning.message}` } : warning)),
  );
  return { rows, warnings: firstOf(warnings, MAX_WARNINGS), each };
}
