import { expect, test } from "vitest";
import { ships } from "../../src/data/catalog/stock-ships.js";
import { capacities } from "../../src/sim/ships/control/demand.js";
import { createInputs, createShip } from "../../src/sim/ships/physics/ship.js";
import { fly } from "./arbitrary.js";
import { hold, response, traced } from "./fly.js";

const ship = "longinus-x";

/** The drive's forward, sideways and yaw commands on the first tick. */
function axes(given) {
  const row = traced({ ship, seconds: 0.02, ...given })[1];
  const u = (name) => row[`u:Aether ${name}`];
  return [u("Forward") - u("Aft"), u("Starboard") - u("Port"), u("Yaw")];
}

test.each([
  [{ moveY: 1 }, [1, 0, 0]],
  [{ moveY: -1 }, [-1, 0, 0]],
  [{ moveX: 1 }, [0, 1, 0]],
  [{ moveX: -1 }, [0, -1, 0]],
  [{ look: 90 }, [0, 0, 1]],
  [{ look: -90 }, [0, 0, -1]],
  [{ look: 30 }, [0, 0, Math.SQRT1_2]],
  [{ moveX: 0.707, moveY: 0.707 }, [0.707, 0.707, 0]],
])("at w = 3 the allocator gives the mixer's axes within 1e-3 for %j", (inputs, expected) => {
  axes({ ...inputs, controller: "mixer" }).forEach((axis, i) => expect(axis).toBeCloseTo(expected[i], 12));
  axes(inputs).forEach((axis, i) => expect(Math.abs(axis - expected[i])).toBeLessThan(1e-3));
});

test("the allocator differs astern, at w < 1, and in the last degree of a turn", () => {
  expect([axes({ look: 180, controller: "mixer" })[2], axes({ look: 180 })[2] > 0.999]).toEqual([0, true]);
  expect(axes({ look: 90, w: 0.5 })[2]).toBeCloseTo(0.25 / 0.251, 12);
  expect(axes({ look: 1, controller: "mixer" })[2] - axes({ look: 1 })[2]).toBeGreaterThan(0.01);
});

test("the impulse is the rpm lost times the rotor's mass", () => {
  const lost = (coupling) => (60_000 * (1 - Math.exp(-coupling * 0.02))) / 0.02 / 2900;
  const flown = response({ ship, controller: "mixer", moveX: -1, moveY: 1, look: 90 });
  expect(flown.accelForward).toBeCloseTo(30 * lost(0.5), 8);
  expect(flown.accelRight).toBeCloseTo(-20 * lost(1), 8);
  expect(flown.yawRate).toBeCloseTo((0.1 * 5 * lost(1) * 180) / Math.PI, 8);
});

test("there is no cut-off, and a faint command gives a faint push", () => {
  const { accelForward, scaleForward } = response({ ship, controller: "mixer", moveY: 0.001 });
  expect(accelForward / scaleForward).toBeCloseTo(0.001, 6);
});

test("it can't pass the speed of its rim, but brakes at full strength", () => {
  const rimSpeed = (60_000 / 60) * Math.PI * 0.1;
  const { speed } = hold({ ship, moveY: 1, seconds: 20 });
  expect(speed).toBeLessThan(rimSpeed);
  expect(speed).toBeGreaterThan(0.8 * rimSpeed);
  const [still, moving] = [0, 200].map((vy) => {
    const options = { velocity: [0, vy], physics: "ideal" };
    return fly(createShip(ships[ship], options), [createInputs(0, -1)]).vy - vy;
  });
  expect(moving).toBeCloseTo(still, 10);
});

test("rotors sag under load and recover, while the columns stay nominal; wear scales them", () => {
  const flown = createShip(ships[ship], { wear: { "Aether Aft": 0.5 } });
  const nominal = capacities(flown);
  expect([nominal.forward, nominal.aft]).toEqual(
    [30 * 0.5, 15 * 0.5].map((k) => expect.closeTo((k * 60_000) / 2900, 9)),
  );
  fly(flown, Array(100).fill(createInputs(1, 0)));
  expect(flown.rotors[1]).toBeLessThan(45_000);
  expect(capacities(flown)).toEqual(nominal);
  fly(flown, Array(100).fill(createInputs()));
  expect(flown.rotors[1]).toBeCloseTo(60_000 * Math.exp(-0.02 * 0.02), 6);
});

test("with its motor unpowered the rotors run down at the passive rate, and the drive gives nothing", () => {
  const flown = fly(createShip(ships[ship], { supply: 0 }), Array(50).fill(createInputs()));
  expect(flown.rotors[0]).toBeCloseTo(60_000 * Math.exp(-0.02), 6);
  expect(Object.values(capacities(flown))).toEqual(Array(6).fill(0));
  expect(hold({ ship, supply: 0, moveX: 1 }).speed).toBe(0);
});
