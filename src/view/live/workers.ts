import { type Remote, wrap } from "comlink";
import pLimit from "p-limit";
import { urls } from "wrenchbench:site";
import type { Executor } from "../../data/sweep/sweep.js";
import { busyUntil } from "./busy.js";
import type { Service } from "./worker.js";

const WORKERS = Math.min(4, navigator.hardwareConcurrency || 2);
/** How long stale work may go on. A quick task is left to finish, since a new worker starts cold. */
const GRACE_MS = 250;
/** About what it costs to send a chunk and take in its rows. */
const TRIP_MS = 10;

const limit = pLimit(WORKERS);
/** `module` is the last one whose functions the worker ran. */
const idle: { worker: Worker; service: Remote<Service>; module?: string }[] = [];

/** A free worker: for choice, one that has run `module`, and so has it loaded with whatever it has cached. */
function takeWorker(module?: string): (typeof idle)[number] {
  const [free] = idle.splice(
    idle.findLastIndex((hand) => hand.module === module),
    1,
  );
  if (free) return { ...free, module: module ?? free.module };
  const worker = new Worker(urls.worker, { type: "module" });
  return { worker, service: wrap<Service>(worker), module };
}

/** Runs a job on the next free worker. */
export function onWorker<T>(
  job: (service: Remote<Service>) => Promise<T>,
  signal?: AbortSignal,
  module?: string,
): Promise<T> {
  const done = limit(() => {
    signal?.throwIfAborted();
    const hand = takeWorker(module);
    const over = new AbortController();
    return new Promise<T>((resolve, reject) => {
      const abandon = (reason: unknown): void => {
        if (over.signal.aborted) return;
        hand.worker.terminate();
        reject(reason);
      };
      hand.worker.addEventListener(
        "error",
        () => abandon(new Error("the worker did not start; reload the page")),
        over,
      );
      signal?.addEventListener("abort", () => setTimeout(abandon, GRACE_MS, signal.reason), over);
      job(hand.service)
        .finally(() => {
          over.abort();
          idle.push(hand);
        })
        .then(resolve, reject);
    });
  });
  return busyUntil(done);
}

/** How long each sweep's recent rows took. A row takes much the same time, whatever the controls say. */
const paces = new Map<string, { ms: number; rows: number }>();

/** The page's executor. It notes its pace under `sweep`, for `quickChunkRows`. */
export function onWorkers(probe: string, signal?: AbortSignal, sweep: string = probe): Executor {
  return {
    width: WORKERS + 1,
    async run(task): Promise<Uint8Array> {
      const { bytes, ms } = await onWorker((service) => service.evaluate(probe, task), signal);
      // Each earlier chunk counts half as much as the next, and a chunk of a row or two hardly counts.
      const earlier = paces.get(sweep) ?? { ms: 0, rows: 0 };
      paces.set(sweep, { ms: ms + earlier.ms / 2, rows: task.length + earlier.rows / 2 });
      return bytes;
    },
  };
}

/** How long each of a sweep's rows keeps the page waiting, with every worker at it. Undefined until some have run. */
export function msPerRow(sweep: string): number | undefined {
  const pace = paces.get(sweep);
  return pace && pace.ms / pace.rows / WORKERS;
}

/** Each chunk costs a trip through the page's busy thread, so a sweep known to be quick takes one chunk a worker. */
export function quickChunkRows(sweep: string, rows: number): number | undefined {
  const pace = paces.get(sweep);
  const ms = pace ? (rows * pace.ms) / pace.rows : Infinity;
  if (ms < TRIP_MS) return rows;
  return ms / WORKERS < GRACE_MS ? Math.ceil(rows / WORKERS) : undefined;
}
