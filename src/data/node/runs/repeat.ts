/** Notices user code that keeps state between points, whose rows would depend on how a sweep was shared out. */
import type { RecordBatch } from "apache-arrow";
import { InputError } from "../../../sim/probe/input-error.js";
import type { Row } from "../../../sim/probe/probe.js";
import { rowsOf } from "../../run/table.js";
import type { Plan } from "../../sweep/plan.js";
import { sweepBatches } from "../../sweep/sweep.js";
import { listed } from "../../text/words.js";
import type { LoadedProbe } from "../bundle/load-probe.js";
import { onThreads } from "../threads/threads.js";

const MOST_REPEATED = 64;
/** Past this many points, it stops once it has taken `SPARE_MS`. */
const FEWEST_REPEATED = 4;
const SPARE_MS = 1000;

/** Keeps a few of a sweep's rows as they pass, and then makes those again on a new thread, in another order. */
export class Repeat {
  readonly #loaded: LoadedProbe;
  readonly #plan: Plan;
  readonly #rows = new Map<number, Row | undefined>();
  #seen = 0;

  constructor(loaded: LoadedProbe, plan: Plan) {
    [this.#loaded, this.#plan] = [loaded, plan];
    if (!Object.keys(loaded.code.files).some((key) => key.startsWith("workspace/"))) return;
    // The last point, which had the most before it, comes first. Steps of the golden ratio fall on every axis.
    const last = plan.length - 1;
    for (let i = 0; i < 2 * MOST_REPEATED && this.#rows.size < MOST_REPEATED; i++) {
      this.#rows.set(last - Math.floor(((i * 0.6180339887) % 1) * plan.length), undefined);
    }
  }

  /** Give it every batch, in order. */
  add(batch: RecordBatch): void {
    for (const index of this.#rows.keys()) {
      const at = index - this.#seen;
      if (at >= 0 && at < batch.numRows) this.#rows.set(index, rowsOf(batch.slice(at, at + 1))[0]);
    }
    this.#seen += batch.numRows;
  }

  /** The error to throw, if a row comes out otherwise. */
  async fault(): Promise<InputError | undefined> {
    const [rows, plan] = [[...this.#rows], this.#plan];
    if (rows.length === 0) return undefined;
    const thread = await onThreads(this.#loaded, 1);
    const points = { length: rows.length, at: (i: number) => plan.at(rows[i][0]), files: plan.files };
    let [done, started] = [0, Infinity];
    try {
      for await (const batch of sweepBatches(points, { run: thread.run, width: 1, chunkRows: 1 })) {
        const [[index, first = {}], [again]] = [rows[done++], rowsOf(batch)];
        const column = [...Object.keys(plan.probe.columns), "error"].find((name) => first[name] !== again[name]);
        if (column) return this.#error(`row ${index + 1} gave ${column} = ${first[column]}, and ${again[column]}`);
        started = Math.min(started, performance.now());
        if (done >= FEWEST_REPEATED && performance.now() - started > SPARE_MS) break;
      }
      return undefined;
    } finally {
      await thread.close?.();
    }
  }

  #error(difference: string): InputError {
    const { entry, methods = [] } = this.#loaded.code;
    const own = [entry, ...methods].filter((key) => key.startsWith("workspace/"));
    const suspects = listed(own.map((key) => key.slice("workspace/".length)));
    return new InputError(
      `the sweep is not kept, since it cannot be reproduced: ${difference} when it was run again. Look in ${suspects} for state that lasts from one point to the next, a clock, or Math.random`,
    );
  }
}
