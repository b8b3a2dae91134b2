import { existsSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { split } from "shlex";
import { describe, expect, test } from "vitest";
import { Evidence } from "../../src/data/node/workspace/evidence.js";
import { allChecks } from "../../src/data/catalog/check.js";
import { initWorkspace, newStudy } from "../../src/data/node/workspace/scaffold.js";
import { Workspace } from "../../src/data/node/workspace/workspace.js";
import { folderWith, ROOT, wrenchbench } from "../support/cli.js";
import { codeBlocks } from "../support/docs.js";

test("the commands in the manual's page on reproducing do what it says", async () => {
  const blocks = codeBlocks("reproducing.md");
  const folder = folderWith({ "engine.csv": blocks.find(({ language }) => language === "csv").code });
  const results = [];
  const lines = blocks.flatMap(({ language, code }) => (language === "sh" ? code.trim().split("\n") : []));
  // `--base` needs a git repository, which its own tests set up.
  for (const line of lines.filter((line) => !line.includes("--base"))) {
    results.push(await wrenchbench(folder, ...split(line).slice(2)));
  }
  expect(results.map(({ status }) => status)).toEqual([0, 0, 0, 1, 1, 1, 1, 0, 0, 0]);
  const [, , verified, markdown, between, , traced, , , ported] = results.map(({ stdout }) => stdout);
  expect(verified).toMatch(/^identical: 4 rows/);
  expect(markdown).toMatch(/\| controller +\| mixer +\| allocator +\|[^]*\| Th\.CW +\| +never → 0\.\d\d \|/);
  expect(between).toContain("4 rows matched on lost: 4 past tolerance");
  expect(traced).toContain("the traces part at tick 1, 0.02 s");
  expect(ported).toContain("4 traces compared: all equal");

  const measured = ["compare", "allocator", "engine.csv", "--tolerance", "0.1"];
  const [some, all] = await Promise.all([
    wrenchbench(folder, ...measured),
    wrenchbench(folder, ...measured, "--require-all"),
  ]);
  expect(some.stdout).toContain("2 rows matched on lost: all within tolerance; 2 rows only in A");
  expect([some.status, all.status]).toEqual([0, 1]);
});

describe("a workspace", () => {
  test("keeps the files that it has, and finds Wrenchbench with no install", () => {
    const folder = folderWith({ "README.md": "mine" });
    expect(initWorkspace(folder).kept).toEqual(["README.md"]);
    expect(initWorkspace(folder).written).toEqual([]);
    expect(readFileSync(join(folder, "README.md"), "utf8")).toBe("mine");
    expect(realpathSync(join(folder, "node_modules/wrenchbench"))).toBe(realpathSync(ROOT));
  });

  test.each(["step-2", "order", "True"])("gets a probe named %s whose check passes", async (name) => {
    const folder = folderWith();
    newStudy(new Workspace(folder), name);
    const workspace = new Workspace(folder);
    const checks = allChecks(workspace.catalog).filter(({ page }) => page === name);
    const verdicts = await new Evidence(workspace, () => {}).verdicts(checks);
    expect([...verdicts.values()]).toMatchObject([{ result: "pass" }]);
  });

  test.each([
    ["My Próbe", "such as my-probe"],
    ["../escape", "such as escape"],
    ["2d", "starting with a letter"],
    ["Hold", 'a probe named "hold" exists'],
    ["compare", 'a page named "compare" exists'],
    ["kept_page", 'a page named "kept-page" exists'],
  ])("refuses the name %j, and writes nothing", (name, message) => {
    const folder = folderWith({ "experiments/kept-page.md": "mine" });
    expect(() => newStudy(new Workspace(folder), name)).toThrow(message);
    expect(existsSync(join(folder, "experiments", name, "sweeps.yaml"))).toBe(false);
  });
});
