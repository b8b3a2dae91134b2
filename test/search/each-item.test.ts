import { expect, test } from "vitest";
import { planSweep } from "../../src/data/sweep/plan.js";
import authority from "../../src/sim/ships/damage/authority.probe.js";
import margin from "../../src/sim/vehicles/margin.probe.js";
import { Catalog } from "../../src/data/catalog/catalog.js";
import { sweep, workspace } from "../support/study.js";

const sampling = { count: 60, sampler: "halton", seed: 1 } as const;

test("sampling draws whole numbers, angles and choices, for each item apart", async () => {
  const grid = {
    "ship.mounts[@each].pushes": "270..450",
    "ship.mounts[Th.L].pushes": 0,
    "ship.mounts[Th.CW].at.1": "9..15",
    "ship.mounts[@each].thruster": "Small Drive,Victoire",
  };
  const { rows } = await sweep({ probe: "authority", grid, sampling });
  const valuesOf = (name: string) => [...new Set(rows.map((row) => row[name]))].sort();
  expect([rows.length, valuesOf("error"), valuesOf("ship.mounts[Th.L].pushes")]).toEqual([60, [null], [0]]);
  expect(valuesOf("ship.mounts[Th.CW].at.1")).toEqual([10, 11, 12, 13, 14, 15, 9]);
  expect(valuesOf("ship.mounts[Th.R].thruster")).toEqual(["Small Drive", "Victoire"]);
  expect(valuesOf("ship.mounts[Th.R].pushes").every((angle) => Number(angle) >= 270 || Number(angle) <= 90)).toBe(true);
  expect(rows.some((row) => row["ship.mounts[Th.R].thruster"] !== row["ship.mounts[Th.L].thruster"])).toBe(true);
});

test("a sweep carries the parts that it names, and refuses one that does not exist", async () => {
  const { provenance } = await sweep({ probe: "authority", grid: { "ship.mounts[0].thruster": "Talaria" } });
  expect(provenance.files.map(({ name }) => name)).toContain("talaria");
  await expect(sweep({ probe: "authority", grid: { "ship.mounts[0].thruster": "Talaria,Talara" } })).rejects.toThrow(
    'did you mean "talaria"',
  );
  expect(planSweep(authority, { grid: { "ship.mounts[@each].quality": "0,1" } }, workspace.catalog).length).toBe(16);
});

test("128 variables can be drawn, with no two in step, and 129 cannot", () => {
  const text = `thrusters:\n${"  - { position: [1, 0, 0], direction: [1, 0, 0], force: [0, 1] }\n".repeat(43)}`;
  const catalog = new Catalog([{ folder: "vehicles", name: "many", path: "many.yaml", text }]);
  const grid = { vehicle: "many", trim: "none", "vehicle.thrusters[@each].position[@each]": "0..1" };
  expect(() => planSweep(margin, { grid, sampling }, catalog)).toThrow("there are 129 variables; the limit is 128");
  const plan = planSweep(margin, { grid: { ...grid, "vehicle.thrusters[0].position[0]": 1 }, sampling }, catalog);
  const centred = (k: number) =>
    Array.from({ length: 60 }, (_, i) => Number(plan.at(i)[`vehicle.thrusters[42].position[${k}]`]) - 0.5);
  const [a, b] = [centred(1), centred(2)];
  expect(Math.abs((12 * a.reduce((sum, value, i) => sum + value * b[i], 0)) / 60)).toBeLessThan(0.4);
});
