/** A table as a figure reads it: a column at a time, in typed arrays, so that a million rows need no objects. */
import type { Vector } from "apache-arrow";
import type { Cell, Columns, Row } from "../../sim/probe/probe.js";
import { shortHash } from "../run/hash.js";
import { type Run, runColumns } from "../run/run.js";
import { cellsOf, columnsOfRows } from "../run/table.js";
import { isInterval } from "../sweep/axis.js";
import { fileNumbersIn } from "../sweep/file-numbers.js";

/** A column as its different values and, for each row, the place of its own among them. Numbers ascend. */
export interface Coded {
  readonly values: readonly Cell[];
  readonly codes: Int32Array;
}

export interface SheetFacts {
  readonly length: number;
  readonly columns: Columns;
  /** The columns that say which row is which. The rest are results. */
  readonly params: readonly string[];
  /** Those of them that may vary by themselves, and not only along with another. */
  readonly free: readonly string[];
  /** Those that were drawn at random, or that have no order worth joining by a line. */
  readonly scattered: readonly string[];
  /** Whether the rows are steps in time, which a line joins in their own order. */
  readonly isTrace?: boolean;
  /** Where the rows came from, for the foot of a figure. */
  readonly stamp: string;
}

export interface Sheet extends SheetFacts {
  /** A column of numbers or flags, with NaN where there is no value. */
  numbers(name: string): Float64Array;
  coded(name: string): Coded;
  /** 1 for each row whose point failed. */
  failed(): Uint8Array;
  /** A row's place in the whole table, before any filter. */
  origin(row: number): number;
}

function once<T>(make: (name: string) => T): (name: string) => T {
  const made = new Map<string, T>();
  return (name) => made.get(name) ?? (made.set(name, make(name)).get(name) as T);
}

function codedOf(cells: ArrayLike<Cell>): Coded {
  const [places, codes] = [new Map<Cell, number>(), new Int32Array(cells.length)];
  for (let i = 0; i < cells.length; i++) {
    if (i > 0 && cells[i] === cells[i - 1]) codes[i] = codes[i - 1];
    else codes[i] = places.get(cells[i]) ?? places.set(cells[i], places.size).size - 1;
  }
  return { values: [...places.keys()], codes };
}

function codedNumbers(numbers: Float64Array): Coded {
  const { values, codes } = codedOf(numbers);
  // A typed array puts NaN last.
  const sorted = Float64Array.from(values as number[]).sort();
  const ranks = new Map(Array.from(sorted, (value, rank) => [value, rank]));
  const rankOf = Int32Array.from(values, (value) => ranks.get(value as number) as number);
  for (let i = 0; i < codes.length; i++) codes[i] = rankOf[codes[i]];
  return { values: Array.from(sorted, (value) => (Number.isNaN(value) ? null : value)), codes };
}

export function isNumeric({ columns }: SheetFacts, name: string): boolean {
  return (columns[name].type ?? "number") === "number";
}

function numbersOfCells(cells: ArrayLike<Cell>): Float64Array {
  const numbers = new Float64Array(cells.length);
  for (let i = 0; i < cells.length; i++) {
    const value = cells[i] === null ? NaN : Number(cells[i]);
    numbers[i] = Number.isFinite(value) ? value : NaN;
  }
  return numbers;
}

interface Reader {
  cells(name: string): ArrayLike<Cell>;
  /** A quicker way to a column of numbers. */
  numbers?(name: string): Float64Array;
  origin?(row: number): number;
}

export function sheetOf(facts: SheetFacts, read: Reader): Sheet {
  const numbers = once((name) => (isNumeric(facts, name) && read.numbers?.(name)) || numbersOfCells(read.cells(name)));
  const coded = once((name) => (isNumeric(facts, name) ? codedNumbers(numbers(name)) : codedOf(read.cells(name))));
  const failed = once((name) => {
    const flags = new Uint8Array(facts.length);
    if (facts.columns[name]?.type !== "text") return flags;
    const { values, codes } = coded(name);
    for (let i = 0; i < flags.length; i++) flags[i] = values[codes[i]] ? 1 : 0;
    return flags;
  });
  return { ...facts, numbers, coded, failed: () => failed("error"), origin: read.origin ?? ((row) => row) };
}

export function cellAt(sheet: Sheet, name: string, row: number): Cell {
  if (isNumeric(sheet, name)) return Number.isNaN(sheet.numbers(name)[row]) ? null : sheet.numbers(name)[row];
  const { values, codes } = sheet.coded(name);
  return values[codes[row]];
}

/** The columns that were measured. */
export function resultsOf({ columns, params }: SheetFacts): string[] {
  return Object.keys(columns).filter((name) => !params.includes(name) && name !== "error");
}

/** Some of a sheet's rows. */
export function someRows(sheet: Sheet, rows: readonly number[]): Sheet {
  const places = Int32Array.from(rows);
  return sheetOf(
    { ...sheet, length: rows.length },
    {
      cells(name) {
        const { values, codes } = sheet.coded(name);
        return rows.map((row) => values[codes[row]]);
      },
      numbers(name) {
        const [all, some] = [sheet.numbers(name), new Float64Array(places.length)];
        for (let i = 0; i < some.length; i++) some[i] = all[places[i]];
        return some;
      },
      origin: (row) => sheet.origin(places[row]),
    },
  );
}

function numbersOfVector({ data: chunks, length }: Vector): Float64Array {
  const numbers = new Float64Array(length);
  let start = 0;
  for (const data of chunks) {
    numbers.set((data.values as Float64Array).subarray(0, data.length), start);
    if (data.nullCount > 0) for (let i = 0; i < data.length; i++) if (!data.getValid(i)) numbers[start + i] = NaN;
    start += data.length;
  }
  return numbers;
}

/** The units of the numbers that ships' and vehicles' files hold under these keys. */
const FILE_UNITS = new Map(Object.entries({ mass: "kg", thrust: "N", force: "N", speedLimit: "m/s", lag: "s" }));

/** A run's columns. A number inside a file is declared by its bare path, and gets words here: "Th.CW thruster thrust". */
function columnsOf(provenance: Run["provenance"]): Columns {
  const [{ params }, columns] = [provenance.probe, runColumns(provenance)];
  const named = fileNumbersIn(params, Object.keys(params))
    .filter(({ name }) => params[name].label === name)
    .map(({ name, file, path }) => {
      const [, item, rest = path] = /^.*?\[(\D[^\]]*)\](.*)$/s.exec(path) ?? [];
      const words = rest.split(".").filter(Boolean);
      const isOurs = /^(ships|vehicles)$/.test(params[file].kind?.folder ?? "");
      const unit = isOurs ? FILE_UNITS.get(words.at(-1)?.replace(/\[\d+\]$/, "") ?? "") : undefined;
      const owner = item === undefined ? params[file].label : item === "*" ? "Every" : item;
      return [name, { label: [owner, ...words].join(" "), unit, type: columns[name].type }];
    });
  return { ...columns, ...Object.fromEntries(named) };
}

export function runStamp(name: string, digest: string): string {
  return `${name}, digest ${shortHash(digest)}`;
}

export function runSheet(name: string, { provenance, table }: Run): Sheet {
  const { probe, sweep, digest } = provenance;
  const columns = columnsOf(provenance);
  const params = Object.keys(columns).filter((key) => key !== "error" && !Object.hasOwn(probe.columns, key));
  // What a case sets to one value varies only with the case.
  const listed = (sweep.cases ?? [])
    .flatMap(({ settings }) => Object.entries(settings))
    .filter(([, setting]) => /[,:@|]|\.\./.test(String(setting)));
  const settings = [...Object.entries(sweep.grid), ...listed].filter(([key]) => params.includes(key));
  const vector = (key: string): Vector => table.getChild(key) as Vector;
  return sheetOf(
    {
      length: table.numRows,
      columns,
      params,
      free: [...new Set([...(sweep.cases ? ["case"] : []), ...settings.map(([key]) => key)])],
      scattered: settings.filter(([key, setting]) => isInterval(probe.params[key], setting)).map(([key]) => key),
      stamp: `Run ${runStamp(name, digest)}`,
    },
    {
      cells: (key) =>
        vector(key).nullCount === table.numRows ? Array(table.numRows).fill(null) : cellsOf(vector(key)),
      numbers: (key) => numbersOfVector(vector(key)),
    },
  );
}

/** Plain rows. `declared` gives the labels and units of any of their columns. */
export function rowsSheet(
  rows: readonly Row[],
  facts: Omit<SheetFacts, "length" | "columns">,
  declared: Columns = {},
): Sheet {
  const found = Object.entries(columnsOfRows(rows));
  const columns = Object.fromEntries(
    found.map(([name, { type }]) => [name, { ...{ label: name }, ...declared[name], type }]),
  );
  return sheetOf({ ...facts, length: rows.length, columns }, { cells: (name) => rows.map((row) => row[name] ?? null) });
}
