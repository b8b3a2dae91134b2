import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ships } from "../../src/data/catalog/stock-ships.js";
import { allocate, columnsChanged, createAllocator } from "../../src/sim/ships/control/allocator.js";
import { moveAlong } from "../../src/sim/ships/control/demand.js";
import { STANDARD_START } from "../../src/sim/ships/manoeuvre/flight.js";
import { bearingVector } from "../../src/sim/ships/physics/frame.js";
import { createRotation, fromAngle, toAngle } from "../../src/sim/ships/physics/rotation.js";
import { createInputs, createShip } from "../../src/sim/ships/physics/ship.js";
import { createSteering, steer } from "../../src/sim/ships/control/steering.js";
import { tick } from "../../src/sim/ships/physics/tick.js";
import { activeSet } from "../../src/sim/core/solver/active-set.js";
import { anyShip, between } from "./arbitrary.js";
import { turn } from "./fly.js";

function steered(error, given = {}) {
  const steering = Object.assign(createSteering(), { clockwise: 4, anticlockwise: 4, ...given });
  Object.assign(steering.error, { sine: Math.sin(error), cosine: Math.cos(error) });
  steer(steering);
  return steering;
}

describe("steering", () => {
  test("asks for √sin of the capacity, all of it past 90°, and never for more than the angle left", () => {
    expect(steered(Math.PI / 6).rate).toBeCloseTo(4 * Math.SQRT1_2, 12);
    expect(steered(-2.5).rate).toBe(-4);
    expect(steered(0.001).rate).toBeCloseTo(0.001 / 0.02, 12);
  });

  test("takes the quicker way, which may be the longer", () => {
    // 1 rad at 0.7 rad/s is slower than 2π − 1 at 4, and at 0.8 it is quicker.
    expect(steered(-1, { anticlockwise: 0.7 }).rate).toBe(4);
    expect(steered(-1, { anticlockwise: 0.8 }).way).toBe(-1);
    expect(steered(1, { clockwise: 0 }).rate).toBe(-4);
  });

  test.each([1, -1])("keeps the way %d unless the other takes under 0.9 of its time", (way) => {
    const whereRatioIs = (ratio) => (way * 2 * Math.PI) / (1 + ratio);
    expect(steered(whereRatioIs(0.91), { way }).way).toBe(way);
    expect(steered(whereRatioIs(0.89), { way }).way).toBe(-way);
  });

  test("breaks a tie clockwise, whatever the rounding", () => {
    for (const error of [Math.PI, -Math.PI]) expect(steered(error).way).toBe(1);
    for (const ship of Object.keys(ships)) expect(turn(-180, { ship }).swept).toBeGreaterThan(170);
  });

  test("forgets its choice when there is no error", () => {
    expect(steered(0, { way: -1 })).toMatchObject({ way: 0, rate: 0 });
  });

  test("never goes the long way over less than 0.01 rad", () => {
    expect(steered(-0.009, { anticlockwise: 0, way: 1 }).rate).toBeCloseTo(0, 15);
    expect(steered(-0.011, { anticlockwise: 0 }).rate).toBe(4);
  });
});

describe("allocation", () => {
  test("stands alone, and matches the closed form for one thruster", () => {
    const allocator = createAllocator(1, activeSet, 2);
    allocator.columns.set([0, 50, 3]);
    columnsChanged(allocator);
    allocator.demand.set([0, 50, 0]);
    expect(allocate(allocator)).toBe("optimal");
    // (u − 1)² + (2u)² + 0.001u² is least at 1/5.001.
    expect(allocator.throttles[0]).toBeCloseTo(1 / 5.001, 12);
  });

  test("leaves no throttle that could be moved to lower the stated cost", () => {
    const inputs = fc.tuple(between(-1, 1), between(-1, 1), between(-1, 1), between(-1, 1));
    fc.assert(
      fc.property(anyShip, inputs, ([design, options], given) => {
        const ship = createShip(design, { ...options, controller: "allocator" });
        tick(ship, createInputs(...given), 0.02);
        const { count, columns, capacity, demand, throttles, lowest } = ship.allocator;
        const pulls = [0, 1, 2].map((row) => {
          const side = demand[row] === 0 ? 0 : capacity[2 * row + Number(demand[row] < 0)];
          const scale = (options.scale === "directional" && side) || Math.max(capacity[2 * row], capacity[2 * row + 1]);
          const miss = throttles.reduce((sum, u, j) => sum + u * columns[row * count + j], -demand[row]);
          return scale === 0 ? 0 : ((row === 2 ? options.w : 1) / scale) ** 2 * miss;
        });
        throttles.forEach((u, j) => {
          const slope = pulls.reduce((sum, pull, row) => sum + pull * columns[row * count + j], 0.001 * u);
          if (u > lowest[j]) expect(slope).toBeLessThan(1e-7);
          if (u < 1) expect(slope).toBeGreaterThan(-1e-7);
        });
      }),
      { numRuns: 300 },
    );
  });
});

describe("moveAlong", () => {
  const dv = ([dvX, dvY]) => ({ dvX, dvY });

  test("asks for the most thrust that lies along a world direction", () => {
    fc.assert(
      fc.property(between(-180, 180), (bearing) => {
        const ship = createShip(ships.djinni, { ...STANDARD_START, lost: ["Port Aft"] });
        const inputs = createInputs();
        moveAlong(ship, dv(bearingVector(ship, bearing).map((part) => 7 * part)), inputs);
        tick(ship, inputs, 0.02);
        const [right, forward] = ship.allocator.demand;
        expect(Math.cos(Math.atan2(right, forward) - (bearing * Math.PI) / 180)).toBeCloseTo(1, 12);
        expect(Math.max(Math.abs(inputs.moveX), Math.abs(inputs.moveY))).toBe(1);
      }),
    );
  });

  test("gives a ship with no reverse thrust the sideways part, and no direction no move", () => {
    const ship = createShip(ships.longinus, STANDARD_START);
    const inputs = createInputs();
    moveAlong(ship, dv(bearingVector(ship, 150)), inputs);
    expect([inputs.moveX, inputs.moveY]).toEqual([expect.closeTo(0.5, 12), 0]);
    moveAlong(ship, dv([0, 0]), inputs);
    expect([inputs.moveX, inputs.moveY]).toEqual([0, 0]);
  });
});

test("the tick's trigonometry agrees with the engine's own to rounding", () => {
  const rotation = createRotation();
  let [worstSeries, worstAngle] = [0, 0];
  for (let angle = -7; angle < 7; angle += 0.000137) {
    const [sine, cosine] = [Math.sin(angle), Math.cos(angle)];
    fromAngle(Object.assign(rotation, { angle }));
    worstSeries = Math.max(worstSeries, Math.abs(rotation.sine - sine), Math.abs(rotation.cosine - cosine));
    toAngle(Object.assign(rotation, { sine, cosine }));
    worstAngle = Math.max(worstAngle, Math.abs(rotation.angle / Math.atan2(sine, cosine) - 1));
  }
  expect(worstSeries).toBeLessThan(2 * Number.EPSILON);
  expect(worstAngle).toBeLessThan(4 * Number.EPSILON);
});
