import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readShip, ships, STOCK } from "../../src/data/catalog/stock-ships.js";
import { POLICIES } from "../../src/sim/core/energy/pool.js";
import { FIRSTS } from "../../src/sim/ships/physics/power.js";
import { CONTROLLERS, createInputs, createShip } from "../../src/sim/ships/physics/ship.js";
import { tick } from "../../src/sim/ships/physics/tick.js";
import { anyScript, anyShip, between, fly, stateOf } from "./arbitrary.js";
import { hold, traced, turn } from "./fly.js";

const anyPower = fc.record({
  supply: fc.oneof(fc.constant(0), between(0, 8)),
  pool: fc.oneof(fc.constant(0), between(0, 3)),
  shields: between(0, 3),
  grant: fc.constantFrom(...POLICIES),
  first: fc.constantFrom(...FIRSTS),
});

test("a reactor that never falls short changes no bit of a flight", () => {
  fc.assert(
    fc.property(anyShip, anyScript, ([design, options], script) => {
      const [ample, fed] = [{}, { supply: 100 }].map((more) =>
        fly(createShip(design, { ...options, ...more }), script),
      );
      expect(ample.power.pool).toBeNull();
      expect(stateOf(fed)).toEqual(stateOf(ample));
    }),
  );
});

test("the books balance to 1e-9 on every tick, and the pool is never negative", () => {
  fc.assert(
    fc.property(anyShip, anyPower, anyScript, between(0, 4), ([design, options], power, script, weapons) => {
      const ship = createShip(design, { ...options, ...power });
      const { pool } = ship.power;
      let [supplied, granted] = [0, 0];
      script.forEach((inputs, i) => {
        ship.power.weaponLoad = i % 7 < 3 ? weapons : 0;
        tick(ship, inputs, 0.02);
        supplied += power.supply * 0.02;
        granted += pool.grant.reduce((a, b) => a + b) * 0.02;
        const gap = power.pool + supplied - granted - pool.spilled - pool.energy;
        expect(Math.abs(gap)).toBeLessThanOrEqual(1e-9 * (power.pool + supplied));
        expect(pool.energy >= 0 && pool.energy <= power.pool && stateOf(ship).every(Number.isFinite)).toBe(true);
      });
    }),
  );
});

describe.each(CONTROLLERS)("under the %s", (controller) => {
  test("no thrust comes free: speed gained is the energy granted, at 10 W a newton", () => {
    const flown = hold({ controller, ship: "centre-main", moveY: 1, supply: 1, pool: 0.6, seconds: 2 });
    expect(flown.energy).toBeCloseTo(2.6, 9);
    expect(flown.speed).toBeCloseTo(2.6e6 / 10 / 2800, 8);
    expect(flown.leastGrant).toBeCloseTo(0.4, 2);
  });

  test.each([
    ["longinus", { moveY: 1 }],
    ["longinus", { moveY: 1, lost: ["Th.L"] }],
    ["djinni", { moveX: 1 }],
    ["djinni", { moveX: -0.5, moveY: 1, grant: "priority", first: "shields" }],
  ])("a steady short supply gives the %s steady thrust for %j", (ship, given) => {
    const rows = traced({ controller, ship, supply: 1.5, shields: 0.5, seconds: 8, ...given }).slice(-100);
    const pushes = rows.slice(1).map((row, i) => Math.hypot(row.vx - rows[i].vx, row.vy - rows[i].vy));
    expect(rows[0].thrustRatio).toBeLessThan(0.7);
    expect(Math.max(...pushes) / Math.min(...pushes)).toBeLessThan(1.001);
  });

  test.each(POLICIES)("a starved thruster rejoins when power returns, though it asked for none (%s)", (grant) => {
    const events = "supply:0@0.2+supply:9@0.6";
    const rows = traced({ controller, moveY: 1, supply: 9, shields: 1, grant, first: "shields", events });
    const at = (time) => rows.find((row) => row.time === time);
    expect(at(0.6)).toMatchObject({ "u:Th.L": 0, "request:thrusters": 0, speed: at(0.2).speed });
    expect(at(0.64)["u:Th.L"]).toBeGreaterThan(0.99);
    expect(at(1).speed).toBeCloseTo((at(0.2).speed * (0.2 + 0.38)) / 0.2, 1);
  });

  test("a trickle of power starves thrust steadily, with no blinking", () => {
    const rows = traced({ controller, moveY: 1, supply: 1e-4, events: "supply:9@0.5" });
    expect(rows.slice(2, 26).every((row) => row["u:Th.L"] === 0 && row.speed === 0)).toBe(true);
    expect(rows.at(-1).speed).toBeGreaterThan(80);
  });
});

test.each([
  [{ grant: "proportional" }, [0.6, 0.6, 0.6]],
  [{ grant: "priority" }, [1, 0.5, 0]],
  [{ grant: "priority", first: "shields" }, [0.8, 1, 0]],
  [{ grant: "priority", first: "weapons" }, [0.6, 0, 1]],
])("%j shares 6 MW between 5 of thrust, 2 of shields and 3 of weapons", (options, ratios) => {
  const ship = createShip(ships.longinus, { controller: "mixer", supply: 6, shields: 2, ...options });
  ship.power.weaponLoad = 3;
  const { thrustRatio, shieldRatio, weaponRatio } = fly(ship, [createInputs(0, 1)]).power;
  expect([thrustRatio, shieldRatio, weaponRatio]).toEqual(ratios.map((ratio) => expect.closeTo(ratio, 12)));
});

test("a probe's parameters leave power as the file has it, or override it", () => {
  const ship = readShip({ ...STOCK.ships.djinni, reactor: "starved reactor", shields: 1 });
  const given = { moveY: 1, seconds: 3 };
  expect(hold({ ship, ...given })).toEqual(hold({ ship: "djinni", supply: 2, pool: 4, shields: 1, ...given }));
  expect(hold({ ship, ...given }).leastGrant).toBeLessThan(0.3);
  expect(hold({ ship, supply: 20, ...given })).toEqual({
    ...hold({ ship: "djinni", ...given }),
    shieldEnergy: expect.closeTo(3, 9),
  });
  expect(() => hold({ supply: -0.5 })).toThrow(/^supply: /);
  expect(() => hold({ events: "supply:1@1" })).toThrow("has no reactor");
});

test("the aether drive's motor draws on the pool, and a short grant lets its rotors sag", () => {
  const [fed, short] = [5, 0.2].map((supply) => hold({ ship: "longinus-x", moveX: 1, seconds: 2, supply }));
  expect(short.energy).toBeCloseTo(0.2 * 1.98, 2);
  expect(short.speed).toBeLessThan(0.9 * fed.speed);
  expect(short.leastGrant).toBeLessThan(0.2);
});

describe("opposed thrust", () => {
  test("is none where thrusters push together", () => {
    expect(hold({ ship: "djinni", moveY: 1 })).toMatchObject({ opposedEnergy: 0, wastedEnergy: 0 });
  });

  test("is all of a couple, which is credited with its torque factors", () => {
    const { energy, opposedEnergy, wastedEnergy } = turn(90, { ship: "djinni", controller: "mixer" });
    expect(opposedEnergy).toBeCloseTo(energy, 12);
    expect(wastedEnergy / energy).toBeCloseTo(1 - (0.727 + 0.867) / 2, 3);
  });
});
