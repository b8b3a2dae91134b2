import { describe, expect, test } from "vitest";
import { defineSolver } from "../../src/library/index.js";
import { METHODS } from "../../src/sim/probe/method.js";
import { flyStation, fromKeys, multirotor, stock } from "./vehicles.js";

const hexarotor = stock("hexarotor");

describe("the hexarotor with a rotor lost", () => {
  const fly = (values) => flyStation(hexarotor, { fail: ["r1"], ...values });

  test("stays put if yaw comes last, and spins if it is told late", () => {
    expect(fly({ yawWeight: 1 / 30 })).toMatchObject({
      outcome: "held",
      attitude: "wandered",
      worstDrift: expect.closeTo(0.01, 2),
    });
    expect(fly({ yawWeight: 1 / 30, detect: 0.2 })).toMatchObject({
      outcome: "held",
      attitude: "spun",
      worstDrift: expect.closeTo(0.25, 1),
    });
  });

  test.each([0, 0.2])("falls if yaw comes first, when told after %f s", (detect) => {
    expect(fly({ yawWeight: 10, detect }).outcome).toBe("fell");
  });

  test("drifts much the same at half the tick, and under either exact solver", () => {
    const [usual, halved, careful] = [{}, { dt: 0.005 }, { solver: "active-set" }].map(
      (values) => fly({ yawWeight: 1 / 30, detect: 0.2, seconds: 5, ...values }).worstDrift,
    );
    expect(Math.abs(halved / usual - 1)).toBeLessThan(0.03);
    expect(careful).toBeCloseTo(usual, 5);
  });

  test("gets nothing from that rotor, and the others move only once the allocator is told", () => {
    const rows = [];
    flyStation(hexarotor, { fail: ["r1"], failAt: 0.5, seconds: 0.51 }, (row) => rows.push(row));
    // The opposite rotor is told to stop, and has a 20 ms lag: this is the mean of its decay over 10 ms.
    expect(rows.at(-2).force_r1).toBeCloseTo(15.043 / 6, 4);
    expect(rows.at(-1)).toMatchObject({
      force_r1: 0,
      force_r4: expect.closeTo((15.043 / 6) * 2 * (1 - Math.exp(-0.5)), 3),
    });
  });
});

test("a multirotor leans into a steady force by atan(force / weight), and spends the sum of the two", () => {
  const rows = [];
  const { finalDrift } = flyStation(hexarotor, { forceY: 3, seconds: 25 }, (row) => rows.push(row));
  expect(rows.at(-1).tilt).toBeCloseTo((Math.atan(3 / 15.043) * 180) / Math.PI, 2);
  expect(finalDrift).toBeLessThan(1e-3);
  expect(flyStation(hexarotor, { seconds: 2 })).toMatchObject({ effort: expect.closeTo(2 * 15.043, 3), saturated: 0 });
});

function spacecraft(mass, force) {
  const along = (axis, value) => [0, 0, 0].with(axis % 3, value);
  const thrusters = [0, 1, 2].flatMap((axis) =>
    [1, -1].flatMap((way) =>
      [1, 2]
        .flatMap((across) => [0.5, -0.5].map((arm) => along(axis + across, arm)))
        .map((position) => ({ position, direction: along(axis, way), force: [0, force] })),
    ),
  );
  return fromKeys({ body: { mass, inertia: [mass / 6, mass / 5, mass / 4], gravity: 0 }, thrusters });
}

test.each([
  ["a 0.1 kg quadrotor", fromKeys(multirotor({ mass: 0.1, arm: 0.05 })), { forceX: 0.05, forceZ: 0.05 }],
  ["a hexarotor with canted rotors", fromKeys(multirotor({ count: 6, cant: 0.1 })), { forceY: 1 }],
  [
    "an octorotor that loses a rotor",
    fromKeys(multirotor({ count: 8, mass: 9, arm: 0.6 })),
    { fail: ["t1"], detect: 0.3 },
  ],
  ["the BlueROV2 that loses two thrusters", stock("bluerov2-heavy"), { fail: ["t1", "t5"], detect: 0.5, forceY: 15 }],
  [
    "a 5,000 t vessel that loses an azimuth thruster",
    stock("supply-vessel"),
    { fail: ["port"], detect: 2, forceY: 150_000, seconds: 80, dt: 0.05 },
  ],
  ["a weak 1 t spacecraft that loses a thruster", spacecraft(1000, 1), { fail: ["t5"], detect: 2, forceX: 0.3 }],
])("%s holds station with no tuning", (_, vehicle, values) => {
  const { outcome, attitude, worstDrift, finalDrift } = flyStation(vehicle, values);
  expect([outcome, attitude]).toEqual(["held", "kept"]);
  expect(finalDrift).toBeLessThan(0.05 * worstDrift);
});

test("a vehicle that cannot hold itself up falls as Newton says, and one that tumbles gives no NaN", () => {
  const weak = flyStation(fromKeys(multirotor({ thrustToWeight: 0.8 })), { seconds: 4 });
  expect(weak).toMatchObject({
    outcome: "fell",
    finalDrop: expect.closeTo(0.5 * 0.2 * 9.80665 * 16, 3),
    saturated: 100,
  });
  for (const fail of [["t1"], ["t1", "t2"], ["t1", "t2", "t3", "t4"]]) {
    const row = flyStation(fromKeys(multirotor({ mass: 0.03, arm: 0.03 })), { fail, detect: 99, seconds: 8 });
    expect(row.outcome).toBe("fell");
    expect(Object.values(row).filter((cell) => typeof cell === "number" && !Number.isFinite(cell))).toEqual([]);
  }
});

test("a solver of the user's flies it, and its fault is named with the tick", () => {
  let calls = 0;
  const off = defineSolver({
    name: "off",
    doc: "Gives nothing, and then NaN.",
    solve: (_, x) => (x.fill(++calls > 150 ? NaN : 0), "heuristic"),
  });
  const own = { solver: "off", [METHODS]: [off] };
  expect(flyStation(hexarotor, { ...own, seconds: 1 }).finalDrop).toBeCloseTo(4.9, 9);
  expect(() => flyStation(hexarotor, own)).toThrow(/"off" at tick 49/);
});
