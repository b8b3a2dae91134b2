import { describe, expect, test } from "vitest";
import { ships } from "../../src/data/catalog/stock-ships.js";
import { capacities } from "../../src/sim/ships/control/demand.js";
import { createShip } from "../../src/sim/ships/physics/ship.js";
import { hold, response, turn } from "./fly.js";

/** Rounded as the figures were printed. */
const to = (digits, ...values) => values.map((value) => Number(value.toFixed(digits)) + 0);

describe("the hulls", () => {
  test.each([
    ["longinus", 2900, [0.159, -0.159, 0.998, -0.998]],
    ["djinni", 10800, [0, 0.161, -0.161, -0.727, 0.867, 0.727, -0.867, 0]],
  ])("%s has the game's mass and torque factors", (name, mass, factors) => {
    expect(ships[name].mass).toBe(mass);
    expect(to(3, ...ships[name].mounts.map(({ factor }) => factor))).toEqual(factors);
  });

  test("the variants share the Longinus's shape", () => {
    for (const name of ["centre-main", "crab", "longinus-x"]) expect(ships[name].cells).toEqual(ships.longinus.cells);
    expect([ships["centre-main"].mass, ships.crab.mass]).toEqual([2800, 2900]);
    expect(ships["longinus-x"]).toMatchObject({ mounts: [], speedLimit: null, drag: 0.1, drive: { topRpm: 60_000 } });
  });

  test("capacities", () => {
    const l = capacities(createShip(ships.longinus));
    expect(to(2, l.forward, l.aft, l.starboard, l.port)).toEqual([172.41, 0, 68.97, 68.97]);
    expect(to(3, l.clockwise, l.anticlockwise)).toEqual([8.256, 8.256]);
    const d = capacities(createShip(ships.djinni));
    expect(to(2, d.forward, d.aft, d.starboard, d.clockwise)).toEqual([55.56, 18.52, 37.04, 3.25]);
    const { scaleRight, scaleForward, scaleYaw } = response({ ship: "djinni" });
    expect(to(2, scaleRight, scaleForward, (scaleYaw * Math.PI) / 180)).toEqual([37.04, 55.56, 3.25]);
  });
});

describe("the mixer", () => {
  test.each([
    [{ moveY: 1 }, [2.37, 172.38, 0], [0.11, 55.56, 0]],
    [{ moveY: -1 }, [0, 0, 0], [0, -18.52, 0]],
    [{ moveX: 1 }, [0, 0, 0], [34.03, 0.42, 0]],
    [{ moveX: -1 }, [0, 0, 0], [-34.03, 0.42, 0]],
    [{ look: 90 }, [68.97, 0, 394.33], [0.01, 0.59, 169.13]],
    [{ look: -90 }, [-68.97, 0, -394.33], [0.01, -0.5, -169.13]],
    [{ look: 30 }, [48.77, 0, 278.84], [0, 0.3, 119.59]],
    [{ look: 180 }, [0, 0, 0], [0, 0, 0]],
    [{ moveX: 0.707, moveY: 0.707 }, [1.18, 121.89, 0], [24.12, 39.49, 0]],
  ])("one tick of %j, to the last published digit", (inputs, longinus, djinni) => {
    for (const [ship, expected] of Object.entries({ longinus, djinni })) {
      const { accelRight, accelForward, yawRate } = response({ ship, controller: "mixer", ...inputs });
      expect(to(2, accelRight, accelForward, yawRate)).toEqual(expected);
    }
  });

  test("without Th.CCW, a look to port is still 90° off after 30 s", () => {
    const flown = turn(-90, { controller: "mixer", lost: ["Th.CCW"] });
    expect(flown.alignTime).toBeNull();
    expect(flown.finalError).toBeCloseTo(90, 9);
  });

  test("it never turns for a look dead astern", () => {
    for (const ship of ["longinus", "djinni"]) {
      expect(hold({ ship, controller: "mixer", look: 180, seconds: 120 }).swept).toBe(0);
    }
  });

  test("in its dead band the nose slides by the fraction dt a tick, and no thruster pays", () => {
    const flown = hold({ controller: "mixer", look: 0.5 });
    expect(flown.finalError).toBeCloseTo(0.5 * 0.98 ** 50, 5);
    expect([flown.speed, flown.energy]).toEqual([0, 0]);
  });
});

describe("the allocator on the Longinus", () => {
  // The last column is as checked: 0.73 and 0.79 were published. So is the −0.3, where the ship spins.
  test.each([
    [0.5, -0.3, [0, 179], 1.62, 0.14],
    [1, 46.4, [0, 59], 0.6, 0.37],
    [2, 13.7, [1, 3.8], 0.36, 0.63],
    [3, 10.7, [1, 1.1], 0.3, 0.72],
    [5, 9.9, [1, 0.4], 0.28, 0.78],
  ])("w = %d", (w, gain, [digits, error], time, peak) => {
    const strafe = hold({ w, moveX: 1 });
    const turned = turn(90, { w });
    expect([...to(1, strafe.gainRight), ...to(digits, strafe.worstError)]).toEqual([gain, error]);
    expect([turned.alignTime, ...to(2, turned.mainPeak)]).toEqual([time, peak]);
  });

  test("a 90° turn, against the mixer's", () => {
    const [mixer, allocator] = [turn(90, { controller: "mixer" }), turn(90)];
    expect([mixer.alignTime, allocator.alignTime]).toEqual([0.32, 0.3]);
    expect(to(1, mixer.speed, allocator.speed)).toEqual([13.9, 16.8]);
    expect(turn(90, { moveY: 1, controller: "mixer" }).alignTime).toBe(0.32);
    expect(turn(90, { moveY: 1 }).alignTime).toBe(0.3);
  });

  test("the weak strafe is mostly a forward burn, and so is the first tick of a turn", () => {
    expect(to(0, hold({ moveX: 1 }).speed, response({ look: 90 }).accelForward)).toEqual([60, 61]);
  });

  test("at 25 Hz, w = 3 no longer holds a strafe within 2°", () => {
    expect(hold({ moveX: 1, dt: 0.04 }).worstError).toBeGreaterThan(2);
  });

  test("the diagonal leaves the mixer's by more than 2 % of full scale", () => {
    const [a, m] = ["allocator", "mixer"].map((controller) => response({ controller, moveX: 0.707, moveY: 0.707 }));
    expect(Math.abs(a.accelRight - m.accelRight)).toBeGreaterThan(0.02 * a.scaleRight);
  });
});

describe("the allocator on damaged hulls", () => {
  const lost = ["Th.CCW"];

  test("without Th.CCW, −90° goes the long way", () => {
    const flown = turn(-90, { lost });
    expect([...to(0, flown.swept), flown.alignTime]).toEqual([269, 0.74]);
  });

  test("without Th.CCW, −20° goes the short way on the mains", () => {
    const flown = turn(-20, { lost });
    expect([...to(0, flown.swept), flown.alignTime, ...to(1, flown.speed)]).toEqual([-18, 1.18, 19.7]);
    expect(turn(-20, { lost, scale: "directional" }).alignTime).toBe(0.6);
  });

  test("without Th.CCW, +90° is as quick as ever", () => {
    expect(turn(90, { lost }).alignTime).toBe(0.3);
  });

  test("centre-main without Th.CCW turns clockwise on every tick", () => {
    const flown = turn(-90, { ship: "centre-main", lost });
    expect(flown.minYawRate).toBeGreaterThan(0);
    expect(flown.alignTime).toBe(0.84);
    expect(turn(-90, { ship: { ...ships["centre-main"], mass: 2900 }, lost }).alignTime).toBe(0.86);
  });

  test("with no nose thrusters it turns on the mains", () => {
    const flown = [0, 1].map((moveY) => turn(20, { lost: ["Th.CW", "Th.CCW"], moveY }));
    expect(flown.map(({ alignTime, speed }) => [alignTime, ...to(0, speed)])).toEqual([
      [0.6, 20],
      [0.6, 83],
    ]);
  });

  test("without Th.L it flies straight, with some slip", () => {
    const flown = hold({ lost: ["Th.L"], moveY: 1 });
    expect([...to(0, flown.gainForward, flown.gainRight), ...to(1, flown.worstError)]).toEqual([83, 13, 0.2]);
  });
});

describe("the Djinni", () => {
  test("strafes harder under the allocator", () => {
    const gains = ["allocator", "mixer"].map((controller) => hold({ ship: "djinni", controller, moveX: 1 }).gainRight);
    expect(to(1, ...gains)).toEqual([36.4, 34]);
  });

  test("turns sooner under the allocator, by running a stern thruster hard against the bow", () => {
    const [allocator, mixer] = ["allocator", "mixer"].map((controller) => turn(90, { ship: "djinni", controller }));
    expect([allocator.alignTime, mixer.alignTime]).toEqual([0.68, 0.76]);
    expect(to(2, allocator.mainPeak, mixer.mainPeak)).toEqual([0.97, 0]);
  });
});

describe("the published pass bounds", () => {
  test("the Longinus turns no slower than the mixer, and ends under 1.3 times its speed", () => {
    expect(turn(90).alignTime).toBeLessThanOrEqual(0.32);
    expect(turn(90).speed).toBeLessThan(1.3 * turn(90, { controller: "mixer" }).speed);
  });

  test("the Djinni's turn ends under 1 m/s", () => {
    expect(turn(90, { ship: "djinni" }).speed).toBeLessThan(1);
  });

  test("centre-main comes round in under 1.2 s", () => {
    expect(turn(-90, { ship: "centre-main", lost: ["Th.CCW"] }).alignTime).toBeLessThan(1.2);
  });

  test.each(["longinus", "djinni"])("a 1 s strafe of the %s stays within 2°", (ship) => {
    for (const moveX of [1, -1]) expect(hold({ ship, moveX }).worstError).toBeLessThan(2);
  });

  test("without Th.L it gains at least 70 m/s², and holds its heading within 1° for 2 s", () => {
    const flown = hold({ lost: ["Th.L"], moveY: 1, seconds: 2 });
    expect(flown.gainForward / 2).toBeGreaterThanOrEqual(70);
    expect(flown.worstError).toBeLessThan(1);
  });
});
