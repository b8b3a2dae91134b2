/** What each of a sweep's threads runs. */
import { workerData } from "node:worker_threads";
import type { Probe } from "../../../sim/probe/probe.js";
import { evaluate, type Task } from "../../sweep/evaluate.js";
import { forbidExit } from "./forbid-exit.js";

const { url } = workerData as { url: string };
const { default: probe } = (await import(url)) as { default: Probe };

export default function run(task: Task): Uint8Array {
  const allowExit = forbidExit();
  try {
    return evaluate(probe, task);
  } finally {
    // Node itself calls it to end a thread.
    allowExit();
  }
}
