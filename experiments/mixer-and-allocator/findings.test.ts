import { expect, test } from "vitest";
import { tableKind } from "../../src/data/catalog/published.js";
import { EVERY_SHIP, said, statesOf } from "../../test/support/ship-states.js";
import { published, sweep, workspace } from "../../test/support/study.js";
import * as findings from "./findings.js";

const reading = workspace.catalog.read(tableKind, "q1_reading").rows;
const Q1 = { before: "mixer", after: "allocator" };

async function study(pair, settings = {}) {
  const run = await sweep("one_tick", { ...settings, controller: [...new Set(Object.values(pair))] });
  const all = findings.differences(run, pair, reading);
  const classOf = (ship, input, measure) =>
    all.find((each) => each.ship === ship && each.input === input && each.measure === measure).class;
  return { run, all, classOf, words: Object.values(findings.answer(run, all, pair, String)).join(" ") };
}

test("as proposed, the Longinus's diagonal is not covered, and its forward push is 61 and not 10.7", async () => {
  const { run, classOf, words } = await study(Q1);
  expect(words).toMatch(/^No\. Of 54 results, 9 differ .* the longinus's “diagonal/);
  expect(classOf("longinus", "look +90°", "accelForward")).toBe(findings.ACCEPTED);
  expect(classOf("djinni", "look 180°", "yawRate")).toBe(findings.FIX);
  expect(findings.creep(run, Q1, published("turn_creep").rows[0], String)).toMatch(/10\.7\sm\/s².* 61\.\d+\sm\/s²/);
});

test("a turn at a fifth of the mixer's rate is not an accepted divergence, nor a feeble about-turn a fix", async () => {
  const { classOf } = await study(Q1, { w: 0.5 });
  expect(classOf("longinus", "look +90°", "yawRate")).toBe(findings.UNCOVERED);
  expect(classOf("longinus", "look -90°", "yawRate")).toBe(findings.UNCOVERED);
  expect(classOf("longinus", "look 180°", "yawRate")).toBe(findings.UNCOVERED);
});

test("the ruling plays no part unless the mixer comes first", async () => {
  const { all, words } = await study({ before: "allocator", after: "turn-first" });
  expect(new Set(all.map((each) => each.class))).toEqual(new Set([findings.WITHIN, findings.DIFFERS]));
  expect(words).not.toContain("ruling");
  expect((await study({ before: "mixer", after: "mixer" })).words).toContain("the same controller");
});

test("a ship with no thrust earns no agreement", async () => {
  const dead = await study(Q1, { ship: "centre-main", lost: "Main+Th.CW+Th.CCW" });
  expect(dead.words).toMatch(/^It cannot be said/);
});

test("failed points give no verdict", async () => {
  const run = await sweep("one_tick", { events: "supply:1@0" });
  const all = findings.differences(run, Q1, reading);
  expect(all.every((each) => each.class === findings.FAILED)).toBe(true);
  expect(findings.answer(run, all, Q1, String)).toMatchObject({
    detail: expect.stringContaining("36 of 36 points failed"),
  });
});

test("the Djinni's turn is told for each controller, with the time limit where it is not finished", async () => {
  expect(findings.sternAgainstBow(await sweep("intact_flights"), Q1, String)).toMatch(
    /allocator, a stern thruster peaks at a throttle of 0\.97, .* 0\.68\ss\. .*mixer, no stern thruster fires, .* 0\.76\ss/,
  );
  expect(findings.sternAgainstBow(await sweep("intact_flights", { w: 0 }), Q1, String)).toMatch(
    /not finished within 5\ss/,
  );
});

test("the published flights that we miss are marked", async () => {
  const rows = findings.besidePublished(await sweep("intact_flights"), published("intact_flights").rows);
  expect(rows.filter(({ agrees }) => !agrees).map(({ ours }) => parseFloat(ours))).toEqual([16.8, 36.4, 0.76, 0.97]);
});

test.each(EVERY_SHIP)("the %s gets a yes only if it moves and every row agrees, whatever its damage", async (ship) => {
  for (const { run } of await statesOf(ship, { run: ["one_tick"] })) {
    const all = findings.differences(run, Q1, []);
    const words = said(findings.answer(run, all, Q1, String));
    const [moves, beyond] = [all.some((d) => d.before || d.after), all.filter((d) => Math.abs(d.difference) > 2)];
    expect(words).toMatch(
      !moves ? /^It cannot/ : beyond.length === 0 ? /^Yes/ : `No. Of 27 results, ${beyond.length} differ`,
    );
  }
});
