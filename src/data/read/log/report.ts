import { columnsFor } from "../../../sim/core/measure/columns.js";
import { measureFleet } from "../../../sim/core/measure/fleet.js";
import type { Log } from "../../../sim/core/measure/log.js";
import { type Measurement, METHOD } from "../../../sim/core/measure/measure.js";
import { InputError } from "../../../sim/probe/input-error.js";
import type { Columns, Row } from "../../../sim/probe/probe.js";
import type { LogFile } from "./log.js";

const MAX_POINTS = 2000;

/** What to draw for one craft. Its times are in seconds from its first sample. */
export interface LogChart {
  readonly vehicle?: string;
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
  readonly charts: readonly LogChart[];
}

function chartOf({ vehicle, time }: Log, { rows, phases, windows }: Measurement): LogChart {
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
  return { vehicle, phases: spans, points };
}

/**
 * Speed, turn rate and roll rate for each phase of a log. `window` is the time over which each rate is taken (1 s by
 * default), and `settle` how much of the start of each phase is left out (5 s by default).
 *
 * @example measureLog(readLog("flight.csv", text), { settle: 2 }).rows[0].speed
 */
export function measureLog(
  { logs, reading, warnings: doubts }: LogFile,
  { window = METHOD.window.default, settle = METHOD.settle.default }: { window?: number; settle?: number } = {},
): LogReport {
  if (!(window > 0 && settle >= 0)) {
    throw new InputError(
      `expected a window above 0 s and a settling time of at least 0 s, not ${window} and ${settle}`,
    );
  }
  const { rows, warnings, each } = measureFleet(logs, { window, settle });
  const units = new Set(logs.map(({ unit }) => unit));
  return {
    rows,
    columns: columnsFor(rows, units.size === 1 ? logs[0].unit : undefined),
    samples: logs.reduce((sum, { time }) => sum + time.length, 0),
    reading,
    warnings: [...doubts, ...warnings.map((w) => w.message + (w.window ? ` (--window ${w.window})` : ""))],
    charts: logs.map((log, i) => chartOf(log, each[i])),
  };
}
