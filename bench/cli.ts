import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const BIN: string = fileURLToPath(new URL("../bin/wrenchbench.js", import.meta.url));
/** Loaded ahead of the command, to report the peak of the whole process, threads and all. */
const REPORT_PEAK = `data:text/javascript,process.on("exit", () => console.error("peak", process.resourceUsage().maxRSS))`;

/** Does some work in a new folder, which is then removed. */
export function inNewFolder<T>(work: (folder: string) => T): T {
  const folder = mkdtempSync(join(tmpdir(), "wrenchbench-"));
  try {
    return work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Runs Node, which must succeed. `seconds` is wall time, from its start to its exit. */
export function runNode(cwd: string, args: readonly string[]): { seconds: number; stderr: string } {
  // Node reads these certificates at its start, which would flatter every ratio to bare Node.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, {
    cwd,
    env,
    encoding: "utf8",
    stdio: ["ignore", "ignore", "pipe"],
  });
  if (status !== 0) throw new Error(`node ${args.join(" ")} failed: ${stderr}`);
  return { seconds: (performance.now() - start) / 1000, stderr };
}

/** The median time of each job, in seconds. They take turns, after one round that fills the caches. */
export function medianSeconds(rounds: number, jobs: readonly (() => { seconds: number })[]): number[] {
  const times = Array.from({ length: 1 + rounds }, () => jobs.map((job) => job().seconds)).slice(1);
  return jobs.map((_, j) => times.map((round) => round[j]).sort((a, b) => a - b)[rounds >> 1]);
}

export interface SavedSweep {
  readonly seconds: number;
  readonly peakMegabytes: number;
  readonly digest: string;
}

/** Saves a sweep through the CLI, as a user would. */
export function savedSweep(...words: string[]): SavedSweep {
  const args = ["--import", REPORT_PEAK, BIN, "sweep", ...words, "--save", "bench"];
  const { seconds, stderr } = inNewFolder((folder) => runNode(folder, args));
  const kibibytes = Math.max(...Array.from(stderr.matchAll(/^peak (\d+)$/gm), (match) => Number(match[1])));
  return { seconds, peakMegabytes: (kibibytes * 1024) / 1e6, digest: /digest (\w+)/.exec(stderr)?.[1] ?? stderr };
}
