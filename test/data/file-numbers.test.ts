import { expect, test } from "vitest";
import { Catalog } from "../../src/data/catalog/catalog.js";
import { makeRun } from "../../src/data/run/run.js";
import { decodeRun, encodeRun } from "../../src/data/run/run-file.js";
import { evaluate } from "../../src/data/sweep/evaluate.js";
import { planSweep } from "../../src/data/sweep/plan.js";
import { inProcess } from "../../src/data/sweep/sweep.js";
import { rowsOf } from "../../src/data/run/table.js";
import { rerun, storedPoints } from "../../src/data/verify/verify.js";
import { sweep as librarySweep } from "../../src/library/index.js";
import { defineProbe } from "../../src/sim/probe/probe.js";
import response from "../../src/sim/ships/manoeuvre/response.probe.js";
import { sweep, workspace } from "../support/study.js";

const column = async (name: string, grid: object, cases?) =>
  (await sweep({ probe: "response", grid: { ...grid }, cases })).rows.map((row) => row[name]);
const near = (...values: number[]) => values.map((value) => expect.closeTo(value, 9));

// The Longinus has two 250 kN mains, two 200 kN nose thrusters, and 400 kg of thrusters on its hull.
test("a number at the top of a file", async () => {
  expect(await column("scaleForward", { "SHIP.mass": "1600,4600" })).toEqual(near(250, 100));
});

test.each(["ship.mounts[0].thruster.thrust", "ship.mounts.0.thrust", "ship.mounts.th.l.Thruster.thrust"])(
  "%s changes that mount alone, though its thruster is a catalog part that another mount shares",
  async (path) => expect(await column("scaleForward", { [path]: "40000,330000" })).toEqual(near(100, 200)),
);

test("a number can stand for a word, fill a key that was left out, and be set in every item of a list", async () => {
  expect(await column("scaleForward", { "ship.mounts[Th.L].angle": 60 })).toEqual(near(375_000 / 2900));
  expect(await column("scaleRight", { "ship.mounts[*].quality": "0,1" })).toEqual(near(1e5 / 2900, 3e5 / 2900));
});

test("a case that leaves the number alone shows the file's own", async () => {
  const cases = [
    { name: "stock", settings: {} },
    { name: "heavy", settings: { "ship.mass": 9000 } },
  ];
  expect(await column("ship.mass", {}, cases)).toEqual([2500, 9000]);
});

test("a value that spoils the file fails its point, and the others are kept", async () => {
  expect(await column("error", { "ship.mounts[Th.L].at[0]": "0,1" })).toEqual([
    expect.stringMatching(/off the hull/),
    null,
  ]);
});

test.each([
  [{ "ship.mas": 1 }, 'did you mean "mass"?'],
  [{ "ship.mass": "-1,-2" }, "ship.mass=-1: mass: expected"],
  [{ "ship.mass.kg": 1 }, "2500 has no kg"],
  [{ "ship.mounts[4].quality": 1 }, "a position from 0 to 3, or one of Th.L, Th.R"],
  [{ "ship.thrust": 1 }, 'unknown key "thrust"'],
  [{ "ship.mounts[0].pushes": 1, "ship.mounts[Th.L].angle": 2 }, "sets the same number"],
  [{ "w.mass": 1 }, "unknown response parameter"],
])("%o is refused", (grid, message) => expect(() => planSweep(response, { grid }, workspace.catalog)).toThrow(message));

test("an anchor's other uses keep their value, and a key that the reader would ignore is refused", async () => {
  const kind = { noun: "pair", folder: "pairs", read: (data) => data.a.x - data.b.x };
  const params = { pair: { type: "file", kind, default: "p", label: "" } } as const;
  const probe = defineProbe({ name: "d", doc: "", params, columns: { d: { label: "" } }, run: (v) => ({ d: v.pair }) });
  const catalog = new Catalog([{ folder: "pairs", name: "p", path: "p.yaml", text: "a: &v { x: 1 }\nb: *v" }]);
  const run = await makeRun(planSweep(probe, { grid: { "pair.a.x": 5 } }, catalog), {} as never, inProcess(probe));
  expect(rowsOf(run.table)[0].d).toBe(4);
  expect(() => planSweep(probe, { grid: { "pair.a.y": 5 } }, catalog)).toThrow("has no such number");
});

test("a stored run verifies, on a worker that is given only JSON", async () => {
  const sampling = { count: 5, sampler: "halton", seed: 1 } as const;
  const grid = { "ship.mass": "2000..4000", "ship.mounts[2].thruster.thrust": "1e5,2e5", lost: "@each", moveX: 1 };
  const run = decodeRun("r", encodeRun(await sweep({ probe: "response", grid, sampling })));
  const worker = { width: 1, run: async (task) => evaluate(response, JSON.parse(JSON.stringify(task))) };
  expect(await rerun(run, storedPoints(run, response), worker)).toMatchObject({ identical: true, rows: 40 });
});

test("the library's sweep takes @all, and a stock ship's numbers", async () => {
  expect((await librarySweep(response, { ship: "@all" })).map(({ ship }) => ship)).toContain("crab");
  const [{ scaleForward }] = await librarySweep(response, { "ship.mass": 1600 } as never);
  expect(scaleForward).toBeCloseTo(250, 9);
});
