/** Flights with real actuators, every kind of fault, a target, and a controller of the user's. */
import { describe, expect, test } from "vitest";
import { METHODS } from "../../src/sim/probe/method.js";
import { defineAutopilot } from "../../src/sim/vehicles/station/autopilot.js";
import { flyStation, fromKeys, stock } from "./vehicles.js";

function traced(vehicle, values) {
  const rows = [];
  const result = flyStation(vehicle, values, (row) => rows.push(row));
  return { result, rows, at: (time) => rows.find((row) => row.time > time - 1e-9) };
}

const own = (step) => ({
  controller: "mine",
  [METHODS]: [
    defineAutopilot({
      name: "mine",
      doc: "",
      create:
        (_, airframe) =>
        (...given) =>
          step(...given, airframe),
    }),
  ],
});
const direct = (commands, angles = []) =>
  own((_, orders) => (orders.commands.set(commands), orders.angles.set(angles), "direct"));
const sled = (thruster, more = {}) =>
  fromKeys({
    body: { mass: 2, inertia: [1, 1, 1], gravity: 0 },
    thrusters: [{ name: "jet", position: [0, 0, 0], direction: [1, 0, 0], force: [0, 10], ...thruster }],
    ...more,
  });
const impulseOf = (rows) => rows.slice(1).reduce((sum, row) => sum + 0.01 * row.force_jet, 0);

describe("a thruster", () => {
  test("behind a lag gives the closed form's speed", () => {
    const { rows } = traced(sled({ lag: 0.3 }), { ...direct([10]), seconds: 1 });
    expect(impulseOf(rows) / 2).toBeCloseTo(5 * (1 - 0.3 * (1 - Math.exp(-1 / 0.3))), 10);
  });

  test("that is on/off gives all or nothing, in whole pulses, within one pulse of its command", () => {
    const { rows } = traced(sled({ minPulse: 0.05 }), { ...direct([3]), seconds: 2 });
    expect(rows.map(({ force_jet }) => ({ 0: ".", 10: "#" })[force_jet] ?? "?").join("")).toMatch(/^(\.|#{5,})+#*$/);
    rows.forEach(({ time }, k) =>
      expect(Math.abs(impulseOf(rows.slice(0, k + 1)) - 3 * time)).toBeLessThanOrEqual(0.5 + 1e-9),
    );
  });

  test("on a gimbal swings at its rate, is off in a forbidden sector, and stops at its end", () => {
    const gimbals = [{ name: "g", members: ["jet"], range: 50, rate: 100, forbidden: [[10.5, 20.5]] }];
    const { at } = traced(sled({}, { gimbals }), { ...direct([10], [400]), seconds: 1 });
    const seen = [0.1, 0.15, 0.3, 1].map(at).map(({ angle_g, force_jet }) => [Math.round(angle_g), force_jet]);
    expect(seen).toEqual([
      [10, 10],
      [15, 0],
      [30, 10],
      [50, 10],
    ]);
  });

  test("that swivels freely takes a force and an angle", () => {
    const { at } = traced(sled({ azimuth: true }), { ...direct([4], [120]), seconds: 1 });
    expect(at(1)).toMatchObject({ x: expect.closeTo(-0.5, 9), y: expect.closeTo(3 ** 0.5 / 2, 9) });
  });
});

describe("faults", () => {
  const hexarotor = stock("hexarotor");

  test("reach the plant at their time, and the allocator after the delay", () => {
    const { at } = traced(hexarotor, { wear: "r1:0.5", events: "stick:r3:max@2+repair:r3@3", detect: 0.2, seconds: 4 });
    expect(at(1.01).force_r1).toBeCloseTo(15.043 / 12, 3);
    expect([0.5, 1.1, 1.3, 2.1, 3.3].map(at).map(({ faulty, detected }) => [faulty, detected])).toEqual([
      ["none", true],
      ["r1", false],
      ["r1", true],
      ["r1+r3", false],
      ["r1", true],
    ]);
    expect(at(2.9).force_r3).toBeCloseTo(6.125, 6);
    expect(at(4).force_r3).toBeLessThan(5);
  });

  test("a rotor that is lost is known of from the start", () => {
    const { rows, result } = traced(hexarotor, { lost: ["r1"], detect: 5, yawWeight: 0.03, seconds: 1 });
    expect(rows[0]).toMatchObject({ force_r1: 0, faulty: "r1", detected: true });
    expect(result.worstTilt).toBeLessThan(0.1);
  });

  test("a tricopter holds its heading with its tail, and spins once that jams", () => {
    const { result, at } = traced(stock("tricopter"), { seconds: 8 });
    expect(result).toMatchObject({ outcome: "held", attitude: "kept" });
    // With the front rotors equal, the tail must cancel its own reaction: 0.3·sin θ = 0.02·cos θ.
    expect(at(8).angle_servo).toBeCloseTo((Math.atan(0.02 / 0.3) * 180) / Math.PI, 1);
    expect(flyStation(stock("tricopter"), { stuck: "servo:12", seconds: 4 }).attitude).toBe("spun");
  });
});

test.each([
  ["hexarotor", { targetX: 20, targetY: -5, targetZ: -3, targetHeading: 180, seconds: 15, dt: 0.02 }],
  ["jet-spacecraft", { targetY: 3, targetHeading: 270, seconds: 30, dt: 0.02 }],
  ["pod-vessel", { targetY: 10, targetHeading: 30, seconds: 80, dt: 0.2 }],
])("%s is sent to a new place and heading, and says when it arrived", (name, values) => {
  const { result, rows } = traced(stock(name), values);
  const isAway = ({ drift, heading }) =>
    drift > 1 || Math.cos(((heading - values.targetHeading) * Math.PI) / 180) < Math.cos(Math.PI / 18);
  expect(result).toMatchObject({
    outcome: "arrived",
    attitude: "kept",
    arrived: rows[rows.findLastIndex(isAway) + 1].time,
  });
  expect(rows.at(-1).y).toBeCloseTo(values.targetY, 1);
  expect(flyStation(stock(name), { ...values, seconds: 2 })).toMatchObject({ outcome: "missed", arrived: null });
});

describe("a controller of the user's", () => {
  const fly = (values) => flyStation(stock("hexarotor"), { forceY: 1, seconds: 1, ...values });

  test("that passes on the PID's demand flies as the PID does, and one that asks for nothing falls", () => {
    expect(fly(own(({ pidDemand }, { demand }) => demand.set(pidDemand))).worstDrift).toBe(fly({}).worstDrift);
    expect(fly(own(() => {}))).toMatchObject({ outcome: "fell", usedBandwidth: null });
  });

  test.each([
    [
      ({ time }, { demand }) => void (demand[2] = time > 0.025 ? NaN : 0),
      /autopilot "mine" at tick 4: demand\[2\] is NaN/,
    ],
    [() => "Direct", /at tick 1: it returned "Direct"/],
    [({ nothing }) => nothing.x, /at tick 1: it threw/],
  ])("is blamed for its fault, with the tick", (step, message) => expect(() => fly(own(step))).toThrow(message));
});
