import { expect, test } from "vitest";
import { ships } from "wrenchbench";
import { sweep } from "../../test/support/study.js";
import * as findings from "./findings.js";

const { longinus } = ships;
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
  const least = (tolerance) => findings.leastSupply(swept, ample, "allocator", tolerance) as number;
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
  const headline = (...runs) => findings.enoughPower(longinus, ...runs, "allocator", 10).headline;
  expect(headline(await manoeuvres("power_supply", { supply: "0.1,0.2" }), ample)).toMatch(/takes more than 0\.2\sMW/);
  const lost = "Th.L+Th.R+Th.CW+Th.CCW";
  const adrift = [await manoeuvres("power_supply", { lost, supply: 1 }), await manoeuvres("power_ample", { lost })];
  expect(headline(...adrift)).toContain("no supply helps");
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
  expect(await verdict({})).toMatch(
    /is 2\.4 on every supply, from ample power down to 1\sMW\. On 1\sMW, the mixer turns sooner/,
  );
  expect(await verdict({ lost: "Th.L+Th.R" })).toMatch(/^No weight from 0\.5 to 100 lets/);
});

test("waste is named only where there is some", async () => {
  const verdict = async (settings) => findings.wasteVerdict(await sweep("power_waste", settings), "allocator", String);
  expect(await verdict({})).toContain("djinni’s strafe manoeuvre");
  // Two engines that push the same way cannot oppose each other.
  expect(await verdict({ ship: "longinus", lost: "Th.CW+Th.CCW" })).toContain("next to nothing");
});

test("shields that are served first get all that they ask for", async () => {
  const grants = await sweep("power_grant", { supply: "0,3" });
  // 1.5 MW for 2 s.
  expect(findings.sharingStory(grants, findings.waysToShare(grants, 2.9))).toMatch(
    /^On 3\sMW.* 3\.00\sMJ with shields first/,
  );
  expect(findings.sharingStory(grants, findings.waysToShare(grants, -1))).toMatch(/takes more than 2\ss/);
});
