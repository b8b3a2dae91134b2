/** Between rows and Arrow. Every column is a nullable Float64, Utf8 or Bool, declared and never inferred by Arrow. */
import {
  Bool,
  type Data,
  DataType,
  Field,
  Float64,
  makeData,
  makeVector,
  RecordBatch,
  Schema,
  Struct,
  Table,
  Utf8,
  type Vector,
} from "apache-arrow";
import type { Cell, Column, Columns, Row } from "../../sim/probe/probe.js";

/** A column's cells. Numbers take less time and memory as a Float64Array, in which NaN stands for null. */
export type Cells = readonly Cell[] | Float64Array;

export function repeated(cell: Cell, length: number): Cell[] | Float64Array {
  return typeof cell === "number" ? new Float64Array(length).fill(cell) : new Array<Cell>(length).fill(cell);
}

/** A bit for each cell, which is set unless the cell is null or `unset`. */
function bitmap(cells: readonly Cell[], unset: false | null): Uint8Array {
  const bits = new Uint8Array((cells.length + 7) >> 3);
  for (let i = 0; i < cells.length; i++) if (cells[i] !== null && cells[i] !== unset) bits[i >> 3] |= 1 << (i & 7);
  return bits;
}

const encoder = new TextEncoder();

function textBuffers(cells: readonly Cell[]): { valueOffsets: Int32Array; data: Uint8Array } {
  // A sweep's text columns repeat a few values, most often the one above, so each is encoded once.
  const encoded = new Map<Cell, Uint8Array>([[null, new Uint8Array()]]);
  const valueOffsets = new Int32Array(cells.length + 1);
  const stretches: { start: number; end: number; bytes: Uint8Array }[] = [];
  for (let start = 0, end = 1; start < cells.length; start = end++) {
    while (end < cells.length && cells[end] === cells[start]) end++;
    const bytes = encoded.get(cells[start]) ?? encoder.encode(String(cells[start]));
    encoded.set(cells[start], bytes);
    for (let i = start; i < end; i++) valueOffsets[i + 1] = valueOffsets[i] + bytes.length;
    stretches.push({ start: valueOffsets[start], end: valueOffsets[end], bytes });
  }
  const data = new Uint8Array(valueOffsets[cells.length]);
  for (const { start, end, bytes } of stretches) {
    data.set(bytes, start);
    // Each pass doubles what is filled.
    for (let size = bytes.length; start + size < end; size *= 2)
      data.copyWithin(start + size, start, Math.min(start + size, end - size));
  }
  return { valueOffsets, data };
}

/** Takes `data` over. NaN becomes null. */
function numberData(data: Float64Array): Data {
  let nullBitmap: Uint8Array | undefined;
  for (let i = 0; i < data.length; i++) {
    if (Number.isNaN(data[i]))
      (nullBitmap ??= new Uint8Array((data.length + 7) >> 3).fill(255))[i >> 3] ^= 1 << (i & 7);
    // NaN and −0 are both stored as 0.
    data[i] ||= 0;
  }
  return makeData({ type: new Float64(), length: data.length, nullBitmap, data });
}

function columnData(type: Column["type"], cells: Cells): Data {
  if (cells instanceof Float64Array) return numberData(cells);
  const common = { length: cells.length, nullBitmap: cells.includes(null) ? bitmap(cells, null) : undefined };
  if (type === "text") return makeData({ type: new Utf8(), ...common, ...textBuffers(cells) });
  if (type === "flag") return makeData({ type: new Bool(), ...common, data: bitmap(cells.map(Boolean), false) });
  const data = new Float64Array(cells.length);
  // Adding 0 turns −0 into 0.
  for (let i = 0; i < cells.length; i++) data[i] = Number(cells[i]) + 0;
  return makeData({ type: new Float64(), ...common, data });
}

export function tableOfColumns(columns: Columns, cellsOf: (name: string) => Cells): Table {
  const names = Object.keys(columns);
  const children = names.map((name) => columnData(columns[name].type, cellsOf(name)));
  const fields = names.map((name, i) => {
    const { unit } = columns[name];
    return new Field(name, children[i].type, true, new Map(unit ? [["unit", unit]] : []));
  });
  const data = makeData({ type: new Struct(fields), length: children[0]?.length ?? 0, nullCount: 0, children });
  return new Table(new RecordBatch(new Schema(fields), data));
}

/** Columns for rows that have no declaration. A column is text if any of its cells is. */
export function columnsOfRows(rows: readonly Row[]): Columns {
  const columns = new Map<string, Column>();
  for (const row of rows) {
    for (const [name, cell] of Object.entries(row)) {
      const type = typeof cell === "string" ? "text" : typeof cell === "boolean" ? "flag" : undefined;
      if (!columns.has(name) || (type && columns.get(name)?.type !== "text")) columns.set(name, { label: name, type });
    }
  }
  return Object.fromEntries(columns);
}

export function tableOfRows(rows: readonly Row[], columns: Columns = columnsOfRows(rows)): Table {
  return tableOfColumns(columns, (name) => rows.map((row) => row[name] ?? null));
}

export function typeOf(type: DataType): NonNullable<Column["type"]> {
  return DataType.isUtf8(type) ? "text" : DataType.isBool(type) ? "flag" : "number";
}

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** A sweep's text mostly repeats the row above, and comparing bytes is far quicker than decoding them. */
function addTexts({ values, valueOffsets, length }: Data, cells: Cell[]): void {
  for (let i = 0, text = "", size = 0; i < length; i++) {
    const [start, end] = [valueOffsets[i], valueOffsets[i + 1]];
    let same = end - start === size;
    for (let at = start; same && at < end; at++) same = values[at] === values[at - size];
    if (!same) [text, size] = [decoder.decode(values.subarray(start, end)), end - start];
    cells.push(text);
  }
}

/** A column's cells. Arrow's own `toArray` would turn "never" into 0. */
export function cellsOf(vector: Vector): Cell[] {
  const cells: Cell[] = [];
  for (const data of vector.data) {
    const start = cells.length;
    if (DataType.isBool(data.type)) for (const cell of makeVector(data)) cells.push(cell);
    else if (DataType.isUtf8(data.type)) addTexts(data, cells);
    else for (let i = 0; i < data.length; i++) cells.push(data.values[i]);
    if (data.nullCount > 0) for (let i = 0; i < data.length; i++) if (!data.getValid(i)) cells[start + i] = null;
  }
  return cells;
}

export function rowsOf(table: Table | RecordBatch): Row[] {
  const blank: Row = Object.fromEntries(table.schema.fields.map(({ name }) => [name, null]));
  const rows = Array.from({ length: table.numRows }, (): Row => ({ ...blank }));
  table.schema.fields.forEach(({ name }, j) => {
    cellsOf(table.getChildAt(j) as Vector).forEach((cell, i) => (rows[i][name] = cell));
  });
  return rows;
}
