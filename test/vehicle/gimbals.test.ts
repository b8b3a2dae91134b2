import { describe, expect, test } from "vitest";
import { ships } from "../../src/library/parts/stock.js";
import { allocate, attainable, readDemands, readVehicle as fromShip, vehicleFile } from "../../src/library/vehicles.js";
import { seeded } from "../../src/sim/core/math/random.js";
import attainableProbe from "../../src/sim/vehicles/attainable.probe.js";
import { fromKeys, readVehicle, runProbe, stock } from "./vehicles.js";

const axes = ["fx", "fy", "mz"];
const thruster = (name, x, y, force, direction = [1, 0, 0]) => ({ name, position: [x, y, 0], direction, force });
const STERN_DRIVE = {
  axes,
  thrusters: [thruster("drive", -3, 0, [0, 1000]), thruster("tunnel", 3, 0, [-400, 400], [0, 1, 0])],
};
const swinging = (gimbal, more = {}) =>
  fromKeys({ ...STERN_DRIVE, gimbals: [{ name: "helm", members: ["drive"], ...gimbal }], ...more });
const BEAMS = [
  [60, 120],
  [-120, -60],
];
const pods = (limits, more = {}) =>
  fromKeys({
    axes,
    thrusters: [thruster("fore", 10, 0, [0, 5000]), thruster("aft", -10, 0, [0, 5000])],
    gimbals: ["fore", "aft"].map((name) => ({ name: `${name} pod`, members: [name], ...limits })),
    ...more,
  });
const rowOf = (...given) => [...allocate(...given).rows()][0];

test("a positive angle is right-handed about the axis, which is down by default", () => {
  const side = rowOf(swinging({ range: 35 }), [500 * Math.cos(Math.PI / 6), 250, -750]);
  expect(side).toMatchObject({ met: true, drive: expect.closeTo(500, 1), angle_helm: expect.closeTo(30, 1) });
  const { achieved_mz, tail } = rowOf(stock("tricopter"), { fz: -12 }, { stuck: "servo:30", lost: "left+right" });
  // About the nose, lift leans to the right. At the tail that turns it to the left, against the rotor's reaction.
  expect(achieved_mz / tail).toBeCloseTo(-0.3 * 0.5 + 0.02 * Math.cos(Math.PI / 6), 12);
});

test("a range of 0, and a jam, are a fixed mount", () => {
  const demand = [300, 100, -200];
  expect(rowOf(swinging({ range: 0 }), demand)).toEqual({ ...rowOf(fromKeys(STERN_DRIVE), demand), angle_helm: 0 });
  const turned = fromKeys({
    axes,
    thrusters: STERN_DRIVE.thrusters.with(0, thruster("drive", -3, 0, [0, 1000], [3 ** 0.5, 1, 0])),
  });
  const jammed = rowOf(swinging({ range: 35 }), demand, { stuck: "helm=30" });
  expect(jammed).toMatchObject({ angle_helm: 30, drive: expect.closeTo(rowOf(turned, demand).drive, 8) });
});

test("a gimbal that is jammed in a forbidden sector gives no thrust", () => {
  expect(rowOf(pods({ forbidden: BEAMS }), [0, 3000, 30_000], { stuck: "fore pod:90" }).fore).toBe(0);
});

test("a history swings no faster than the rate, and gives nothing while it crosses a sector", () => {
  const boat = pods({ forbidden: BEAMS, rate: 100 });
  const lines = Array.from({ length: 25 }, (_, k) => `${100 * k},-4000,0,0`);
  const demands = readDemands(boat, ["time (ms),fx,fy,mz", ...lines].join("\n"));
  const rows = [...allocate(boat, demands, { rateLimits: true }).rows()];
  const angles = rows.map((row) => Math.abs(row["angle_fore pod"]));
  expect(angles.slice(0, 17)).toEqual(angles.slice(0, 17).map((_, k) => expect.closeTo(10 * (k + 1), 9)));
  expect(rows[0].rate_limited).toBe("fore pod, aft pod");
  expect(rows.filter((_, k) => angles[k] > 60.1 && angles[k] < 119.9).map(({ fore }) => fore)).toEqual([0, 0, 0, 0, 0]);
  expect(rows.at(-1).met).toBe(true);
  expect(new Set(angles.slice(-4)).size).toBe(1);
});

test("priorities hold with a gimbal", () => {
  const row = rowOf(swinging({ range: 35 }, { priority: [["mz"]] }), [2000, 0, 2500]);
  expect(row.achieved_mz).toBeCloseTo(2500, 0);
  expect(row.achieved_fx).toBeGreaterThan(800);
});

test("on random layouts, a shared angle costs what a fine grid of fixed mounts does, within its limits", () => {
  const random = seeded(7);
  const signed = () => 2 * random() - 1;
  for (let layout = 0; layout < 8; layout++) {
    const thrusters = ["a", "b", "c", "d"].map((name, j) =>
      thruster(name, signed(), signed(), [j % 2 ? -1 : 0, 1], [signed(), signed(), 0]),
    );
    const [more, demand] = [{ axes, ridge: 1e-3, weights: [1, 2, 3], effort: [1, 2, 1, 1] }, axes.map(signed)];
    const costOf = (row) =>
      axes.reduce((sum, axis, i) => sum + (more.weights[i] * row[`shortfall_${axis}`]) ** 2, 0) +
      thrusters.reduce((sum, { name }, j) => sum + more.ridge * (more.effort[j] * row[name]) ** 2, 0);
    const gimbals = [{ name: "g", members: ["a", "b"], range: [-100, 70], forbidden: [[-20, 30]] }];
    const row = rowOf(fromKeys({ ...more, thrusters, gimbals }), demand, { wear: "a:0.25" });
    const grid = Array.from({ length: 86 }, (_, k) => 2 * k - 100).filter((angle) => angle <= -20 || angle >= 30);
    const costs = grid.map((angle) => {
      const [c, s] = [Math.cos, Math.sin].map((f) => f((angle * Math.PI) / 180));
      const turn = ({ direction: [x, y], ...rest }) => ({ ...rest, direction: [c * x - s * y, s * x + c * y, 0] });
      const fixed = fromKeys({ ...more, thrusters: thrusters.map((each, j) => (j < 2 ? turn(each) : each)) });
      return costOf(rowOf(fixed, demand, { wear: "a:0.25" }));
    });
    expect(costOf(row)).toBeLessThan(1.01 * Math.min(...costs));
    expect((row.angle_g >= -100 && row.angle_g <= -20) || (row.angle_g >= 30 && row.angle_g <= 70)).toBe(true);
  }
});

test("a stern drive that cannot point sideways leaves no sway, no margin and no volume", () => {
  const found = attainable(swinging({ range: 35 }));
  expect(found).toMatchObject({ kind: "solid", dimension: 3, volume: null, margin: 0 });
  expect(found.reach[1]).toMatchObject({
    mostAlone: 0,
    most: expect.closeTo(400 + 1000 * Math.sin((35 * Math.PI) / 180), 6),
  });
});

test("forbidden sectors cut two pods' sway from their sum to its cosine", () => {
  const sway = (vehicle) => runProbe(attainableProbe, { vehicle, axis: "fy" }).mostAlone;
  expect(sway(pods({}))).toBeCloseTo(10_000, 1);
  expect(sway(stock("twin-pod"))).toBeCloseTo(10_000 * Math.cos(Math.PI / 6), 1);
});

test("a ship brings its gimbal, and is written as a matrix without it", () => {
  const [fixed, swivelling] = [ships.longinus, ships["longinus-gimbal"]].map((ship) => fromShip(ship));
  const strafe = [40, 80, 0];
  expect([fixed, swivelling].map((ship) => rowOf(ship, strafe).met)).toEqual([false, true]);
  expect(Math.abs(rowOf(swivelling, strafe).angle_mains)).toBeGreaterThan(1);
  expect(readVehicle(vehicleFile(swivelling))).toMatchObject({
    B: swivelling.B,
    leftOut: [expect.stringMatching(/mains/)],
  });
});

describe("a file", () => {
  test.each(["tricopter", "pod-vessel", "jet-spacecraft"])("of %s is written as it was read", (name) => {
    expect(readVehicle(vehicleFile(stock(name)))).toEqual(stock(name));
  });

  const head = "thrusters:\n  - { name: a, position: [1, 0, 0], direction: [1, 0, 0], force: [0, 1] }\n";
  test.each([
    ["gimbals:\n  - { name: g, members: [b] }", /:4\b.*unknown thruster "b"/],
    ["gimbals:\n  - { name: g, members: [a] }\n  - { name: h, members: [a] }", /:5\b.*on the gimbal "g" already/],
    ["gimbals:\n  - { name: g, members: [a], range: -5 }", /:4\b.*allows no angle/],
    ["gimbals:\n  - { name: g, members: [a], axis: [0, 0, 0] }", /:4\b.*length is zero/],
    ["  - { position: [0, 0, 0], direction: [1, 0, 0], force: [0, 1], lag: -1 }", /:3\b.*at least 0/],
    ["  - { position: [0, 0, 0], azimuth: true, force: 1, minPulse: 0.1 }", /:3\b.*cannot be on\/off/],
    [
      "  - { name: b, position: [0, 0, 0], azimuth: true, force: 1 }\ngimbals: [{ name: g, members: b }]",
      /:4\b.*swivels by itself/,
    ],
  ])("with %j is refused at its line", (rest, message) => expect(() => readVehicle(head + rest)).toThrow(message));
});
