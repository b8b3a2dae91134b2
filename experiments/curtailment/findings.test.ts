import { expect, test } from "vitest";
import { ships } from "wrenchbench";
import { designOf, EVERY_SHIP, only, said, statesOf } from "../../test/support/ship-states.js";
import { sweep } from "../../test/support/study.js";
import { achieved, enoughPower, leastSupply } from "./enough.js";
import * as findings from "./findings.js";

const { longinus } = ships;
const standard = { tolerance: 10, maxError: 2 };
const manoeuvres = async (name, settings = {}) => ({
  held: await sweep(name, settings),
  trips: await sweep(`${name}_trips`, { seconds: 20, ...settings }),
});
const [ample, swept] = [await manoeuvres("power_ample"), await manoeuvres("power_supply")];

test("the supplies that are tried scale with what the ship can draw, and are the stock sweeps' for the Longinus", () => {
  expect(findings.suppliesFor(longinus)).toEqual({ curve: "0.25:8:32", brownouts: "-1,4,2,1,0.5" });
  const barge = { ...longinus, mounts: longinus.mounts.map((mount) => ({ ...mount, power: 100 })) };
  expect(findings.suppliesFor(barge).curve).toBe("16:512:32");
});

test("enough power is the least supply above which nothing falls short", () => {
  const least = (tolerance) =>
    leastSupply(swept, ample, "allocator", ["turn", "strafe", "trip"], { ...standard, tolerance }) as number;
  const shortfall = (supply) => {
    const ratio = (run, base, column, key = {}) =>
      run.row({ ...key, controller: "allocator", supply })[column] /
      base.row({ ...key, controller: "allocator" })[column];
    return Math.max(
      ratio(swept.held, ample.held, "alignTime", { case: "turn" }) - 1,
      1 - ratio(swept.held, ample.held, "gainRight", { case: "strafe" }),
      ratio(swept.trips, ample.trips, "arriveTime") - 1,
    );
  };
  expect(shortfall(least(10))).toBeLessThanOrEqual(0.1);
  expect(shortfall(least(10) - 0.25)).toBeGreaterThan(0.1);
  expect(least(50)).toBeLessThan(least(10));
  // A supply that covers every thruster at once can change nothing.
  expect(least(0)).toBeLessThanOrEqual(findings.fullDraw(longinus) + 0.25);
});

test("it does not name a supply when none tried is enough, or when power is beside the point", async () => {
  const headline = (...runs) => enoughPower(longinus, ...runs, "allocator", standard).headline;
  expect(headline(await manoeuvres("power_supply", { supply: "0.1,0.2" }), ample)).toMatch(/need more than 0\.2\sMW/);
  const lost = "Th.L+Th.R+Th.CW+Th.CCW";
  const adrift = [await manoeuvres("power_supply", { lost, supply: 1 }), await manoeuvres("power_ample", { lost })];
  expect(headline(...adrift)).toContain("no supply is enough for the turn, the strafe or the trip");
});

test("a turn that runs out of time says how long it had", async () => {
  expect(findings.yourTurn(await sweep("power_yours", { supply: 0 }), "allocator")).toMatch(/not finished after 30\ss/);
  expect(findings.yourTurn(await sweep("power_yours", { supply: 8 }), "allocator")).toMatch(
    /takes 0\.30\ss .* takes 0\.32\ss/,
  );
});

test("a ship that does not move has not held a strafe", async () => {
  const verdict = async (settings) =>
    findings.weightVerdict(
      longinus,
      findings.brownoutsOf(await sweep("power_weight", { supply: "-1,1", ...settings }), longinus, 2),
      2,
    );
  expect(await verdict({})).toMatch(/is 2\.4 on each of these supplies\. On 1\sMW, the mixer turns sooner/);
  expect(await verdict({ lost: "Th.L+Th.R" })).toMatch(/^No weight from 0\.5 to 100 lets/);
});

test("waste is named only where there is some", async () => {
  const verdict = async (settings) => findings.wasteVerdict(await sweep("power_waste", settings), "allocator", String);
  expect(await verdict({})).toContain("djinni’s strafe manoeuvre");
  // Two engines that push the same way cannot oppose each other.
  expect(await verdict({ ship: "longinus", lost: "Th.CW+Th.CCW" })).toContain("next to nothing");
});

test("shields that are served first get all that they ask for", async () => {
  const story = async (supply) => findings.sharingStory(await sweep("power_grant", { supply }));
  // 1.5 MW for 2 s.
  expect(await story(3.1)).toMatch(/^On 3\.1\sMW.* 3\.00\sMJ with shields first/);
  expect(await story(0)).toMatch(/takes more than 2\ss/);
});

test.each(EVERY_SHIP)("no supply is enough for what the %s cannot do, whatever its damage", async (ship) => {
  const trip = { range: 30, seconds: 3 };
  const states = await statesOf(ship, {
    held: ["power_yours", { supply: "2,1000,1e9" }],
    trips: ["power_supply_trips", { ...trip, supply: "2,1000,1e9" }],
    waste: ["power_waste"],
    grants: ["power_grant", { supply: 3.1 }],
  });
  for (const { held, trips, waste, grants } of states) {
    const [swept, ample] = [
      { held, trips },
      { held: only(held, { supply: 1e9 }), trips: only(trips, { supply: 1e9 }) },
    ];
    const can = (controller) => {
      const [turn, strafe] = ["turn", "strafe"].map((name) => ample.held.row({ case: name, controller }));
      const flags = [
        turn.alignTime !== null,
        strafe.gainRight >= 1 && strafe.worstError < 2,
        ample.trips.row({ controller }).arriveTime !== null,
      ];
      return ["turn", "strafe", "trip"].filter((_, i) => flags[i]);
    };
    expect(achieved(ample, "allocator", standard)).toEqual(can("allocator"));
    const { headline, detail } = enoughPower(designOf(ship), swept, ample, "allocator", standard);
    const named = (text = "") => text.match(/turn|strafe|trip/g) ?? [];
    expect(named(/allocator, (.*) needs? /.exec(said(headline))?.[1])).toEqual(can("allocator"));
    expect(named(/For (.*), which both/.exec(said(detail))?.[1])).toEqual(
      can("allocator").filter((each) => can("mixer").includes(each)),
    );
    said([findings.yourTurn(only(held, { supply: 2 }), "allocator"), findings.sharingStory(grants)]);
    said([
      findings.wasteVerdict(waste, "allocator", String),
      findings.wasteStory(waste, findings.mostWasteful(waste, "allocator")),
    ]);
  }
});

test.each(EVERY_SHIP)("a weight holds the %s's strafe only where it moves and keeps its heading", async (ship) => {
  const cases = [
    { name: "strafe", settings: { moveX: 1 } },
    ...["turn", "mixer"].map((name) => ({
      name,
      settings: { look: 90, seconds: 1, until: "aligned", controller: name === "turn" ? "allocator" : name },
    })),
  ];
  for (const { run } of await statesOf(ship, {
    run: [
      { probe: "hold", cases },
      { w: "1,20", supply: "-1,1", pool: 0 },
    ],
  })) {
    const words = said(findings.weightVerdict(designOf(ship), findings.brownoutsOf(run, designOf(ship), 2), 2));
    const held = run.rows.some((row) => row.case === "strafe" && row.gainRight >= 1 && row.worstError < 2);
    expect(words.startsWith("The least weight")).toBe(held);
  }
});
