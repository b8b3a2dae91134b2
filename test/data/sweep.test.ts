import { Table, tableFromIPC } from "apache-arrow";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Catalog } from "../../src/data/catalog/catalog.js";
import { Workspace } from "../../src/data/node/workspace/workspace.js";
import { readCases } from "../../src/data/read/cases.js";
import { evaluate } from "../../src/data/sweep/evaluate.js";
import { planSweep } from "../../src/data/sweep/plan.js";
import type { SweepSpec } from "../../src/data/sweep/spec.js";
import { type Executor, inProcess, sweepBatches } from "../../src/data/sweep/sweep.js";
import { rowsOf } from "../../src/data/run/table.js";
import { defineProbe } from "../../src/sim/probe/probe.js";
import hold from "../../src/sim/ships/manoeuvre/hold.probe.js";
import { ROOT } from "../support/cli.js";

const { catalog } = new Workspace(ROOT);
const toy = defineProbe({
  name: "toy",
  doc: "",
  params: {
    x: { type: "number", default: 1, label: "x" },
    n: { type: "number", default: 0, integer: true, label: "n" },
    on: { type: "flag", default: false, label: "On" },
  },
  columns: { root: { label: "Root" }, word: { label: "Word", type: "text" } },
  run({ x, on }) {
    if (x === 13) throw new Error("unlucky");
    return { root: on ? null : Math.sqrt(x), word: `é${x}` };
  },
});

function points(spec: SweepSpec, probe: Parameters<typeof planSweep>[0] = hold) {
  const plan = planSweep(probe, spec, catalog);
  return Array.from({ length: plan.length }, (_, i) => plan.at(i));
}

async function swept(grid: SweepSpec["grid"], executor: Executor = inProcess(toy)) {
  const batches = [];
  for await (const batch of sweepBatches(planSweep(toy, { grid }, new Catalog([])), executor)) batches.push(batch);
  return rowsOf(new Table(batches));
}

describe("values", () => {
  test.each([
    ["3", [3]],
    ["1, 2,3", [1, 2, 3]],
    ["0.5:5:10", [0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4, 4.5, 5]],
    ["-0.3:0.3:7", [-0.3, -0.2, -0.1, 0, 0.1, 0.2, 0.3]],
    ["1e-9:3e-9:3,7", [1e-9, 2e-9, 3e-9, 7]],
    ["3:1:3", [3, 2, 1]],
    ["−0", [0]],
    ["1/60,-3/4", [1 / 60, -0.75]],
    ["0.01:100:5:log", [0.01, 0.1, 1, 10, 100]],
    ["0,16:1:5:LOG", [0, 16, 8, 4, 2, 1]],
    ["-1e-9:-1e9:3:log", [-1e-9, -1, -1e9]],
  ])("x=%s", (x, values) => expect(points({ grid: { x } }, toy).map((point) => point.x)).toEqual(values));

  test("names match in any letter case, and come out as the probe spells them", () => {
    const [point] = points({ grid: { SHIP: "Longinus", Controller: "MIXER", lost: "th.ccw + TH.L", movex: "1" } });
    expect(point).toMatchObject({ ship: "longinus", controller: "mixer", lost: "Th.L+Th.CCW", moveX: 1, w: 3 });
  });

  test("@each and @all expand for each ship", () => {
    const counts = (lost: string) =>
      ["longinus", "djinni"].map(
        (ship) =>
          new Set(
            points({ grid: { ship: "longinus,djinni", lost } })
              .filter((p) => p.ship === ship)
              .map((p) => p.lost),
          ).size,
      );
    expect(counts("@each")).toEqual([4, 8]);
    expect(counts("@all")).toEqual([16, 256]);
    expect(counts("none,@each")).toEqual([5, 9]);
    expect(counts("@pairs")).toEqual([6, 28]);
  });

  test("@all is every option of a choice, both values of a flag, and every catalog file", () => {
    expect(points({ grid: { physics: "@all" } }).map(({ physics }) => physics)).toEqual(hold.params.physics.options);
    expect(points({ grid: { on: "@ALL" } }, toy).map(({ on }) => on)).toEqual([false, true]);
    const ships = points({ grid: { ship: "@all" } }).map(({ ship }) => ship);
    expect(ships).toEqual(expect.arrayContaining(["longinus", "djinni", "longinus-x", "centre-main", "crab"]));
  });

  test("a log range of whole numbers is rounded, unless that would repeat a value", () => {
    expect(points({ grid: { n: "10:1000:5:log" } }, toy).map(({ n }) => n)).toEqual([10, 32, 100, 316, 1000]);
    expect(() => points({ grid: { n: "10:1:10:log" } }, toy)).toThrow("rounds to 1 twice");
  });

  test("a grid is the product of its lists, with the last varying fastest", () => {
    const list = fc.array(fc.integer({ min: -50, max: 50 }), { minLength: 1, maxLength: 6 });
    fc.assert(
      fc.property(list, list, (n, x) => {
        const expected = n.flatMap((a) => x.map((b) => [a, b]));
        expect(points({ grid: { n, x } }, toy).map((point) => [point.n, point.x])).toEqual(expected);
      }),
    );
  });

  test.each([
    [{ w: "-1" }, "w: expected a number from 0 to 1000, not -1"],
    [{ w: "NaN" }, 'not "NaN"'],
    [{ w: "1/0" }, "not 1/0"],
    [{ w: "0x10" }, 'not "0x10"'],
    [{ w: "1,,2" }, 'not ""'],
    [{ w: "1:2" }, "from:to:count"],
    [{ w: "1:2:0.5" }, "how many values"],
    [{ w: "1..2" }, "--sample"],
    [{ w: "0:10:5:log" }, "w: a log scale cannot reach or cross zero"],
    [{ look: "-1..1:log" }, "look: a log scale cannot reach or cross zero"],
    [{ look: "−1/2:1/2:3:log" }, "cannot reach or cross zero"],
    [{ w: "1:10:log" }, "from:to:count:log"],
    [{ w: "1..10:5" }, "low..high:log"],
    [{ dt: "0" }, "dt: expected"],
    [{ secnds: "1" }, 'did you mean "seconds"?'],
    [{ constructor: "1" }, "unknown hold parameter"],
    [{ w: "1", W: "2" }, "w is set twice"],
    [{ ship: "djini" }, 'unknown ship "djini"; did you mean "djinni"?'],
    [{ ship: "longinus,djinni", lost: "Bow" }, 'unknown thruster "Bow"'],
    [{ w: "0:1:1e12" }, "the limit is 10,000,000"],
  ])("%o is refused", (grid, message) => expect(() => points({ grid } as SweepSpec)).toThrow(message));
});

describe("cases", () => {
  const clean = [
    { case: "slow", w: 1.5, lost: "Th.L", moveX: 1 },
    { case: "fast", w: 3, lost: "none", moveX: 1 },
  ];
  test.each([
    ["cases.csv", "case,w,lost\nslow,1.5,Th.L\nfast,,\n"],
    ["cases.csv", "My cases\r\n\r\nLOST;Name;W\r\nth.l;slow;1,5\r\n;;\r\n;fast;3\r\n"],
    ["cases.csv", "case,w,Remarks,lost\nslow,1.5,try this,Th.L\nfast,3,,\n"],
    ["cases.yaml", "- { case: slow, W: 1.5, lost: Th.L }\n- { name: fast }\n"],
    ["cases.json", '{"format": 1, "cases": [{"case": "slow", "w": 1.5, "lost": "Th.L"}, {"case": "fast"}]}'],
  ])("%s: %j", (path, text) =>
    expect(points({ grid: { moveX: 1 }, cases: readCases(path, text, hold) })).toMatchObject(clean),
  );

  test("a parameter set by both a case and the grid is refused, with the case's name", () => {
    expect(() => points({ grid: { w: 1 }, cases: [{ name: "a", settings: { w: 2 } }] })).toThrow(
      'case "a": w is set both',
    );
  });

  test.each(["NaN", "n/a", "-"])("%s in a number's cell is refused, and not taken for the default", (cell) => {
    expect(() => readCases("c.csv", `case,w\na,1\nb,${cell}\n`, hold)).toThrow(/c.csv, line 3: w/);
  });

  test("a misspelt column is refused", () => {
    expect(() => readCases("c.csv", "case,w,secnds\na,1,2\n", hold)).toThrow(/c.csv.*did you mean "seconds"/);
  });
});

describe("sampling", () => {
  const draw = (sampler: "halton" | "random", count: number, seed = 1) =>
    points({ grid: { x: "0..1", n: "1..6" }, sampling: { count, sampler, seed } }, toy);

  test.each(["halton", "random"] as const)(
    "%s is seeded, covers its intervals, and extends a shorter draw",
    (sampler) => {
      const many = draw(sampler, 3000);
      expect(draw(sampler, 100)).toEqual(many.slice(0, 100));
      expect(draw(sampler, 100, 2)).not.toEqual(many.slice(0, 100));
      expect(new Set(many.map(({ n }) => n))).toEqual(new Set([1, 2, 3, 4, 5, 6]));
      // Four standard errors of the mean of a uniform variate.
      expect(Math.abs(many.reduce((sum, { x }) => sum + Number(x), 0) / 3000 - 0.5)).toBeLessThan(
        4 / Math.sqrt(12 * 3000),
      );
    },
  );

  test("a log interval gives each decade an equal share", () => {
    const drawn = points({ grid: { x: "0.01..100:log" }, sampling: { count: 64, sampler: "halton", seed: 1 } }, toy);
    const inDecade = (power: number) => drawn.filter(({ x }) => Math.floor(Math.log10(Number(x))) === power).length;
    expect([-2, -1, 0, 1].map(inDecade)).toEqual([16, 16, 16, 16]);
  });

  test("2^k of Halton's points put one in each of 2^k equal bins", () => {
    expect(new Set(draw("halton", 256).map(({ x }) => Math.floor(Number(x) * 256))).size).toBe(256);
  });
});

describe("running", () => {
  test("a point that throws or gives NaN is a row with its error, and the rest are kept", async () => {
    expect(await swept({ x: "4,13,-1,9" })).toEqual([
      { x: 4, n: 0, on: false, root: 2, word: "é4", error: null },
      { x: 13, n: 0, on: false, root: null, word: null, error: "unlucky" },
      { x: -1, n: 0, on: false, root: null, word: null, error: expect.stringContaining("root came out as NaN") },
      { x: 9, n: 0, on: false, root: 3, word: "é9", error: null },
    ]);
  });

  test("never is null, and not 0", async () => {
    expect((await swept({ x: 0, on: "no,yes" })).map(({ root }) => root)).toEqual([0, null]);
  });

  test("any mix of numbers, nulls and bad cells reads back in place, and a bad cell blanks its whole row", () => {
    const cell = fc.oneof(fc.double(), fc.constant(null));
    const readsBack = (pairs) => {
      const columns = { a: { label: "a" }, b: { label: "b" } };
      const probe = defineProbe({ ...toy, columns, run: ({ n }) => ({ a: pairs[n][0], b: pairs[n][1] }) });
      const points = { n: pairs.map((_, n) => n) };
      const task = { index: 0, length: pairs.length, first: { x: 1, n: 0, on: false }, points, files: [] };
      const expected = pairs.map((pair) =>
        pair.every((value) => value === null || Number.isFinite(value))
          ? [...pair.map((value) => (value === 0 ? 0 : value)), false]
          : [null, null, true],
      );
      const rows = rowsOf(tableFromIPC(evaluate(probe, task)));
      expect(rows.map(({ a, b, error }) => [a, b, error !== null])).toEqual(expected);
    };
    const pairs = fc.array(fc.tuple(cell, cell), { minLength: 1, maxLength: 40, size: "max" });
    fc.assert(fc.property(pairs, readsBack), { seed: 1, examples: [[[[1, NaN]]], [[[-0, null]]]] });
  });

  test("rows come in order, whichever chunk finishes first", async () => {
    const backwards: Executor = {
      width: 8,
      run: (task) => new Promise((resolve) => setTimeout(() => resolve(evaluate(toy, task)), 20 - 2 * task.index)),
    };
    expect((await swept({ n: "0:199:200" }, backwards)).map(({ n }) => n)).toEqual([...Array(200).keys()]);
  });

  test("a declaration that SQL could not tell apart is refused", () => {
    expect(() => defineProbe({ ...toy, columns: { X: { label: "" } }, run: () => ({ X: 1 }) })).toThrow('"X" is taken');
  });
});
