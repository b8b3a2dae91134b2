import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "bullmq";
import { InputError, isInputError, messageOf } from "../../../sim/probe/input-error.js";
import { unequal } from "../../compare/changes.js";
import { shortHash } from "../../run/hash.js";
import { counted } from "../../text/words.js";
import type { Executor } from "../../sweep/sweep.js";
import type { LoadedProbe } from "../bundle/bundle-probe.js";
import { runnerCode } from "../runs/sweep-key.js";
import { onThreads } from "../threads/threads.js";
import type { Workspace } from "../workspace/workspace.js";
import { connect, isRefusal } from "./connection.js";
import { announce } from "./presence.js";
import { type JobData, type JobResult, KEEP_SECONDS, QUEUE_NAME, rowsKey } from "./protocol.js";

/** A killed worker's chunks go to another after about this long. */
const LOCK_MS = 10_000;
/** A worker that refuses is always free, and would otherwise snatch every chunk from those who can do it. */
const REFUSAL_PAUSE_MS = 1000;
const MAX_NAMED = 5;

/** This worker's own copy of a job's probe, if it is the same code. */
async function probeFor({ runner, probe, code }: JobData, workspace: Workspace): Promise<LoadedProbe> {
  if (runner !== (await runnerCode()).hash) throw new InputError("it runs another version of Wrenchbench");
  const loaded = await workspace.probe(probe);
  if (loaded.code.hash === code.hash) return loaded;
  const changes = [
    ...unequal("code", loaded.code.files, code.files),
    ...unequal("version", loaded.code.packages, code.packages),
  ];
  const names = changes.map(({ name }) => name);
  const more = names.length > MAX_NAMED ? ` and ${names.length - MAX_NAMED} more` : "";
  throw new InputError(
    `its code for ${probe} is ${shortHash(loaded.code.hash)}, and the sweep's is ${shortHash(code.hash)}; they differ in ${names.slice(0, MAX_NAMED).join(", ")}${more}`,
  );
}

/** Serves a queue on `jobs` threads, which leaves this one free to keep its locks. Gives a function that stops it. */
export async function serveQueue(
  url: string,
  workspace: Workspace,
  jobs: number,
  say: (message: string) => void,
): Promise<() => Promise<void>> {
  const { redis, address } = await connect(url, say);
  const name = `${hostname()}/${process.pid}`;
  const executors = new Map<string, Promise<Executor>>();
  const said = new Set<string>();
  const sayOnce = (message: string): void => {
    if (!said.has(message)) say(message);
    said.add(message);
  };

  async function work(id: string, data: JobData): Promise<JobResult> {
    try {
      const loaded = await probeFor(data, workspace);
      if (!executors.has(data.probe)) {
        say(`working on ${data.probe}`);
        executors.set(data.probe, onThreads(loaded, jobs));
      }
      const bytes = await (await (executors.get(data.probe) as Promise<Executor>)).run(data.task);
      await redis.set(rowsKey(id), Buffer.from(bytes), "EX", KEEP_SECONDS);
      return { worker: name };
    } catch (error) {
      if (!isInputError(error)) throw error;
      sayOnce(`refusing a sweep: ${error.message}`);
      await sleep(REFUSAL_PAUSE_MS);
      return { refusal: error.message, worker: name };
    }
  }

  const withdraw = await announce(redis, name, jobs).catch((error: unknown) => {
    redis.disconnect();
    throw new InputError(`Redis: ${messageOf(error)}`);
  });
  const worker = new Worker<JobData, JobResult>(QUEUE_NAME, ({ id, data }) => work(id as string, data), {
    connection: redis,
    // One more than the threads, so that a chunk is at hand when one comes free.
    concurrency: jobs + 1,
    lockDuration: LOCK_MS,
    stalledInterval: LOCK_MS / 2,
    maxStalledCount: 5,
    runRetryDelay: 1000,
    skipVersionCheck: true,
  });
  // Other errors are the dropped connections that `connect` has reported, and chunks that a restart of Redis lost.
  worker.on("error", (error) => isRefusal(error) && sayOnce(`Redis: ${error.message}`));
  worker.on("failed", (_, error) => say(`a chunk failed: ${error.message}`));
  await worker.waitUntilReady();
  say(`worker ${name} serves the queue at ${address} with ${counted(jobs, "thread")}`);
  return async () => void (await Promise.all([withdraw(), worker.close()]));
}
