import type { Params, Values } from "../../sim/probe/param.js";
import type { Cell, Probe, Row, Trace } from "../../sim/probe/probe.js";
import { type Cells, repeated } from "../run/table.js";

const JS_TYPES = { number: "number", text: "string", flag: "boolean" } as const;

/** What stands for null in a column of that type. */
const blankOf = (type: string): Cell => (type === "number" ? NaN : null);

/** A probe's results, a column for each, with room for `length` points. A point that is not measured stays null. */
export class Results {
  readonly #probe: Probe;
  readonly #wanted?: readonly string[];
  readonly #columns: { name: string; type: string; cells: Cell[] | Float64Array }[];

  /** `wanted` are the columns that will be read. All of them by default. */
  constructor(probe: Probe, length: number, wanted?: readonly string[]) {
    this.#probe = probe;
    this.#wanted = wanted;
    this.#columns = Object.entries(probe.columns).map(([name, { type = "number" }]) => ({
      name,
      type: JS_TYPES[type],
      cells: repeated(blankOf(type), length),
    }));
  }

  /** Runs the probe at point `i`. It refuses a result that is not as the probe declared it, and keeps none of that. */
  measure(i: number, values: Values<Params>, trace?: Trace): Row {
    const result: Row | undefined = this.#probe.run(values, trace, this.#wanted);
    if (result instanceof Promise) {
      result.catch(() => {});
      throw new Error("run gave a promise; a probe must return its row at once, so it cannot be async");
    }
    for (const { name, type, cells } of this.#columns) {
      const cell = result?.[name];
      if (cell === null) continue;
      if (type === "number" ? Number.isFinite(cell) : typeof cell === type) {
        cells[i] = cell;
        continue;
      }
      for (const other of this.#columns) other.cells[i] = blankOf(other.type);
      const expected = `${type === "number" ? "finite " : ""}${type}`;
      throw new Error(`${name} came out as ${String(cell)}; expected a ${expected} or null`);
    }
    return result;
  }

  byName(): Record<string, Cells> {
    return Object.fromEntries(this.#columns.map(({ name, cells }) => [name, cells]));
  }
}
