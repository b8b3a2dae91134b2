import { expect, test } from "vitest";
import { designOf as design, EVERY_SHIP, said, statesOf } from "../../test/support/ship-states.js";
import { published, sweep } from "../../test/support/study.js";
import { abilities, absentText, lossText, stateOf } from "./abilities.js";
import { faultCases, singleFaults, worstFault, worstLoss } from "./faults.js";
import * as findings from "./findings.js";
import { wearIn } from "./losses.js";

const turns = (settings) => sweep("damage_turns", { look: "-180:180:19", ...settings });

async function leftTo(ship: string, lost: string) {
  const { rows } = await sweep({ probe: "authority" }, { ship, lost: [lost, "none"] });
  return abilities(stateOf(design(ship), rows[0]), stateOf(design(ship), rows.at(-1)));
}

async function ranked(ship: string) {
  const { rows } = await sweep(
    { probe: "authority", cases: faultCases(design(ship), { worn: 0.5, throttle: 0.5 }) },
    { ship },
  );
  return singleFaults(design(ship), rows);
}

const worst = async (ship: string) => said(worstLoss(design(ship), await ranked(ship)));

test("a ship's worst single loss is named, with what it takes away", async () => {
  // The Djinni has one thruster in its bow, and centre-main has one engine.
  expect(await worst("djinni")).toMatch(
    /worst single loss is Bow\. That thruster pushes the ship backward\. Without it, the ship can no longer brake\./,
  );
  expect(await worst("centre-main")).toMatch(
    /is Main\..* cripples the ship\. Without it, the ship can no longer accelerate forward/,
  );
  // The Longinus is symmetric, so its worst loss has a twin.
  expect(await worst("longinus")).toMatch(/is Th\.([LR]|CC?W)\..* Losing Th\.\w+ is just as bad/);
});

test("abilities that are gone, slanted or were never there are told apart", async () => {
  expect(lossText(await leftTo("djinni", "Port Aft+Port Fore"))).toContain("no longer strafe to starboard");
  expect(lossText(await leftTo("longinus", "Th.L"))).toContain("accelerate forward only on a slant");
  expect(lossText(await leftTo("djinni", "none"))).toBe("It can still move and turn every way that it could.");
  expect(absentText(await leftTo("longinus", "none"))).toContain("cannot brake");
  expect(absentText(await leftTo("djinni", "none"))).toBe("");
});

test("the directions that a ship can face are given with the time allowed", async () => {
  expect(findings.facing(await turns({}), "larger")).toMatch(/^Within 10\ss, .* every direction .* mixer [45]\d\s% of/);
  expect(findings.facing(await turns({ seconds: 0.3 }), "larger")).toMatch(
    /^Within 0\.3\ss, .* face \d+\s% of directions/,
  );
  const adrift = await turns({ lost: "Th.L+Th.R+Th.CW+Th.CCW", seconds: 1 });
  expect(findings.facing(adrift, "larger")).toContain("no new direction, and the mixer no new direction");
  expect(findings.wayRound(adrift, "larger")).toContain("finishes no turn");
  expect(findings.scaleEffect(adrift)).toContain("finishes no turn");
});

test("the way round follows the published turns: short for 20°, long for 90°", async () => {
  const run = await turns({ look: "-90,-20,90" });
  expect(findings.wayRound(run, "larger")).toMatch(
    /short way up to a turn of −20°, which takes 1\.18\ss, and the long way from −90°, which takes 0\.74\ss\. So it switches too late/,
  );
  expect(findings.scaleEffect(run)).toMatch(
    /widest for a turn of −20°\. With the usual scale it takes 1\.18\ss and ends at 19\.7/,
  );
  expect(findings.wayRound(await turns({ lost: "none" }), "larger")).toContain("goes the short way.");
  expect(findings.wayRound(await turns({ ship: "centre-main" }), "larger")).toContain("long way even for");
});

test("a flight that ends before its turn does, or that spins past, is not called aligned", () => {
  const outcome = (alignTime, finalError) =>
    findings.turnOutcome({ point: { seconds: 2 }, result: { alignTime, finalError } });
  expect(outcome(null, 15)).toMatch(/^is 15\.0° off after 2\ss$/);
  expect(outcome(0.3, 120)).toMatch(/at 0\.30\ss, but is 120\.0° off/);
  expect(outcome(0.3, 0.1)).not.toContain("off");
});

test("published turns are shown only in the conditions that they were flown in", async () => {
  const cases = await sweep("damage_cases");
  const conditions = {
    ship: "longinus",
    lost: "Th.CCW",
    wear: "none",
    stuck: "none",
    w: 3,
    physics: "ideal",
    solver: "active-set",
  };
  const shown = (changes) => findings.publishedTurns(published("damage").rows, cases, { ...conditions, ...changes });
  expect(shown({}).map(({ value }) => value)).toEqual([0.74, 1.18, 0.32]);
  expect([shown({ w: 5 }), shown({ solver: "clipped" })]).toEqual([[], []]);
});

test("a census counts the sets that cripple a ship", async () => {
  // It needs its one engine and either of its two nose thrusters, which 3 of its 8 sets of losses leave it.
  const { rows } = await sweep("damage_atlas", { ship: "centre-main" });
  expect(findings.census(design("centre-main"), rows)).toMatch(
    /8 possible sets of losses, 5 cripple it\. .* are 1: Main\./,
  );
});

test("wear is read back from a form's text", () => {
  expect([...wearIn("Stern 1:0.5+A:B:0.25")]).toEqual([
    ["Stern 1", 0.5],
    ["A:B", 0.25],
  ]);
});

test("a runaway is worse than a loss, and wear is less bad", async () => {
  const faults = await ranked("centre-main");
  const place = (name) => faults.findIndex((fault) => said(fault.name) === name);
  // Nothing opposes its one main drive.
  expect(lossText(faults[place("Main running away")].abilities)).toContain("no longer stop pushing");
  expect(place("Th.CW running away")).toBeLessThan(place("Th.CW worn by 50 %"));
  expect(place("Main lost")).toBeLessThan(place("Main worn by 50 %"));
  const jams = (await ranked("longinus-gimbal")).filter(({ row }) => row.case === "jammed").map(({ name }) => name);
  expect(jams.at(-1)).toBe("mains jammed at 0°");
  expect(jams).toHaveLength(3);
});

test.each(EVERY_SHIP)("no sentence about the %s is denied by its rows, whatever its damage", async (ship) => {
  const faults = await ranked(ship);
  expect(faults.filter(({ row }) => row.error !== null)).toEqual([]);
  const crippling = faults.map(({ row }) => row.crippled);
  expect(crippling).toEqual(crippling.toSorted().toReversed());
  said([worstLoss(design(ship), faults), worstFault(faults)]);
  for (const { row, abilities: all } of faults) {
    if (/spins|runs away/.test(row.verdict)) expect(said(lossText(all))).toContain("no longer");
    if (row.forward > 1) expect(lossText(all)).not.toMatch(/no longer[^.]*accelerate forward/);
  }
  const states = await statesOf(ship, {
    left: [{ probe: "authority" }],
    flown: ["damage_turns", { look: "-90,0,90", seconds: 1 }],
  });
  for (const { left, flown } of states) {
    const [row] = left.rows;
    expect(said(findings.verdict(design(ship), left, row)).includes("still flies")).toBe(!row.crippled);
    const finished = (name) =>
      flown.rows.filter((each) => each.case === name && each.look !== 0 && each.alignTime !== null);
    const reach = ["no new direction", "50 % of directions", "every direction"][finished("larger").length];
    expect(said(findings.facing(flown, "larger"))).toContain(`to face ${reach}`);
    if (finished("larger").length === 0) expect(said(findings.wayRound(flown, "larger"))).toContain("finishes no turn");
    said([findings.scaleEffect(flown), findings.volumeNote(left, row, design(ship))]);
  }
  said(
    findings.census(
      design(ship),
      states.flatMap(({ left }) => left.rows),
    ),
  );
});
