/** What a sweep and its workers say to each other through Redis. */
import type { Code } from "../../run/run.js";
import type { Task } from "../../sweep/evaluate.js";

export const QUEUE_NAME = "wrenchbench";

/** Parameters and data. The code is named by its hashes, and never sent. */
export interface JobData {
  /** The hash of the code around the probe, which both ends must share too. */
  readonly runner: string;
  readonly probe: string;
  readonly code: Pick<Code, "hash" | "files" | "packages">;
  readonly task: Task;
}

/** A job that was done has no refusal, and its rows are under `rowsKey`. */
export type JobResult = { readonly worker: string; readonly refusal?: string };

/** How long Redis keeps a result that no sweep has come for. A sweep that is only late asks for it again. */
export const KEEP_SECONDS = 120;

/** A key of ours. It lies among BullMQ's, so that one ACL pattern covers both. */
export function keyOf(name: string): string {
  return `bull:${QUEUE_NAME}:${name}`;
}

/** Where a job's rows go, as Arrow. BullMQ would copy a job's own result into its stream of events, and keep that. */
export function rowsKey(jobId: string): string {
  return keyOf(`rows:${jobId}`);
}
