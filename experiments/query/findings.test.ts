import { expect, test } from "vitest";
import { openDuckDb } from "../../src/data/node/sql/duckdb.js";
import { tableOfRows } from "../../src/data/run/table.js";
import { sweep } from "../../test/support/study.js";
import { columnGuide, firstRows, inventory, matching, openingQuery } from "./findings.js";

const run = (name, more = {}) => ({ name, saved: false, probe: "hold", rows: 1, ...more });

test("any table's name makes a query that DuckDB runs", async () => {
  const engine = await openDuckDb();
  for (const name of ["my_run", "select", "pivot_wider", "try_cast", 'a "b"; DROP TABLE my_run', "2nd"]) {
    await engine.create(name, tableOfRows([{ name }]));
    expect((await engine.query(firstRows(name))).rows).toEqual([{ name }]);
  }
});

test("the opening query reads only what the site has", () => {
  expect(openingQuery([run("a_b"), run("yaw_weight")], [])).toContain("gainRight");
  expect(openingQuery([run("yaw_weight", { saved: true })], [])).toBe("SELECT * FROM yaw_weight LIMIT 100");
  expect(openingQuery([], ["published_x"])).toBe("SELECT * FROM published_x LIMIT 100");
  expect(openingQuery([], [])).not.toContain("FROM");
});

test("the inventory counts what there is", () => {
  expect(inventory([run("a", { rows: 999 }), run("b")], ["c"])).toBe(
    "This site has 2 runs (1,000 rows in all) and 1 typed table.",
  );
  expect(inventory([], [])).toBe("This site has no tables.");
});

test("a search needs every word, in any letter case, and lists saved runs first", () => {
  const runs = [run("a", { doc: "A slow Turn." }), run("b", { doc: "A turn." }), run("turn", { saved: true })];
  expect(matching(runs, "").map(({ name }) => name)).toEqual(["turn", "a", "b"]);
  expect(matching(runs, " TURN slow").map(({ name }) => name)).toEqual(["a"]);
});

test("the guide tells settings from results", async () => {
  const guide = columnGuide(await sweep({ probe: "hold", grid: { seconds: 0.1 } }));
  expect(guide.find(({ name }) => name === "w").role).toBe("setting");
  expect(guide.find(({ name }) => name === "speed")).toMatchObject({
    role: "result",
    meaning: expect.stringContaining("(m/s)"),
  });
});
