import { expect, test } from "vitest";
import { published, sweep } from "../../test/support/study.js";
import * as findings from "./findings.js";

const runs = await sweep("route_runs");
const pairs = findings.pairsOf(runs, published("route").rows);
const ending = async (settings) =>
  Object.values(findings.flightEnding(await sweep({ probe: "route" }, settings))).join(" ");

test("the answer gives the published saving, and owns up to the miss that the source foresaw", () => {
  const { headline, detail } = findings.answer(runs, pairs);
  expect(headline).toContain("more than our model can explain");
  // 1 − 69.293 / 155.365, and "about 0.21 m/s".
  expect(detail).toMatch(/55\s% in the game.* 0\.21\d\sm\/s against the published 0\.322/);
});

test("only the fitted flight's fitted figures are excused from a miss", () => {
  const fitted = (pair) => findings.comparisonRows(runs, pair).filter(({ miss }) => miss === "fitted").length;
  expect([pairs.baseline, pairs.candidate, pairs.short].map(fitted)).toEqual([6, 0, 0]);
});

test("the faster published flight implies the smaller demand, and the demand is capped from a gain of about 0.11", async () => {
  const gains = await sweep("route_gains", { gain: "0.05,0.1,0.11,0.4" });
  expect(findings.demandPuzzle(pairs, gains)).toMatch(/0\.018[45] in the slow flight and 0\.0178 .* smaller demand/);
  // At the cap it cruises at 7.37 × 0.03 m/s, so the gain must be 0.03 / (0.5 − 0.221) = 0.108 or more.
  expect(findings.gainLimits(gains)).toContain("From a gain of 0.11,");
  expect(findings.gainLimits(await sweep("route_gains", { gain: 0.05 }))).toMatch(/^At no gain .* No gain here/);
});

test("the summary of the winds holds when no flight completes, and when all do", async () => {
  const summary = async (settings) =>
    findings.windSummary(
      findings.windCells(await sweep("route_winds", { gain: "0.05,0.1", seed: "1,2,3", wind: 0, ...settings })),
      pairs,
    );
  expect(await summary({ deadline: 10 })).toMatch(/0 of 3 at a gain of 0\.05, and 0 of 3 .* At no gain do all/);
  expect(await summary({ deadline: 170 })).toMatch(/4\.6\ss to spare.* 3 of 3 .* all complete it is 0\.05/);
});

test("each way for a flight to end has its own sentence", async () => {
  expect(await ending({})).toMatch(/^Complete after .* 0\.13\d\sm from the centre/);
  expect(await ending({ fuel: 60 })).toMatch(/^Failed after 60.*out of fuel/);
  expect(await ending({ length: 30 })).toMatch(/^Refused: the leg is 30 m long/);
  for (const cancelAt of [0, 10, 99]) expect(await ending({ cancelAt })).toMatch(/^Cancelled(?!.*(n\/a|never))/);
});
