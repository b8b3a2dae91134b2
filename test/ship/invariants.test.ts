import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ships } from "../../src/data/catalog/stock-ships.js";
import { capacities, moveAlong } from "../../src/sim/ships/control/demand.js";
import { STANDARD_START } from "../../src/sim/ships/manoeuvre/flight.js";
import { bearingVector, frameOf, toFrame } from "../../src/sim/ships/physics/frame.js";
import {
  cloneShip,
  CONTROLLERS,
  copyShip,
  createInputs,
  createShip,
  setHealth,
  setOutage,
} from "../../src/sim/ships/physics/ship.js";
import { tick } from "../../src/sim/ships/physics/tick.js";
import { anyScript, anyShip, between, fly, stateOf } from "./arbitrary.js";
import { hold, traced } from "./fly.js";

const start = (name, options = {}) => createShip(ships[name], { ...STANDARD_START, ...options });
const looking = (ship, bearing, moveX = 0, moveY = 0) => createInputs(moveX, moveY, ...bearingVector(ship, bearing));

/** Checks something after every tick of random flights. */
function always(check, fixed = {}) {
  fc.assert(
    fc.property(anyShip, anyScript, ([design, options], script) => {
      const ship = createShip(design, { ...options, ...fixed });
      for (const inputs of script) {
        const before = frameOf(ship);
        tick(ship, inputs, 0.02);
        check(ship, before);
      }
    }),
    { numRuns: 60 },
  );
}

describe("invariants", () => {
  test("only the two inputs command a ship: equal inputs give equal throttles, whoever writes them", () => {
    // A pilot that reacts to its ship, against a script of what it wrote.
    const flown = start("djinni", { lost: ["Stern 2"] });
    const script = Array.from({ length: 100 }, () => {
      const inputs = createInputs(0, 0, 300 - flown.x, 40 - flown.y);
      moveAlong(flown, { dvX: 20 - flown.vx, dvY: -30 - flown.vy }, inputs);
      tick(flown, Object.freeze(inputs), 0.02);
      return inputs;
    });
    expect(stateOf(fly(start("djinni", { lost: ["Stern 2"] }), script))).toEqual(stateOf(flown));
    expect(Math.hypot(flown.vx, flown.vy)).toBeGreaterThan(10);
  });

  test("a probe's flight takes the same path as one flown tick by tick", () => {
    const ship = start("longinus", { lost: ["Th.R"], physics: "ideal" });
    fly(ship, Array(50).fill(looking(ship, 70, 0.3, 0.6)));
    const flown = hold({ lost: ["Th.R"], look: 70, moveX: 0.3, moveY: 0.6 });
    expect([flown.gainRight, flown.gainForward]).toEqual(toFrame(start("longinus"), ship.vx, ship.vy));
  });

  test.each(CONTROLLERS)("only the %s writes throttles: what anyone else writes is never flown", (controller) => {
    const [clean, scribbled] = [start("djinni", { controller }), start("djinni", { controller })];
    const inputs = looking(clean, 40, 0.5, 0.2);
    for (let i = 0; i < 20; i++) {
      scribbled.allocator.throttles.fill(i % 2);
      for (const ship of [clean, scribbled]) tick(ship, inputs, 0.02);
    }
    stateOf(scribbled).forEach((value, i) => expect(value).toBeCloseTo(stateOf(clean)[i], 8));
  });

  test("a repaired thruster rejoins the allocator on the next tick, and never the mixer", () => {
    const events = "lose:Th.L@0.1+repair:Th.L@0.2";
    const throttle = (controller) =>
      traced({ controller, moveY: 1, events, seconds: 0.3 }).map((row) => row["u:Th.L"] > 0.5);
    const [on, off] = [Array(5).fill(true), Array(5).fill(false)];
    expect(throttle("allocator")).toEqual([false, ...on, ...off, ...on]);
    expect(throttle("mixer")).toEqual([false, ...on, ...off, ...off]);
  });

  test.each(CONTROLLERS)(
    "under the %s, a thruster is back once it is neither disabled nor overheated",
    (controller) => {
      const ship = start("djinni", { controller });
      const bow = () => fly(ship, [looking(ship, 0, 0, -1)]).allocator.throttles[7];
      setOutage(ship, "Bow", "disabled", true);
      expect(bow()).toBe(0);
      setOutage(ship, "Bow", "overheated", true);
      setOutage(ship, "Bow", "disabled", false);
      expect([bow(), capacities(ship).aft]).toEqual([0, 0]);
      setOutage(ship, "Bow", "overheated", false);
      expect(bow()).toBeGreaterThan(0.95);
      expect(ship.changes).toBe(4);
    },
  );

  test("wear scales a column, and a lost thruster keeps its mass", () => {
    const ship = start("longinus", { wear: { "Th.L": 0.4 }, lost: ["Th.CW"] });
    expect(capacities(ship).forward).toBeCloseTo((1.6 * 250_000) / 2900, 10);
  });

  test("under the allocator only actuators turn the ship, and rotation is kinematic", () => {
    always(
      ({ design, allocator, health, yawRate }) => {
        if (design.drive) return;
        const rates = design.mounts.map(({ factor, thrust }, j) => {
          const u = allocator.throttles[j];
          return u > 0.01 ? (u * health[j] * factor * thrust * 0.1) / design.mass : 0;
        });
        expect(yawRate).toBeCloseTo(
          rates.reduce((a, b) => a + b),
          10,
        );
      },
      { controller: "allocator" },
    );
  });

  test("a dead actuator gets exactly zero throttle, and a live one stays in its bounds", () => {
    always(({ allocator: { throttles, lowest }, health }) => {
      expect(throttles.every((u, j) => (health[j] === 0 ? u === 0 : u >= lowest[j] && u <= 1))).toBe(true);
    });
  });

  test("capacities are the extremes of the live columns, and they alone size the demand", () => {
    fc.assert(
      fc.property(anyShip, between(-1, 1), between(-1, 1), ([design, options], moveX, moveY) => {
        const ship = createShip(design, { ...options, controller: "allocator" });
        const { count, columns, lowest, demand } = ship.allocator;
        const most = capacities(ship);
        const extremes = [0, 1, 2].flatMap((row) => {
          const corners = Array.from({ length: 2 ** count }, (_, bits) =>
            lowest.reduce((sum, low, j) => sum + columns[row * count + j] * ((bits >> j) & 1 ? 1 : low), 0),
          );
          return [Math.max(...corners), -Math.min(...corners)];
        });
        Object.values(most).forEach((value, i) => expect(value).toBeCloseTo(extremes[i], 10));
        tick(ship, createInputs(moveX, moveY), 0.02);
        expect(demand[0]).toBe(moveX * (moveX < 0 ? most.port : most.starboard));
        expect(demand[1]).toBe(moveY * (moveY < 0 ? most.aft : most.forward));
      }),
    );
  });

  test("the nose stays a unit vector that agrees with the heading", () => {
    always(({ noseX, noseY, heading }) => {
      expect(Math.hypot(noseX - Math.sin(heading), noseY - Math.cos(heading))).toBeLessThan(1e-12);
    });
    const spinner = start("longinus");
    for (let i = 0; i < 100_000; i++) tick(spinner, createInputs(0, 0, spinner.noseY, -spinner.noseX), 0.02);
    expect(Math.hypot(spinner.noseX, spinner.noseY)).toBeCloseTo(1, 14);
  });

  test.each(CONTROLLERS)("under the %s a zero look holds the heading, and no input gives NaN", (controller) => {
    for (const name of Object.keys(ships)) {
      const ship = start(name, { controller });
      // A zero look asks for no turn and corrects none, so the one lopsided ship holds its heading only while idle.
      fly(ship, Array(50).fill(createInputs(0, name === "duel-longinus" ? 0 : 1, 0, 0)));
      expect(ship.heading).toBeCloseTo(Math.atan2(0.8, 0.6), 9);
      fly(
        ship,
        [NaN, Infinity, -1e300, 1e-200].map((bad) => createInputs(bad, bad, bad, bad)),
      );
      expect(stateOf(ship).every(Number.isFinite)).toBe(true);
    }
  });

  test("with a zero look, the mixer lets a lopsided ship turn by the difference between its drives", () => {
    const ship = start("duel-longinus", { controller: "mixer" });
    fly(ship, Array(50).fill(createInputs(0, 1, 0, 0)));
    expect(((ship.heading - Math.atan2(0.8, 0.6)) * 180) / Math.PI).toBeCloseTo(49.24 - 55.86, 9);
  });

  test.each(CONTROLLERS)("under the %s a ship with no live thruster drifts", (controller) => {
    const bare = { ...ships.djinni, mounts: [], actuators: [] };
    for (const design of [...Object.values(ships), bare]) {
      const ship = createShip(design, { ...STANDARD_START, controller, lost: design.actuators, velocity: [3, -4] });
      fly(ship, Array(50).fill(looking(ship, 60, 1, 1)));
      expect(ship.vx).toBeCloseTo(3 * Math.exp(-design.drag), 12);
      expect(ship.vy).toBeCloseTo(-4 * Math.exp(-design.drag), 12);
      expect(ship.heading).toBe(start("djinni").heading);
    }
  });
});

describe("a flight", () => {
  test("does not depend on the starting pose", () => {
    const bearings = fc.constantFrom(0, 20, -20, 90, -90, 135, 180, -180);
    fc.assert(
      fc.property(anyShip, between(0, 7), bearings, between(-1, 1), ([design, options], angle, look, moveY) => {
        const [a, b] = [{}, { position: [-900, 55], nose: [Math.sin(angle), Math.cos(angle)] }].map((pose) => {
          const ship = createShip(design, { ...options, ...pose });
          const from = frameOf(ship);
          fly(ship, Array(25).fill(looking(ship, look, 0.4, moveY)));
          return [ship.heading - from.heading, ...toFrame(from, ship.x - from.x, ship.y - from.y)];
        });
        a.forEach((value, i) => expect(b[i]).toBeCloseTo(value, 6));
      }),
      { numRuns: 300 },
    );
  });

  test("moves on the velocity that it had before its thrusters fired", () => {
    const ship = start("longinus", { velocity: [10, 0] });
    tick(ship, looking(ship, 0, 0, 1), 0.02);
    expect([ship.x, ship.y]).toEqual([expect.closeTo(37 + 0.2 * Math.exp(-0.002), 12), -12]);
  });

  test("is held to the speed limit, under the engine's physics only", () => {
    expect(hold({ moveY: 1, seconds: 2, physics: "engine" }).speed).toBeCloseTo(100, 10);
    expect(hold({ moveY: 1, seconds: 2 }).speed).toBeGreaterThan(340);
    const free = start("longinus", { speedLimit: false });
    expect([free.speedLimit, free.drag]).toEqual([Infinity, 0.1]);
  });

  test("fires no thruster at a throttle of 0.01 or less", () => {
    expect(hold({ controller: "mixer", moveY: 0.01 }).speed).toBe(0);
    expect(hold({ controller: "mixer", moveY: 0.0101 }).speed).toBeGreaterThan(1.7);
  });

  test("takes a new w or controller on the next tick", () => {
    for (const [change, options] of [
      [(ship) => (ship.allocator.w = 1), { w: 1 }],
      [(ship) => (ship.controller = "mixer"), { controller: "mixer" }],
    ]) {
      const [changed, born] = [fly(start("longinus"), [createInputs()]), start("longinus", options)];
      change(changed);
      const script = Array(10).fill(looking(born, 45, 1, 0));
      expect(stateOf(fly(changed, script))).toEqual(stateOf(fly(born, script)));
    }
  });

  test("goes on to the same bits in a copy, whatever the copy did before", () => {
    const power = fc.constantFrom({}, { supply: 1, pool: 0.5, shields: 0.4 }, { supply: 2, grant: "priority" });
    fc.assert(
      fc.property(anyShip, power, anyScript, anyScript, anyScript, ([design, options], more, first, other, then) => {
        const ship = createShip(design, { ...options, ...more });
        const copy = fly(cloneShip(ship), other, 0.1);
        setHealth(copy, 1, 0);
        setOutage(ship, 0, "overheated", true);
        copyShip(fly(ship, first), copy);
        expect(stateOf(fly(copy, then))).toEqual(stateOf(fly(ship, then)));
      }),
    );
  });

  test("refuses a bad dt, w, health or name", () => {
    for (const dt of [0, -1, NaN]) expect(() => tick(start("crab"), createInputs(), dt)).toThrow(/^dt: /);
    expect(() => start("crab", { w: -1 })).toThrow(/^w: /);
    expect(() => setHealth(start("crab"), 0, 1.5)).toThrow(/^health: /);
    expect(() => start("crab", { lost: ["Th.LL"] })).toThrow('did you mean "Th.L"');
    expect(() => hold({ seconds: 600, dt: 0.0001 })).toThrow("over the limit");
  });
});
