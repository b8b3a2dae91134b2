/** The rows of one craft, and what has been decided about how to read them. */
import type { InputError } from "../../../sim/probe/input-error.js";
import { lineError } from "../table/cell.js";
import type { Table } from "../table/table.js";
import type { Layout } from "./layout.js";
import type { Role } from "./roles.js";

/** Far past any world's size, and small enough that no square of a distance overflows. */
const LARGEST = 1e30;

/** How a file was read, and what was doubtful. Each craft adds to it, and a sentence is kept once. */
export interface Account {
  readonly reading: Set<string>;
  readonly warnings: Set<string>;
}

/** The craft's times in seconds, for any choice of its rows. */
export type Clock = (track: Track) => Float64Array;

export class Track {
  /** `names` has each column's name in `table`. `rows` are the craft's own rows of it, or undefined for all. */
  constructor(
    private readonly table: Table,
    private readonly names: readonly string[],
    private readonly layout: Layout,
    private readonly rows?: Uint32Array,
  ) {}

  get lines(): Uint32Array {
    const { lines } = this.table;
    return this.rows?.map((row) => lines[row]) ?? lines;
  }

  has(role: Role): boolean {
    return this.layout.picks[role] !== undefined;
  }

  /** The headings of those of `roles` that the log has, quoted, for a sentence. */
  headings(roles: readonly Role[]): string {
    return roles.flatMap((role) => (this.has(role) ? JSON.stringify(this.#name(role)) : [])).join(", ");
  }

  /** The unit that the file or the user states for a column. */
  unit(role: Role): string | undefined {
    return this.table.units.get(this.#name(role))?.replace(/^-$/, "") || undefined;
  }

  /** A column's values, with NaN for each gap. A log that lacks it is refused; `roles` are those that go with it. */
  values(role: Role, roles: readonly Role[] = [role]): Float64Array {
    const all = this.table.numbers.get(this.#name(role));
    if (!all) throw this.headerError(`missing column "${role}"; expected all of ${roles.join(", ")}`);
    const values = this.rows ? atRows(all, this.rows) : all;
    for (let i = 0; i < values.length; i++) {
      if (Math.abs(values[i]) > LARGEST) throw this.error(i, `${role} is ${values[i]}; expected at most ${LARGEST}`);
    }
    return values;
  }

  /** Any column of numbers, by its name. */
  column(name: string): Float64Array {
    const all = this.table.numbers.get(name) as Float64Array;
    return this.rows ? atRows(all, this.rows) : all;
  }

  labels(role: Role): readonly string[] | undefined {
    const all = this.table.texts.get(this.#name(role));
    return all && this.rows ? Array.from(this.rows, (row) => all[row]) : all;
  }

  /** The same craft, with only those of its rows for which `keeps` holds. */
  where(keeps: (i: number) => boolean): Track {
    const count = (this.rows ?? this.table.lines).length;
    const kept = new Uint32Array(count);
    let length = 0;
    for (let i = 0; i < count; i++) if (keeps(i)) kept[length++] = this.rows ? this.rows[i] : i;
    return length === count ? this : new Track(this.table, this.names, this.layout, kept.subarray(0, length));
  }

  error(row: number, message: string): InputError {
    return lineError(this.table.file, this.lines[row], message);
  }

  headerError(message: string): InputError {
    return lineError(this.table.file, this.table.headerLine, message);
  }

  #name(role: Role): string {
    return this.names[this.layout.picks[role]?.index ?? -1];
  }
}

function atRows(values: Float64Array, rows: Uint32Array): Float64Array {
  const picked = new Float64Array(rows.length);
  for (let i = 0; i < rows.length; i++) picked[i] = values[rows[i]];
  return picked;
}

/**
 * A quantity's values at other times, along straight lines between its samples. Past its ends the line goes on for
 * one more step, and then holds. Both lists of times are in order.
 */
export function resample(values: ArrayLike<number>, from: Float64Array, to: Float64Array): Float64Array {
  let next = Math.min(1, from.length - 1);
  return to.map((time) => {
    while (next < from.length - 1 && from[next] < time) next++;
    const before = Math.max(0, next - 1);
    const share = from[next] > from[before] ? (time - from[before]) / (from[next] - from[before]) : 1;
    return values[before] + Math.max(-1, Math.min(2, share)) * (values[next] - values[before]);
  });
}
