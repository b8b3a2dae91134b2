import { columnsFor } from "../../../sim/core/measure/columns.js";
import { measureFleet } from "../../../sim/core/measure/fleet.js";
import type { Log } from "../../../sim/core/measure/log.js";
import { type Measurement, METHOD, type Method } from "../../../sim/core/measure/measure.js";
import { InputError } from "../../../sim/probe/input-error.js";
import type { Columns, Row } from "../../../sim/probe/probe.js";
import type { LogFile } from "./log.js";

const MAX_POINTS = 2000;

/** What to draw for one craft. Its times are in seconds from its first sample. */
export interface LogChart {
  readonly vehicle?: string;
  /** The length of its whole log. */
  readonly seconds: number;
  /** Its rows of the report, each with `start`, and `from` and `to`, between which its windows were counted. */
  readonly phases: readonly Row[];
  /** At most 2,000 windows, each at its middle: `time`, `speed`, `turnRate`, `rollRate`. A null breaks the line. */
  readonly points: readonly Row[];
}

export interface LogReport {
  /** A row for each phase of each craft. */
  readonly rows: readonly Row[];
  readonly columns: Columns;
  /** How many of the file's rows were measured. */
  readonly samples: number;
  /** How the file was read, a sentence each. */
  readonly reading: readonly string[];
  /** Whatever may make the figures mislead, a sentence each. */
  readonly warnings: readonly string[];
  /** Whether a figure was left out because something else in the file contradicts it. A warning says what. */
  readonly contradicted: boolean;
  readonly charts: readonly LogChart[];
}

/** `windows` are those of the whole log, of which a stretch may have been measured. */
function chartOf({ vehicle, time }: Log, { rows, phases }: Measurement, { windows }: Measurement): LogChart {
  const stride = Math.ceil(time.length / MAX_POINTS);
  const read = (value: number): number | null => (Number.isFinite(value) ? value : null);
  const points = Array.from({ length: Math.ceil(time.length / stride) }, (_, k) => k * stride).map((i) => ({
    time: read((time[i] + windows.end[i]) / 2 - time[0]),
    speed: read(windows.speed[i]),
    turnRate: read(windows.turnRate[i]),
    rollRate: read(windows.rollRate[i]),
  }));
  const spans = phases.map(({ first, from, last }, i) => ({
    ...rows[i],
    ...{ start: time[first] - time[0], from: from - time[0], to: time[last] - time[0] },
  }));
  return { vehicle, seconds: time[time.length - 1] - time[0], phases: spans, points };
}

/**
 * Speed, turn rate and roll rate for each phase of a log. `window` is the time over which each rate is taken (1 s by
 * default), and `settle` how much of the start of each phase is left out (5 s by default). `from` and `to` pick a
 * stretch, in seconds from each craft's first sample (all of it by default).
 *
 * @example measureLog(readLog("flight.csv", text), { settle: 2 }).rows[0].speed
 */
export function measureLog(
  { logs, reading, warnings: doubts }: LogFile,
  { window = METHOD.window.default, settle = METHOD.settle.default, from, to }: Partial<Method> = {},
): LogReport {
  if (!(window > 0 && settle >= 0)) {
    throw new InputError(
      `expected a window above 0 s and a settling time of at least 0 s, not ${window} and ${settle}`,
    );
  }
  const { rows, warnings, each } = measureFleet(logs, { window, settle, from, to });
  if (rows.length === 0) {
    const seconds = Number(Math.max(...logs.map(({ time }) => time[time.length - 1] - time[0])).toPrecision(4));
    const stretch = `from ${from ?? 0} s to ${to === undefined ? "the end" : `${to} s`}`;
    throw new InputError(`no sample lies ${stretch}; times count from the log's start, and it lasts ${seconds} s`);
  }
  const whole = (from ?? to) === undefined ? each : measureFleet(logs, { window, settle }).each;
  const units = new Set(logs.map(({ unit }) => unit));
  return {
    rows,
    columns: columnsFor(rows, units.size === 1 ? logs[0].unit : undefined),
    samples: logs.reduce((sum, { time }) => sum + time.length, 0),
    reading,
    warnings: [...doubts, ...warnings.map((w) => w.message + (w.window ? ` (--window ${w.window})` : ""))],
    contradicted: logs.some(({ denied }) => denied?.size),
    charts: logs.map((log, i) => chartOf(log, each[i], whole[i])),
  };
}
