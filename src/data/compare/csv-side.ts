/** A CSV from elsewhere, read against the run or the trace that it is compared with. */
import { findName, fold } from "../../sim/probe/names.js";
import type { Cell, Columns } from "../../sim/probe/probe.js";
import { readTable, rowError, type Table, type TableColumn } from "../read/table/table.js";
import { distinct, lazily, type Side } from "./side.js";
import { FLOAT_SLACK, snapper } from "./snap.js";

export interface CsvFile {
  readonly name: string;
  readonly text: string;
}

const [YES, NO] = [
  ["true", "yes", "on", "1"],
  ["false", "no", "off", "0"],
];

export function tableColumnsOf(columns: Columns): TableColumn[] {
  return Object.entries(columns).map(([name, { type = "number", unit }]) => ({
    name,
    unit,
    type: type === "number" ? "number" : "text",
    gaps: true,
  }));
}

/** A column's cells, with null for each gap. */
export function csvCells(table: Table, columns: Columns, name: string): Cell[] {
  const numbers = table.numbers.get(name);
  if (numbers) return Array.from(numbers, (value) => (Number.isNaN(value) ? null : value + 0));
  return (table.texts.get(name) ?? []).map((text, row) => {
    if (text === "" || columns[name].type !== "flag") return text || null;
    if (findName(text, [...YES, ...NO])) return findName(text, YES) !== undefined;
    throw rowError(table, row, `${name}: expected true or false, not ${JSON.stringify(text)}`);
  });
}

/** Gives the function that spells a word as the run does, whatever its letter case or the order of `A+B`. */
function speller(known: readonly Cell[]): (cell: Cell) => Cell {
  const plain = (cell: Cell): string => fold(String(cell)).split("+").sort().join("+");
  const exact = new Set(known);
  const spellings = new Map([...exact].filter((cell) => cell !== null).map((cell) => [plain(cell), cell]));
  return (cell) => (typeof cell !== "string" || exact.has(cell) ? cell : (spellings.get(plain(cell)) ?? cell));
}

/** A row a point. Its parameters are brought to the run's spelling and last digits, and an empty one is the default. */
export function csvSide({ name, text }: CsvFile, run: Side): Side {
  const table = readTable(name, text, tableColumnsOf(run.columns));
  const found = Object.entries(run.columns).filter(([key]) => table.numbers.has(key) || table.texts.has(key));
  const columns = Object.fromEntries(found);
  const cells = lazily((key) => {
    const [read, param] = [csvCells(table, columns, key), run.provenance?.probe.params[key]];
    const given = param ? read.map((cell) => cell ?? param.default) : read;
    if (table.texts.has(key)) return given.map(speller(distinct(run, key)));
    return param ? given.map(snapper(distinct(run, key), (value) => FLOAT_SLACK * Math.abs(value))) : given;
  });
  const params = run.params.filter((key) => Object.hasOwn(columns, key));
  return { name, length: table.lines.length, columns, params, cells, lines: table.lines, unknown: table.unknown };
}
