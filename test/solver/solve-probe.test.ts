import fc from "fast-check";
import { expect, test } from "vitest";
import { ships } from "../../src/data/catalog/stock-ships.js";
import { mostToSave } from "../../src/sim/core/solver/certificate.js";
import probe from "../../src/sim/core/solver/solve.probe.js";
import { SOLVER_NAMES } from "../../src/sim/core/solver/solvers.js";
import { createStudy } from "../../src/sim/core/solver/study.js";
import { hold, valuesFor } from "../ship/fly.js";
import { exactOptimum } from "./exact.js";
import { randomProblem } from "./problems.js";

const solve = (given) => probe.run(valuesFor(probe, { demands: 200, ...given }));

test("the bound on what can be saved is never under the true excess, and closes at the optimum", () => {
  const holds = (seed, degenerate) => {
    const { problem, start } = randomProblem(seed, 3, 4, { ridge: 1e-3, degenerate });
    const x = start.map((value, j) => Math.min(Math.max(value, problem.lo[j]), problem.hi[j]));
    const exact = exactOptimum(problem);
    expect(mostToSave(problem, x) * (1 + 1e-12) + 1e-20).toBeGreaterThanOrEqual(exact.excess(x));
    expect(mostToSave(problem, Float64Array.from(exact.x))).toBeLessThan(1e-12);
  };
  fc.assert(fc.property(fc.nat(), fc.boolean(), holds));
});

test("a doubled Djinni has each column twice at half the size, and the same weighted demands", () => {
  const [single, doubled] = [1, 2].map((copies) => createStudy({ ship: ships.djinni, copies, demands: 500 }));
  doubled.problem.A.forEach((value, at) =>
    expect(2 * value).toBeCloseTo(single.problem.A[8 * (at >> 4) + (at % 8)], 14),
  );
  doubled.demands.forEach((value, at) => expect(value).toBeCloseTo(single.demands[at], 14));
  // Three stern thrusters against one at the bow, and a yaw weight of 3.
  const spans = [0, 1, 2].map((row) => single.demands.filter((_, at) => at % 3 === row).toSorted());
  expect(spans.flatMap((span) => [span[0], span.at(-1)])).toEqual(
    [-1, 1, -1 / 3, 1, -3, 3].map((end) => expect.closeTo(end, 0.8)),
  );
});

test.each(Object.keys(ships))("the active set is optimal on the %s, within the published figures", (ship) => {
  const { worstExcess, notOptimal, mostIterations } = solve({ ship, copies: 2 });
  expect(worstExcess).toBeLessThan(7e-15);
  expect(notOptimal).toBe(0);
  expect(mostIterations).toBeLessThanOrEqual(30);
});

test("both references find the same misses", () => {
  const given = { solver: "redistributed", demands: 40 };
  const [bound, gradient] = ["bound", "projected-gradient"].map((reference) => solve({ ...given, reference }));
  expect(bound.notOptimal).toBeGreaterThan(0);
  expect(gradient.notOptimal).toBe(bound.notOptimal);
  expect(gradient.worstExcess).toBeCloseTo(bound.worstExcess, 4);
});

test("direction-preserving allocation has no direction error", () => {
  expect(solve({ ship: "djinni", solver: "direction-preserving" }).meanAngle).toBeLessThan(1e-8);
});

test.each(SOLVER_NAMES)("%s flies every stock ship, damaged or dead, with no NaN", (solver) => {
  for (const ship of Object.values(ships)) {
    for (const lost of [[], [ship.actuators[1]], ship.actuators]) {
      const rows = [
        hold({ ship, lost, solver, moveX: 0.4, moveY: 0.7, look: 50 }),
        solve({ ship, lost, solver, demands: 20 }),
      ];
      expect(rows.flatMap(Object.values).filter((cell) => cell !== null && !Number.isFinite(cell))).toEqual([]);
    }
  }
});

test("too much work for the slow reference is refused at once", () => {
  expect(() => solve({ reference: "projected-gradient", demands: 20_000 })).toThrow(/at most 10000 for 4 columns/);
});
