import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { attainable, attainableSections } from "../../src/library/index.js";
import margin from "../../src/sim/vehicles/margin.probe.js";
import { allocateRows, fromKeys, multirotor, runProbe, stock } from "./vehicles.js";

const marginOf = (vehicle, values = {}) => runProbe(margin, { vehicle, ...values });
const hexarotor = stock("hexarotor");

test("the hexarotor has the published margins, and some again once its heading is given up", () => {
  expect(marginOf(hexarotor).margin).toBeCloseTo(1.4861, 4);
  for (const rotor of hexarotor.actuators)
    expect(marginOf(hexarotor, { lost: [rotor] })).toMatchObject({ margin: 0, kind: "solid" });
  expect(marginOf(hexarotor, { lost: ["r1"], ignore: ["mz"] }).margin).toBeGreaterThan(0);
  expect(marginOf(hexarotor, { lost: ["r1", "r2"] }).margin).toBeLessThan(0);
});

test("each column is the same when it alone is wanted", () => {
  for (const lost of [[], ["r1"], ["r1", "r2"]]) {
    const values = { vehicle: hexarotor, lost, wear: "none", stuck: "none", trim: "auto", ignore: [] };
    for (const [name, cell] of Object.entries(margin.run(values))) {
      expect(margin.run(values, undefined, [name])[name], name).toBe(cell);
    }
  }
});

test("a box has the margin of its nearest side, by the weights and about the trim", () => {
  const box = fromKeys({
    axes: ["x", "y"],
    B: [
      [1, 0],
      [0, 1],
    ],
    umin: [-1, -4],
    umax: [2, 4],
    weights: [3, 1],
  });
  expect(marginOf(box)).toMatchObject({ margin: 3, weakest: "x:-1", weakestAxis: "-x" });
  expect(marginOf(box, { trim: "x:0.5+y:3" })).toMatchObject({ margin: 1, weakestAxis: "y" });
  expect(marginOf(box, { trim: "y:-6" })).toMatchObject({ margin: -2, weakestAxis: "-y" });
  expect(marginOf(box, { lost: ["u2"] })).toMatchObject({ margin: 0, kind: "flat" });
  expect(marginOf(fromKeys({ B: [[1]], umin: null, umax: null })).margin).toBe(null);
});

test("the default trim cancels weight and buoyancy, and is never guessed", () => {
  const { thrusters } = stock("bluerov2-heavy");
  const keys = thrusters.map(({ position: p, direction: d, force }) => ({
    position: [p.x, p.y, p.z],
    direction: [d.x, d.y, d.z],
    force,
  }));
  const body = { mass: 10, gravity: 10, buoyancy: 80, centreOfBuoyancy: [0.1, 0.05, -0.2] };
  // Buoyancy ahead and to the right pitches the nose up and rolls to the left.
  expect(attainable(fromKeys({ body, thrusters: keys })).reach.map(({ trim }) => trim)).toEqual([0, 0, -20, 4, -8, 0]);
  expect(() => marginOf(stock("px4-hexa"))).toThrow(/no body/);
});

test("an azimuth thruster's margin is its radius, and four of them are counted on six axes", () => {
  const pod = { position: [0, 0, 0], azimuth: true, force: 100 };
  expect(marginOf(fromKeys({ axes: ["fx", "fy"], thrusters: [pod] })).margin).toBeCloseTo(
    100 * Math.cos(Math.PI / 32),
    9,
  );
  const tilting = [
    [1, 0, 0],
    [0, 1, 0],
    [-1, 0, 0],
    [0, -1, 0],
  ].map((arm) => ({ position: arm, azimuth: arm, direction: [0, 0, -1], force: 10 }));
  // Only two of them can push along x, and the four give 20 N·m or more about every axis.
  const { margin: found } = marginOf(fromKeys({ thrusters: tilting }));
  expect(found).toBeGreaterThan(10);
  expect(found).toBeLessThanOrEqual(20);
});

describe("on random vehicles", () => {
  const part = fc.integer({ min: -30, max: 30 }).map((n) => n / 10);
  const listOf = (item, length) => fc.array(item, { minLength: length, maxLength: length });

  test("the margin is the distance to the nearest side of the corners' convex hull", () => {
    const minus = (p, q) => p.map((value, i) => value - q[i]);
    const dot = (p, q) => p.reduce((sum, value, i) => sum + value * q[i], 0);
    fc.assert(
      fc.property(
        listOf(listOf(part, 4), 3),
        listOf(part, 3),
        listOf(fc.constantFrom(0.5, 1, 3), 3),
        (B, trim, weights) => {
          const found = marginOf(fromKeys({ B, umin: -0.5, umax: 1, weights, trim }));
          fc.pre(found.kind === "solid");
          const corners = Array.from({ length: 16 }, (_, bits) =>
            B.map(
              (row, i) =>
                weights[i] *
                (dot(
                  row,
                  row.map((_, j) => ((bits >> j) & 1 ? 1 : -0.5)),
                ) -
                  trim[i]),
            ),
          );
          // A plane through three corners is a side if no corner lies beyond it. The trim is now the origin.
          let least = Infinity;
          for (const a of corners)
            for (const b of corners)
              for (const c of corners) {
                const [p, q] = [minus(b, a), minus(c, a)];
                const normal = [p[1] * q[2] - p[2] * q[1], p[2] * q[0] - p[0] * q[2], p[0] * q[1] - p[1] * q[0]];
                const length = Math.hypot(...normal);
                if (length > 1e-6 && corners.every((corner) => dot(normal, corner) <= dot(normal, a) + 1e-9 * length))
                  least = Math.min(least, dot(normal, a) / length);
              }
          expect(found.margin).toBeCloseTo(least, 7);
        },
      ),
      { numRuns: 25 },
    );
  });

  test("the allocator meets any demand within the margin, and none past it in the weakest direction", () => {
    fc.assert(
      fc.property(listOf(listOf(part, 9), 6), listOf(part, 6), (B, way) => {
        const vehicle = fromKeys({ B, umin: -0.5, umax: 1, ridge: 0 });
        const found = marginOf(vehicle);
        fc.pre(found.margin > 0.01 && way.some(Boolean));
        const pairs = new Map(found.weakest.split("+").map((pair) => pair.split(":")));
        const weakest = vehicle.axes.map((axis) => Number(pairs.get(axis) ?? 0));
        const demands = [
          [way, 0.999],
          [weakest, 0.999],
          [weakest, 1.02],
        ].map(([v, share]) => v.map((value) => (value * share * found.margin) / Math.hypot(...v)));
        const { shortfall } = allocateRows(vehicle, demands);
        const misses = demands.map((_, k) => Math.hypot(...shortfall.map((values) => values[k])) / found.margin);
        expect(misses.map((miss) => miss > 1e-6)).toEqual([false, false, true]);
      }),
      { numRuns: 25 },
    );
  });
});

test("reach and slices are taken about the trim", () => {
  // About the hover, three rotors give all 15.043 N of lift, and so 1.5043 N·m of yaw.
  expect(attainable(hexarotor).reach[3]).toMatchObject({ axis: "mz", mostAlone: expect.closeTo(1.5043, 9), trim: 0 });
  expect(attainableSections(hexarotor, [["mx", "my"]])[0].cut.length).toBeGreaterThan(3);
  const bodiless = attainable(stock("px4-hexa"));
  expect(bodiless.reach[0].mostAlone).toBeGreaterThan(5);
  expect(bodiless.notes.join()).toMatch(/thrust z = -19.5, a guess/);
  expect(attainable(hexarotor, { lost: "r1" }).notes.join()).toMatch(/no margin/);
});

test("a set that is solid only through rounding is nearly flat, and a weak axis or odd units are not", () => {
  const kindOf = (keys) => attainable(fromKeys(keys)).kind;
  // Two thrusters that should be opposed, at ±π/2.
  const opposed = (angle) => ({
    axes: ["surge", "sway"],
    B: [
      [Math.cos(angle), Math.cos(-angle)],
      [Math.sin(angle), Math.sin(-angle)],
    ],
    umin: 0,
    umax: 1,
  });
  expect([1.571, 1.5].map((angle) => kindOf(opposed(angle)))).toEqual(["nearly flat", "solid"]);
  expect(
    kindOf({
      B: [
        [1, 0.707, 0],
        [0, 0.707, 1],
        [1, 1.4142, 1],
      ],
      umin: -1,
      umax: 1,
    }),
  ).toBe("nearly flat");
  expect(kindOf(multirotor({ count: 8, cant: Math.cos(1.571) }))).toMatch(/flat/);
  expect(kindOf(multirotor())).toBe("solid");
  expect(
    kindOf({
      B: [
        [1e7, 1e-6, 1],
        [2e7, -3e-6, 0],
        [0, 1e-15, 1e-9],
      ],
      umin: -1,
      umax: 1,
    }),
  ).toBe("solid");
});
