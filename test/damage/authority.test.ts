import fc from "fast-check";
import { expect, test } from "vitest";
import { ships } from "../../src/data/catalog/stock-ships.js";
import probe from "../../src/sim/ships/damage/authority.probe.js";
import { envelopeOf } from "../../src/sim/ships/damage/envelope.js";
import { createShip } from "../../src/sim/ships/physics/ship.js";
import { distanceTo } from "../attainable/sets.js";
import { response, valuesFor } from "../ship/fly.js";

const authority = (given) => probe.run(valuesFor(probe, given));
const DEGREES = 180 / Math.PI;
const [MAIN, NOSE] = [250_000 / 2900, 200_000 / 2900];
const [mainFactor, , noseFactor] = ships.longinus.mounts.map(({ factor }) => factor);

test("the intact hulls have their published capacities, where no yaw has to be cancelled", () => {
  expect(authority({})).toMatchObject({ forward: expect.closeTo(172.41, 2), aft: 0, starboard: 0, verdict: "flies" });
  expect(authority({}).clockwise / DEGREES).toBeCloseTo(8.256, 3);
  expect(authority({ ship: "djinni" })).toMatchObject({
    forward: expect.closeTo(55.56, 2),
    aft: expect.closeTo(18.52, 2),
  });
});

test("the Longinus's set is two parallelepipeds, one for each nose thruster with both mains", () => {
  const tile = NOSE * MAIN * (2 * MAIN * mainFactor * 0.1 * DEGREES);
  expect(authority({}).volume / tile).toBeCloseTo(2, 10);
  expect(authority({ lost: ["Th.CCW"] }).volumeShare).toBeCloseTo(50, 10);
  expect(authority({ wear: "Th.L:0.25" }).volumeShare).toBeCloseTo(75, 10);
});

test("on one main it holds its heading only by slipping, as the nose cancels the main's torque", () => {
  const slip = (MAIN * mainFactor) / noseFactor;
  expect(authority({ lost: ["Th.L"] })).toMatchObject({
    volume: 0,
    forward: 0,
    push: expect.closeTo(Math.hypot(MAIN, slip), 8),
    pushBearing: expect.closeTo(Math.atan2(slip, MAIN) * DEGREES, 8),
    crippled: false,
  });
});

test.each([
  [["Th.CW", "Th.CCW"], 25, "weak turn"],
  [["Th.CW", "Th.CCW"], 10, "flies"],
  [["Th.L", "Th.CW"], 0, "weak push"],
  [["Th.R", "Th.CW"], 50, "flies"],
  [["Th.L", "Th.CW", "Th.CCW"], 25, "weak push and turn"],
])("without %j and at a floor of %i the verdict is %s", (lost, floor, verdict) => {
  expect(authority({ lost, floor })).toMatchObject({ verdict, crippled: verdict !== "flies" });
});

test.each(Object.keys(ships))("%s with nothing left is adrift, with no NaN", (ship) => {
  const row = authority({ ship, lost: ships[ship].actuators });
  expect(row).toMatchObject({ verdict: "adrift", volume: 0, push: 0, pushBearing: null, worstTurn: null });
  expect(Object.values(row).some((value) => Number.isNaN(value) || Object.is(value, -0))).toBe(false);
});

const losses = fc.subarray([...ships.djinni.actuators]);

test("a further loss never adds authority, and a mirrored loss mirrors it", () => {
  const mirror = { "Stern 2": "Stern 3", "Port Aft": "Starboard Aft", "Port Fore": "Starboard Fore" };
  for (const [a, b] of Object.entries(mirror)) mirror[b] = a;
  fc.assert(
    fc.property(losses, losses, (lost, more) => {
      const [now, worse, mirrored] = [lost, [...lost, ...more], lost.map((name) => mirror[name] ?? name)].map((names) =>
        authority({ ship: "djinni", lost: names }),
      );
      for (const name of ["volume", "forward", "aft", "starboard", "port", "push", "turnShare"]) {
        expect(worse[name]).toBeLessThanOrEqual(now[name] * (1 + 1e-9));
      }
      expect(mirrored.port).toBeCloseTo(now.starboard, 8);
      expect(mirrored.push).toBeCloseTo(now.push, 8);
      expect(mirrored.verdict).toBe(now.verdict);
    }),
  );
});

test("what either controller does in a very short tick lies in the set", () => {
  const move = fc.constantFrom(-1, 0, 0.5, 1);
  const inputs = fc.record({ moveX: move, moveY: move, look: fc.constantFrom(-120, 30, 90) });
  fc.assert(
    fc.property(losses, inputs, fc.constantFrom("mixer", "allocator"), (lost, held, controller) => {
      const { accelRight, accelForward, yawRate } = response({ ship: "djinni", lost, controller, dt: 1e-4, ...held });
      const { set } = envelopeOf(createShip(ships.djinni, { lost }));
      expect(distanceTo(set, [accelRight, accelForward, yawRate])).toBeLessThan(0.02);
    }),
  );
});
