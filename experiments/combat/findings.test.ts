import { expect, test } from "vitest";
import { said } from "../../test/support/ship-states.js";
import { sweep } from "../../test/support/study.js";
import * as findings from "./findings.js";

const say = (rows) => Object.values(findings.answer(rows)).join(" ");
/** Duels of split against shared, with these leads for each preset in turn. */
const duels = (...leads) =>
  Object.keys(findings.ARMS).flatMap((preset, i) =>
    leads[i].map((lead) => ({
      preset,
      aim: "split",
      rivalAim: "shared",
      seconds: 40,
      dealt: 50 + lead,
      taken: 50,
      error: null,
    })),
  );
const [AHEAD, BEHIND, NOISY] = [
  [9, 10, 11],
  [-9, -10, -11],
  [40, -30, 20],
];

test("a lead is claimed only where its whole interval is on one side of zero", () => {
  // 10 ± 4.303 / √3.
  expect(say(duels(AHEAD, BEHIND, NOISY))).toMatch(
    /^It depends.* 3 times .* 40\ss.* split aim leads by 10\.0\s% \(7\.5\sto\s12\.5\).* shared aim leads by 10\.0\s% \(7\.5\sto\s12\.5\).* neither clearly leads/,
  );
  expect(say(duels(AHEAD, AHEAD, AHEAD))).toMatch(/^Split aim leads with all 3 sets/);
  expect(say(duels(BEHIND, BEHIND, BEHIND))).toMatch(/^Shared aim leads with all 3 sets/);
  expect(say(duels(AHEAD, NOISY, NOISY))).toMatch(/^Split aim leads with 1 of the 3 sets .* trails with none/);
  expect(say(duels(NOISY, NOISY, [30]))).toMatch(/^These duels show no clear difference/);
});

test("failed duels are said to have failed, and are no draws", () => {
  const rows = duels(AHEAD, AHEAD, AHEAD).map((row, i) =>
    i < 3 ? { ...row, dealt: null, taken: null, error: "it threw" } : row,
  );
  expect(say(rows)).toMatch(/sideways, every duel failed\..* 3 of 9 points failed/);
});

test("duels too short for a shot are out of time, with no lead and no means", async () => {
  const { rows } = await sweep("combat_aim", { seed: "1,2", seconds: 0.02 });
  expect(say(rows)).toMatch(/^It cannot be said.* forward, neither ship is ever hit\.$/);
  expect(findings.tally(findings.matchesOf(rows)[0])).toMatchObject({
    wins: 0,
    bothDestroyed: 0,
    outOfTime: 2,
    won: "none decided",
  });
  const fights = findings.evenFights(rows);
  expect(fights.map(({ aim }) => aim)).toEqual(["split", "shared", "split", "shared", "split", "shared"]);
  expect(fights[0]).toMatchObject({ arms: "turrets that face sideways", kills: "0 of 2", killTime: "n/a" });
  expect(findings.outcomeText(rows[0])).toMatch(/^Seed 1: both survive the 0\.02\ss allowed$/);
});

test("a duel in which both ships are destroyed is told from one that ran out of time", () => {
  const rows = [
    ["win", 5],
    ["win", 6],
    ["loss", 5],
    ["draw", 7],
    ["draw", null],
  ].map(([outcome, killTime]) => ({ seed: 1, outcome, killTime }));
  const tally = findings.tally({ arms: "", rows, lead: { mean: 0 } });
  expect(tally).toMatchObject({
    wins: 2,
    losses: 1,
    bothDestroyed: 1,
    outOfTime: 1,
    won: expect.stringMatching(/^66\.7/),
  });
  expect(findings.outcomeText(rows[3])).toMatch(/both are destroyed after 7\ss$/);
});

test("a behaviour is judged on the differences within pairs that share a seed", async () => {
  const run = await sweep("combat_conduct", { seed: 1, seconds: 0.02 });
  const rows = Object.entries({ a: [11, 52, 93, 5], b: [10, 50, 90, null] }).flatMap(([name, values]) =>
    values.map((drift, seed) => ({ case: name, seed, drift })),
  );
  // 2 ± 4.303 / √3 includes zero; with every difference 10 larger, it does not.
  expect(findings.behaviour({ ...run, rows }, "drift", "a", "b")).toMatchObject({
    emerges: false,
    difference: expect.stringMatching(/^2\.0°\/s \(−0\.5\sto\s4\.5\)/),
  });
  const apart = { ...run, rows: rows.map((row) => (row.case === "a" ? { ...row, drift: row.drift + 10 } : row)) };
  expect(findings.behaviour(apart, "drift", "a", "b").verdict).toBe("It emerges");
  expect(findings.behaviour(apart, "drift", "b", "a").verdict).toBe("The opposite happens");
});

test("every armed ship's duels are told without a claim that they deny, with thrusters or without", async () => {
  const { rows } = await sweep("combat_aim", { seed: "1,2", seconds: 2 });
  said([findings.answer(rows), findings.matchesOf(rows).map(findings.tally), rows.map(findings.outcomeText)]);
  for (const lost of ["Th.L", "Th.L+Th.R+Th.CW+Th.CCW"]) {
    const cases = ["a", "b"].map((name) => ({ name, settings: { damageWeight: Number(name === "a") } }));
    const run = await sweep({ probe: "duel", cases }, { preset: "longinus-gunship", lost, seed: "1,2", seconds: 1 });
    const found = findings.behaviour(run, "killTime", "a", "b");
    expect([found.emerges, found.verdict]).toEqual([false, "Too few duels measured it"]);
  }
});
