/** Which trace is compared with which. */
import { InputError } from "../../sim/probe/input-error.js";
import type { Columns, Row } from "../../sim/probe/probe.js";
import type { CompareOptions } from "./compare.js";
import type { CsvFile } from "./csv-side.js";
import { type Matching, matchRows } from "./match.js";
import { pickRows, rowText } from "./pick-rows.js";
import { labelsOf, unknownNotes } from "./report.js";
import { type Side, traceColumnsOf, traceSide, varying } from "./side.js";
import { readTraceFile } from "./trace-file.js";
import { counted, listed } from "../text/words.js";

/** A run, with the means to make each row's trace again. */
export interface Traced {
  readonly side: Side;
  /** A row that failed has none. */
  traceAt(index: number): Promise<readonly Row[]>;
}

export interface TraceOptions extends CompareOptions {
  /** As `pickRows` takes it. */
  readonly row?: string;
}

/** Every column that these rows' traces have. Ships differ in their thrusters, so one row does not tell. */
export async function allTraceColumns({ side, traceAt }: Traced, rows: Iterable<number>): Promise<Columns> {
  const columns: Record<string, Columns[string]> = {};
  for (const index of rows) {
    const found = traceColumnsOf(await traceAt(index), side.provenance?.probe.trace);
    for (const [name, column] of Object.entries(found)) if (!columns[name]?.type) columns[name] = column;
  }
  if ("time" in columns) return columns;
  throw new InputError(`${side.name} has no traces: its probe, ${side.provenance?.probe.name}, gave none`);
}

/** The pairs of traces to compare, each under its row of the reference run. */
export interface Pairs {
  readonly run: Side;
  readonly labels: readonly string[];
  readonly rows: readonly number[];
  /** The columns that both have. */
  readonly columns: readonly string[];
  readonly notes: readonly string[];
  readonly matched?: Matching & { readonly a: Side; readonly b: Side };
  sides(pair: number): Promise<Side[]>;
}

async function sideOf({ side, traceAt }: Traced, index: number): Promise<Side> {
  return traceSide(side.name, await traceAt(index), side.provenance?.probe.trace);
}

async function runPairs(a: Traced, b: Traced, { row, on }: TraceOptions): Promise<Pairs> {
  const all = matchRows(a.side, b.side, undefined, on);
  const picked = new Set(pickRows(a.side, row));
  const [inA, inB] = [all.inA, all.inB].map((rows) => rows.filter((_, k) => picked.has(all.inA[k])));
  if (inA.length === 0) throw new InputError(`${b.side.name} has no row to match, on ${listed(all.keys)}`);
  const [onlyA, onlyB] = [all.onlyA.filter((i) => picked.has(i)), row === undefined ? all.onlyB : []];
  const matched = { a: a.side, b: b.side, keys: all.keys, inA, inB, onlyA, onlyB };
  const [ofA, ofB] = [await allTraceColumns(a, inA), await allTraceColumns(b, inB)];
  const columns = Object.keys(ofA).filter((name) => Object.hasOwn(ofB, name));
  const sides = (k: number): Promise<Side[]> => Promise.all([sideOf(a, inA[k]), sideOf(b, inB[k])]);
  return { run: a.side, labels: labelsOf(matched)[1], rows: inA, columns, notes: [], matched, sides };
}

async function filePairs(traced: Traced, csv: CsvFile, csvFirst: boolean, { row }: TraceOptions): Promise<Pairs> {
  const run = traced.side;
  const picked = pickRows(run, row);
  const file = readTraceFile(csv, await allTraceColumns(traced, picked), run.length);
  const named = file.rows && new Set(file.rows);
  const rows = named ? picked.filter((index) => named.has(index)) : picked;
  if (rows.length === 0) throw new InputError(`${csv.name} has no trace of that row`);
  if (!named && rows.length > 1) {
    const example = rowText(run, varying(run), rows[0]).replaceAll(/ (?=\S+=)/g, ",");
    throw new InputError(
      `${csv.name} has a time, so it is a trace; say which row of ${run.name} it is, as in --row ${example || 1}`,
    );
  }
  const sides = async (k: number): Promise<Side[]> => {
    const own = await sideOf(traced, rows[k]);
    return csvFirst ? [file.sideFor(rows[k], own), own] : [own, file.sideFor(rows[k], own)];
  };
  const left = picked.length - rows.length;
  const notes = [
    ...(left > 0 ? [`${csv.name} has no trace for ${counted(left, "row")} of ${run.name}.`] : []),
    ...unknownNotes({ name: csv.name, unknown: file.unknown }),
  ];
  const labels = labelsOf({ a: run, b: run, keys: varying(run) })[1];
  return { run, labels, rows, columns: Object.keys(file.columns), notes, sides };
}

/** One of the two may be a CSV. */
export function tracePairs(a: Traced | CsvFile, b: Traced | CsvFile, options: TraceOptions): Promise<Pairs> {
  if ("text" in a) return filePairs(b as Traced, a, true, options);
  return "text" in b ? filePairs(a, b, false, options) : runPairs(a, b, options);
}
