/** Rows that share a place in a figure, reduced to one value. */
import type { Coded } from "./sheet.js";
import type { Reducer } from "./spec.js";

export interface Groups {
  readonly length: number;
  /** NaN where the group has none. */
  readonly value: Float64Array;
  /** The row that stands for each group: the one with its value, or the nearest to it. */
  readonly row: Int32Array;
  readonly size: Int32Array;
  /** How many of its rows have no value though they ran, and the first of those. */
  readonly missing: Int32Array;
  readonly missingRow: Int32Array;
  readonly failed: Int32Array;
  readonly failedRow: Int32Array;
}

export interface Partition {
  readonly count: number;
  /** Each row's part, from 0. */
  readonly ids: Int32Array;
}

export function partitionOf({ values, codes }: Coded): Partition {
  return { count: values.length, ids: codes };
}

/** The rows that agree in every one of `parts`. */
export function crossed(length: number, parts: readonly Partition[]): Partition {
  return parts.reduce(
    (coarse, { count, ids: codes }) => {
      if (coarse.count === 1) return { count, ids: codes };
      const [known, ids] = [new Map<number, number>(), new Int32Array(length)];
      for (let i = 0; i < length; i++) {
        const key = coarse.ids[i] * count + codes[i];
        ids[i] = known.get(key) ?? known.set(key, known.size).size - 1;
      }
      return { count: known.size, ids };
    },
    { count: 1, ids: new Int32Array(length) },
  );
}

export function eachAlone(length: number): Partition {
  const ids = new Int32Array(length);
  for (let i = 0; i < length; i++) ids[i] = i;
  return { count: length, ids };
}

function commonest({ count, ids }: Partition, values: Float64Array, into: Float64Array): void {
  const [tallies, most] = [new Map<number, number>(), new Int32Array(count)];
  for (let i = 0; i < ids.length; i++) {
    if (Number.isNaN(values[i])) continue;
    const key = values[i] * count + ids[i];
    const tally = (tallies.get(key) ?? 0) + 1;
    tallies.set(key, tally);
    if (tally > most[ids[i]]) [most[ids[i]], into[ids[i]]] = [tally, values[i]];
  }
}

/** With `missingIsHighest`, as for a time that never came, a group that lacks any value has no highest. */
export function reduced(
  partition: Partition,
  values: Float64Array,
  isFailed: Uint8Array,
  reducer: Reducer | "commonest",
  missingIsHighest: boolean,
): Groups {
  const { count: length, ids } = partition;
  const [size, missing, failed] = [0, 0, 0].map(() => new Int32Array(length));
  const [row, missingRow, failedRow] = [0, 0, 0].map(() => new Int32Array(length).fill(-1));
  const value = new Float64Array(length).fill(NaN);
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    size[id]++;
    if (Number.isNaN(values[i])) {
      if (isFailed[i] ? failed[id]++ === 0 : missing[id]++ === 0) (isFailed[i] ? failedRow : missingRow)[id] = i;
    } else if (Number.isNaN(value[id])) value[id] = values[i];
    else if (reducer === "max") value[id] = Math.max(value[id], values[i]);
    else if (reducer === "min") value[id] = Math.min(value[id], values[i]);
    else value[id] += (values[i] - value[id]) / (size[id] - missing[id] - failed[id]);
  }
  if (reducer === "commonest") commonest(partition, values, value);
  for (let id = 0; id < length; id++) if (reducer === "max" && missingIsHighest && missing[id] > 0) value[id] = NaN;
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    const gap = Math.abs(values[i] - value[id]);
    if (row[id] < 0 ? gap >= 0 : gap < Math.abs(values[row[id]] - value[id])) row[id] = i;
  }
  for (let id = 0; id < length; id++) if (row[id] < 0) row[id] = missing[id] > 0 ? missingRow[id] : failedRow[id];
  return { length, value, row, size, missing, missingRow, failed, failedRow };
}
