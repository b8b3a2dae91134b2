import type { Vector } from "apache-arrow";
import type { Cell, Columns, Row } from "../../sim/probe/probe.js";
import { type Provenance, type Run, runColumns } from "../run/run.js";
import { cellsOf, columnsOfRows } from "../run/table.js";

/** One of the two things that are compared: a run, a trace, or a CSV of either. */
export interface Side {
  readonly name: string;
  readonly length: number;
  /** Every column, with its unit and digits. */
  readonly columns: Columns;
  /** The columns that say which row is which, `case` among them. The rest are results. */
  readonly params: readonly string[];
  cells(name: string): readonly Cell[];
  /** A run has these. `scan` reads a column without keeping it, since most parameters are needed no further. */
  readonly provenance?: Provenance;
  scan?(name: string): Iterable<Cell>;
  /** A CSV has these: the line of each row, and the headings that name nothing that we know. */
  readonly lines?: ArrayLike<number>;
  readonly unknown?: readonly string[];
}

/** Reads each column once, and only if it is asked for. */
export function lazily(read: (name: string) => readonly Cell[]): Side["cells"] {
  const known = new Map<string, readonly Cell[]>();
  return (name) => known.get(name) ?? (known.set(name, read(name)).get(name) as readonly Cell[]);
}

export function runSide(name: string, { provenance, table }: Run): Side {
  const columns = runColumns(provenance);
  const params = Object.keys(columns).filter((key) => key !== "error" && !Object.hasOwn(provenance.probe.columns, key));
  const cells = lazily((key) => {
    const read = cellsOf(table.getChild(key) as Vector);
    // A word that runs for a million rows is kept once.
    for (let i = 1; i < read.length; i++) if (read[i] === read[i - 1]) read[i] = read[i - 1];
    return read;
  });
  return {
    name,
    length: table.numRows,
    columns,
    params,
    cells,
    provenance,
    scan: (key) => table.getChild(key) as Vector,
  };
}

/** A trace's columns: those that it declares, and others such as one a thruster. */
export function traceColumnsOf(trace: readonly Row[], declared: Columns = {}): Columns {
  const found = Object.entries(columnsOfRows(trace));
  return Object.fromEntries(found.map(([name, column]) => [name, { ...column, ...declared[name] }]));
}

export function traceSide(name: string, trace: readonly Row[], declared?: Columns): Side {
  const cells = lazily((key) => trace.map((row) => row[key] ?? null));
  return { name, length: trace.length, columns: traceColumnsOf(trace, declared), params: ["time"], cells };
}

/** A column's different values, in the order that they come, up to `most` of them. */
export function distinct(side: Side, name: string, most: number = Infinity): Cell[] {
  const values = new Set<Cell>();
  for (const cell of (side.scan ?? side.cells)(name)) if (values.add(cell).size >= most) break;
  return [...values];
}

const varied = new WeakMap<Side, string[]>();

/** The parameters that take more than one value. */
export function varying(side: Side): string[] {
  if (!varied.has(side)) {
    // What a sweep leaves at its default cannot vary, and need not be read.
    const sweep = side.provenance?.sweep;
    const given = sweep && [sweep.grid, ...(sweep.cases ?? []).map(({ settings }) => settings)];
    const set = given && new Set(["case", ...given.flatMap(Object.keys)]);
    const names = side.params.filter((name) => (!set || set.has(name)) && distinct(side, name, 2).length > 1);
    varied.set(side, names);
  }
  return varied.get(side) as string[];
}

export function resultsOf({ columns, params }: Side): string[] {
  return Object.keys(columns).filter((name) => !params.includes(name));
}

/** The side whose declaration and scale stand: a run before a CSV, and otherwise the first. */
export function referenceOf(a: Side, b: Side): Side {
  return a.lines ? b : a;
}
