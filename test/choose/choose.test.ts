import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { choiceOf } from "../../src/data/choose/choice.js";
import { type QuestionOptions, questionOf } from "../../src/data/choose/question.js";
import { rankCandidates } from "../../src/data/choose/rank.js";
import { sqlRequirement } from "../../src/data/choose/requirements.js";
import { runSide, type Side } from "../../src/data/compare/side.js";
import { Database } from "../../src/data/sql/database.js";
import { openDuckDb } from "../../src/data/node/sql/duckdb.js";
import { folderWith, rowsFrom, wrenchbench } from "../support/cli.js";
import { sweep } from "../support/study.js";
import { sideOf } from "./support.js";

const database = new Database(await openDuckDb());

async function choose(side: Side, options: Partial<QuestionOptions>, ...require: string[]) {
  const ask = (sql: string, name: string, table: never) => database.query(sql, new Map([[name, () => table]]));
  const requirements = await Promise.all(require.map((text) => sqlRequirement(side, text, ask as never)));
  return choiceOf(rankCandidates(side, questionOf(side, { by: "k", ...options }), requirements));
}

/** A row of `values` for each candidate k, and in it a value of y for each condition c. */
const tableOf = (values: (number | null | "throw")[][]) =>
  sideOf(
    ({ k, c }) => {
      if (values[k][c] === "throw") throw new Error("broke");
      return { y: values[k][c] };
    },
    { k: [...values.keys()], c: [...values[0].keys()] },
  );

test("one sweep and one choose give the fleet's table", async () => {
  const folder = folderWith();
  const fleet = "ship=longinus,djinni,longinus-x,centre-main,crab lost=none,@each physics=@all dt=1/25,1/50,1/60";
  await wrenchbench(folder, "sweep", "hold", ...fleet.split(" "), "moveX=1", "w=3,5,8,20", "--save", "fleet");
  const rows = await rowsFrom(folder, ..."choose fleet --by w --require worstError<2 --maximize gainRight".split(" "));
  expect(rows).toMatchObject([
    { w: 3, conditions: 174, met: 150, best: false },
    { w: 5, conditions: 174, met: 156, best: false },
    { w: 8, conditions: 174, met: 168, best: false, ruledOutBy: "ship=centre-main lost=Th.CCW" },
    { w: 20, conditions: 174, met: 174, best: true, ruledOutBy: null },
  ]);
  expect(1 - rows[3].mean / rows[0].mean).toBeCloseTo(0.03, 2);
  const none = await wrenchbench(
    folder,
    ..."choose fleet --by w --require worstError<0 --failures --format csv".split(" "),
  );
  expect([none.status, none.stdout.trim().split("\n").length]).toEqual([1, 1 + 4 * 174]);
});

test("the best agrees with a plain search, by the mean or the worst case, with or without failures allowed", async () => {
  const values = fc.array(fc.array(fc.integer({ min: 0, max: 9 }), { minLength: 4, maxLength: 4 }), { minLength: 1 });
  const property = fc.asyncProperty(values, fc.boolean(), fc.constantFrom(0, 1), async (rows, byWorst, allowed) => {
    const score = (ys: number[]) => (byWorst ? Math.max(...ys) : ys.reduce((a, b) => a + b));
    const passing = rows.filter((ys) => ys.filter((y) => y < 2).length <= allowed);
    const expected = passing.find((ys) => passing.every((other) => score(ys) <= score(other)));
    const options = { minimize: "y", rank: byWorst ? "worst" : "mean", allowFailing: allowed / 4 } as const;
    expect((await choose(await tableOf(rows), options, "y >= 2")).best?.k).toBe(expected && rows.indexOf(expected));
  });
  await fc.assert(property, { numRuns: 40 });
});

test('"never" and a failed point meet no requirement, and the nearest is named', async () => {
  const side = await tableOf([
    [1, null, null],
    [1, 1, "throw"],
  ]);
  const { rows, best, nearest, headline, notes } = await choose(side, { maximize: "y" }, "y < 2", "z IS NULL OR z = 0");
  expect(rows).toMatchObject([
    { met: 1, worst: null, ruledOutBy: "c=1; c=2" },
    { met: 2, worst: null, ruledOutBy: "c=2" },
  ]);
  expect([best, nearest?.k]).toEqual([undefined, 1]);
  expect(headline).toMatch(/^Nothing qualifies. The nearest is k=1/);
  expect(notes.join()).toContain("1 point failed");
});

test('an objective of "never" does not flatter a mean', async () => {
  const side = await tableOf([
    [1, null],
    [5, 5],
  ]);
  expect((await choose(side, { minimize: "y" })).best?.k).toBe(1);
});

test("it warns of a best on the edge, and of candidates tried in different conditions", async () => {
  const hill = (k: string) => sideOf(({ k }) => ({ y: -((k - 3) ** 2) }), { k });
  expect((await choose(await hill("1,2,3"), { maximize: "y" })).notes.join()).toContain("k=3 is the highest");
  expect((await choose(await hill("1,3,4"), { maximize: "y" })).notes).toEqual([]);
  const sampled = await sideOf(
    ({ k }) => ({ y: k }),
    { k: "0..1", c: "0..1" },
    { count: 5, sampler: "halton", seed: 1 },
  );
  expect((await choose(sampled, { maximize: "y" })).notes.join()).toContain("not all tried in the same conditions (c)");
});

test("with seeds, each mean has Student's interval, and ties are found from paired differences", async () => {
  // All share a wide swing. Candidate 1 is always 0.1 behind the best; candidate 2 is behind or ahead by turns.
  const behind = [() => 0, () => 0.1, (seed: number) => (seed % 2 ? 1 : -0.5)];
  const side = await sideOf(({ k, seed }) => ({ y: 10 * seed - behind[k](seed) }), { k: "0,1,2", seed: "1:4:4" });
  const { rows, notes } = await choose(side, { maximize: "y" });
  // 10, 20, 30, 40 have a standard error of √(125/3), and t for 3 degrees of freedom is 3.1824.
  expect(rows[0]).toMatchObject({ best: true, mean: 25, high: expect.closeTo(25 + 3.1824 * Math.sqrt(125 / 3), 2) });
  expect(rows.map(({ tied }) => tied)).toEqual([false, false, true]);
  expect(notes[0]).toContain("k=2 cannot be told from k=0");
});

test("two objectives give the Pareto front", async () => {
  const points = fc.array(fc.tuple(fc.nat(5), fc.nat(5)), { minLength: 1, maxLength: 12 });
  const property = fc.asyncProperty(points, async (all) => {
    const side = await sideOf(({ k }) => ({ y: all[k][0], z: all[k][1] }), { k: [...all.keys()] });
    const beaten = ([y, z]: number[]) => all.some(([a, b]) => a >= y && b <= z && (a > y || b < z));
    const { rows } = await choose(side, { maximize: "y", minimize: "z" });
    expect(rows.map(({ pareto }) => pareto)).toEqual(all.map((point) => !beaten(point)));
  });
  await fc.assert(property, { numRuns: 60 });
});

test("a number inside a file can be chosen, required and minimised, with or without quotes", async () => {
  const side = runSide("", await sweep({ probe: "response", grid: { "ship.mass": "1000,2000,3000" } }));
  const { best } = await choose(
    side,
    { by: "ship.mass", minimize: "ship.mass" },
    'ship.mass > 1000 AND "ship.mass" > 0',
  );
  expect(best?.["ship.mass"]).toBe(2000);
});

describe("a bad question gets one line", () => {
  test.each([
    [{}, "y <", "not a SQL condition"],
    [{}, "y <<", "not a SQL condition"],
    [{}, "", "not a SQL condition"],
    [{}, "speed < 2", 'unknown column "speed"'],
    [{}, "y + 1", "true or false"],
    [{}, "y < avg(y)", "aggregate"],
    [{ by: "q" }, "y < 2", 'unknown parameter "q"'],
    [{ maximize: "speed" }, "y < 2", 'unknown column "speed"'],
    [{ maximize: ["y", "z"], minimize: "k" }, "y < 2", "one or two objectives"],
  ])("%o %s", async (options, require, message) => {
    const error = await choose(await tableOf([[1]]), options, require).catch((thrown) => thrown);
    expect([error.name, error.message]).toEqual(["InputError", expect.stringContaining(message)]);
    expect(error.message).not.toContain("\n");
  });
});
