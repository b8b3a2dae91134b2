import { expect, it } from "vitest";
import { ships } from "../../src/data/catalog/stock-ships.js";
import { BEARINGS, timeOf } from "./fly.js";

it("arrives wherever point does, and within 10 % of its time in 95 % of those cases", () => {
  const subsets = ships.longinus.actuators.reduce((all, name) => all.flatMap((lost) => [lost, [...lost, name]]), [[]]);
  const cases = [
    ...subsets.map((lost) => ({ ship: "longinus", lost })),
    ...ships.djinni.actuators.map((name) => ({ ship: "djinni", lost: [name] })),
  ].flatMap((damage) => BEARINGS.map((bearing) => ({ ...damage, bearing })));
  expect(cases).toHaveLength((16 + 8) * 12);

  const races = cases.flatMap((given) => {
    const point = timeOf({ ...given, pilot: "point" });
    return point === null ? [] : [{ ...given, point, planner: timeOf(given) }];
  });
  expect(races.length).toBeGreaterThan(cases.length / 2);
  expect(races.filter(({ planner }) => planner === null)).toEqual([]);
  expect(races.filter(({ planner, point }) => planner <= 1.1 * point).length / races.length).toBeGreaterThanOrEqual(
    0.95,
  );
});
