/** Tells apart the craft whose rows share one file. */
import { quantile } from "../../../sim/core/math/statistics.js";
import { norm, sub } from "../../../sim/core/math/vec3.js";
import { vectorAt } from "../../../sim/core/measure/log.js";
import { lineError } from "../table/cell.js";
import type { Table } from "../table/table.js";
import { flatPlaces } from "./position.js";
import type { Track } from "./track.js";

const MAX_VEHICLES = 10_000;
const MAX_INTERLEAVED = 8;
const SAMPLED = 200;

export interface Fleet {
  /** The heading of the column that names the craft. */
  readonly column: string;
  readonly rows: ReadonlyMap<string, readonly number[]>;
}

function rowsByLabel(labels: readonly string[], limit: number): Map<string, number[]> | undefined {
  const rows = new Map<string, number[]>();
  for (let row = 0; row < labels.length; row++) {
    const own = rows.get(labels[row]);
    if (own) own.push(row);
    else if (rows.set(labels[row], [row]).size > limit) return undefined;
  }
  return rows;
}

/**
 * Of the `columns` that may name a craft, the one that tells the most apart. One that numbers the rows, or that marks
 * only a few of them, does not count, unless the user `chose` it.
 */
export function fleetOf(table: Table, columns: readonly string[], chose: boolean): Fleet | undefined {
  const count = table.lines.length;
  const fleets = columns.flatMap((column) => {
    const rows = rowsByLabel(table.texts.get(column) ?? [], chose ? MAX_VEHICLES : Math.min(MAX_VEHICLES, count / 2));
    if (!rows && chose) throw lineError(table.file, table.headerLine, `more than ${MAX_VEHICLES} vehicles`);
    return rows && rows.size > 1 && (chose || !rows.has("")) ? { column, rows } : [];
  });
  return fleets.sort((a, b) => b.rows.size - a.rows.size)[0];
}

/** Whether a path keeps jumping back to where it was a few rows before, as the rows of several craft do. */
export function looksInterleaved(track: Track): boolean {
  const position = flatPlaces(track);
  const apart = (lag: number): number => {
    const starts = Array.from({ length: Math.min(SAMPLED, position[0].length - lag) }, (_, i) => i);
    return (
      quantile(
        starts.map((i) => norm(sub(vectorAt(position, i + lag), vectorAt(position, i)))),
        0.5,
      ) ?? NaN
    );
  };
  const next = apart(1);
  return Array.from({ length: MAX_INTERLEAVED - 1 }, (_, k) => apart(k + 2)).some((later) => later < next / 3);
}
