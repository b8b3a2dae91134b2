import { describe, expect, test } from "vitest";
import { allocate, readVehicle } from "../../src/library/index.js";
import { Px4Allocator } from "../../src/sim/vehicles/px4/allocator.js";
import { Mixer } from "../../src/sim/vehicles/px4/desaturation.js";
import { mixOf } from "../../src/sim/vehicles/px4/mix.js";
import { pseudoInverse } from "../../src/sim/vehicles/px4/pseudo-inverse.js";
import saturation from "../../src/sim/vehicles/px4/saturation.probe.js";
import { flyStation, fromKeys, multirotor, runProbe, stock } from "../vehicle/vehicles.js";

const near = (values, digits = 9) => values.map((value) => expect.closeTo(value, digits));
const forces = (vehicle, demand, options) => {
  const { columns } = allocate(vehicle, demand, { allocator: "px4", ...options });
  return vehicle.actuators.map((name) => columns[name][0]);
};
let seed = 1;
const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;

// From PX4's ControlAllocationSequentialDesaturationTest: roll, pitch, yaw and thrust z, then each airmode's outputs.
// prettier-ignore
const PUBLISHED = [
  [[-0.05, 0, 0, 0], [0, 0, 0, 0], [0.025, 0.025, 0, 0], [0.025, 0.025, 0, 0]],
  [[0.05, 0.05, -0.025, 0], [0, 0, 0, 0], [0.01875, 0.00625, 0.01875, 0.05625], [0.0125, 0, 0.0125, 0.05]],
  [[0.2, 0.05, 0.09, -1], [0.9225, 0.8525, 0.9975, 0.9775], [0.9225, 0.8525, 0.9975, 0.9775], [0.925, 0.855, 1, 0.98]],
  [[1, 0, 0, -0.1], [0, 0, 0.2, 0.2], [0, 0, 0.5, 0.5], [0, 0, 0.5, 0.5]],
  [[0, 0, 1, -1], [1, 0.7, 1, 0.7], [1, 0.7, 1, 0.7], [1, 0.5, 1, 0.5]],
  [[1, 1, -1, -0.45], [0.1, 0.1, 0, 1], [0.2, 0, 0.2, 1], [0, 0, 0, 1]],
  [[-1, 0.9, -0.9, -0.9], [0.95, 0.6, 0, 0.55], [0.95, 0.6, 0, 0.55], [1, 1, 0.05, 0.95]],
];
const square = fromKeys({
  thrusters: [
    [1, 1, 1],
    [-1, 1, -1],
    [-1, -1, 1],
    [1, -1, -1],
  ].map(([x, y, spin]) => ({ position: [x, y, 0], direction: [0, 0, -1], force: [0, 1], torqueRatio: spin })),
});

describe.each([0, 1, 2])("airmode %i", (airmode) => {
  test.each(PUBLISHED)("gives PX4's own figures for %j", ([roll, pitch, yaw, thrust], ...expected) => {
    // Those tests scale the thrust and not the torques.
    const { columns, scales } = mixOf(square);
    const unscaled = columns.map((column, axis) => column.map((entry) => entry * (axis < 3 ? 1 : scales[axis])));
    const outputs = new Mixer(unscaled, [0, 0, 0, 0]).mix([0, 0, thrust, roll, pitch, yaw], airmode);
    expect([...outputs]).toEqual(near(expected[airmode]));
    const inNewtons = { mx: roll, my: pitch, mz: yaw, fz: 4 * thrust };
    expect(forces(square, inNewtons, { airmode })).toEqual(near(expected[airmode]));
  });
});

test("a square quadrotor's rows are (±0.7071, ±0.7071, ±1, −1), at any size", () => {
  for (const [mass, arm] of [
    [0.03, 0.04],
    [1.5, 0.25],
    [900, 3],
  ]) {
    const [, , thrust, roll, pitch, yaw] = mixOf(fromKeys(multirotor({ mass, arm }))).columns;
    const sizes = [roll, pitch, yaw].map((column) => column.map(Math.abs));
    expect([...sizes, thrust]).toEqual(
      [Math.SQRT1_2, Math.SQRT1_2, 1, -1].map((size) => near([size, size, size, size])),
    );
  }
});

test("the pseudo-inverse meets Penrose's conditions, at full rank and below it", () => {
  const times = (a, b) => a.map((row) => b[0].map((_, j) => row.reduce((sum, entry, k) => sum + entry * b[k][j], 0)));
  const turned = (a) => a[0].map((_, j) => a.map((row) => row[j]));
  const matrix = (rows, columns) =>
    Array.from({ length: rows }, () => Array.from({ length: columns }, (_, j) => random() - 0.5 + (j === 0 ? 1 : 0)));
  for (const [rank, columns] of [
    [1, 3],
    [3, 4],
    [4, 8],
    [6, 12],
  ]) {
    const A = times(matrix(6, rank), matrix(rank, columns));
    const P = turned(pseudoInverse(A));
    const [AP, PA] = [times(A, P), times(P, A)];
    for (const [left, right] of [
      [times(AP, A), A],
      [times(PA, P), P],
      [AP, turned(AP)],
      [PA, turned(PA)],
    ])
      expect(left.flat()).toEqual(near(right.flat(), 7));
  }
});

describe("a failed rotor", () => {
  const octo = fromKeys(multirotor({ count: 8 }));
  const hover = { fz: -12 };

  test("is never told to the allocator in mode 0, and is mixed round in mode 1", () => {
    expect(forces(octo, hover, { lost: "t1" })).toEqual(near([0, 1.5, 1.5, 1.5, 1.5, 1.5, 1.5, 1.5]));
    const { columns } = allocate(octo, hover, { allocator: "px4", lost: "t1", failureMode: 1 });
    expect(["t1", "achieved_fz", "achieved_mx", "achieved_mz"].map((name) => columns[name][0])).toEqual(
      near([0, -12, 0, 0]),
    );
  });

  test("is handled only if it is the first, and comes alone", () => {
    const without = (...lost) => ({ ...octo, hi: octo.hi.map((most, j) => (lost.includes(j) ? 0 : most)) });
    const after = (...stages) => {
      const allocator = new Px4Allocator(octo, { failureMode: 1 });
      for (allocator.vehicle of stages) allocator.allocate(octo.axes.map((axis) => hover[axis] ?? 0));
      return [...allocator.commands];
    };
    expect(after(without(0, 3))).toEqual(near([0, 1.5, 1.5, 0, 1.5, 1.5, 1.5, 1.5]));
    expect(after(without(0), without(0, 3))).toEqual(after(without(0)).with(3, 0));
  });

  test("that is only worn gets the same command, and gives less", () => {
    const { columns } = allocate(octo, hover, { allocator: "px4", wear: "t1:0.5", failureMode: 1 });
    expect(columns.achieved_fz[0]).toBeCloseTo(-11.25, 9);
  });

  test("costs an octorotor less drift when PX4 is told", () => {
    const fly = (failureMode) =>
      flyStation(stock("octorotor"), { allocator: "px4", fail: ["r1"], failureMode, seconds: 6 });
    expect(fly("1").worstDrift).toBeLessThan(fly("0").worstDrift / 2);
  });
});

test("a PX4 file's own settings are the defaults", () => {
  const rotors = square.thrusters.flatMap(({ position: { x, y }, torqueRatio }, n) =>
    Object.entries({ PX: x, PY: y, KM: torqueRatio, CT: 1 }).map(([key, value]) => `CA_ROTOR${n}_${key},${value}`),
  );
  const withLine = (line) => readVehicle(["CA_ROTOR_COUNT,4", ...rotors, line].join("\n"), "a.params");
  const demand = { mx: 1, fz: -0.4 };
  expect(forces(withLine(""), demand)).toEqual(near([0, 0, 0.2, 0.2]));
  expect(forces(withLine("MC_AIRMODE,1"), demand)).toEqual(near([0, 0, 0.5, 0.5]));
  expect(forces(withLine("MC_AIRMODE,1"), demand, { airmode: 0 })).toEqual(near([0, 0, 0.2, 0.2]));
  expect(forces(withLine("CA_METHOD,0"), demand)).toEqual(near([0, 0, 0.35, 0.35]));
});

test("a matrix may use PX4's names for its axes, and count lift as positive", () => {
  const hexa = stock("px4-hexa");
  const up = fromKeys({
    axes: ["roll", "pitch", "yaw", "thrust"],
    B: hexa.B.with(3, hexa.B[3].map(Math.abs)),
    umin: 0,
    umax: 1,
  });
  expect(forces(up, [9, 2, 0.3, 3])).toEqual(near(forces(hexa, [9, 2, 0.3, -3])));
  expect(allocate(hexa, [1, 1, 0.1, -20], { allocator: "px4" }).columns.met[0]).toBe(true);
});

test.each(["harv", "supply-vessel", "atmos"])("%s is refused as no multirotor", (name) =>
  expect(() => mixOf(stock(name))).toThrow(/modelled for a multirotor/),
);

test("the exact allocator is never further in roll and pitch, and on a quadrotor meets nothing that airmode 2 misses", () => {
  for (let k = 0; k < 150; k++) {
    const count = [4, 6, 8][k % 3];
    const demand = { throttle: random(), tilt: random(), bearing: 360 * random(), yaw: random() - 0.5 };
    const row = runProbe(saturation, {
      vehicle: fromKeys(multirotor({ count })),
      airmode: String((k % 4) % 3),
      ...demand,
    });
    expect(row.exactTilt).toBeLessThan(row.px4Tilt + 1e-3);
    if (count === 4 && k % 4 === 2) expect(row.verdict).not.toBe("only exact meets it");
  }
});

test("with airmode off, PX4 cuts the lift for a roll that the yaw would have made room for", () => {
  // Before yaw, one rotor is asked for 0.8 + 0.3, and a yaw of 0.15 one way takes that back to 0.95.
  const verdicts = (airmode) =>
    [0.15, -0.15].map(
      (yaw) => runProbe(saturation, { vehicle: square, airmode, throttle: 0.8, tilt: 0.3, bearing: 45, yaw }).verdict,
    );
  expect(verdicts("0")).toContain("only exact meets it");
  expect(verdicts("2")).toContain("both meet it");
});
