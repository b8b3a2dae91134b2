/** The files of a study, and what each of our own checks must be able to do: fail. */
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { allChecks } from "../../src/data/catalog/check.js";
import { Database, typedSources } from "../../src/data/sql/database.js";
import { tableColumns } from "../../src/data/run/declaration.js";
import { openDuckDb } from "../../src/data/node/sql/duckdb.js";
import { Workspace } from "../../src/data/node/workspace/workspace.js";
import { mentioned } from "../../src/data/sql/sql.js";
import { planSweep } from "../../src/data/sweep/plan.js";
import { sweepKind } from "../../src/data/sweep/sweep-file.js";
import { tableOfRows } from "../../src/data/run/table.js";
import { judge } from "../../src/data/catalog/verdict.js";
import { folderWith, ROOT, rowsFrom, wrenchbench } from "../support/cli.js";

test("a study of format 1 opens whole, and its pinned check fails once the value moves", async () => {
  const folder = folderWith();
  const study = join(folder, "experiments/fixture");
  cpSync(join(ROOT, "test/fixtures/formats/study-1"), study, { recursive: true });
  const results = async (...more: string[]) =>
    (await rowsFrom(folder, "checks", "--page", "fixture", ...more)).map(({ result }) => result);
  expect(await results("--run")).toEqual(["pass", "differs"]);
  expect(await results()).toEqual(["pass", "differs"]);

  const sweeps = join(study, "sweeps.yaml");
  writeFileSync(sweeps, readFileSync(sweeps, "utf8").replace("strafe, moveX: 1", "strafe, moveX: 0.5"));
  const { status, stdout } = await wrenchbench(folder, "checks", "--page", "fixture", "--run");
  expect([status, stdout]).toEqual([1, expect.stringContaining("Our own value has moved from 10.7")]);
  expect(await results()).toEqual(["pass", "fail"]);
});

test("a study's faulty file stops only what needs it", () => {
  const { catalog } = new Workspace(folderWith({ "experiments/mine/sweeps.yaml": "a: [" }));
  expect(catalog.names({ folder: "ships" })).toContain("longinus");
  expect(() => catalog.names(sweepKind)).toThrow(/experiments.mine.sweeps.yaml:1: not valid YAML/);
});

describe("our own automatic checks", () => {
  const workspace = new Workspace(ROOT);
  const { catalog } = workspace;
  const checks = allChecks(catalog).filter(({ kind, retired }) => kind === "automatic" && !retired);
  const slugs = (list: typeof checks) => list.map(({ page, slug }) => `${page}: ${slug}`);

  test("each says what it tests", () => {
    expect(checks.length).toBeGreaterThan(0);
    expect(slugs(checks.filter(({ tests }) => !tests))).toEqual([]);
  });

  test("each that differs pins our own value to within 1 %", () => {
    const isPinned = ({ ours: { equals, tolerance = 0 } = {} }: (typeof checks)[number]) =>
      equals !== undefined && tolerance <= 0.01 * Math.abs(Number(equals) || 0);
    expect(slugs(checks.filter((check) => check.differs && !isPinned(check)))).toEqual([]);
  });

  test("each fails when the sweeps have no rows", async () => {
    const empty = (name: string) => async () => {
      const spec = catalog.read(sweepKind, name);
      const { probe } = planSweep((await workspace.probe(spec.probe, spec)).probe, spec, catalog);
      return tableOfRows([], tableColumns(probe, spec.cases !== undefined));
    };
    const sweeps = catalog.names(sweepKind);
    const sources = new Map([...typedSources(catalog), ...sweeps.map((name) => [name, empty(name)] as const)]);
    const database = new Database(await openDuckDb());
    const unfailing = [];
    for (const check of checks.filter(({ sql }) => mentioned(sql!, sweeps).length > 0)) {
      const { result, error } = await judge(check, async (sql) => (await database.query(sql, sources)).rows);
      expect(error ?? "its query", check.slug).toMatch(/^its query/);
      if (result !== "fail") unfailing.push(check);
    }
    expect(slugs(unfailing)).toEqual([]);
  });
});
