import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import which from "which";
import { initWorkspace, newMethod } from "../../src/data/node/workspace/scaffold.js";
import { Workspace } from "../../src/data/node/workspace/workspace.js";
import { makeRun } from "../../src/data/run/run.js";
import { planSweep } from "../../src/data/sweep/plan.js";
import { inProcess } from "../../src/data/sweep/sweep.js";
import { folderWith, shell } from "../support/cli.js";

const actionlint = process.env.ACTIONLINT ?? which.sync("actionlint", { nothrow: true });

test.skipIf(!actionlint)("the workflows that init writes pass actionlint", () => {
  const folder = folderWith();
  initWorkspace(folder);
  const workflows = globSync(".github/workflows/*.yml", { cwd: folder });
  expect(workflows).toHaveLength(2);
  expect(execFileSync(actionlint!, workflows, { cwd: folder, encoding: "utf8" })).toBe("");
});

test("init names the site after its folder, and keeps a config or a home page of another name", () => {
  const top = folderWith({ "old/observablehq.config.js": "export default {}", "old/src/index.md": "# Mine" });
  initWorkspace(join(top, 'élan "lab"'));
  expect(readFileSync(join(top, 'élan "lab"/observablehq.config.ts'), "utf8")).toContain('title: "Élan lab",');
  initWorkspace(join(top, "old"));
  expect(
    ["observablehq.config.ts", "experiments/index.md"].filter((path) => existsSync(join(top, "old", path))),
  ).toEqual([]);
});

test("on a full disk, init and new leave nothing behind, and work once there is room", async () => {
  const folder = folderWith();
  for (const line of ["wrenchbench init", "wrenchbench new climb"]) {
    const before = readdirSync(folder, { recursive: false });
    const full = await shell(folder, `wrenchbench --version; ulimit -f 1; ${line}`);
    expect(full).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^error: cannot write .*: file too large\n$/),
    });
    expect(readdirSync(folder).filter((name) => name !== ".wrenchbench")).toEqual(before);
    expect(existsSync(join(folder, "experiments/climb"))).toBe(false);
    expect(await shell(folder, line)).toMatchObject({ status: 0, stderr: expect.not.stringContaining("kept") });
  }
});

test.each(["solver", "controller"] as const)("a new %s turns a ship to its bearing", async (kind) => {
  const folder = folderWith();
  newMethod(new Workspace(folder), kind, "mine");
  const [workspace, spec] = [new Workspace(folder), { grid: { [kind]: "mine", look: 90, seconds: 3 } }];
  const { probe, code } = await workspace.probe("hold", spec);
  const { table } = await makeRun(planSweep(probe, spec, workspace.catalog), workspace.origin(code), inProcess(probe));
  expect(table.get(0)!.toJSON()).toMatchObject({ error: null, alignTime: expect.any(Number) });
  expect(() => newMethod(workspace, kind, "Mine")).toThrow(`a ${kind} named "mine" exists`);
  expect(() => newMethod(workspace, kind, kind === "solver" ? "clipped" : "mixer")).toThrow("exists");
});
