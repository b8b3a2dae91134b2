import { expect, test } from "vitest";
import { published, sweep } from "../../test/support/study.js";
import * as findings from "./findings.js";

const source = findings.readPublished(published);
const fits = findings.unitFactors(await sweep("fighter_throttle"), source);
const rates = findings.measuredRates(source, fits[0].factor);

test("a unit factor is the mean ratio, with Student's interval", () => {
  // The deviation is 0.1, and t is 4.303 at two degrees of freedom.
  const half = (4.302653 * 0.1) / Math.sqrt(3);
  expect(findings.fitFactor("", [1.1, 1.2, 1.3])).toMatchObject({
    ...{ factor: expect.closeTo(1.2, 9), low: expect.closeTo(1.2 - half, 5), high: expect.closeTo(1.2 + half, 5) },
  });
  expect(fits[2].factor).toBeCloseTo((436 / 350 + 379 / 287.5 + 289 / 225 + 209 / 162.5 + 126 / 100) / 5, 9);
  expect(fits.map(({ count }) => count)).toEqual([10, 20, 5, 25, 3]);
});

test("the answer names the rate that is furthest from its limit, whichever way", () => {
  // 129.5 and 149.3 against 125.
  expect(findings.answer(fits, rates)).toMatchObject({
    ...{ agreeing: "3 of the 4", within: "4\u00a0%", worst: "roll at top speed", worstBy: "19\u00a0% over" },
  });
  const halved = rates.map((row) => (row.rate === 74.9 ? { ...row, ratio: 0.5 } : row));
  expect(findings.answer(fits, halved)).toMatchObject({
    worst: "pitch down at the lowest speed",
    worstBy: "50\u00a0% under",
  });
});

test("the middle reading is set against both rules", async () => {
  const blend = 75 - (35 * (388 / fits[0].factor - 100)) / 1100;
  expect(findings.middleReading(await sweep("fighter_turns"), rates)).toEqual({
    ...{ rate: 73.7, speed: 388, blend: blend.toFixed(1), jump: "75.0", nearer: "a jump" },
  });
});

test.each([0.5, 2])("windows blur the accelerations alike at a unit factor of %f", async (unitFactor) => {
  const run = await sweep("fighter_steps", {
    unitFactor,
    seed: 1,
    buffeting: 0,
    jitter: 0,
    updateRate: 240,
    sampleRate: 120,
    leg: "2,3",
    second: "0,1",
  });
  const { up, down, publishedFirst } = findings.accelerationReadings(run, source);
  // The law's mean speeds over the first two seconds are 650 and 1148 going up, and 950 and 472.5 coming down.
  expect([Number(up), Number(down), publishedFirst]).toEqual([
    expect.closeTo(498, -1.3),
    expect.closeTo(477.5, -1.3),
    "1041",
  ]);
});

test("only roll at top speed sides with a fast clock", async () => {
  const claim = findings.clockClaim(await sweep("fighter_settling"), rates, source);
  expect(claim).toMatchObject({ clock: 1.2, pitchPublished: "74.9 and 41.1", supporters: "roll at top speed" });
  expect(claim.rows[0].claim).toBeCloseTo(1.2 * 75, -0.5);
});

test("a straight line cuts a turn of 150° by a quarter, and a roll leaves the nose still", async () => {
  const found = findings.pitfalls(await sweep("fighter_traps", { buffeting: 0 }));
  expect(found).toMatchObject({
    cornerCut: "26\u00a0%",
    settledRate: "150.0°/s",
    noseRate: expect.stringMatching(/^≈?0/),
  });
});

test.each([
  { axis: "none", sampleRate: 1, window: 0.01, settle: 0 },
  { axis: "roll", sampleRate: 1, window: 10, settle: 60, jitter: 0.9, buffeting: 200 },
])("a log's reading is a whole sentence at %j", async (grid) => {
  const [row] = (await sweep({ probe: "logged-flight", grid })).rows;
  const reading = findings.logReading(row, grid.axis);
  expect(reading).not.toMatch(/NaN|null|n\/a/);
  expect(reading.includes("roll rate")).toBe(grid.axis === "roll");
});
