import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { Catalog } from "../../src/data/catalog/catalog.js";
import { allChecks, type Check } from "../../src/data/catalog/check.js";
import { publishedKind } from "../../src/data/catalog/published.js";
import { rulingKind } from "../../src/data/catalog/ruling.js";
import { Workspace } from "../../src/data/node/workspace/workspace.js";
import { readStructured } from "../../src/data/read/structured.js";
import { mentioned } from "../../src/data/sql/sql.js";
import { sweepKind } from "../../src/data/sweep/sweep-file.js";
import { judge } from "../../src/data/catalog/verdict.js";
import { ROOT } from "../support/cli.js";

const only = (folder: string, text: string) => new Catalog([{ folder, name: "x", path: "x.yaml", text }]);
const fixture = (folder: string) =>
  only(folder, readFileSync(join(ROOT, `test/fixtures/formats/${folder}-1.yaml`), "utf8"));

describe("files", () => {
  test("format 1 of each kind opens", () => {
    expect(fixture("sweeps").read(sweepKind, "x")).toMatchObject({
      probe: "hold",
      grid: { w: "1..5" },
      cases: [{ name: "strafe", settings: { moveX: 1 } }],
      sampling: { count: 8, sampler: "random", seed: 2 },
    });
    expect(fixture("rulings").read(rulingKind, "x")).toMatchObject({
      state: "open",
      options: { A: "Yes", B: "No" },
      tables: [{ name: "one" }],
    });
    expect(fixture("published").read(publishedKind, "x").rows).toEqual([{ w: 3, gain: 10.7, note: null }]);
    expect(allChecks(fixture("checks")).map(({ kind, page }) => [kind, page])).toEqual([
      ["automatic", "x"],
      ["played", "fly"],
    ]);
  });

  test("every fault is listed with its line", () => {
    const text = "# A ruling\nTitle: T\nstate: opne\nsays: S\nsorce: me\nformat: 2\n";
    expect(() => only("rulings", text).read(rulingKind, "x")).toThrow(
      [
        "x.yaml:6: format: format 2 is newer than this version of Wrenchbench reads (1); upgrade Wrenchbench",
        'x.yaml:3: state: unknown state "opne"; did you mean "open"?',
        'x.yaml:5: sorce: unknown key "sorce"; did you mean "source"?',
      ].join("\n"),
    );
  });

  test.each(
    [
      ["", "the file is empty"],
      ["a: 1\na: 2", "x:2: not valid YAML or JSON"],
      ["a: 1\n---\nb: 2", "expected one document"],
      ["- a: 1\n\tb: 2", "not tabs"],
      ["```yaml\na: 1\nb: 2\n```", "fence"],
      ["[".repeat(40) + "]".repeat(40), "the limit is 32 levels"],
      ["[".repeat(20_000) + "]".repeat(20_000), "the limit is 32 levels"],
      ["a: &a [*a]", "the limit is 32 levels"],
      [" ".repeat(8_000_001), "too large"],
    ].map(([text, message]) => ({ text, message })),
  )("refused: $message", ({ text, message }) => {
    expect(() => readStructured("x", text, (data) => data)).toThrow(message);
  });

  test("each of our rulings has checks, and a page that exists", () => {
    const workspace = new Workspace(ROOT);
    const checks = allChecks(workspace.catalog);
    for (const id of workspace.catalog.names(rulingKind)) {
      expect(
        checks.some(({ source }) => source === id),
        id,
      ).toBe(true);
      expect(workspace.find(`experiments/${workspace.catalog.read(rulingKind, id).page}/index.md`), id).toHaveLength(1);
    }
    for (const { page, slug } of checks) expect(workspace.find(`experiments/${page}/index.md`), slug).toHaveLength(1);
  });
});

describe("verdicts", () => {
  const verdict = async (value: unknown, more: Partial<Check>) =>
    (await judge({ sql: "", ...more } as Check, async () => [{ value } as never])).result;

  test.each([
    [0.1 + 0.2, { atMost: 0.3 }, "pass"],
    [0.3001, { atMost: 0.3 }, "fail"],
    [2, { below: 2 }, "fail"],
    [2, { above: 1, below: 3 }, "pass"],
    [10.74, { equals: 10.7, tolerance: 0.05 }, "pass"],
    [10.76, { equals: 10.7, tolerance: 0.05 }, "fail"],
    [null, { atMost: 5 }, "fail"],
    [NaN, { equals: 0, tolerance: 1 }, "fail"],
    [Infinity, { atMost: 5 }, "fail"],
    [null, { equals: null }, "pass"],
    [0, { equals: null }, "fail"],
    ["complete", { equals: "complete" }, "pass"],
  ])("%s against %o is a %s", async (value, expectation, result) =>
    expect(await verdict(value, { expect: expectation })).toBe(result),
  );

  test("a known difference is no failure, but a broken query is", async () => {
    const known = { expect: { equals: 1 }, differs: "why" };
    expect([await verdict(2, known), await verdict(1, known)]).toEqual(["differs", "pass"]);
    expect(await judge(known as Check, async () => [])).toMatchObject({
      result: "fail",
      error: expect.stringContaining("0 values"),
    });
  });
});

test("a query names a table only by its whole name", () => {
  expect(mentioned('SELECT * FROM YAW_weight, "a ""b"""', ["yaw", "yaw_weight", 'a "b"', "weight"])).toEqual([
    "yaw_weight",
    'a "b"',
  ]);
});
