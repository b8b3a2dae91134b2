/** A CSV of traces, such as a game engine writes. */
import { InputError } from "../../sim/probe/input-error.js";
import type { Columns } from "../../sim/probe/probe.js";
import { readTable, rowError } from "../read/table/table.js";
import { csvCells, type CsvFile, tableColumnsOf } from "./csv-side.js";
import { lazily, type Side } from "./side.js";
import { snapper } from "./snap.js";

/** The column of a file of traces that says which row of the run a tick belongs to, counted from 1. */
export const RUN_ROW = "row";

/** A clock kept in 32 bits drifts, so a CSV's time is a tick's if it is within this share of a step of it. */
const CLOCK_SLACK = 0.25;
/** So many characters are read to tell what kind of file it is. */
const HEADER_WITHIN = 100_000;

/** Whether a CSV is a trace, and not a row a point: it has a time, which the run has not, and no result of a whole flight. */
export function isTraceFile({ name, text }: CsvFile, run: Side): boolean {
  const { trace, columns = {} } = run.provenance?.probe ?? {};
  if (!trace || Object.hasOwn(run.columns, "time")) return false;
  const results = Object.keys(columns).filter((key) => !Object.hasOwn(trace, key));
  const opening = text.length > HEADER_WITHIN ? text.slice(0, text.lastIndexOf("\n", HEADER_WITHIN) + 1) : text;
  try {
    const { texts } = readTable(name, opening, [
      { name: "time", type: "text", required: true, aliases: ["t", "time_s", "time_ms"] },
      ...results.map((key) => ({ name: key, type: "text" as const })),
    ]);
    return texts.size === 1;
  } catch {
    // Whatever is wrong with it is reported when it is read whole.
    return false;
  }
}

/** A CSV of one trace, or of many with a `row` column, as `export --traces` writes. */
export interface TraceFile {
  /** The rows of the run that it names, counted from 0; undefined if it names none. */
  readonly rows?: readonly number[];
  readonly columns: Columns;
  readonly unknown: readonly string[];
  /** The trace of one row, with its times brought to the ticks of the run's own. */
  sideFor(index: number, own: Side): Side;
}

export function readTraceFile({ name, text }: CsvFile, known: Columns, runRows: number): TraceFile {
  const wanted = tableColumnsOf(known).filter((column) => column.name !== "time" && column.name !== RUN_ROW);
  const table = readTable(name, text, [
    { name: "time", type: "number", required: true, unit: "s", scales: { ms: 1000 }, aliases: ["t"] },
    { name: RUN_ROW, type: "number" },
    ...wanted,
  ]);
  const columns = Object.fromEntries(
    Object.entries(known).filter(([key]) => key !== RUN_ROW && (table.numbers.has(key) || table.texts.has(key))),
  );
  if (Object.keys(columns).length < 2) {
    throw new InputError(`${name} has none of the trace's columns, such as ${wanted[0]?.name}, beside its time`);
  }
  const whole = lazily((key) => csvCells(table, columns, key));
  const groups = new Map<number, number[]>();
  table.numbers.get(RUN_ROW)?.forEach((row, i) => {
    if (!(Number.isInteger(row) && row >= 1 && row <= runRows)) {
      throw rowError(table, i, `${RUN_ROW}: expected one of the run's rows, from 1 to ${runRows}, not ${row}`);
    }
    (groups.get(row - 1) ?? (groups.set(row - 1, []).get(row - 1) as number[])).push(i);
  });

  function sideFor(index: number, own: Side): Side {
    const ticks = groups.size > 0 ? (groups.get(index) ?? []) : [...table.lines.keys()];
    const times = own.cells("time") as number[];
    const step = times.reduce(
      (least, time, i) => (time > times[i - 1] ? Math.min(least, time - times[i - 1]) : least),
      1,
    );
    const cells = lazily((key) => {
      const read = ticks.map((i) => whole(key)[i]);
      return key === "time"
        ? onTicks(
            read as number[],
            snapper(times, () => CLOCK_SLACK * step),
          )
        : read;
    });
    return { name, length: ticks.length, columns, params: ["time"], cells, lines: ticks.map((i) => table.lines[i]) };
  }
  return { rows: groups.size > 0 ? [...groups.keys()] : undefined, columns, unknown: table.unknown, sideFor };
}

/** Of the times near one tick only the nearest is that tick, since a log may be sampled faster than the run. */
function onTicks(times: readonly number[], snap: (time: number) => unknown): number[] {
  const ticks = times.map((time) => snap(time) as number);
  const nearest = new Map<number, number>();
  ticks.forEach((tick, i) => nearest.set(tick, Math.min(nearest.get(tick) ?? Infinity, Math.abs(times[i] - tick))));
  return ticks.map((tick, i) => (Math.abs(times[i] - tick) === nearest.get(tick) ? tick : times[i]));
}
