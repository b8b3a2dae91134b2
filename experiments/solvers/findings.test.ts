import { describe, expect, test } from "vitest";
import { solvers } from "../../src/sim/core/solver/solvers.js";
import { EVERY_SHIP, said, statesOf } from "../../test/support/ship-states.js";
import { published, sweep } from "../../test/support/study.js";
import * as findings from "./findings.js";

const declared = [...solvers(), { name: "mine", label: "Mine", doc: "Does nothing." }];
const study = await sweep("solver_study", { demands: 50 });
const say = (rows) => Object.values(findings.answer(findings.ranking(rows, declared))).join(" ");
const mine = (values) =>
  study.rows.filter((row) => row.solver === "fast").map((row) => ({ ...row, solver: "mine", ...values }));

describe("the ranking", () => {
  test("has every stock solver, with the two exact ones sharing first place", () => {
    const standings = findings.ranking(study.rows, declared);
    expect(standings.map(({ solver }) => solver).sort()).toEqual(
      solvers()
        .map(({ name }) => name)
        .sort(),
    );
    expect(standings.slice(0, 3).map(({ rank }) => rank)).toEqual([1, 1, 3]);
    expect(say(study.rows)).toMatch(
      /^2 of the 6 solvers .* “Active set” and “Fast active set” are optimal for all 300 demands/,
    );
  });

  test("places a user's solver by its results", () => {
    const last = findings.ranking([...mine({ notOptimal: 25, meanExcess: 99 }), ...study.rows], declared).at(-1);
    expect(last).toMatchObject({ rank: 7, label: "Mine", doc: "Does nothing.", notOptimalShare: 50 });
    expect(say([...study.rows, ...mine({})])).toContain("3 of the 7 solvers");
  });

  test("says that a solver failed, even if on one ship only, and does not call it optimal", () => {
    const rows = mine({}).with(2, { ...mine({})[2], notOptimal: null, meanExcess: null, error: "x[0] is NaN" });
    expect(say([...study.rows, ...rows])).toMatch(/^2 of the 7 .* “Mine” failed, and is not ranked: x\[0\] is NaN$/);
    expect(say(rows)).toMatch(/^No solver finished/);
  });

  test("calls every solver optimal on a ship with no thrusters", async () => {
    const { rows } = await sweep({ probe: "solve" }, { solver: "@stock", demands: 5, lost: "Th.L+Th.R+Th.CW+Th.CCW" });
    expect(say(rows)).toMatch(/^6 of the 6 solvers .* for all 5 demands\.$/);
  });
});

describe("a turn", () => {
  const trace = (...headings) => headings.map((heading, time) => ({ time, heading, lookHeading: -90 }));
  const row = (solver, alignTime, headings) =>
    findings.withSettling({ solver, alignTime, seconds: 3, look: -90, error: null }, trace(...headings));

  test("is finished only once the nose stays on its target, whichever way it went round", () => {
    expect(findings.settleTime(trace(0, -89, -95, -91, -90))).toBe(3);
    expect(findings.settleTime(trace(0, 200, 271))).toBe(2);
    expect(findings.settleTime(trace(0, 200, 270, 300))).toBeNull();
  });

  test("that spins past its target is given no time", () => {
    const flown = [
      row("fast", 1, [0, -90, -90, -90]),
      row("clipped", 2, [0, 200, 270, 300]),
      row("mine", null, [0, 0]),
    ];
    expect(flown.map(({ settling }) => settling.replaceAll("\u00a0", " "))).toEqual([
      "1.00 s",
      "not within 3 s (swings past at 2.00 s)",
      "not within 3 s",
    ]);
    expect(findings.flightSummary(flown, declared)).toMatch(
      /takes 1\.00\ss\. With “Clipped.*” and “Mine” it is not finished within 3/,
    );
    expect(findings.flightSummary(flown.slice(1), declared)).toMatch(/^No solver finishes the turn within 3\ss\.$/);
  });

  test("that failed is said to have failed", () => {
    const failed = findings.withSettling({ solver: "mine", alignTime: null, seconds: 3, error: "it threw" });
    expect(failed.settling).toBe("failed");
    expect(findings.flightSummary([failed], declared)).toBe("1 of 1 point failed. The first: it threw");
  });
});

test("a strafe by a ship with no thrusters gains nothing", async () => {
  const { rows } = await sweep("solver_flights", { ship: "longinus", lost: "Th.L+Th.R+Th.CW+Th.CCW", seconds: 0.1 });
  const strafes = rows.filter((row) => row.case === "strafe");
  expect(findings.flightSummary(strafes, declared)).toMatch(/gains is 0\.0\sm\/s\. Its heading strays by 0\.0°\.$/);
});

test("the published scale is doubted only while doing nothing costs less than its figure", () => {
  const at = (w) => findings.scaleNote({ rows: [{ w, reach: 1 }] }, published("solvers").rows);
  // 1² + 1² + 3².
  expect(at(3)).toMatch(/4000.* at most 11\.$/);
  expect(at(100)).toBe("");
  expect(findings.isAsPublished(study, { rows: [{ ...study.rows[0], demands: 2000 }] })).toBe(false);
});

test("the warm start's sentence gives each count in its place", async () => {
  const starts = await sweep("solver_starts", { demands: 100 });
  const [smoothWarm, smoothCold] = findings
    .warmStarts(starts)
    .match(/\d+\.\d\d/g)
    .map(Number);
  expect(smoothWarm).toBeLessThan(1.5);
  expect(smoothCold).toBeGreaterThan(2);
});

test("the times are the Djinni's", () => {
  const timing = (solver, thrusters, warm, micros) => ({ solver, thrusters, warm, micros });
  const timings = [
    timing("fast", 4, false, 99),
    timing("fast", 8, false, 0.844),
    timing("mine", 8, false, 12),
    timing("fast", 8, true, 0.2),
  ];
  expect(findings.timeSummary(timings, declared)).toMatch(/0\.84\sµs cold and 0\.2\sµs warm.*“Mine”, at 12/);
  expect(findings.timeSummary([], declared)).toContain("are timed once");
  expect(findings.sizesOf(study.rows).map(({ actuators }) => actuators)).toEqual([3, 4, 5, 8, 16]);
});

test.each(EVERY_SHIP)(
  "the %s's solves and flights are told as their rows have them, whatever its damage",
  async (ship) => {
    const solver = "active-set,clipped";
    const standings = findings.ranking((await sweep({ probe: "solve" }, { ship, solver, demands: 10 })).rows, []);
    const exact = standings.filter(({ rank, notOptimal }) => rank !== null && notOptimal === 0);
    expect(said(findings.answer(standings))).toMatch(new RegExp(`^(${exact.length} of the 2|No solver finished)`));
    for (const { flights } of await statesOf(ship, { flights: ["solver_flights", { solver, seconds: 0.1 }] })) {
      const flown = (name) => flights.rows.filter((row) => row.case === name).map((row) => findings.withSettling(row));
      expect(said(findings.flightSummary(flown("turn"), []))).toBe("No solver finishes the turn within 0.1 s.");
      said(findings.flightSummary(flown("strafe"), []));
    }
  },
);
