import { expect, test } from "vitest";
import { EVERY_SHIP, said, statesOf } from "../../test/support/ship-states.js";
import { published, sweep } from "../../test/support/study.js";
import * as findings from "./findings.js";

const flown = async (settings = {}, turning = {}) => {
  const which = { ship: "longinus", lost: "none", ...settings };
  return {
    strafes: await sweep("controllers_strafes", which),
    turns: await sweep("controllers_turns", { ...which, ...turning }),
  };
};
const DEAD = { lost: "Th.L+Th.R+Th.CW+Th.CCW" };
const longinus = await flown();

test("on the Longinus, turn-first refuses the strafe and turns sooner with less drift", () => {
  const { headline, detail, gains, losses } = findings.answer(longinus, "Longinus");
  expect(headline).toContain("better than the allocator in some ways, and worse in others");
  expect(detail).toMatch(/does not move the ship at all.* 10\.7\sm\/s sideways.* 59\.0\sm\/s forward/);
  expect(gains.join()).toMatch(
    /Time for a turn: 0\.26\ss, against 0\.30\ss.*Drift after a turn: 11\.5\sm\/s, against 16\.8/,
  );
  expect(losses).toEqual([expect.stringMatching(/^Sideways speed from a strafe: 0\.0\sm\/s, against 10\.7/)]);
});

test("nothing is claimed for a dead ship, a turn that is cut off, or flights that failed", async () => {
  expect(findings.answer(await flown(DEAD), "")).toMatchObject({ detail: "", gains: [], losses: [] });
  const cut = findings.answer(await flown({}, { seconds: 0.28 }), "").gains.join();
  expect(cut).toMatch(/Time for a turn: 0\.26\ss, against over 0\.28\ss/);
  expect(cut).not.toContain("Drift");
  const failed = await flown({ events: "supply:1@0" });
  expect(findings.answer(failed, "").headline).toBe("It cannot be said.");
  expect(findings.sideBySide(failed, ["mixer"])[0].mixer).toBe("failed");
  expect(findings.fleetCounts(findings.fleetRows(failed))[0]).toMatchObject({ failed: 1, turns: 0, holds: 0 });
});

test("the fleet counts a ship's worse way", async () => {
  const flights = await flown({ lost: "none,Th.CCW" });
  const fleet = findings.fleetRows(flights);
  const of = (lost, controller) => fleet.find((row) => row.lost === lost && row.controller === controller);
  // Without Th.CCW the mixer never turns to port, and the allocator goes the long way in 0.74 s.
  expect([of("Th.CCW", "mixer").turnTime, of("Th.CCW", "allocator").turnTime]).toEqual([null, 0.74]);
  expect(findings.fleetCounts(fleet)).toMatchObject([
    { controller: "mixer", states: 2, turns: 1, strafes: 0, burns: 0 },
    { controller: "allocator", turns: 2, holds: 1, strafes: 1, burns: 2 },
    { controller: "turn-first", turns: 2, holds: 2, strafes: 0, burns: 0 },
  ]);
  expect(findings.fleetSummary(flights, fleet)).toMatch(/^Of 2 combinations .* quicker in 2, .* slower in 0\.$/);
});

test("the Duel Longinus's drives join at the first step past the game's figures", async () => {
  const rows = findings.joins(await sweep("controllers_joins", { ship: "duel-longinus", controller: "turn-first" }));
  expect(rows.slice(0, 2)).toMatchObject([
    { thruster: "left drive", clockwise: 0.78, anticlockwise: null },
    { thruster: "right drive", clockwise: null, anticlockwise: 0.7 },
  ]);
  const dead = await sweep("controllers_joins", { ...DEAD, turn: [1], controller: "mixer" });
  expect(findings.joinSummary(dead, String)).toContain("mixer fires nothing");
});

test("races are compared only where both allocators arrived", async () => {
  const run = await sweep("controllers_races", { lost: `none,${DEAD.lost}`, bearing: 45, seconds: 5 });
  const rows = findings.raceRows(run.rows);
  expect(rows).toMatchObject(findings.THREE.map(() => ({ races: 2, arrivals: 1, shared: 1 })));
  expect(rows[0].time).toBe(run.rows[0].arriveTime);
  expect(findings.raceSummary(run)).toMatch(/Intact, over the 1 race .* Damaged, there is no race that both finish/);
  const none = await sweep("controllers_races", { lost: "none", bearing: 45, seconds: 0.1 });
  expect(findings.raceSummary(none)).toMatch(
    /^Within 0\.1\ss, turn-first arrives in no race.* no race that both finish/,
  );
});

test("a large weight gives turn-first's turn time but not its strafe, unless the ship strafes cleanly", async () => {
  const { headline, lines } = findings.weightFindings(await sweep("controllers_weights"), longinus);
  expect(headline).toContain("none of the 18 weights");
  expect(lines[0]).toMatch(/as quickly: at w = 10 to 1000/);
  expect(lines[3]).toContain("at none of these weights");
  const ship = { ship: "longinus-x" };
  expect(findings.weightFindings(await sweep("controllers_weights", ship), await flown(ship)).headline).toContain(
    "matches turn-first in all of these ways at w =",
  );
});

test("throttles differ for a strafe, and not for no input", async () => {
  const run = await sweep("controllers_gap", { moveX: [0, 1], moveY: 0, turn: 0 });
  expect(findings.gapSummary(run)).toMatch(/grid of 2 inputs.* is 1 at w = 1, 1 at w = 3/);
});

test("every figure of the description reads the same as ours", async () => {
  const given = published("turn_first_reference").rows;
  for (const { theirs, ours } of findings.besideReference(await sweep("controllers_reference"), given, String)) {
    expect(ours).toBe(theirs);
  }
});

test("the Djinni's dearer strafe is counted against turn-first", async () => {
  const { headline, losses } = findings.answer(await flown({ ship: "djinni" }), "Djinni");
  expect(headline).not.toContain("nowhere worse");
  expect(losses.join()).toContain("Energy for a strafe");
});

test.each(EVERY_SHIP)("no sentence about the %s is denied by its rows, whatever its damage", async (ship) => {
  const states = await statesOf(ship, {
    strafes: ["controllers_strafes"],
    turns: ["controllers_turns", { seconds: 1.5 }],
    weights: ["controllers_weights", { w: "1,100" }],
    races: ["controllers_races", { pilot: "point", bearing: 45, range: 30, seconds: 1.5 }],
    ...(ship !== "hulk" && { joins: ["controllers_joins", { turn: "0,1" }] }),
  });
  for (const flights of states) {
    const { weights, races, joins } = flights;
    // The table is read as a reader would: its numbers as printed, with anything else as a failure to finish.
    const { headline, gains, losses } = findings.answer(flights, ship);
    const table = findings.sideBySide(flights, ["turn-first", "allocator"]);
    for (const row of table) {
      const [later, proposed] = [row["turn-first"], row.allocator].map((text) => parseFloat(text.replace("−", "-")));
      const gap = row[""].startsWith("Sideways") ? proposed - later : Math.abs(later) - Math.abs(proposed);
      const slack = 0.03 * Math.max(Math.abs(later), Math.abs(proposed)) + (/MJ|\ss$/.test(row.allocator) ? 0.02 : 0.6);
      if (Math.abs(gap) > slack) expect((gap > 0 ? losses : gains).join()).toContain(`${row[""]}:`);
      if (Number.isNaN(later) && Number.isNaN(proposed)) expect(headline).not.toMatch(/nowhere|does\.$/);
    }
    expect(/(no|nowhere) worse|much as/.test(said(headline))).toBe(losses.length === 0);

    const like = said(findings.weightFindings(weights, flights));
    const turned = [
      findings.flightRow(flights, "turn", "turn-first"),
      ...weights.rows.filter((row) => row.case === "turn"),
    ];
    if (turned[0].alignTime === null || turned.slice(1).every((row) => row.alignTime === null))
      expect(like).not.toMatch(/(as quickly|as little.*m\/s): at w|matches turn-first in all/);

    const bothArrive = races.rows.every((row) => row.controller === "mixer" || row.arriveTime !== null);
    expect(said(findings.raceSummary(races)).includes("turn-first takes")).toBe(bothArrive);
    const fleet = findings.fleetRows(flights);
    const bothTurn = fleet.every((row) => row.controller === "mixer" || row.turnTime !== null);
    expect(said(findings.fleetSummary(flights, fleet))).toContain(`both finish their turns in ${Number(bothTurn)}.`);
    if (joins) said(findings.joinSummary(joins, String));
  }
});
