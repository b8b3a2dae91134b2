import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { allocate, compareSolvers, defineSolver, readDemands } from "../../src/library/index.js";
import { commandFor } from "../../src/sim/vehicles/curve.js";
import { fromKeys, stock } from "./vehicles.js";

const first = (...values) =>
  allocate(...values)
    .rows()
    .next().value;
const part = fc.integer({ min: -20, max: 20 }).map((n) => n / 10);

describe.each(["active-set", "fast"])("under %s", (solver) => {
  test("effort and a preferred position give the weighted least-norm answer", () => {
    // Minimising (a − 1)² + (2b)² with a + b = 6 gives a − 1 = 4b.
    const vehicle = fromKeys({ B: [[1, 1]], umin: -10, umax: 10, effort: [1, 2], preferred: { u1: 1 } });
    expect(first(vehicle, [6], { solver })).toMatchObject({ u1: expect.closeTo(5, 4), u2: expect.closeTo(1, 4) });
  });

  test("a command lands exactly on its limit, whatever its effort and preferred position", () => {
    const vehicle = fromKeys({ B: [[1, 1]], umin: 0.1, umax: 0.3, effort: [0.7, 3.3], preferred: 0.123 });
    expect(first(vehicle, [9], { solver, lost: "u2" })).toMatchObject({ u1: 0.3, u2: 0, saturated: "u1" });
  });

  test("a later group gets only what the first leaves, however large its demand and weight", () => {
    const vehicle = fromKeys({
      axes: ["lift", "roll"],
      B: [
        [1, 1],
        [1, -1],
      ],
      umin: 0,
      umax: 1,
      weights: [1000, 1],
      priority: ["roll"],
      ridge: 0,
    });
    expect(first(vehicle, [1000, 0.5], { solver })).toMatchObject({ u1: 1, u2: expect.closeTo(0.5, 7) });
  });

  test("priorities leave the first group's result as it is when served alone", () => {
    const rows = fc.array(fc.array(part, { minLength: 5, maxLength: 5 }), { minLength: 4, maxLength: 4 });
    fc.assert(
      fc.property(rows, fc.tuple(part, part, part, part), (B, parts) => {
        const demand = parts.map((value) => 3 * value);
        const ranked = first(fromKeys({ B, umin: -0.5, umax: 1, ridge: 0, priority: [["v2", "v3"], ["v4"]] }), demand, {
          solver,
        });
        const alone = first(fromKeys({ B, umin: -0.5, umax: 1, ridge: 0, weights: [0, 1, 1, 0] }), demand, { solver });
        for (const axis of ["achieved_v2", "achieved_v3"]) expect(ranked[axis]).toBeCloseTo(alone[axis], 6);
        expect(Math.abs(ranked.shortfall_v4)).toBeLessThan(Math.abs(alone.shortfall_v4) + 1e-6);
      }),
      { numRuns: 30 },
    );
  });

  test("an azimuth thruster reaches its circle to within 0.5 %, and never passes it", () => {
    const pod = fromKeys({ thrusters: [{ name: "pod", position: [0, 0, 0], azimuth: true, force: [0, 100] }] });
    for (let angle = -175; angle <= 180; angle += 17) {
      const toward = (size) => [Math.cos, Math.sin].map((f) => size * f((angle * Math.PI) / 180));
      expect(first(pod, toward(99.4), { solver })).toMatchObject({
        pod: expect.closeTo(99.4, 1),
        angle_pod: expect.closeTo(angle, 1),
        met: true,
        saturated: "none",
      });
      const over = first(pod, toward(118), { solver });
      expect(over).toMatchObject({ met: false, saturated: "pod" });
      expect(over.pod).toBeLessThanOrEqual(100 + 1e-9);
    }
  });
});

test("an azimuth thruster costs the same effort as a fixed one, swivels about any axis, and is lost whole", () => {
  const thrusters = [
    { name: "pod", position: [0, 0, 0], azimuth: [0, 1, 0], force: 100 },
    { name: "fixed", position: [0, 0, 0], direction: [1, 0, 0], force: [-100, 100] },
  ];
  const vehicle = fromKeys({ thrusters });
  // A turn about the right-pointing axis takes forward toward up.
  expect(first(vehicle, { fx: 60, fz: -30 })).toMatchObject({
    fixed: expect.closeTo(30, 3),
    angle_pod: expect.closeTo(45, 3),
  });
  expect(first(vehicle, { fx: 60 }, { lost: "pod" })).toMatchObject({ pod: 0, fixed: expect.closeTo(60, 3) });
  expect(first(vehicle, { fx: 60 }, { stuck: { pod: 80 } })).toMatchObject({
    pod: expect.closeTo(80, 9),
    fixed: expect.closeTo(-20, 3),
  });
});

test("a curve gives the limits and the command, which is mid-band for no force", () => {
  const curve = [
    [1100, -40],
    [1460, 0],
    [1540, 0],
    [1900, 60],
  ] as const;
  expect([-40, -10, 0, 1e-4, 30].map((force) => commandFor(curve, force))).toEqual([
    1100,
    1370,
    1500,
    expect.closeTo(1540, 2),
    1720,
  ]);
  const vehicle = fromKeys({ thrusters: [{ position: [0, 0, 0], direction: [1, 0, 0], curve }] });
  expect(first(vehicle, [99])).toMatchObject({ t1: 60, command_t1: 1900 });
});

test("the table carries the demands and their times", () => {
  const admire = stock("admire");
  const timed = allocate(admire, readDemands(admire, "time,yaw,roll,pitch\n5,3,1,2\n5.02,0,0,0"));
  expect([...timed.rows()]).toMatchObject([{ time: 5, demand_roll: 1, demand_yaw: 3 }, { time: 5.02 }]);
  expect([
    ...allocate(
      admire,
      [
        [0, 0, 0],
        [1, 1, 1],
      ],
      { rateLimits: true },
    ).columns.time,
  ]).toEqual([0, 0.02]);
});

test("the library refuses nonsense, and names a solver of the user's that breaks", () => {
  const harv = stock("harv");
  expect(() => allocate(harv, [NaN, 0, 0])).toThrow(/demand: expected a number/);
  expect(() => allocate(harv, [0, 0, 0], { ridge: -1 })).toThrow(/ridge/);
  expect(() => allocate({ B: [[1]] }, [0])).toThrow(/readVehicle/);
  const solver = defineSolver({ name: "broken", doc: "Writes NaN.", solve: (_, x) => (x.fill(NaN), "heuristic") });
  expect(() => allocate(harv, [0, 0, 0], { solver })).toThrow(/broken.*demand 1/);
  expect(compareSolvers(harv, [0, 0, 0]).at(-1)).toMatchObject({
    solver: "broken",
    unmet: null,
    error: expect.stringMatching(/demand 1/),
  });
});
