import { expect, test } from "vitest";
import { marginsOf } from "../../bench/peers/layout-margins.js";
import { Catalog } from "../../src/data/catalog/catalog.js";
import { rowsOf } from "../../src/data/run/table.js";
import { planSweep } from "../../src/data/sweep/plan.js";
import { inProcess, sweepBatches } from "../../src/data/sweep/sweep.js";
import { vehicleKind } from "../../src/sim/vehicles/file/vehicle-file.js";
import { workspace } from "../../test/support/study.js";
import { answerText, bestOf, fitOf, refitText } from "./findings.js";
import found from "./found.json" with { type: "json" };
import { COUNTS, LEAST_TURN } from "./problems.js";

const files = Object.entries(found).map(([name, text]) => ({
  folder: name.startsWith("planar") ? "vehicles" : "ships",
  name,
  path: `${name}.yaml`,
  text,
}));
const catalog = new Catalog([...workspace.catalog.files(), ...files]);

async function afterEachLoss(name: string, grid: Record<string, string>) {
  const { probe } = await workspace.probe(name);
  const rows = [];
  for await (const batch of sweepBatches(
    planSweep(probe, { grid: { ...grid, lost: "none,@each" } }, catalog),
    inProcess(probe),
  ))
    rows.push(...rowsOf(batch));
  return rows;
}

test("the layouts found need what theory says, and their margins agree with a separate formula", async () => {
  const bests = [];
  for (const count of COUNTS) {
    for (const survive of [false, true]) {
      const vehicle = `planar-${count}${survive ? "-survives" : ""}`;
      const best = bestOf(count, survive, await afterEachLoss("margin", { vehicle }));
      expect(best.margin > 0).toBe(count >= (survive ? 6 : 4));
      const units = catalog
        .read(vehicleKind, vehicle)
        .thrusters!.flatMap(({ position: p, direction: d }) => [p.x, p.y, d.x, d.y].map((v) => (v + 1) / 2));
      if (survive) expect(best.margin).toBeCloseTo(Math.min(...marginsOf(units)), 9);
      bests.push(best);
    }
  }
  expect(answerText(bests)).toContain("with 4 thrusters, and first survives any one loss with 6. Both are the fewest");
  expect(answerText(bests.filter(({ count }) => count !== 6))).toContain("with 7. Theory allows 4 and 6.");
});

test("each refit of the Longinus does what it was searched for", async () => {
  const names = ["longinus", "longinus-4", "longinus-6", "longinus-6-survives"];
  const fits = await Promise.all(names.map(async (ship) => fitOf(ship, 0, await afterEachLoss("authority", { ship }))));
  expect(fits.map(({ weakest }) => weakest > 0)).toEqual([false, true, true, true]);
  expect(fits.map(({ weakestAfterLoss }) => weakestAfterLoss > 0)).toEqual([false, false, false, true]);
  expect(Math.min(fits[1].turn, fits[2].turn, fits[3].turnAfterLoss)).toBeGreaterThanOrEqual(LEAST_TURN);
  expect(refitText(fits)).toContain("172.4\u00a0m/s² forward and 0.0\u00a0m/s² in its weakest direction");
});
