import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ships } from "../../src/data/catalog/stock-ships.js";
import { Arrival } from "../../src/sim/ships/pilot/arrival.js";
import { RECIPES } from "../../src/sim/ships/pilot/options.js";
import { createPlanner, steerByPlan } from "../../src/sim/ships/pilot/planner.js";
import plansProbe from "../../src/sim/ships/pilot/plans.probe.js";
import { bearingVector } from "../../src/sim/ships/physics/frame.js";
import { createInputs, createShip } from "../../src/sim/ships/physics/ship.js";
import { tick } from "../../src/sim/ships/physics/tick.js";
import { valuesFor } from "../ship/fly.js";
import { reach, STERN, timeOf, traced } from "./fly.js";

function flight(ship, objective, ticks, logged = false) {
  const planner = createPlanner(ship, new Arrival(objective));
  if (logged) planner.log = [];
  const inputs = createInputs();
  const flown = Array.from({ length: ticks }, () => {
    steerByPlan(planner, inputs, 0.02);
    tick(ship, inputs, 0.02);
    return { ...inputs };
  });
  return { flown, planner };
}

describe("the planner", () => {
  it("decides the same whether or not it cuts hopeless candidates short", () => {
    const situation = fc.constantFrom(...Object.values(ships)).chain((design) =>
      fc.record({
        design: fc.constant(design),
        lost: fc.subarray([...design.actuators], { maxLength: 3 }),
        speedLimit: fc.boolean(),
        supply: fc.constantFrom(undefined, 2),
        velocity: fc.tuple(fc.integer({ min: -120, max: 120 }), fc.integer({ min: -120, max: 120 })),
        x: fc.integer({ min: -200, max: 200 }),
        y: fc.integer({ min: -200, max: 200 }),
      }),
    );
    let [cut, whole] = [0, 0];
    fc.assert(
      fc.property(situation, ({ design, x, y, ...options }) => {
        const [quick, full] = [false, true].map((logged) => flight(createShip(design, options), { x, y }, 80, logged));
        expect(quick.flown).toEqual(full.flown);
        cut += quick.planner.ahead.ticks;
        whole += full.planner.ahead.ticks;
      }),
      { numRuns: 80 },
    );
    expect(cut).toBeLessThan(whole);
  });

  it("flies the same from any pose", () => {
    const ranges = [
      { position: [37, -12], nose: [0.8, 0.6] },
      { position: [-900, 400], nose: [-5, -12] },
    ].map((pose) => {
      const ship = createShip(ships.djinni, { ...pose, lost: ["Stern 2", "Port Aft"] });
      const [x, y] = bearingVector(ship, 130);
      const objective = { x: ship.x + 300 * x, y: ship.y + 300 * y };
      flight(ship, objective, 150);
      return Math.hypot(objective.x - ship.x, objective.y - ship.y);
    });
    expect(ranges[0]).toBeLessThan(250);
    expect(ranges[1]).toBeCloseTo(ranges[0], 5);
  });

  it("replans on its cadence, and at once when an actuator changes", () => {
    const times = (events) => [
      ...new Set(traced({ ship: "djinni", seconds: 0.6, events }, plansProbe).map(({ time }) => time)),
    ];
    expect(times("none")).toEqual([0, 0.26, 0.5]);
    expect(times("lose:Stern 1@0.1")).toEqual([0, 0.1, 0.36]);
  });

  it("still arrives when its stern is shot out on the way", () => {
    const given = { ship: "djinni", range: 600, events: STERN.map((name) => `lose:${name}@0.2`).join("+") };
    expect(timeOf({ ...given, pilot: "point" })).toBeNull();
    expect(timeOf(given) ?? Infinity).toBeLessThan(16);
  });

  it("keeps its plan unless another wins by the margin", () => {
    const switches = (margin) =>
      plansProbe.run(valuesFor(plansProbe, { ship: "djinni", bearing: 100, margin, seconds: 3 })).switches;
    expect(switches(10)).toBe(0);
    expect(switches(0)).toBeGreaterThan(0);
  });

  it("coasts when it already flies as it wants", () => {
    const [, first] = traced({ startSpeed: 99.5, physics: "ideal", seconds: 0.02 });
    expect([first.moveX, first.moveY]).toEqual([0, 0]);
  });

  it("holds its heading with noTurn, and strafes there", () => {
    const rows = traced({ ship: "djinni", bearing: -110, noTurn: true });
    expect(Math.max(...rows.map(({ heading }) => Math.abs(heading)))).toBeLessThan(2);
    expect(rows.at(-1).rangeLeft).toBeLessThanOrEqual(10);
  });

  it("needs the long look to turn a Longinus with no nose thrusters round", () => {
    const given = { lost: ["Th.CW", "Th.CCW"], bearing: 180, seconds: 20 };
    expect(timeOf({ ...given, recipe: "tracking" })).toBeNull();
    expect(timeOf(given)).not.toBeNull();
  });

  it.each(RECIPES)("shows one winner at each replan of the flight that reach flies (%s)", (recipe) => {
    const given = { ship: "djinni", lost: STERN, bearing: 30, recipe };
    const winners = traced(given, plansProbe).filter(({ winner }) => winner);
    const { arriveTime, replans } = reach(given);
    expect(new Set(winners.map(({ time }) => time)).size).toBe(replans);
    expect(winners).toHaveLength(replans);
    expect(plansProbe.run(valuesFor(plansProbe, given)).arriveTime).toBe(arriveTime);
  });
});

describe.each(["planner", "point"])("reach, flown by %s", (pilot) => {
  it("ends at the time limit as never when the objective can't be reached", () => {
    const given = { pilot, lost: ships.longinus.actuators, seconds: 7 };
    expect(reach(given)).toMatchObject({ arriveTime: null, finalRange: expect.closeTo(300) });
    expect(traced(given).at(-1).time).toBe(7);
  });

  it("has arrived at once if it starts there", () => {
    expect([0, 9].map((range) => timeOf({ pilot, range }))).toEqual([0, 0]);
  });
});
