import { describe, expect, it } from "vitest";
import forecastProbe from "../../src/sim/ships/pilot/forecast.probe.js";
import { valuesFor } from "../ship/fly.js";
import { reach, STERN, timeOf, traced } from "./fly.js";

describe("point, on the mixer, 300 m off the Djinni's port beam", () => {
  it.each([
    [[], 4.34, 6.76],
    [["Stern 2"], 4.98, 7.02],
    [["Port Aft"], 4.4, 6.78],
    [STERN, null, null],
  ])("without %j takes %s s, and %s s with the speed limit", (lost, unlimited, limited) => {
    const given = { pilot: "point", controller: "mixer", ship: "djinni", bearing: -90, lost };
    expect(timeOf({ ...given, speedLimit: false })).toBe(unlimited);
    expect(timeOf(given)).toBe(limited);
  });
});

describe("the planner's published requirements", () => {
  it("1: brings a Djinni with no stern to +30° in under 8 s", () => {
    expect(timeOf({ ship: "djinni", lost: STERN, bearing: 30 }) ?? Infinity).toBeLessThan(8);
  });

  it("2: takes the crab to port sooner than turning to face it, and nearer at the horizon", () => {
    const given = { ship: "crab", bearing: -90 };
    expect(timeOf(given) ?? Infinity).toBeLessThan(timeOf({ ...given, pilot: "point" }));
    const left = (pilot) => reach({ ...given, pilot, seconds: 1 }).finalRange;
    expect(left("planner")).toBeLessThan(left("point"));
  });

  it("3: beats point on the allocator in a Djinni without Stern 1 and 2", () => {
    const given = { ship: "djinni", lost: ["Stern 1", "Stern 2"], bearing: -60 };
    expect(timeOf({ ...given, pilot: "point" })).toBeCloseTo(7.8, 1);
    expect(timeOf(given) ?? Infinity).toBeLessThan(timeOf({ ...given, pilot: "point" }));
  });

  it.each([
    [false, 4.34],
    [true, 6.76],
  ])("4: flies an intact Djinni within 10 %% of point on the mixer (speed limit: %s)", (speedLimit, baseline) => {
    expect(timeOf({ ship: "djinni", bearing: -90, speedLimit }) ?? Infinity).toBeLessThanOrEqual(1.1 * baseline);
  });

  it("5: flips a Longinus to brake", () => {
    const rows = traced({ bearing: 180, startSpeed: 100 });
    const stopped = rows.find(({ vy }) => vy <= 0);
    // Drag alone would leave 100·exp(−0.2) = 82 m/s after two seconds.
    expect(stopped.time).toBeLessThan(2);
    expect(Math.cos((stopped.heading * Math.PI) / 180)).toBeLessThan(-0.9);
    expect(rows.at(-1).rangeLeft).toBeLessThanOrEqual(10);
  });

  it("6: takes the lurching turn without Th.CCW, and beats a fixed-heading strafe", () => {
    const given = { lost: ["Th.CCW"], bearing: -20, seconds: 20 };
    const rows = traced(given);
    const turned = rows.find(({ heading }) => heading < -15);
    // The short way, on the mains, which throw it forward meanwhile.
    expect(Math.max(...rows.map(({ heading }) => heading))).toBeLessThan(5);
    expect(turned.vy).toBeGreaterThan(15);
    expect(rows.at(-1).rangeLeft).toBeLessThanOrEqual(10);
    expect(rows.at(-1).time).toBeLessThan(timeOf({ ...given, noTurn: true }) ?? 20);
  });

  const forecast = (given) => forecastProbe.run(valuesFor(forecastProbe, { bearing: -90, look: -90, ...given }));

  it.each([
    { ship: "longinus", lost: ["Th.CCW"] },
    { ship: "djinni", lost: ["Stern 2", "Port Fore"], startSpeed: 30, startCourse: 70 },
    { ship: "djinni", controller: "mixer" },
    { ship: "longinus-x" },
    { ship: "longinus", supply: 2, pool: 1 },
  ])("7: predicts exactly at the real dt: %j", (given) => {
    expect(forecast({ ...given, substeps: 50 })).toEqual({ miss: 0, speedMiss: 0, headingMiss: 0 });
  });

  it.each(["longinus", "djinni"])("7: misses by 3 to 10 m at 10 substeps, and more at 5, on the %s", (ship) => {
    const { miss } = forecast({ ship, substeps: 10 });
    expect(miss).toBeGreaterThan(3);
    expect(miss).toBeLessThan(10);
    expect(forecast({ ship, substeps: 5 }).miss).toBeGreaterThan(miss);
  });
});
