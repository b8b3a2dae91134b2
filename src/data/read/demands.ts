import type { Series } from "../../sim/vehicles/allocate.js";
import { type Vehicle, VEHICLE_LIMITS } from "../../sim/vehicles/vehicle.js";
import { findName } from "../../sim/probe/names.js";
import { readTable, rowError, type TableColumn } from "./table/table.js";

export interface Demands {
  /** In the order of the vehicle's axes. */
  readonly series: Series;
  /** The cells of its time column, as they were typed, if it has one. */
  readonly times?: readonly string[];
  /** What in the file was set aside, for the user to know. */
  readonly notes: readonly string[];
}

/** Reads a CSV file with a column for each of a vehicle's axes. */
export function readDemands(file: string, text: string, { axes, rates }: Vehicle): Demands {
  const columns = axes.map((name): TableColumn => ({ name, type: "number", required: true }));
  const timed = findName("time", axes) === undefined;
  // As text, so that a clock time or a date in a column that is only looked at cannot stop the file.
  const table = readTable(file, text, timed ? [...columns, { name: "time", type: "text" }] : columns);
  const series = axes.map((axis) => {
    const values = table.numbers.get(axis) as Float64Array;
    const row = values.findIndex((value) => Math.abs(value) > VEHICLE_LIMITS.size);
    if (row >= 0) throw rowError(table, row, `${axis}: expected a size of at most ${VEHICLE_LIMITS.size}`);
    return values;
  });

  const notes: string[] = [];
  if (table.unknown.length > 0) {
    notes.push(`Skipped in ${file}, as not axes: ${table.unknown.map((name) => JSON.stringify(name)).join(", ")}.`);
  }
  const times = table.texts.get("time");
  if (rates && times) {
    const [first, last] = [times[0], times[times.length - 1]].map((time) => Number(time.replace(",", ".")));
    const step = (last - first) / (times.length - 1);
    if (Math.abs(step - rates.dt) > 0.01 * rates.dt) {
      notes.push(
        `The times in ${file} step by ${Number(step.toPrecision(3))}, but rate limits use the vehicle's dt, ${rates.dt} s.`,
      );
    }
  }
  return { series, times, notes };
}
