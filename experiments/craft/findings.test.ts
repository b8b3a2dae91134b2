import { expect, test } from "vitest";
import { sweep } from "../../test/support/study.js";
import * as findings from "./findings.js";

const drains = (settings) => sweep("craft_curtailment", { supply: 1000, pool: 60000, ...settings });
const story = async (probe, settings) => findings.flightStory(await sweep({ probe }, settings));

test("the store runs dry at store / (power asked for − supply)", async () => {
  const run = await drains({});
  const { headline, detail } = findings.answer(run);
  expect(headline).toContain("then its lift");
  expect(Number(/runs dry after ([\d.]+)/.exec(detail)![1])).toBeCloseTo(60000 / (run.rows[0].hoverPower - 1000), 0);
});

test("a craft that is too heavy, or not short of power, is not said to run dry", async () => {
  // 40 kN lifts 4.1 t on Earth, and 500 kg on the Moon takes 2 % of it.
  expect(findings.answer(await drains({ lifter: "thrust", mass: 8000 })).headline).toContain("too heavy");
  expect(findings.answer(await drains({ lifter: "thrust", mass: 500, planet: "moon" })).headline).toContain(
    "not short",
  );
});

test("no supply is called enough for a craft that cannot hover", async () => {
  const cost = async (settings) =>
    findings.sharingCost(await sweep("craft_policy", { supply: "1600,3000", lifter: "thrust", ...settings }));
  expect(await cost({ mass: 8000 })).toMatch(/lost on every supply up to 3,000\skW if lift .* lost on every supply/);
  expect(await cost({ mass: 500, planet: "moon" })).toMatch(/needs at most 1,600\skW if lift/);
});

test("a flight's story follows its outcome", async () => {
  expect(await story("hover", { supply: 1875, seconds: 20 })).toMatch(/still flying\. Power was never short\./);
  expect(await story("hover", { supply: 0, pool: 0 })).toMatch(/hit the ground .* Power was first short/);
  expect(await story("reentry", { entryAngle: 15 })).toMatch(/broke up from dynamic pressure.* cut its controls back/);
});

test("knocks beyond the loop's reach of 1.64 Hz break the lock, and no knock leaves it whole", async () => {
  const locks = await sweep("craft_lock", { detuning: "0,2,2.5", seconds: 20 });
  expect(findings.knockStory(locks, 0, locks.rows[0])).toMatch(/at worst 100\s% .* those of 2 to 2\.5 Hz break/);
});

test("a sweep in which every re-entry breaks up names no safe angle", async () => {
  const entries = await sweep("craft_entry", { entryAngle: 2, planet: "venus", height: 1000 });
  expect(findings.entrySummary(entries)).toMatch(/at no angle .* at no angle/);
});

test("batches of seeds follow on with no gap", () => {
  expect([1, 7].map(findings.batchSeeds)).toEqual(["1:60:60", "361:420:60"]);
});
