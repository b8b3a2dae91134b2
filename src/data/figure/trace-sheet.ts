import { InputError } from "../../sim/probe/input-error.js";
import type { Columns, Row } from "../../sim/probe/probe.js";
import { cellText } from "../text/cell-text.js";
import { cellAt, rowsSheet, type Sheet } from "./sheet.js";

/** More traces than this cannot be told apart by colour. */
export const MAX_TRACES = 12;
/** The column that says which point a step belongs to. */
const POINT = "point";

/** "w=3 ship=djinni": the settings of a row that not every row shares. */
export function pointName(sheet: Sheet, row: number): string {
  const names = sheet.free.filter((name) => sheet.coded(name).values.length > 1);
  return names.map((name) => `${name}=${cellText(cellAt(sheet, name, row))}`).join(" ") || `row ${row + 1}`;
}

/** The traces of some of a run's rows, counted from 0, one after another. */
export function traceSheet(run: Sheet, traces: ReadonlyMap<number, readonly Row[]>, declared: Columns = {}): Sheet {
  const names = [...traces.keys()].map((row) => pointName(run, row));
  const steps = [...traces].flatMap(([row, trace], i) => {
    const name = names.indexOf(names[i]) === i ? names[i] : `${names[i]} (row ${row + 1})`;
    return trace.map((step) => ({ ...step, [POINT]: name }));
  });
  if (steps.length === 0) throw new InputError("there is no trace to draw: the probe gives none, or its points failed");
  const params = ["time", POINT].filter((name) => name in steps[0]);
  const stamp = `${run.stamp}, ${traces.size === 1 ? names[0] : `rows ${[...traces.keys()].map((row) => row + 1).join(", ")}`}`;
  const columns = { time: { label: "Time", unit: "s" }, ...declared, [POINT]: { label: "Point" } };
  return rowsSheet(steps, { params, free: params, scattered: [], isTrace: true, stamp }, columns);
}
