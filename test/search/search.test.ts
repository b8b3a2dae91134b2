import { tableFromIPC } from "apache-arrow";
import { describe, expect, test } from "vitest";
import { Catalog } from "../../src/data/catalog/catalog.js";
import { asker } from "../../src/data/node/sql/asker.js";
import { Digest } from "../../src/data/run/digest.js";
import { designWriter } from "../../src/data/search/design-text.js";
import { findingOf } from "../../src/data/search/finding.js";
import { type Journal, planSearch, type SearchOptions, searchSteps } from "../../src/data/search/search.js";
import { Strategy } from "../../src/data/search/strategy.js";
import type { Settings } from "../../src/data/sweep/spec.js";
import { inProcess } from "../../src/data/sweep/sweep.js";
import type { Probe } from "../../src/sim/probe/probe.js";
import authority from "../../src/sim/ships/damage/authority.probe.js";
import margin from "../../src/sim/vehicles/margin.probe.js";
import { workspace } from "../support/study.js";

const ask = asker();
const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);

async function search(probe: Probe, grid: Settings, options: SearchOptions, width = 1, whole = false) {
  const plan = await planSearch(probe, { grid }, options, new Catalog(workspace.catalog.files()), ask);
  const [states, digest] = [[], new Digest()] as const;
  const journal: Journal = async (_, run) => {
    const chunks = await run();
    for (const bytes of whole ? chunks : []) digest.add(tableFromIPC(bytes).batches[0]);
    return chunks;
  };
  for await (const state of searchSteps(plan, { ...inProcess(probe), width }, { journal, whole })) {
    (states as unknown[]).push(state);
  }
  const finding = findingOf(plan, states.at(-1)!);
  return { ...finding, digest: digest.finish(), text: () => designWriter(plan)(finding.values) };
}

/** A probe whose result `y` is a formula of its parameters, none of which has its default inside an interval. */
function formula(names: string, y: (values: Record<string, never>) => number | null, more: object = {}) {
  const params = Object.fromEntries(
    names.split(" ").map((name) => [name, { type: "number", default: 1e9, label: name, ...more }]),
  );
  return {
    name: "formula",
    doc: "",
    params,
    columns: { y: { label: "y" } },
    run: (values: never) => ({ y: y(values) }),
  } as never as Probe;
}

describe("standard functions reach their least value, 0", () => {
  test.each([
    ["sphere", 8, 5, 3000, (x: number[]) => sum(x.map((v) => (v - 1) ** 2))],
    ["ellipsoid", 6, 5, 5000, (x: number[]) => sum(x.map((v, i) => 1e6 ** (i / 5) * (v - 1) ** 2))],
    [
      "Rosenbrock",
      5,
      5,
      6000,
      (x: number[]) => sum(x.slice(1).map((v, i) => 100 * (v - x[i] ** 2) ** 2 + (1 - x[i]) ** 2)),
    ],
    ["Rastrigin", 3, 5.12, 12_000, (x: number[]) => sum(x.map((v) => v * v + 10 - 10 * Math.cos(2 * Math.PI * v)))],
    [
      "Ackley",
      5,
      30,
      6000,
      (x: number[]) =>
        20 +
        Math.E -
        20 * Math.exp(-0.2 * Math.sqrt(sum(x.map((v) => v * v)) / 5)) -
        Math.exp(sum(x.map((v) => Math.cos(2 * Math.PI * v))) / 5),
    ],
  ])("%s", (_, n, bound, budget, f) => {
    for (const seed of [1, 2, 3]) {
      const strategy = new Strategy(Array(n).fill({}), budget, seed);
      let least = Infinity;
      for (let tried = 0; tried < budget;) {
        const values = strategy.ask().map((units) => f(units.map((unit) => bound * (2 * unit - 1))));
        least = Math.min(least, ...values);
        strategy.tell(
          values.map((value) => [0, -value]),
          (tried += values.length),
        );
      }
      expect(least).toBeLessThan(1e-6);
    }
  });
});

test("a constrained optimum is found from a region where nothing qualifies", async () => {
  // The disc is 0.008 % of the square. The least of a + b on it is 10 − 0.1·√2.
  const require = "(a - 5)^2 + (b - 5)^2 <= 0.01";
  const { row } = await search(
    formula("a b", ({ a, b }) => a + b),
    { a: "-10..10", b: "-10..10" },
    { minimize: "y", require, budget: 700 },
  );
  expect(row.qualifies).toBe(true);
  expect(row.mean).toBeCloseTo(10 - 0.1 * Math.SQRT2, 3);
});

test("whole numbers reach their optimum, and no candidate is tried twice", async () => {
  const seen: string[] = [];
  const probe = formula(
    "a b c d",
    (v) => (seen.push(JSON.stringify(v)), (v.a - 37) ** 2 + (v.b + v.a - 20) ** 2 + (v.c - 50) ** 2 + Math.abs(v.d)),
    { integer: true },
  );
  const { values, tried } = await search(
    probe,
    { a: "-50..50", b: "-50..50", c: "-50..50", d: "-50..50" },
    { minimize: "y", budget: 800 },
  );
  expect(values).toEqual({ a: 37, b: -17, c: 50, d: 0 });
  expect([tried, new Set(seen).size, seen.length]).toEqual([800, 800, 800]);
});

test("an angle wraps, a list is survived, and a list that is named is chosen from", async () => {
  const probe = formula("a k c", ({ a, k, c }) => Math.cos(((a - 179.9) * Math.PI) / 180) - (k - c) ** 2, {
    unit: "°",
  });
  const { row } = await search(
    probe,
    { a: "-180..180", k: "1,2,3,9", c: "1,3" },
    { by: "k", maximize: "y", rank: "worst", budget: 400 },
  );
  expect(row).toMatchObject({ k: 2, conditions: 2 });
  expect(row.a).toBeCloseTo(179.9, 1);
});

test("a space that the budget covers is tried whole", async () => {
  const found = await search(
    authority,
    { ship: "longinus,djinni,crab", lost: "none,@each" },
    { by: "ship", maximize: "totalThrust" },
  );
  expect(found.row).toMatchObject({ ship: "djinni", conditions: 9, tried: 3, mean: 8 * 200_000 });
});

test("a search of a hull keeps to valid layouts, improves on its start, and does not depend on the workers", async () => {
  const grid = {
    "ship.mounts[@each].pushes": "-180..180",
    "ship.mounts[@each].at.1": "0..15",
    "ship.mounts[Th.L].thruster": "@all",
  };
  const options = {
    by: "ship.mounts[Th.L].thruster",
    maximize: "least(forward, aft)",
    require: "mass <= 2900",
    budget: 150,
  };
  const [one, other] = [
    await search(authority, grid, options, 1, true),
    await search(authority, grid, options, 12, true),
  ];
  expect(one.digest).toBe(other.digest);
  expect(one.row.mean).toBeGreaterThan(20);
  expect(one.notes[0]).toMatch(/^The starting values have 0/);
  expect(one.text()).toContain("mass: 2500 # kg, before anything is fitted");
  const again = new Catalog([
    ...workspace.catalog.files(),
    { folder: "ships", name: "best", path: "best", text: one.text() },
  ]);
  const { forward, aft } = authority.run({
    ...Object.fromEntries(Object.entries(authority.params).map(([name, param]) => [name, param.default])),
    lost: [],
    ship: again.read(authority.params.ship.kind, "best"),
  } as never);
  expect(Math.min(forward!, aft!)).toBe(one.row.mean);
});

test.each([
  ["a column", { maximize: "margin" }],
  ["a costly column", { minimize: "lacks", maximize: "margin" }],
  [
    "costly texts and a variable",
    { maximize: 'margin - "vehicle.body.mass"', require: ["kind = 'solid'", "weakestAxis <> 'mz'"] },
  ],
])("a search that makes only what its goal reads finds what one of whole rows does: %s", async (_, goal) => {
  const grid = { lost: "none,r1", "vehicle.body.mass": "-0.5..4", "vehicle.thrusters[@each].torqueRatio": "-0.2..0.2" };
  const options = { ...goal, allowFailing: 0.5, budget: 80 };
  const [part, whole] = [await search(margin, grid, options, 8), await search(margin, grid, options, 1, true)];
  expect(part.qualifies).toBe(true);
  expect(part.notes.join()).toContain("failed in every condition");
  for (const key of ["row", "headline", "notes", "sections"] as const) expect(part[key]).toEqual(whole[key]);
});

test.each([
  [{ lost: "none,@each" }, {}, "there is nothing to search"],
  [{ floor: "5..5" }, {}, "the interval 5..5 is empty"],
  [{ "ship.mounts[0].at.0": "1.2..1.8" }, {}, "it takes whole numbers"],
  [{ floor: "1..5" }, { maximize: "least(forward," }, "not a column, or a SQL expression"],
  [{ floor: "1..5" }, { maximize: [] }, "nothing to search for"],
  [{ floor: "1..5" }, { by: "lots" }, 'unknown list "lots"'],
  [
    { "ship.mounts[@each].at.0": "50..60" },
    {},
    "every one of 30 candidates failed; for example, mounts.0..at: .* off the hull",
  ],
  [{ "ship.mass[@each]": "1..2" }, {}, "@each needs a list"],
  [{ "ship.mounts[@each].pushes": "0..9", ship: "longinus,djinni" }, {}, "different items"],
])("%o %o gets one line", async (grid, options, message) => {
  await expect(search(authority, grid, { maximize: "forward", budget: 30, ...options })).rejects.toThrow(
    new RegExp(`^.*${message}.*$`),
  );
});
