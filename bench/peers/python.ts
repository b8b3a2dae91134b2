import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import which from "which";
import type { Workload } from "../workloads.js";

export interface PythonResult {
  readonly name: string;
  /** Microseconds a solve, the call from Python included. */
  readonly micros: number;
  /** Microseconds by the peer's own clock, with neither the call nor its set-up. */
  readonly inside: number | null;
  readonly answers: number[];
}

export const PYTHON: string = process.env.PYTHON ?? "python3";

/** What DAQP and SciPy make of a workload: one result for each that the interpreter has, or `only` that one. */
export function pythonPeers({ problem: { A, lo, hi, ridge }, demands, warm }: Workload, only?: string): PythonResult[] {
  if (!which.sync(PYTHON, { nothrow: true })) return [];
  const input = JSON.stringify({ A: [...A], lo: [...lo], hi: [...hi], ridge, demands: [...demands], warm, only });
  const script = fileURLToPath(new URL("peers.py", import.meta.url));
  const env = { ...process.env, OMP_NUM_THREADS: "1" };
  return JSON.parse(
    execFileSync(PYTHON, [script], { input, env, encoding: "utf8", maxBuffer: Infinity }),
  ) as PythonResult[];
}
