import { InputError } from "../../sim/probe/input-error.js";
import { findName } from "../../sim/probe/names.js";
import type { Series } from "../../sim/vehicles/allocate.js";
import { type Vehicle, VEHICLE_LIMITS } from "../../sim/vehicles/vehicle.js";
import { listed } from "../text/words.js";
import { demandColumn, isPlainSi } from "./demand-units.js";
import { readTable, rowError, type Table } from "./table/table.js";
import { PER_SECOND, unitIn } from "./units.js";

export interface Demands {
  /** In the order of the vehicle's axes. */
  readonly series: Series;
  /** The cells of its time column, as they were typed, if it has one. */
  readonly times?: readonly string[];
  /** The seconds from one demand to the next, if its times are numbers that rise evenly. */
  readonly step?: number;
  /** What in the file was set aside, for the user to know. */
  readonly notes: readonly string[];
}

const SUMMARY = /(?<=^|[,;\t])[ "]*(?:(?:grand |sub-?)?totals?|sums?|mean|average|avg)[: "]*(?=[,;\t]|$)/gim;

/** The lines, from 1, that have a cell such as "Total". */
function labelledLines(text: string): Set<number> {
  const [lines, ends] = [new Set<number>(), /\r\n?|\n/g];
  let [line, end] = [1, ends.exec(text)];
  for (const { index } of text.matchAll(SUMMARY)) {
    for (; end && end.index < index; end = ends.exec(text)) line++;
    lines.add(line);
  }
  return lines;
}

/** The rows that sum up the others: those so labelled, and a last one that has a word for its time, or none and the sums. */
function summaryRows({ lines, texts, numbers }: Table, text: string): Set<number> {
  const labelled = labelledLines(text);
  const rows = new Set<number>();
  lines.forEach((line, row) => labelled.has(line) && rows.add(row));
  const [last, times] = [lines.length - 1, texts.get("time") ?? []];
  const isSum = (values: Float64Array): boolean =>
    Math.abs(values.reduce((sum, value) => sum + value) - 2 * values[last]) <= 1e-4 * Math.abs(values[last]) + 1e-9;
  const endsUntimed = last > 1 && /\d/.test(times[last - 1] ?? "") && !/\d/.test(times[last]);
  return endsUntimed && (times[last] !== "" || [...numbers.values()].every(isSum)) ? rows.add(last) : rows;
}

/** The mean step of some times, in s, and whether each step is within a fifth of it. */
function stepOf(times: readonly string[], unit: string = "s"): { mean: number; isEven: boolean } {
  const perSecond = PER_SECOND[unitIn(PER_SECOND, unit) ?? "s"];
  const seconds = Float64Array.from(times, (time) => Number(time.replace(",", ".")) / perSecond);
  const mean = (seconds[seconds.length - 1] - seconds[0]) / (seconds.length - 1);
  return { mean, isEven: seconds.every((time, k) => k === 0 || Math.abs(time - seconds[k - 1] - mean) < mean / 5) };
}

/** Reads a CSV file with a column for each of a vehicle's axes. */
export function readDemands(file: string, text: string, vehicle: Vehicle): Demands {
  const { name, axes, rates } = vehicle;
  const columns = axes.map((_, axis) => demandColumn(vehicle, axis));
  const timed = findName("time", axes) === undefined;
  // As text, so that a clock time or a date in a column that is only looked at cannot stop the file.
  const table = readTable(file, text, timed ? [...columns, { name: "time", type: "text" }] : columns);
  const skipped = summaryRows(table, text);
  if (skipped.size === table.lines.length) throw rowError(table, 0, "this sums up demands, but there are none");
  const series = axes.map((axis) => {
    const values = table.numbers.get(axis) as Float64Array;
    const row = values.findIndex((value) => Math.abs(value) > VEHICLE_LIMITS.size);
    if (row >= 0) throw rowError(table, row, `${axis}: expected a size of at most ${VEHICLE_LIMITS.size}`);
    return skipped.size > 0 ? values.filter((_, k) => !skipped.has(k)) : values;
  });

  const notes: string[] = [];
  const stated = [...table.units].filter(([axis]) => axes.includes(axis));
  for (const [axis, unit] of stated.filter(([, unit]) => !isPlainSi(unit))) {
    throw new InputError(
      `${file}: ${axis} is in ${JSON.stringify(unit)}, but ${name} does not say what unit that axis is in; give it in the unit of B, with none in the heading`,
    );
  }
  if (stated.length > 0) {
    notes.push(
      `B is taken to be in the units of ${file}: ${listed(stated.map(([axis, unit]) => `${axis} in ${unit}`))}.`,
    );
  }
  if (table.unknown.length > 0) {
    notes.push(`Skipped in ${file}, as not axes: ${table.unknown.map((name) => JSON.stringify(name)).join(", ")}.`);
  }
  if (skipped.size > 0) {
    const lines = [...skipped].slice(0, 10).map((row) => `line ${table.lines[row]}`);
    const more = skipped.size - lines.length;
    notes.push(
      `Skipped in ${file}, as a total and not a demand: ${listed(more > 0 ? [...lines, `${more} more`] : lines)}.`,
    );
  }
  const times = table.texts.get("time")?.filter((_, k) => !skipped.has(k));
  if (!times) return { series, times, notes };
  const { mean, isEven } = stepOf(times, table.units.get("time"));
  if (rates && Math.abs(mean - rates.dt) > 0.01 * rates.dt) {
    notes.push(
      `The times in ${file} step by ${Number(mean.toPrecision(3))}, but rate limits use the vehicle's dt, ${rates.dt} s.`,
    );
  }
  return { series, times, step: isEven && mean > 0 ? Number(mean.toPrecision(12)) : undefined, notes };
}
