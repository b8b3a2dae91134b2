/** Runs points. This is all that a thread, a page's worker or a queue's worker does. */
import { Table, tableFromIPC, tableToIPC, type Vector } from "apache-arrow";
import { messageOf } from "../../sim/probe/input-error.js";
import type { Cell, Probe, Row } from "../../sim/probe/probe.js";
import { Catalog, type CatalogFile } from "../catalog/catalog.js";
import { tableColumns } from "../run/declaration.js";
import { type Cells, cellsOf, repeated, tableOfColumns } from "../run/table.js";
import { withFileNumbers } from "./file-numbers.js";
import type { Point } from "./plan.js";
import { type Points, valuesAt } from "./point-values.js";
import { Results } from "./results.js";

/** One chunk of a sweep: parameters and data, never code. It survives JSON. */
export interface Task extends Points {
  /** Its place among the sweep's chunks. */
  readonly index: number;
  readonly length: number;
  readonly files: readonly CatalogFile[];
  /** The only results to give, besides `error`. By default the rows are whole, with their parameters. */
  readonly wanted?: readonly string[];
}

const MAX_CATALOGS = 8;
const catalogs = new Map<string, Catalog>();

/** The chunks of one sweep bring the same files, which are then parsed once. A page's few sweeps take turns. */
function catalogOf(files: readonly CatalogFile[]): Catalog {
  const key = JSON.stringify(files);
  const catalog = catalogs.get(key) ?? new Catalog(files);
  catalogs.delete(key);
  catalogs.set(key, catalog);
  if (catalogs.size > MAX_CATALOGS) catalogs.delete(catalogs.keys().next().value as string);
  return catalog;
}

/**
 * The task's rows, as an Arrow stream. A point that throws becomes a row with its error. `wanted` results come as JSON
 * lists instead: they are for short tasks that are read once, and Arrow's set-up would take a fifth of their time.
 */
export function evaluate(probe: Probe, task: Task): Uint8Array {
  const { length, first, points, files, wanted } = task;
  const values = valuesAt(probe.params, task, catalogOf(files));
  const results = new Results(probe, length, wanted);
  const errors = new Array<Cell>(length).fill(null);
  for (let i = 0; i < length; i++) {
    try {
      results.measure(i, values(i));
    } catch (error) {
      errors[i] = messageOf(error) || "failed";
    }
  }
  const found: Record<string, Cells> = { ...results.byName(), error: errors };
  if (wanted) {
    const lists = [...wanted, "error"].map((name) => [name, Array.from<Cell>(found[name])]);
    return new TextEncoder().encode(JSON.stringify(Object.fromEntries(lists)));
  }
  const cells = new Map<string, Cells>(Object.entries({ ...points, ...found }));
  const columns = tableColumns(withFileNumbers(probe, Object.keys(first), first), "case" in first);
  return tableToIPC(
    tableOfColumns(columns, (name) => cells.get(name) ?? repeated(first[name], length)),
    "stream",
  );
}

/** Reads the results of some tasks, end to end, from what `evaluate` gave for each. They all had this `wanted`. */
export function resultsIn(chunks: readonly Uint8Array[], wanted: Task["wanted"]): (name: string) => Cell[] {
  if (wanted) {
    const parts = chunks.map((bytes) => JSON.parse(new TextDecoder().decode(bytes)) as Record<string, Cell[]>);
    return (name) => parts.flatMap((part) => part[name]);
  }
  const table = new Table(chunks.flatMap((bytes) => tableFromIPC(bytes).batches));
  return (name) => cellsOf(table.getChild(name) as Vector);
}

/** Runs one point again, and keeps its trace. */
export function tracePoint(probe: Probe, point: Point, files: readonly CatalogFile[]): { result: Row; trace: Row[] } {
  const trace: Row[] = [];
  const values = valuesAt(probe.params, { first: point, points: {} }, catalogOf(files))(0);
  return { result: new Results(probe, 1).measure(0, values, (row) => trace.push({ ...row })), trace };
}
