/** A comparison as plain data, for a study: the same one that `wrenchbench compare` prints. */
import { InputError } from "../../sim/probe/input-error.js";
import { csvText } from "../text/cell-text.js";
import type { Run } from "../run/run.js";
import { type CompareOptions, compareSides } from "./compare.js";
import { type CsvFile, csvSide } from "./csv-side.js";
import { flatNames, flatRows } from "./flat.js";
import { compareMeans } from "./means.js";
import { meansNames, meansReport, meansRows } from "./means-report.js";
import { matchRows } from "./match.js";
import { rowText } from "./pick-rows.js";
import { labelsOf, type Report, reportOf } from "./report.js";
import { runSide, type Side, varying } from "./side.js";
import { isTraceFile } from "./trace-file.js";

/** A run, or the name and text of a CSV file. */
export type Comparable = (Run & { readonly name: string }) | CsvFile;

export interface SummaryOptions extends Pick<CompareOptions, "tolerance" | "better"> {
  /** A parameter, such as `seed`, over which to compare means. By default rows are compared one by one. */
  readonly over?: string;
}

export interface Summary extends Report {
  /** Whether `wrenchbench compare` would exit with 0. */
  readonly passed: boolean;
  /** Every pair of values, as CSV. */
  csv(): string;
}

function sidesOf(a: Comparable, b: Comparable): { runs: (Side | undefined)[]; run: Side; csv?: CsvFile } {
  const runs = [a, b].map((given) => ("table" in given ? runSide(given.name, given) : undefined));
  const run = runs.find(Boolean);
  if (!run) throw new InputError("One of the two must be a run, which says what the columns mean.");
  return { runs, run, csv: [a, b].find((given): given is CsvFile => !("table" in given)) };
}

/** The two sides' results. A CSV that holds a trace has none, and gives undefined. */
export function resultSides(a: Comparable, b: Comparable): Side[] | undefined {
  const { runs, run, csv } = sidesOf(a, b);
  return csv && isTraceFile(csv, run) ? undefined : runs.map((side) => side ?? csvSide(csv as CsvFile, run));
}

/** Compares two runs, or a run and a CSV of results. A CSV that holds a trace has no results, and gives undefined. */
export function compareRuns(a: Comparable, b: Comparable, options: SummaryOptions = {}): Summary | undefined {
  const sides = resultSides(a, b);
  return sides && summaryOf(sides, options);
}

export function summaryOf([x, y]: readonly Side[], { over, ...options }: SummaryOptions): Summary {
  if (over === undefined) {
    const rows = compareSides(x, y, options);
    const passed = rows.inA.length > 0 && rows.past.length === 0;
    return { ...reportOf(rows), passed, csv: () => csvText([...flatRows(rows)].flat(), flatNames(rows)) };
  }
  const means = compareMeans(x, y, over, options);
  const passed = means.inA.length > 0 && means.failing.length === 0;
  return { ...meansReport(means), passed, csv: () => csvText(meansRows(means), meansNames(means)) };
}

/** The rows whose traces can be compared, up to `limit` of them: each one's number, from 1, and the settings that tell it apart. */
export function traceableRows(
  a: Comparable,
  b: Comparable,
  limit: number = Infinity,
): { row: number; label: string }[] {
  const { runs, run, csv } = sidesOf(a, b);
  if (!run.provenance?.probe.trace || (csv && !isTraceFile(csv, run))) return [];
  const other = csv ? run : (runs[1] as Side);
  const { keys, inA } = csv ? { keys: varying(run), inA: [...Array(run.length).keys()] } : matchRows(run, other);
  const [, labels] = labelsOf({ a: run, b: other, keys });
  return inA.slice(0, limit).map((index) => ({ row: index + 1, label: rowText(run, labels, index) }));
}
