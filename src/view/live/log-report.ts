/** Runs in a worker: measures a log, and thins its windows to what a chart can show. */
import { readLog } from "../../data/read/log.js";
import { decodeText } from "../../data/read/text.js";
import { columnsFor } from "../../sim/core/measure/columns.js";
import { measure, type Measurement, type METHOD } from "../../sim/core/measure/measure.js";
import type { Values } from "../../sim/probe/param.js";
import type { Columns, Row } from "../../sim/probe/probe.js";

const MAX_POINTS = 2000;

export interface Report extends Pick<Measurement, "rows" | "warnings"> {
  readonly samples: number;
  readonly columns: Columns;
  /** For each row, the times between which its windows were counted. */
  readonly counted: { from: number; to: number }[];
  /** Windows at their middles, in seconds from the log's start. A row of nulls breaks the line. */
  readonly points: Row[];
}

export type Reporter = (method: Values<typeof METHOD>) => Report;

export function reporter(name: string, bytes: Uint8Array): Reporter {
  const log = readLog(name, decodeText(name, bytes));
  const { time } = log;
  const stride = Math.ceil(time.length / MAX_POINTS);
  const read = (value: number): number | null => (Number.isFinite(value) ? value : null);
  return (method) => {
    const { rows, phases, windows, warnings } = measure(log, method);
    const points = Array.from({ length: Math.ceil(time.length / stride) }, (_, k) => k * stride).map((i) => ({
      time: read((time[i] + windows.end[i]) / 2 - time[0]),
      speed: read(windows.speed[i]),
      turnRate: read(windows.turnRate[i]),
      rollRate: read(windows.rollRate[i]),
    }));
    const counted = phases.map(({ from, last }) => ({ from: from - time[0], to: time[last] - time[0] }));
    return { rows, warnings, points, counted, samples: time.length, columns: columnsFor(rows, log.unit) };
  };
}
