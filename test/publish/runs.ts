import { Catalog } from "../../src/data/catalog/catalog.js";
import { runSide } from "../../src/data/compare/side.js";
import { makeRun } from "../../src/data/run/run.js";
import { tracePoint } from "../../src/data/sweep/evaluate.js";
import { planSweep } from "../../src/data/sweep/plan.js";
import { inProcess } from "../../src/data/sweep/sweep.js";
import { storedPoints } from "../../src/data/verify/verify.js";
import { tracedRun } from "../../src/data/verify/verify-trace.js";
import { defineProbe } from "../../src/sim/probe/probe.js";

export const origin = {
  code: { hash: "", entry: "", files: { "workspace/line.ts": "1" }, packages: {}, sources: {} },
  revision: "unversioned",
  versions: { engine: "Node 20" },
};

/** y = gain·x, which a test can work out by hand. Its trace is gain·time, until `kink` adds 1 to it. */
export const line = defineProbe({
  name: "line",
  doc: "",
  params: {
    x: { type: "number", default: 1, label: "x" },
    gain: { type: "number", default: 2, label: "Gain" },
    mode: { type: "choice", options: ["slow", "Th.A+Th.B"], default: "slow", label: "Mode" },
    kink: { type: "number", default: 99, label: "Kink" },
  },
  columns: { y: { label: "y", unit: "m", digits: 1 }, late: { label: "Late", unit: "s", digits: 1 } },
  trace: { time: { label: "Time", unit: "s" }, y: { label: "y", unit: "m" } },
  run({ x, gain, kink }, trace) {
    if (x < 0) throw new Error("x is negative");
    for (let tick = 0; tick <= 10; tick++) trace?.({ time: tick / 10, y: (gain * tick) / 10 + (tick >= kink ? 1 : 0) });
    return { y: gain * x, late: gain * x > 100 ? null : 1 };
  },
});

export function runOf(grid, probe = line, cases?) {
  return makeRun(planSweep(probe, { grid, cases }, new Catalog([])), origin, inProcess(probe));
}

export async function sideOf(name, grid, cases?) {
  return runSide(name, await runOf(grid, line, cases));
}

export async function tracedOf(name, grid, probe = line) {
  const run = await runOf(grid);
  const points = storedPoints(run, probe);
  return tracedRun(name, run, (index) => tracePoint(probe, points.at(index), []));
}
