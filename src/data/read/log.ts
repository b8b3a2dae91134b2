import type { Log, Series } from "../../sim/core/measure/log.js";
import { lineError } from "./table-cell.js";
import { readTable, rowError, type Table, type TableColumn } from "./table.js";

const AXES = ["x", "y", "z"];
/** Far past any world's size, and small enough that no square of a distance overflows. */
const LARGEST = 1e30;

/** A vector's three columns, each also under the names that engines give them, such as `position.x`. */
function vectorColumns(prefix: string, names: readonly string[], required: number = 0): TableColumn[] {
  return AXES.map((axis, i) => ({
    name: prefix + axis,
    type: "number",
    required: i < required,
    aliases: names.map((name) => name + axis),
  }));
}

const COLUMNS: readonly TableColumn[] = [
  {
    name: "time",
    type: "number",
    required: true,
    unit: "s",
    scales: { ms: 1e3, us: 1e6, ns: 1e9 },
    aliases: ["t", "timestamp", "elapsed", "seconds"],
  },
  ...vectorColumns("", ["pos", "position", "location"], 2),
  ...vectorColumns("f", ["forward", "fwd"]),
  ...vectorColumns("u", ["up"]),
  { name: "phase", type: "text" },
];

/** Reads a position log: see docs/measure.md. Throws an InputError that names the line. */
export function readLog(file: string, text: string): Log {
  const table = readTable(file, text, COLUMNS);
  for (const [name, values] of table.numbers) {
    const row = values.findIndex((value) => Math.abs(value) > LARGEST);
    if (row >= 0) throw rowError(table, row, `${name} is ${values[row]}; expected a size of at most ${LARGEST}`);
  }
  const time = table.numbers.get("time") as Float64Array;
  const back = time.findIndex((moment, i) => i > 0 && moment < time[i - 1]);
  if (back >= 0) {
    const step = `from ${time[back - 1]} s on line ${table.lines[back - 1]} to ${time[back]} s`;
    throw rowError(table, back, `time runs backwards, ${step}; sort the rows, or give each recording its own file`);
  }
  const phase = table.texts.get("phase");
  const flat = !table.numbers.has("z");
  return {
    time,
    position: series(table, "", flat),
    forward: direction(table, "f", flat),
    up: direction(table, "u", false),
    phase: phase?.some(Boolean) ? phase : undefined,
    lines: table.lines,
    unit: positionUnit(table),
  };
}

/** A vector's columns. In a flat log the third may be left out, and is zero. */
function series(table: Table, prefix: string, flat: boolean): Series {
  const names = AXES.map((axis) => prefix + axis);
  const [x, y, z] = names.map((name, i) => {
    const column = table.numbers.get(name) ?? (flat && i === 2 ? new Float64Array(table.lines.length) : undefined);
    if (column) return column;
    throw lineError(table.file, table.headerLine, `missing column "${name}"; a vector needs ${names.join(", ")}`);
  });
  return [x, y, z];
}

function direction(table: Table, prefix: string, flat: boolean): Series | undefined {
  if (!AXES.some((axis) => table.numbers.has(prefix + axis))) return undefined;
  const [x, y, z] = series(table, prefix, flat);
  const row = table.lines.findIndex((_, i) => x[i] === 0 && y[i] === 0 && z[i] === 0);
  if (row < 0) return [x, y, z];
  throw rowError(table, row, `${AXES.map((axis) => prefix + axis).join(", ")} are all zero, which is no direction`);
}

function positionUnit(table: Table): string | undefined {
  const units = [...new Set(AXES.flatMap((axis) => table.units.get(axis) ?? []))];
  if (new Set(units.map((unit) => unit.toLowerCase())).size <= 1) return units[0];
  throw lineError(table.file, table.headerLine, `positions are in ${units.join(" and ")}; give them all in one unit`);
}
