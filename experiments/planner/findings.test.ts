import { expect, test } from "vitest";
import { EVERY_SHIP, said, statesOf } from "../../test/support/ship-states.js";
import { published, sweep } from "../../test/support/study.js";
import * as findings from "./findings.js";

const ADRIFT = { ship: "longinus", lost: "Th.L+Th.R+Th.CW+Th.CCW" };

test("the answer counts the exceptions, and the races that only the planner finishes", () => {
  const light = { timeLimit: 120, pointArrives: 200, plannerArrives: 210, onlyPoint: 0, withinTenPercent: 99.5 };
  const heavy = { timeLimit: 30, pointArrives: 2000, plannerArrives: 2500, onlyPoint: 3, withinTenPercent: 98 };
  const { headline, detail } = findings.answer([light, heavy]);
  expect(headline).toMatch(/^Yes/);
  expect(detail).toMatch(/120\ss allowed, .* in all 200 races.* 30\ss allowed, .* 1,997 of the 2,000.* 503 races/);
  expect(findings.answer([light, { ...heavy, plannerArrives: 1997 }]).headline).toContain("no more ships");
});

test("a race pairs the two pilots, keeps every setting, and states its time limit", async () => {
  const grid = {
    pilot: "planner,point",
    ship: "djinni",
    lost: "Stern 1+Stern 2+Stern 3,none",
    bearing: 30,
    seconds: 9,
  };
  const [intact, sternless] = findings.racesOf((await sweep({ probe: "reach", grid })).rows);
  expect(intact.lost).toBe("none");
  expect(sternless.row).toMatchObject({ pilot: "planner", recipe: "full", seconds: 9 });
  // The source asks for under 8 s, and says that the simple pilot never arrives.
  expect(sternless.planner).toBeLessThan(8);
  expect(findings.arrivalText(sternless.point, sternless.row)).toMatch(/^not there in 9\ss$/);
  expect(findings.arrivalText(null, { error: "it threw" })).toBe("failed");
});

test("a replan is told by the prediction that decided it", () => {
  const row = (values) => ({
    time: 1,
    kind: "heading",
    lookHeading: -30,
    lookSpan: 1,
    score: 9,
    path: "0,0 1,2",
    ...values,
  });
  const [replan] = findings.replansOf([
    row({}),
    row({ lookSpan: 4 }),
    row({ lookSpan: 4, kind: "track", score: 5, winner: true }),
  ]);
  expect(replan.predictions[0]).toMatchObject({
    label: "face −30°",
    path: [
      [0, 0],
      [1, 2],
    ],
  });
  expect(findings.replanSummary(replan)).toMatch(
    /1\ss and 4\ss ahead, and went by the 4\ss .* 2 candidates.*“follow the error”.* 5\.00/,
  );
  expect(findings.replanSummary(undefined)).toContain("nothing to plan");
});

test("a flight that does not arrive counts as the time limit, and one that failed does not count", () => {
  const row = (values) => ({ case: "horizon", horizon: 2, seconds: 10, solves: 4, error: null, ...values });
  const rows = [row({ arriveTime: 4 }), row({ arriveTime: null }), row({ arriveTime: null, error: "it threw" })];
  expect(findings.tuningMeans(rows)).toEqual([{ setting: "horizon", value: 2, time: 7, solves: 4, unfinished: 1 }]);
  expect(findings.tuningSummary({ rows })).toMatch(
    /is 7\.00\ss\. 1 of the 3 flights did not arrive.* 10\ss.* 1 of 3 points failed/,
  );
  expect(findings.tuningSummary({ rows: rows.slice(2) })).toBe("1 of 1 point failed. The first: it threw");
});

test("no mean time is claimed for a ship that cannot move", async () => {
  const tuning = await sweep("planner_tuning", { ...ADRIFT, bearing: 0, seconds: 0.1 });
  expect(findings.tuningSummary(tuning)).toMatch(/^No setting gets this ship there within 0\.1\ss\.$/);
});

test("the misses are set against the published range, on whichever side they fall", async () => {
  const forecast = await sweep("planner_forecast", { substeps: "10,50" });
  const [report] = published("planner_miss").rows;
  expect(findings.missSummary(forecast, report, String)).toMatch(/50 steps.* worst miss is 0\.00\sm.* 3 to 10 m\./);
  expect(findings.missSummary(forecast, { ...report, least: 0, most: 1 }, String)).toMatch(
    /1 m\. The largest is over that range\.$/,
  );
  expect(findings.missSummary(forecast, { ...report, least: 50, most: 99 }, String)).toMatch(/is the djinni's\.$/);
});

test("the recipes' and the baseline's sentences follow their tables", () => {
  const recipes = [
    { races: 48, never: 5, withinTenPercent: 40 },
    { races: 48, never: 0, withinTenPercent: 100 },
  ];
  expect(findings.recipeSummary(recipes)).toMatch(
    /48 races.* 40\s%, and fails to arrive in 5\..* 100\s%, and fails to arrive in none/,
  );
  const baseline = [
    { published: 4.34, noLimit: 4.34, withLimit: 6.76 },
    { published: null, noLimit: null, withLimit: null },
  ];
  expect(findings.baselineSummary(baseline)).toMatch(/lifted, 2 of the 2 .* in force, 1 of the 2 .* 4\.34\ss .* 6\.76/);
});

test.each(EVERY_SHIP)("the %s is given a time only where it arrives, whatever its damage", async (ship) => {
  const grid = { pilot: "planner,point", bearing: 0, range: 20, seconds: 1 };
  for (const { races } of await statesOf(ship, { races: ["planner_djinni", grid] })) {
    const [race] = findings.racesOf(races.rows);
    expect(said(findings.arrivalText(race.planner, race.row)).startsWith("not there")).toBe(race.planner === null);
    const rows = races.rows.map((row) => ({ ...row, case: "seconds" }));
    const [summary, missed] = [said(findings.tuningSummary({ rows })), rows.filter((row) => row.arriveTime === null)];
    expect([/^No setting/.test(summary), /did not arrive/.test(summary)]).toEqual([
      missed.length === 2,
      missed.length === 1,
    ]);
  }
});
