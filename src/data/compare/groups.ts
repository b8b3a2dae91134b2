import type { Cell } from "../../sim/probe/probe.js";
import type { Side } from "./side.js";

/** Numbers things from 0 in the order that they first come, with equal things sharing a number. */
function numbered(length: number, thing: (i: number) => Cell): { ids: Int32Array; count: number } {
  const [ids, known] = [new Int32Array(length), new Map<Cell, number>()];
  for (let i = 0; i < length; i++) {
    const key = thing(i);
    ids[i] = known.get(key) ?? known.set(key, known.size).size - 1;
  }
  return { ids, count: known.size };
}

/** For each row, the number of its combination of values in the named columns. */
export function groupIds(side: Side, names: readonly string[]): Int32Array {
  return names.reduce((ids: Int32Array, name) => {
    const cells = side.cells(name);
    const own = numbered(side.length, (i) => cells[i]);
    return numbered(side.length, (i) => ids[i] * own.count + own.ids[i]).ids;
  }, new Int32Array(side.length));
}

/** The rows of each combination of values in the named columns, in the order that the combinations first come. */
export function groupRows(side: Side, names: readonly string[]): number[][] {
  const groups: number[][] = [];
  groupIds(side, names).forEach((id, i) => (groups[id] ??= []).push(i));
  return groups;
}

/** Splits some rows by their value in one column. */
export function splitRows(rows: readonly number[], cells: readonly Cell[]): Map<Cell, number[]> {
  const parts = new Map<Cell, number[]>();
  for (const i of rows) {
    const part = parts.get(cells[i]);
    if (part) part.push(i);
    else parts.set(cells[i], [i]);
  }
  return parts;
}
