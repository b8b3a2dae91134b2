import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ships } from "../../src/data/catalog/stock-ships.js";
import { createBattery, train } from "../../src/sim/ships/combat/battery.js";
import { landing, wearNear } from "../../src/sim/ships/combat/hit.js";
import { degrees, radians } from "../../src/sim/core/math/portable.js";
import { seeded } from "../../src/sim/core/math/random.js";
import { direction } from "../../src/sim/ships/design/direction.js";
import { bearingVector } from "../../src/sim/ships/physics/frame.js";
import { createShip } from "../../src/sim/ships/physics/ship.js";
import { enter } from "../../src/sim/ships/world/enter.js";
import { createWorld } from "../../src/sim/ships/world/world.js";
import { preset, run } from "../world/arena.js";

const GUN = { type: "gun", arc: 20, range: 200, damage: 4 };
const TURRET = { ...GUN, type: "turret", arc: 240, slew: 45, spread: 10 };
const GUIDED = { ...GUN, type: "guided", arc: 360, lockCone: 30 };

const fitted = (weapon, facing = 0) => preset({ ship: "djinni", immobile: true, weapons: [{ weapon, facing }] });

/** The damage that a fixed ship deals in `seconds` to a target at `bearing`. Angles are from its nose. */
function dealt(
  weapon,
  { bearing, facing = 0, range = 100, aimAt = 0, lookAt = 0, aim = "split", side = "b", seconds = 2, ...more },
) {
  const world = createWorld({ aim });
  const self = enter(world, {
    preset: fitted(weapon, facing),
    position: [37, -12],
    nose: [0.8, 0.6],
    side: "a",
    ...more,
  });
  const [x, y] = bearingVector(self.ship, bearing);
  enter(world, { preset: preset("djinni"), position: [37 + range * x, -12 + range * y], side });
  [self.inputs.aimX, self.inputs.aimY] = bearingVector(self.ship, aimAt);
  [self.inputs.lookX, self.inputs.lookY] = bearingVector(self.ship, lookAt);
  run(world, seconds);
  return self.dealt;
}

describe("a gun", () => {
  it("deals its rate within its arc and range, whatever the aim, and nothing outside", () => {
    const at = (bearing, range = 100) => dealt(GUN, { facing: "port", bearing, range, aimAt: 120 });
    expect([at(-99), at(-81), at(-90, 199)]).toEqual([8, 8, 8]);
    expect([at(-101), at(-79), at(90), at(-90, 201)]).toEqual([0, 0, 0, 0]);
  });

  it("spares a neutral and its own side", () => {
    expect([null, "a"].map((side) => dealt(GUN, { bearing: 0, side }))).toEqual([0, 0]);
  });

  it("fires at half its rate on half its power", () => {
    expect(dealt({ ...GUN, power: 2 }, { bearing: 0, supply: 1, seconds: 4 })).toBe(8);
  });
});

describe("a turret", () => {
  it("opens fire only when it has slewed there", () => {
    // 90° of slew take 2 s, and bring the spread's edge to 95°.
    expect(dealt(TURRET, { bearing: 95, aimAt: 95, seconds: 2 })).toBe(0);
    expect(dealt(TURRET, { bearing: 95, aimAt: 95, seconds: 3.1 })).toBe(4);
  });

  it("follows the look under aim=shared, and the aim under aim=split", () => {
    const under = (aim, aimAt, lookAt) => dealt(TURRET, { bearing: 40, aim, aimAt, lookAt }) > 0;
    expect([under("split", 40, -40), under("split", -40, 40)]).toEqual([true, false]);
    expect([under("shared", 40, -40), under("shared", -40, 40)]).toEqual([false, true]);
  });

  it("never passes its stops or its slew rate", () => {
    fc.assert(
      fc.property(fc.array(fc.integer({ min: -180, max: 180 }), { minLength: 20 }), (aims) => {
        const battery = createBattery(fitted(TURRET, 150));
        for (const aim of aims) {
          const before = battery.barrels[0];
          train(battery, radians(aim), 2);
          expect(Math.abs(degrees(battery.barrels[0]))).toBeLessThan(120 + 1e-9);
          expect(Math.abs(degrees(battery.barrels[0] - before))).toBeLessThan(90 + 1e-9);
        }
      }),
    );
  });

  it("takes the short way through its back if it has no stops", () => {
    const battery = createBattery(fitted({ ...TURRET, arc: 360 }));
    train(battery, radians(170), 10);
    train(battery, radians(-170), 1);
    expect(degrees(battery.barrels[0])).toBeCloseTo(-170);
  });
});

it("a guided weapon needs its target inside the lock cone around the aim", () => {
  expect([164, -166, 166, 0].map((bearing) => dealt(GUIDED, { bearing, aimAt: 180 }))).toEqual([0, 8, 8, 0]);
});

describe("a hit", () => {
  it("lands on the side that faces the shooter", () => {
    const { djinni } = ships;
    const solid = new Set(djinni.cells.map(String));
    fc.assert(
      fc.property(fc.constantFrom(0, 90, 180, -90), fc.integer(), (angle, seed) => {
        const from = direction(angle);
        const [x, y] = landing(djinni, from, seeded(seed)).map(Math.floor);
        expect([solid.has(`${x},${y}`), solid.has(`${x + from[0]},${y + from[1]}`)]).toEqual([true, false]);
      }),
    );
  });

  it("wears the thrusters near it, the nearer the more", () => {
    const ship = createShip(ships.longinus);
    // Th.L's centre is (2, 1), and Th.R's is two cells off, half way to the edge of the blast.
    wearNear(ship, [2, 1], 10);
    expect([...ship.health]).toEqual([0.5, 0.75, 1, 1]);
  });
});
