/** A run holds what today's code gives, however its points were shared out. */
import { mkdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { defineProbe, shipParams, sweep } from "wrenchbench";
import { codeOf } from "../../src/data/node/bundle/bundle-probe.js";
import { namedRun } from "../../src/data/node/runs/named-runs.js";
import { RunStore } from "../../src/data/node/runs/run-store.js";
import { saveSweep } from "../../src/data/node/runs/save-sweep.js";
import { runnerCode } from "../../src/data/node/runs/sweep-key.js";
import { loadCarried } from "../../src/data/node/runs/verify-source.js";
import { Workspace } from "../../src/data/node/workspace/workspace.js";
import { withoutPackageFiles } from "../../src/data/run/code.js";
import { planSweep } from "../../src/data/sweep/plan.js";
import { inProcess } from "../../src/data/sweep/sweep.js";
import { folderWith } from "../support/cli.js";

const probeOf = (y: string, head = "") =>
  `${head}\nexport default { name: "mine", doc: "", params: { x: { type: "number", default: 0, label: "x" } },
    columns: { y: { label: "y" } }, run: ({ x }) => ({ y: ${y} }) };`;

test("the key of a cached sweep covers the readers of files, and their packages", async () => {
  const { files, packages } = await runnerCode();
  expect(Object.keys(files).filter((key) => /px4|read\/structured|sweep\/axis/.test(key)).length).toBeGreaterThan(2);
  expect(packages).toHaveProperty("apache-arrow");
});

test.each([
  ["the probe's file", "probes/mine.probe.ts", (version: string) => `../${version}/whole.ts`],
  ["a module that it imports", "lib/value.ts", (version: string) => `../${version}/value.ts`],
  ["a folder on the way", "lib", (version: string) => version],
])("when a link to %s is repointed, the new code runs and is carried", async (_, link, target) => {
  const versions = [1, 2].flatMap((n) => [
    [`v${n}/whole.ts`, probeOf(String(n))],
    [`v${n}/value.ts`, `export const value = ${n};`],
  ]);
  const importer = { "probes/mine.probe.ts": probeOf("value", 'import { value } from "../lib/value.js";') };
  const folder = folderWith({ ...Object.fromEntries(versions), ...importer });
  if (link !== "lib") mkdirSync(join(folder, "lib"));
  // A bundle is kept only once its files have stood for a while.
  const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 60_000);
  for (const n of [1, 2]) {
    rmSync(join(folder, link), { force: true });
    symlinkSync(target(`v${n}`), join(folder, link));
    const { probe, code } = await new Workspace(folder).probe("mine");
    const carried = await loadCarried(folderWith(), code);
    expect([probe.run({}), carried.probe.run({}), carried.code.hash]).toEqual([{ y: n }, { y: n }, code.hash]);
  }
  clock.mockRestore();
});

test.each([
  ["a number", (ship) => (ship.mass *= 2)],
  ["a list", (ship) => ship.actuators.reverse()],
  ["a typed array", (_, own) => own.numbers[0]++],
  ["a map", (_, own) => own.map.set("a", 2)],
])("a probe that changes %s in its input fails there, and spoils no later point", async (_, change) => {
  const kind = { noun: "thing", folder: "things", read: (data) => data };
  const probe = defineProbe({
    name: "edits",
    doc: "",
    params: {
      ship: shipParams.ship,
      own: { type: "file", kind, default: "one", label: "Own" },
      edits: { type: "flag", default: false, label: "Edits" },
    },
    columns: { seen: { label: "Seen", type: "text" } },
    run({ ship, own, edits }) {
      if (edits) change(ship, own);
      return { seen: [ship.mass, ship.actuators, own.numbers, own.map.get("a")].join() };
    },
  });
  const files = { one: { numbers: Float64Array.of(1), map: new Map([["a", 1]]) } };
  const [before] = await sweep(probe, {}, { files });
  const [edited, after] = await sweep(probe, { edits: [true, false] }, { files });
  expect(edited.error).toMatch(/^a probe may not change its ship or its own/);
  expect(after).toEqual(before);
});

test("a solver that remembers its last answer is noticed before its run is saved or cached", async () => {
  const solver = (name: string, state: string) => `import { defineSolver } from "wrenchbench";
    let last = 0;
    export default defineSolver({ name: "${name}", doc: "", solve({ b, lo, hi }, x) {
      ${state} last = 0.999 * last + 0.001 * Math.min(1, Math.abs(b[2]));
      x.forEach((_, j) => (x[j] = lo[j] + last * (hi[j] - lo[j])));
      return "heuristic";
    } });`;
  const folder = folderWith({
    "solvers/warm.solver.ts": solver("warm", ""),
    "solvers/cold.solver.ts": solver("cold", "last = 0;"),
    "catalog/sweeps/warm.yaml": "probe: hold\ngrid: { solver: warm, look: [30, 60], seconds: 0.2 }",
  });
  const workspace = new Workspace(folder);
  const save = async (name: string) => {
    const spec = { grid: { solver: `clipped,${name}`, look: "10:90:3", seconds: 0.2 } };
    const { probe, code } = await workspace.probe("hold", spec);
    const options = { name, replace: false, onResume() {}, async onSaved() {} };
    await saveSweep(workspace, planSweep(probe, spec, workspace.catalog), code, inProcess(probe), options);
  };
  await expect(save("warm")).rejects.toThrow(/cannot be reproduced: row \d gave .* Look in solvers\/warm.solver.ts/);
  await expect(namedRun(workspace, "warm")).rejects.toThrow("cannot be reproduced");
  await save("cold");
  expect(new RunStore(folder).names()).toEqual(["cold"]);
});

test("a package beside an installed Wrenchbench is a package, and not the author's source", () => {
  const root = join(
    folderWith({ "node_modules/zod/package.json": '{ "version": "4.0.0" }' }),
    "node_modules/wrenchbench",
  );
  const inputs = { "../zod/index.js": {}, "src/hold.probe.ts": {} };
  const code = codeOf(root, "entry", { inputs, outputs: { out: { inputs } } } as never, (key) => ({
    key,
    text: "",
    carried: true,
  }));
  expect([code.packages, Object.keys(code.sources)]).toEqual([{ zod: "4.0.0" }, ["src/hold.probe.ts"]]);

  const stored = { "workspace/../zod/index.js": "a", "workspace/solvers/mine.solver.ts": "b" };
  const opened = withoutPackageFiles({ ...code, entry: "wrenchbench/hold.probe.ts", files: stored, sources: stored });
  expect(opened.sources).toEqual({ "workspace/solvers/mine.solver.ts": "b" });
});
