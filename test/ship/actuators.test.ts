import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readShip, ships, STOCK } from "../../src/data/catalog/stock-ships.js";
import { defineController } from "../../src/sim/ships/control/define-controller.js";
import authority from "../../src/sim/ships/damage/authority.probe.js";
import { createInputs, createShip } from "../../src/sim/ships/physics/ship.js";
import { tick } from "../../src/sim/ships/physics/tick.js";
import reach from "../../src/sim/ships/pilot/reach.probe.js";
import { hold, response, traced, valuesFor } from "./fly.js";

const sled = (keys) => readShip({ name: "Sled", actuators: [{ name: "Main", forward: 10, ...keys }] });
const wheel = (clockwise, anticlockwise = clockwise) =>
  readShip({
    name: "Wheel",
    rotation: "momentum",
    actuators: [
      { name: "CW", yaw: clockwise },
      { name: "CCW", yaw: -anticlockwise },
    ],
  });

test.each([0.001, 0.3, 50])("a lag of %s s gives its closed form, and spends energy on what is given", (lag) => {
  const { gainForward, energy } = hold({ ship: sled({ lag, power: 1 }), controller: "mixer", moveY: 1, seconds: 2 });
  const burnt = 2 - lag * (1 - Math.exp(-2 / lag));
  expect([gainForward, energy]).toEqual([expect.closeTo(10 * burnt, 9), expect.closeTo(burnt, 9)]);
});

test.each([0.005, 0.3, 0.9])(
  "an on/off thruster at %s fires whole pulses, and keeps within one of its command",
  (moveY) => {
    const rows = traced({ ship: sled({ minPulse: 0.1 }), controller: "mixer", moveY, seconds: 30 });
    expect(rows.map((row) => row["u:Main"]).join("")).toMatch(/^(0+1{5,})+(0+1*)?$/);
    expect(Math.max(...rows.map(({ vy, time }) => Math.abs(vy / 10 - moveY * time)))).toBeLessThanOrEqual(0.1 + 1e-9);
  },
);

describe("with momentum", () => {
  test("a thruster gives r × F over the inertia of a plate", () => {
    const mounts = [{ name: "Tip", at: [0, 3], size: [1, 1], pushes: "starboard", thruster: { thrust: 100 } }];
    const file = {
      name: "Plate",
      mass: 60,
      shape: ["##", "##", "##", "##"],
      cellSize: 0.5,
      rotation: "momentum",
      mounts,
    };
    const alpha = (change) => response({ ship: readShip({ ...file, ...change }), controller: "mixer", turn: 1 });
    const moment = (100 * 0.75 * 180) / Math.PI;
    expect(alpha({})).toMatchObject({ yawAccel: expect.closeTo(moment / ((60 * (1 + 4)) / 12), 9), scaleYaw: null });
    expect(alpha({ inertia: 10 }).yawAccel).toBeCloseTo(moment / 10, 9);
  });

  test("a spin goes on until it is braked", () => {
    const ship = createShip(wheel(90), { controller: "mixer" });
    for (let k = 0; k < 100; k++) tick(ship, { ...createInputs(), turn: k < 50 ? 1 : 0 }, 0.02);
    expect([ship.yawRate, ship.heading]).toEqual([expect.closeTo(Math.PI / 2, 9), expect.closeTo(0.75 * Math.PI, 9)]);
  });

  test("a turn stops within 1.25 times the least time, and overshoots by under 2°", () => {
    const alpha = fc.integer({ min: 5, max: 1500 });
    const look = fc.integer({ min: 45, max: 315 });
    const controllers = fc.constantFrom("allocator", "turn-first");
    const lopsided = fc.constantFrom(1, 1, 0.1, 0.5, 3);
    const brakes = fc.property(alpha, lopsided, look, controllers, (cw, ratio, look, controller) => {
      const ccw = cw * ratio;
      const least = Math.sqrt(2 * Math.min(look, 360 - look) * (1 / cw + 1 / ccw));
      const { alignTime, overshoot } = hold({ ship: wheel(cw, ccw), controller, look, seconds: 2 * least });
      expect(alignTime / least).toSatisfy((ratio) => ratio > 0.95 && ratio < 1.25);
      expect(overshoot).toBeLessThan(2);
    });
    fc.assert(brakes, { seed: 24, numRuns: 40 });
  });

  test.each([{ thrusterLag: 0.3 }, { ship: "longinus-gimbal" }, { ship: "longinus-gimbal", lost: ["Th.CCW"] }])(
    "steering allows for %o",
    (slow) => {
      const { overshoot, finalError } = hold({ rotation: "momentum", look: 170, seconds: 6, ...slow });
      expect(Math.max(overshoot, finalError)).toBeLessThan(2);
    },
  );

  test("a ship that spins through the look is not aligned", () => {
    const { alignTime, swept } = hold({ ship: wheel(20, 0), stuck: "CW:max", look: 20, seconds: 3 });
    expect([alignTime, swept]).toEqual([null, expect.closeTo(90, 6)]);
  });

  test("the aether drive is refused", () => {
    expect(() => hold({ ship: "longinus-x", rotation: "momentum" })).toThrow("no moment arm");
  });
});

describe("faults", () => {
  test("stuck at 0 flies as lost does", () => {
    for (const controller of ["allocator", "turn-first"]) {
      const given = { ship: "djinni", controller, look: 60, moveX: 0.5 };
      const [name] = ships.djinni.actuators;
      const [stuck, lost] = [hold({ ...given, stuck: `${name}:0` }), hold({ ...given, lost: [name] })];
      expect([stuck.gainRight, stuck.swept]).toEqual([lost.gainRight, lost.swept].map((x) => expect.closeTo(x, 6)));
    }
  });

  test("a runaway is countered only once it is detected, and until it is repaired", () => {
    const events = "stick:Th.CW:max@0.1+repair:Th.CW@0.6";
    const rows = traced({ events, detect: 0.2, keepHeading: false });
    const at = (time) => rows.find((row) => row.time === time);
    expect(at(0.2)).toMatchObject({ "u:Th.CW": 1, "command:Th.CW": 0, "u:Th.CCW": 0, "stuck:Th.CW": true });
    expect(at(0.4)["u:Th.CCW"]).toBeGreaterThan(0.95);
    expect(at(0.7)).toMatchObject({ "u:Th.CCW": at(0.4)["u:Th.CCW"], "stuck:Th.CW": false });
    expect(at(0.9)).toMatchObject({ "u:Th.CW": 0, "u:Th.CCW": 0 });
  });

  test("the controller knows of `lost` from the start, whatever `detect` is", () => {
    const given = { lost: ["Th.L"], moveY: 1 };
    expect(hold({ ...given, detect: 5, events: "wear:Th.R:0@0.5" })).toEqual(hold(given));
    expect(hold({ moveY: 1, wear: "Th.L:1", detect: 5 }).worstError).toBeGreaterThan(hold(given).worstError);
  });

  test.each([
    ["Th.L:max", "runs away"],
    ["Th.CW:max+Th.CCW:0", "spins"],
    ["Th.CW:max", "flies"],
  ])("with %s stuck, the Longinus %s", (stuck, verdict) => {
    expect(authority.run(valuesFor(authority, { stuck }))).toMatchObject({ verdict, crippled: verdict !== "flies" });
  });
});

test.each([
  { ship: "longinus-gimbal", rotation: "momentum" },
  { ship: "longinus-gimbal", controller: "turn-first", thrusterLag: 0.2 },
  { ship: "djinni", rotation: "momentum", stuck: `${ships.djinni.actuators[0]}:max`, detect: 1 },
  {
    ship: readShip({
      ...STOCK.ships.longinus,
      mounts: (STOCK.ships.longinus as { mounts: object[] }).mounts.map((m) => ({ ...m, minPulse: 0.06 })),
    }),
  },
])("the planner arrives with real actuators (%#)", (given) => {
  expect(reach.run(valuesFor(reach, { bearing: 120, seconds: 20, ...given })).arriveTime).toBeGreaterThan(3);
});

describe("a user's controller", () => {
  const flying = (declaration) => {
    const method = defineController({ name: "mine", doc: "", ...declaration });
    const ship = createShip(ships["longinus-gimbal"], { velocity: [3, 4], nose: [1, 0], rotation: "momentum" });
    return Object.assign(ship, { controller: "mine", driver: { method, settings: {}, remembers: true, drive: null } });
  };

  test("sees the motion, and swings a gimbal within its limits", () => {
    const seen = [];
    const ship = flying({
      gimbals: true,
      create: () => (state, throttles, angles) => {
        angles[0] = 90;
        state.swing();
        throttles[0] = 1;
        const { headingError, yawRate, velocityRight, velocityForward, gimbals, actuators } = state;
        seen.push({
          headingError,
          yawRate,
          velocityRight,
          velocityForward,
          angle: gimbals[0].angle,
          push: actuators[0].right,
        });
      },
    });
    for (let k = 0; k < 20; k++) tick(ship, createInputs(0, 0, 0, 1), 0.02);
    const push = expect.closeTo((250_000 / 2900) * Math.sin((1.2 * Math.PI) / 180), 9);
    expect(seen[0]).toEqual({
      headingError: -Math.PI / 2,
      yawRate: 0,
      velocityRight: -4,
      velocityForward: 3,
      angle: 1.2,
      push,
    });
    expect(seen[1].yawRate).toBeGreaterThan(0);
    expect([...ship.rig.truth.angles]).toEqual([15]);
  });

  test.each([
    [true, NaN, "the angle of mains is NaN"],
    [false, 5, "declare the controller with gimbals: true"],
  ])("with gimbals: %s may not write an angle of %s", (gimbals, angle, message) => {
    const ship = flying({ gimbals, create: () => (_, __, angles) => void (angles[0] = angle) });
    expect(() => tick(ship, createInputs(), 0.02)).toThrow(message);
  });
});
