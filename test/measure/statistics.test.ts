import { expect, test } from "vitest";
import {
  deviation,
  mean,
  meanInterval,
  quantile,
  studentT,
  wilsonInterval,
} from "../../src/sim/core/math/statistics.js";

test("summaries of a textbook sample", () => {
  const sample = [2, 4, 4, 4, 5, 5, 7, 9];
  expect([mean(sample), quantile(sample, 0.5), quantile([10, 9, 100], 1)]).toEqual([5, 4.5, 100]);
  expect(deviation(sample)).toBeCloseTo(Math.sqrt(32 / 7), 14);
  expect(meanInterval(sample)!.high).toBeCloseTo(5 + 2.364624 * Math.sqrt(4 / 7), 5);
});

test("too few values give null, never NaN", () => {
  expect([mean([]), deviation([1]), quantile([], 0.5), meanInterval([1]), wilsonInterval(0, 0)]).toEqual(
    Array(5).fill(null),
  );
});

test.each([
  [1, Math.tan(0.475 * Math.PI)],
  [2, 4.302653],
  [3, 3.182446],
  [10, 2.228139],
  [99, 1.984217],
  [100, 1.983972],
  [1000, 1.962339],
])("Student's t at %i degrees of freedom is the tables'", (freedom, t) => expect(studentT(freedom)).toBeCloseTo(t, 5));

test("Wilson's bounds are the shares from which the count lies 1.96 deviations away", () => {
  for (const p of Object.values(wilsonInterval(81, 263)!)) {
    expect(Math.abs(81 - 263 * p) / Math.sqrt(263 * p * (1 - p))).toBeCloseTo(1.959964, 6);
  }
  expect([wilsonInterval(0, 20)!.low, wilsonInterval(20, 20)!.high]).toEqual([0, 1]);
});
