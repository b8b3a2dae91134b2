/** Runs points. This is all that a thread, a page's worker or a queue's worker does. */
import { tableToIPC } from "apache-arrow";
import { messageOf } from "../../sim/probe/input-error.js";
import type { Params, Scalar, Values } from "../../sim/probe/param.js";
import type { Cell, Probe, Row } from "../../sim/probe/probe.js";
import { Catalog, type CatalogFile } from "../catalog/catalog.js";
import { tableColumns } from "../run/declaration.js";
import { type Cells, repeated, tableOfColumns } from "../run/table.js";
import { membersNamed } from "./axis.js";
import { fileNumbersIn, readAtPoint, withFileNumbers } from "./file-numbers.js";
import type { Point } from "./plan.js";
import { Results } from "./results.js";

/** One chunk of a sweep: parameters and data, never code. It survives JSON. */
export interface Task {
  /** Its place among the sweep's chunks. */
  readonly index: number;
  readonly length: number;
  /** Its first point: every parameter, and `case` if the cases have names. */
  readonly first: Point;
  /** A list of values for each of those that may differ in the other points. */
  readonly points: Readonly<Record<string, readonly Scalar[]>>;
  readonly files: readonly CatalogFile[];
}

/** Gives what the probe is handed at each point. What is the same throughout the task is looked up once. */
function valuesAt(probe: Probe, task: Pick<Task, "first" | "points" | "files">): (i: number) => Values<Params> {
  const [{ params }, points, catalog] = [probe, new Map(Object.entries(task.points)), catalogOf(task.files)];
  const numbers = fileNumbersIn(params, Object.keys(task.first));
  const varies = (name: string): boolean => points.get(name)?.some((cell) => cell !== task.first[name]) ?? false;
  const cellAt = (name: string, i: number): Scalar => points.get(name)?.[i] ?? task.first[name];
  // Neighbouring points often have one design in several conditions, and it is then read once.
  const latest = new Map<string, { row: number; value: unknown }>();
  const fileAt = (name: string, i: number): unknown => {
    const known = latest.get(name);
    const isSame = (key: string): boolean => cellAt(key, i) === cellAt(key, known?.row ?? i);
    if (known && isSame(name) && numbers.every((number) => isSame(number.name))) return known.value;
    const value = readAtPoint(probe, name, numbers, (key) => cellAt(key, i), catalog);
    latest.set(name, { row: i, value });
    return value;
  };
  const valueOf = (name: string, i: number): unknown => {
    const [param, cell] = [params[name], cellAt(name, i)];
    if (param.type === "file") return fileAt(name, i);
    if (param.type !== "subset") return cell;
    return membersNamed(
      param,
      String(cell),
      readAtPoint(probe, param.of, [], (key) => cellAt(key, i), catalog),
    );
  };
  const names = Object.keys(params);
  const varying = names.filter((name) => {
    const param = params[name];
    const edits = numbers.filter(({ file }) => file === name).map((number) => number.name);
    return [name, ...edits, ...(param.type === "subset" ? [param.of] : [])].some(varies);
  });
  const lists = names.filter((name) => params[name].type === "subset" && !varying.includes(name));
  let first: Record<string, unknown> | undefined;
  return (i) => {
    first ??= Object.fromEntries(names.map((name) => [name, valueOf(name, i)]));
    const values = { ...first };
    for (const name of varying) values[name] = valueOf(name, i);
    // A probe may sort or change the list that it is given.
    for (const name of lists) values[name] = (first[name] as string[]).slice();
    return values as Values<Params>;
  };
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

/** The task's rows, as an Arrow stream. A point that throws becomes a row with its error. */
export function evaluate(probe: Probe, task: Task): Uint8Array {
  const { length, first, points } = task;
  const values = valuesAt(probe, task);
  const results = new Results(probe, length);
  const errors = new Array<Cell>(length).fill(null);
  for (let i = 0; i < length; i++) {
    try {
      results.measure(i, values(i));
    } catch (error) {
      errors[i] = messageOf(error) || "failed";
    }
  }
  const cells = new Map<string, Cells>(Object.entries({ ...points, ...results.byName(), error: errors }));
  const columns = tableColumns(withFileNumbers(probe, Object.keys(first), first), "case" in first);
  return tableToIPC(
    tableOfColumns(columns, (name) => cells.get(name) ?? repeated(first[name], length)),
    "stream",
  );
}

/** Runs one point again, and keeps its trace. */
export function tracePoint(probe: Probe, point: Point, files: readonly CatalogFile[]): { result: Row; trace: Row[] } {
  const trace: Row[] = [];
  const values = valuesAt(probe, { first: point, points: {}, files })(0);
  return { result: new Results(probe, 1).measure(0, values, (row) => trace.push({ ...row })), trace };
}
