import { Catalog } from "../../src/data/catalog/catalog.js";
import { runSide } from "../../src/data/compare/side.js";
import { makeRun } from "../../src/data/run/run.js";
import { planSweep } from "../../src/data/sweep/plan.js";
import type { Sampling, Settings } from "../../src/data/sweep/spec.js";
import { inProcess } from "../../src/data/sweep/sweep.js";
import type { Probe } from "../../src/sim/probe/probe.js";

const origin = { code: { hash: "", entry: "", files: {}, packages: {}, sources: {} }, revision: "", versions: {} };

/** A run of a formula. It has a number parameter for each key of `grid`, and the results `y` and `z`. */
export function runOf(formula: (values: Record<string, number>) => object, grid: Settings, sampling?: Sampling) {
  const probe = {
    name: "formula",
    doc: "",
    params: Object.fromEntries(Object.keys(grid).map((name) => [name, { type: "number", default: 0, label: name }])),
    columns: { y: { label: "y" }, z: { label: "z" } },
    run: (values: Record<string, number>) => ({ z: 0, ...formula(values) }),
  } as never as Probe;
  return makeRun(planSweep(probe, { grid, sampling }, new Catalog([])), origin, inProcess(probe));
}

export const sideOf = async (...given: Parameters<typeof runOf>) => runSide("run", await runOf(...given));
