import { expect, test } from "vitest";
import { recordingKind } from "../../src/sim/ships/scenario/recording.js";
import { coinTest, exactInterval, power, winsNeeded } from "../../src/sim/ships/trial/binomial.js";
import blindTrial from "../../src/sim/ships/trial/blind-trial.probe.js";
import { catalogWith } from "./fly.js";

// From scipy.stats.binomtest(k, n) and its proportion_ci().
test.each([
  [9, 10, 0.021484375, 0.5549838829718047, 0.9974714214555375],
  [6, 6, 0.03125, 0.5407418735600995, 1],
  [7, 12, 0.7744140625, 0.2766696856821058, 0.8483477701915653],
  [3, 20, 0.0025768280029296875, 0.03207093718554477, 0.37892682654529564],
  [0, 5, 0.0625, 0, 0.5218237501049814],
  [40, 60, 0.01348929373119186, 0.5331273252571361, 0.7831305545688297],
])("%d of %d has SciPy's p-value and interval", (k, n, p, low, high) => {
  expect(coinTest(k, n)).toBeCloseTo(p, 12);
  expect(exactInterval(k, n)).toEqual({ low: expect.closeTo(low, 9), high: expect.closeTo(high, 9) });
});

test("five rounds can show nothing, six need all six, and ten need nine", () => {
  expect([5, 6, 10].map(winsNeeded)).toEqual([null, 6, 9]);
  expect(power(10, 0.9)).toBeCloseTo(0.9 ** 10 + 10 * 0.1 * 0.9 ** 9, 12);
});

test("a round's weights are those that were flown, and one that changed in flight is refused", () => {
  const flight = (changes: string) =>
    catalogWith("recordings", `{scenario: yaw-weight, inputs: 50 1 0 0, changes: ${changes}}`).read(
      recordingKind,
      "mine",
    );
  const [first, second] = [flight("[{tick: 0, w: 1}]"), flight("[{tick: 0, w: 5}]")];
  const row = blindTrial.run({ first, second, picked: "second" });
  expect(row).toMatchObject({ firstW: 1, secondW: 5, pickedW: 5, strafeTime: 100, firstTime: null });
  expect(row.firstError).toBeGreaterThan(10 * row.secondError!);
  const other = flight("[{tick: 0, controller: turn-first, solver: fast}]");
  expect(blindTrial.run({ first, second: other, picked: "second" })).toMatchObject({
    firstSetting: "w = 1",
    pickedSetting: "turn-first, solver fast",
    pickedW: null,
  });
  expect(() => blindTrial.run({ first, second: flight("[{tick: 9, w: 5}]"), picked: "first" })).toThrow(/no change/);
});
