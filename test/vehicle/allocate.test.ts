import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readDemands } from "../../src/data/read/demands.js";
import { allocationNotes } from "../../src/data/vehicles/notes.js";
import { allocationTable } from "../../src/data/vehicles/table.js";
import { SOLVER_NAMES } from "../../src/sim/core/solver/solvers.js";
import { allocateAll, RATE_LIMITED, SATURATED } from "../../src/sim/vehicles/allocate.js";
import { compareSolvers } from "../../src/sim/vehicles/compare.js";
import { changedVehicle } from "../../src/data/vehicles/request.js";
import { exactOptimum } from "../solver/exact.js";
import { allocateRows, stock, textOf, vehicleOf } from "./vehicles.js";

/** The optimum in exact arithmetic, for a demand and within the given bounds. */
function optimum({ B, weights, ridge, lo, hi }, demand) {
  const A = B.flatMap((row, i) => row.map((value) => value * weights[i]));
  const b = demand.map((value, i) => value * weights[i]);
  return { ...exactOptimum({ columns: lo.length, A, b, lo, hi, ridge }), size: b.reduce((sum, v) => sum + v * v, 0) };
}

// prettier-ignore
const HARD = {
  "a column of zeros": { B: [[1, 0, 2], [0, 0, 1], [1, 0, -1]], umin: -1, umax: 1 },
  "two columns equal to ten digits": { B: [[1, 1.0000000001, 0], [2, 2, 1], [3, 2.9999999998, -1]], umin: -1, umax: 1 },
  "column scales 1e13 apart": { B: [[1e7, 1e-6, 1], [2e7, -3e-6, 0], [0, 1e-6, 1]], umin: [-1e-7, -1e6, -1], umax: [1e-7, 1e6, 1] },
  "weights of 1e7 beside 1": { B: [[1, 1, 0, 2], [1, -1, 1, 0], [0, 1, 2, -1]], umin: -1, umax: 1, weights: [1e7, 1, 1] },
  "bounds that exclude zero": { B: [[1, 2, -1], [0, 1, 1]], umin: [0.5, -3, 1], umax: [2, -1, 1.5] },
  "unbounded sides": { B: [[1, -1, 0, 2], [0, 1, 1, 1], [1, 0, 1, 0]], umin: [null, 0, null, -1], umax: [null, null, 0.5, 1] },
  "a step that empties the free set": { B: [[1, 0], [0, 1], [1, 1]], umin: -0.25, umax: 0.25 },
  "small units": { B: [[1e-9, 2e-9, 0], [0, 1e-9, -1e-9]], umin: -1e9, umax: 1e9 },
  "rounding that lands just outside a bound": { B: [[0.1, 0.2, 0.7], [0.3, -0.1, 0.1]], umin: 0.1, umax: 0.1 + 0.2 },
};

describe.each([0, 1e-6])("with a ridge of %f, the optimum is reached within the bounds for", (ridge) => {
  test.each(Object.entries(HARD))("%s", (_, file) => {
    const vehicle = vehicleOf({ ...file, ridge });
    const part = fc.integer({ min: -40, max: 40 }).map((n) => n / 10);
    const corner = vehicle.B.map((row) => row.reduce((sum, v, j) => sum + v * Math.min(vehicle.hi[j], 1e9), 0));
    const examples = [[corner], [corner.map(() => 0)], [corner.map(() => 3)]];
    fc.assert(
      fc.property(fc.tuple(...vehicle.axes.map(() => part)), (demand) => {
        const [u] = allocateRows(vehicle, [demand]).rows;
        expect(u.every((value, j) => value >= vehicle.lo[j] && value <= vehicle.hi[j])).toBe(true);
        const { excess, size } = optimum(vehicle, demand);
        expect(excess(u)).toBeLessThan(1e-13 + 1e-28 * size);
      }),
      { numRuns: 20, examples },
    );
  });
});

test("with no ridge, the answer does not depend on the units", () => {
  const harv = changedVehicle(stock("harv"), { ridge: 0 });
  const [demand, unit] = [[0.3, -0.2, 0.2], (j) => 10 ** (j - 4)];
  const B = harv.B.map((row) => row.map((value, j) => (1e8 * value) / unit(j)));
  const [umin, umax] = [harv.lo, harv.hi].map((bounds) => bounds.map((bound, j) => bound * unit(j)));
  const other = allocateRows(vehicleOf({ B, umin, umax, ridge: 0 }), [demand.map((value) => value * 1e8)]);
  const { achieved } = allocateRows(harv, [demand]);
  achieved.forEach(([value], i) => expect(other.achieved[i][0] / 1e8).toBeCloseTo(value, 12));
});

test.each([0, 1e-6])("the hexarotor without rotors 0 and 1 keeps every rotor under 0.01, at ridge %f", (ridge) => {
  const hexa = changedVehicle(stock("px4-hexa"), { lost: ["rotor 0", "rotor 1"], ridge });
  const demand = [0.01, 0.024, 0, -0.001];
  const [u] = allocateRows(hexa, [demand]).rows;
  expect(Math.max(...u)).toBeLessThan(0.01);
  optimum(hexa, demand).x.forEach((best, j) => expect(u[j]).toBeCloseTo(best, 12));
});

test("a lost actuator is at exactly zero, even if its limits exclude zero, and a stuck one is worked around", () => {
  const vehicle = vehicleOf({ B: [[1, 1, 1]], umin: [0.5, -2, -2], umax: 2, ridge: 0 });
  const hurt = changedVehicle(vehicle, { lost: ["u0"], stuck: { u1: 1.5 } });
  for (const solver of SOLVER_NAMES) {
    const [[lost, stuck, free]] = allocateRows(hurt, [[1]], { solver }).rows;
    expect([lost, stuck]).toEqual([0, 1.5]);
    expect(free).toBeCloseTo(-0.5, 9);
  }
});

describe("rate limits", () => {
  const ramp = vehicleOf({ B: [[1]], umin: -1, umax: 0.6, rateMin: -5, rateMax: 2.5, dt: 0.1, ridge: 0 });

  test("make a ramp of a step, and are told apart from saturation", () => {
    const { rows, held, met } = allocateRows(ramp, [[1], [1], [1], [0], [0]], { rateLimited: true });
    rows.forEach(([u], k) => expect(u).toBeCloseTo([0.25, 0.5, 0.6, 0.1, 0][k], 12));
    expect([...held[0]]).toEqual([RATE_LIMITED, RATE_LIMITED, SATURATED, RATE_LIMITED, 0]);
    expect([...met]).toEqual([0, 0, 0, 0, 1]);
  });

  const admire = stock("admire");
  const { series } = readDemands("d.csv", textOf("examples/admire-demands.csv"), admire);

  test.each(SOLVER_NAMES)("hold through ADMIRE's 501 demands under %s", (solver) => {
    const { commands } = allocateAll(admire, series, { solver, rateLimited: true });
    commands.forEach((values, j) => {
      const moves = Array.from(values, (value, k) => Math.abs(value - (values[k - 1] ?? 0)));
      expect(values).toHaveLength(501);
      expect(Math.max(...moves)).toBeLessThanOrEqual(admire.rates.hi[j] * 0.02 + 1e-15);
      expect(values.every((value) => value >= admire.lo[j] && value <= admire.hi[j])).toBe(true);
    });
  });

  test("leave each of ADMIRE's steps at the optimum that was open to it", () => {
    const { commands } = allocateAll(admire, series, { solver: "active-set", rateLimited: true });
    for (let k = 1; k < 501; k += 10) {
      const lo = commands.map((u, j) => Math.max(admire.lo[j], u[k - 1] + admire.rates.lo[j] * 0.02));
      const hi = commands.map((u, j) => Math.min(admire.hi[j], u[k - 1] + admire.rates.hi[j] * 0.02));
      const { x } = optimum(
        { ...admire, ridge: 1e-6, lo, hi },
        series.map((values) => values[k]),
      );
      x.forEach((best, j) => expect(commands[j][k]).toBeCloseTo(best, 8));
    }
  });
});

test("the comparison finds the clipped inverse short where the optimum is not", () => {
  // The inverse asks (0.56, 1.12) for 2.8, and clipping leaves 2.56.
  const vehicle = vehicleOf({ B: [[1, 2]], umin: -1, umax: 1, ridge: 0 });
  const rows = compareSolvers(vehicle, [Float64Array.of(1, 2.8)], { rateLimited: false });
  expect(rows[0]).toMatchObject({ solver: "active-set", unmet: 0, notOptimal: 0 });
  expect(rows[2]).toMatchObject({
    solver: "clipped",
    unmet: 1,
    notOptimal: 1,
    worstShortfall: expect.closeTo(0.24, 12),
  });
});

test("an actuator keeps its name in the table, and the ridge is named when it is what holds a demand back", () => {
  const vehicle = vehicleOf({ B: [[1e-3, 0]], actuators: ["met", "__proto__"], umin: -1, umax: 1, ridge: 1e-6 });
  const found = allocateRows(vehicle, [[1e-4]]);
  const { columns, cells } = allocationTable(vehicle, found);
  expect(Object.keys(columns)).toEqual([
    "met",
    "__proto__",
    "achieved_a0",
    "shortfall_a0",
    "met_",
    "saturated",
    "demand_a0",
  ]);
  expect(cells.get("met")[0]).toBeCloseTo(0.05, 12);
  expect(allocationNotes(vehicle, found, "active-set").at(-1)).toMatch(/no actuator at a limit: the ridge of 0.000001/);
});
