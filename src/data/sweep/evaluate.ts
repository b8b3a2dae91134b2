/** Runs points. This is all that a thread, a page's worker or a queue's worker does. */
import { tableToIPC } from "apache-arrow";
import { messageOf } from "../../sim/probe/input-error.js";
import type { Params, Scalar, Values } from "../../sim/probe/param.js";
import type { Cell, Probe, Row, Trace } from "../../sim/probe/probe.js";
import { Catalog, type CatalogFile } from "../catalog/catalog.js";
import { tableColumns } from "../declaration.js";
import { tableOfColumns } from "../table.js";
import { membersNamed } from "./axis.js";
import { fileNumbersIn, readAtPoint, withFileNumbers } from "./file-numbers.js";
import type { Point } from "./plan.js";

/** One chunk of a sweep: parameters and data, never code. It survives JSON. */
export interface Task {
  /** Its place among the sweep's chunks. */
  readonly index: number;
  readonly length: number;
  /** A list of values for each parameter, and for `case` if the cases have names. */
  readonly points: Readonly<Record<string, readonly Scalar[]>>;
  readonly files: readonly CatalogFile[];
}

const JS_TYPES = { number: "number", text: "string", flag: "boolean" } as const;

/** Gives what the probe is handed at each point. What is the same throughout the task is looked up once. */
function valuesAt(probe: Probe, points: Task["points"], catalog: Catalog): (i: number) => Values<Params> {
  const { params } = probe;
  const numbers = fileNumbersIn(params, Object.keys(points));
  const varies = (name: string): boolean => new Set(points[name]).size > 1;
  const valueOf = (name: string, i: number): unknown => {
    const [param, cell] = [params[name], points[name][i]];
    if (param.type === "file") return readAtPoint(probe, name, numbers, (key) => points[key][i], catalog);
    if (param.type !== "subset") return cell;
    return membersNamed(
      param,
      String(cell),
      readAtPoint(probe, param.of, [], (key) => points[key][i], catalog),
    );
  };
  const names = Object.keys(params);
  const varying = names.filter(
    (name) =>
      params[name].type === "subset" || varies(name) || numbers.some((each) => each.file === name && varies(each.name)),
  );
  let first: Record<string, unknown> | undefined;
  return (i) => {
    first ??= Object.fromEntries(names.map((name) => [name, valueOf(name, i)]));
    const values = { ...first };
    for (const name of varying) values[name] = valueOf(name, i);
    return values as Values<Params>;
  };
}

function measure(probe: Probe, values: Values<Params>, trace?: Trace): Row {
  const result: Row | undefined = probe.run(values, trace);
  if (result instanceof Promise) {
    result.catch(() => {});
    throw new Error("run gave a promise; a probe must return its row at once, so it cannot be async");
  }
  for (const name in probe.columns) {
    const [cell, type] = [result?.[name], JS_TYPES[probe.columns[name].type ?? "number"]];
    if (cell !== null && (typeof cell !== type || (type === "number" && !Number.isFinite(cell)))) {
      throw new Error(
        `${name} came out as ${String(cell)}; expected a ${type === "number" ? "finite " : ""}${type} or null`,
      );
    }
  }
  return result;
}

let recent: { key: string; catalog: Catalog } | undefined;

/** The chunks of one sweep bring the same files, which are then parsed once. */
function catalogOf(files: readonly CatalogFile[]): Catalog {
  const key = JSON.stringify(files);
  if (recent?.key !== key) recent = { key, catalog: new Catalog(files) };
  return recent.catalog;
}

/** The task's rows, as an Arrow stream. A point that throws becomes a row with its error. */
export function evaluate(probe: Probe, { length, points, files }: Task): Uint8Array {
  const values = valuesAt(probe, points, catalogOf(files));
  const results = Object.fromEntries(
    Object.keys(probe.columns).map((name) => [name, new Array<Cell>(length).fill(null)]),
  );
  const errors = new Array<Cell>(length).fill(null);
  for (let i = 0; i < length; i++) {
    try {
      const result = measure(probe, values(i));
      for (const name in results) results[name][i] = result[name];
    } catch (error) {
      errors[i] = messageOf(error) || "failed";
    }
  }
  const cells: Record<string, readonly Cell[]> = { ...points, ...results, error: errors };
  return tableToIPC(
    tableOfColumns(tableColumns(withFileNumbers(probe, Object.keys(points)), "case" in points), (name) => cells[name]),
    "stream",
  );
}

/** Runs one point again, and keeps its trace. */
export function tracePoint(probe: Probe, point: Point, files: readonly CatalogFile[]): { result: Row; trace: Row[] } {
  const trace: Row[] = [];
  const points = Object.fromEntries(Object.entries(point).map(([name, cell]) => [name, [cell]]));
  const values = valuesAt(probe, points, catalogOf(files))(0);
  return { result: measure(probe, values, (row) => trace.push({ ...row })), trace };
}
