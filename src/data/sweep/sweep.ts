/** The one sweep path. Pages, threads and queues differ only in their executor. */
import { type RecordBatch, tableFromIPC } from "apache-arrow";
import { clamp } from "../../sim/core/math/scales.js";
import type { Scalar } from "../../sim/probe/param.js";
import type { Probe } from "../../sim/probe/probe.js";
import { evaluate, type Task } from "./evaluate.js";
import type { Plan } from "./plan.js";

export interface Executor {
  /** How many tasks to keep under way. */
  readonly width: number;
  /** Rows a chunk, where `chunkRows` does not suit. */
  readonly chunkRows?: number;
  /** Gives what `evaluate` gives. */
  run(task: Task): Promise<Uint8Array>;
  close?(): Promise<void>;
}

/** How much of an executor's width each of its workers makes. */
export const TASKS_PER_WORKER: number = 4;

export interface SweepOptions {
  readonly signal?: AbortSignal;
  readonly onProgress?: (rowsDone: number) => void;
}

/** The points to run: a plan, or the parameters of a stored run. */
export type Points = Pick<Plan, "length" | "at" | "files"> & Partial<Pick<Plan, "varying">>;

export function inProcess(probe: Probe): Executor {
  return { width: 1, run: async (task) => evaluate(probe, task) };
}

/**
 * Depends on the number of rows alone, so that saved chunks fit a sweep that resumes with other workers. Each chunk
 * costs a few milliseconds to pack and store, so a long sweep has no more than a hundred, until they grow large.
 */
export function chunkRows(rows: number): number {
  return clamp(Math.ceil(Math.max(2 * Math.sqrt(rows), Math.min(rows / 100, 2000))), 1, 4096);
}

function taskOf(plan: Points, index: number, size: number): Task {
  const start = index * size;
  const length = Math.min(size, plan.length - start);
  const first = plan.at(start);
  const names = plan.varying ?? Object.keys(first);
  const columns = names.map(() => new Array<Scalar>(length));
  for (let i = 0; i < length; i++) {
    const point = plan.at(start + i);
    for (let j = 0; j < names.length; j++) columns[j][i] = point[names[j]];
  }
  const points = Object.fromEntries(names.map((name, j) => [name, columns[j]]));
  return { index, length, first, points, files: plan.files };
}

/** The sweep's rows, a chunk at a time and in order, whichever worker finishes first. */
export async function* sweepBatches(
  plan: Points,
  executor: Executor,
  { signal, onProgress }: SweepOptions = {},
): AsyncGenerator<RecordBatch> {
  const size = executor.chunkRows ?? chunkRows(plan.length);
  const chunks = Math.ceil(plan.length / size);
  const underWay: Promise<Uint8Array>[] = [];
  for (let next = 0, rowsDone = 0; next < chunks || underWay.length > 0;) {
    signal?.throwIfAborted();
    while (next < chunks && underWay.length < executor.width) {
      const result = executor.run(taskOf(plan, next++, size));
      // Its failure is thrown when its turn comes, and is of no interest once an earlier chunk has failed.
      result.catch(() => {});
      underWay.push(result);
    }
    const [batch] = tableFromIPC(await (underWay.shift() as Promise<Uint8Array>)).batches;
    onProgress?.((rowsDone += batch.numRows));
    yield batch;
  }
}
