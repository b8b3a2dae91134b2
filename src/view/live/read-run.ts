import { type LiveRun, liveRun } from "../../data/run/live-run.js";
import { decodeRun } from "../../data/run/run-file.js";

/** A run from its `.arrow` file, such as one that a reader drops. It is refused if it is not as it was saved. */
export function readRun({ name, bytes }: { name: string; bytes: Uint8Array }): LiveRun {
  return liveRun(name, decodeRun(name, bytes));
}
