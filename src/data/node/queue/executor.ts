/** The sweep's end of the queue. It keeps every task until it has the result, so Redis may lose anything. */
import { randomUUID } from "node:crypto";
import { addAbortListener, setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Queue } from "bullmq";
import { InputError, messageOf } from "../../../sim/probe/input-error.js";
import type { Task } from "../../sweep/evaluate.js";
import type { Executor } from "../../sweep/sweep.js";
import { probeId } from "../../run/probe-id.js";
import type { LoadedProbe } from "../bundle/bundle-probe.js";
import { runnerCode } from "../runs/sweep-key.js";
import { connect, type Connection, isRefusal } from "./connection.js";
import { workerThreads } from "./presence.js";
import { type JobData, type JobResult, KEEP_SECONDS, QUEUE_NAME, rowsKey } from "./protocol.js";

const POLL_MS = 100;
/** How long to look for a first worker, and how long to wait for Redis or the workers to come back. */
const FIRST_WORKER_MS = 5000;
const PATIENCE_MS = 60_000;
/** How many chunks to keep under way for each worker, so that none waits for its next. */
const MIN_TASKS_PER_WORKER = 32;
const TASKS_PER_THREAD = 2;
const KEEP = { age: KEEP_SECONDS };

/** Throws a failure that trying again would not mend. */
function throwIfLasting(error: unknown): undefined {
  if (error instanceof InputError) throw error;
  if (isRefusal(error)) throw new InputError(`Redis: ${messageOf(error)}`);
}

class QueueExecutor implements Executor {
  width: number = MIN_TASKS_PER_WORKER;
  readonly #queue: Queue<JobData, JobResult>;
  readonly #sweep = randomUUID();
  readonly #underWay = new Set<string>();
  readonly #refusals = new Map<string, string>();
  readonly #stop = new AbortController();
  #lastResult = 0;

  constructor(
    readonly connection: Connection,
    readonly job: Omit<JobData, "task">,
    readonly say: (message: string) => void,
  ) {
    this.#queue = new Queue(QUEUE_NAME, {
      connection: connection.redis,
      defaultJobOptions: { removeOnComplete: KEEP, removeOnFail: KEEP },
      // Nothing reads the stream of events.
      streams: { events: { maxLen: 100 } },
      // That check needs INFO, which a restricted user may not run.
      skipVersionCheck: true,
    });
    // The connection reports its own troubles, once each.
    this.#queue.on("error", () => {});
    setMaxListeners(0, this.#stop.signal);
  }

  /** Counts the workers, and sets the width to suit. While Redis is away there are none, as far as we can tell. */
  async #workers(): Promise<number> {
    const { redis } = this.connection;
    if (redis.status !== "ready") return 0;
    const asking = workerThreads(redis).catch(throwIfLasting);
    const threads = (await Promise.race([asking, sleep(2000, undefined, { ref: false })])) ?? [];
    const tasks = threads.map((count) => Math.max(MIN_TASKS_PER_WORKER, TASKS_PER_THREAD * count));
    if (tasks.length > 0) this.width = tasks.reduce((sum, count) => sum + count);
    return threads.length;
  }

  async start(): Promise<void> {
    const deadline = Date.now() + FIRST_WORKER_MS;
    while ((await this.#workers()) === 0) {
      if (Date.now() > deadline) {
        throw new InputError(
          `no worker serves the queue at ${this.connection.address}; start one with the same address and database: wrenchbench worker --queue URL`,
        );
      }
      await sleep(POLL_MS);
    }
    this.#watch().catch((error: unknown) => this.#stop.abort(error));
  }

  /** Ends the sweep when nobody is left who can do its work. */
  async #watch(): Promise<never> {
    for (let [served, usable, warned] = [Date.now(), Date.now(), false]; ;) {
      await sleep(500, undefined, { signal: this.#stop.signal });
      const [workers, now] = [await this.#workers(), Date.now()];
      if (workers > 0) [served, warned] = [now, false];
      if (workers === 0 || workers > this.#refusals.size) usable = now;
      if (now - Math.max(usable, this.#lastResult) > FIRST_WORKER_MS) {
        throw new InputError(`every worker refuses this sweep: ${[...new Set(this.#refusals.values())].join("; ")}`);
      }
      const missing = this.connection.redis.status === "ready" ? "no worker serves the queue" : "Redis does not answer";
      if (now - served > PATIENCE_MS) throw new InputError(`gave up: ${missing} at ${this.connection.address}`);
      if (now - served > FIRST_WORKER_MS && !warned) this.say(`${missing}; waiting up to ${PATIENCE_MS / 1000} s`);
      warned ||= now - served > FIRST_WORKER_MS;
    }
  }

  /** One look at a job. It adds the job if Redis does not have it, which also mends a restart that lost it. */
  async #poll(id: string, task: Task): Promise<Uint8Array | undefined> {
    const state = await this.#queue.getJobState(id);
    if (state === "unknown") await this.#queue.add("chunk", { ...this.job, task }, { jobId: id });
    const job = (state === "completed" || state === "failed") && (await this.#queue.getJob(id));
    if (!job || !job.finishedOn) return undefined;
    await job.remove();
    if (state === "failed") throw new InputError(`a worker could not run chunk ${task.index}: ${job.failedReason}`);
    const { worker, refusal } = job.returnvalue;
    if (refusal === undefined) return this.#takeRows(id);
    if (!this.#refusals.has(worker)) this.say(`worker ${worker} refuses: ${refusal}`);
    this.#refusals.set(worker, refusal);
    return undefined;
  }

  async #takeRows(id: string): Promise<Uint8Array | undefined> {
    const { redis } = this.connection;
    const [bytes] = await Promise.all([redis.getBuffer(rowsKey(id)), redis.del(rowsKey(id))]);
    this.#lastResult = Date.now();
    return bytes ?? undefined;
  }

  async #complete(id: string, task: Task): Promise<Uint8Array> {
    for (;;) {
      const bytes = await this.#poll(id, task).catch(throwIfLasting);
      if (bytes) return bytes;
      await sleep(POLL_MS, undefined, { signal: this.#stop.signal });
    }
  }

  async run(task: Task): Promise<Uint8Array> {
    const id = `${this.#sweep}-${task.index}`;
    this.#underWay.add(id);
    const { signal } = this.#stop;
    signal.throwIfAborted();
    // A command waits for Redis without end, so the stop has to overtake it.
    return new Promise((resolve, reject) => {
      const listener = addAbortListener(signal, () => reject(signal.reason));
      this.#complete(id, task)
        .then((bytes) => this.#underWay.delete(id) && resolve(bytes), reject)
        .finally(() => listener[Symbol.dispose]());
    });
  }

  async close(): Promise<void> {
    this.#stop.abort();
    const removals = Promise.allSettled(
      [...this.#underWay].flatMap((id) => [this.#queue.remove(id), this.connection.redis.del(rowsKey(id))]),
    );
    await Promise.race([removals, sleep(1000, undefined, { ref: false })]);
    this.connection.redis.disconnect();
  }
}

export async function onQueue(
  url: string,
  { probe, code }: LoadedProbe,
  say: (message: string) => void,
): Promise<Executor> {
  const { hash, files, packages } = code;
  const job = { runner: (await runnerCode()).hash, probe: probeId(probe), code: { hash, files, packages } };
  const executor = new QueueExecutor(await connect(url, say), job, say);
  await executor.start().catch(async (error: unknown) => {
    await executor.close();
    throw error;
  });
  return executor;
}
