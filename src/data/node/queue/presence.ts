/**
 * Which workers serve a queue. Each keeps a key alive in the queue's own database. Redis's list of clients would not do:
 * it spans all databases, and many users may not read it.
 */
import type { Redis } from "ioredis";
import { keyOf } from "./protocol.js";

const BEAT_MS = 500;
/** A worker that has been silent for this long counts as gone. */
const SILENCE_MS = 3000;
const NAMES = keyOf("worker-names");

/** Says, again and again, that this worker is here with this many threads. Gives a function that withdraws it. */
export async function announce(redis: Redis, name: string, threads: number): Promise<() => Promise<unknown>> {
  const key = keyOf(`worker:${name}`);
  const beat = (): Promise<unknown> => Promise.all([redis.set(key, threads, "PX", SILENCE_MS), redis.sadd(NAMES, key)]);
  await beat();
  // While Redis is away, beats would only pile up. The connection reports its own troubles.
  const timer = setInterval(() => redis.status === "ready" && beat().catch(() => {}), BEAT_MS);
  return () => {
    clearInterval(timer);
    return redis.del(key);
  };
}

/** The number of threads of each worker that is here. */
export async function workerThreads(redis: Redis): Promise<number[]> {
  const keys = await redis.smembers(NAMES);
  const threads = await Promise.all(keys.map((key) => redis.get(key)));
  const gone = keys.filter((_, i) => threads[i] === null);
  if (gone.length > 0) await redis.srem(NAMES, gone);
  return threads.filter((count) => count !== null).map(Number);
}
