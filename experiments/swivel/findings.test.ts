import { expect, test } from "vitest";
import { said } from "../../test/support/ship-states.js";
import { sweep } from "../../test/support/study.js";
import * as findings from "./findings.js";

const { RANGE, RATE } = findings;

async function study(settings = {}, range = 15) {
  const runs = {
    mounts: await sweep("swivel_mounts", { ...settings, [RANGE]: [...new Set([0, range])] }),
    ranges: await sweep("swivel_range", settings),
    rates: await sweep("swivel_rate", { ...settings, [RANGE]: range }),
    jam: await sweep("swivel_jam", { ...settings, [RANGE]: range, stuck: findings.jams(range) }),
  };
  return {
    answer: said(findings.answer(runs.mounts, range)),
    range: said(findings.bought(runs.ranges, RANGE)),
    rate: said(findings.bought(runs.rates, RATE)),
    sharing: said(findings.sharing(runs.mounts, range)),
    jam: said(findings.jammed(runs.jam)),
    advice: said(findings.advice(runs, range)),
  };
}

test("the answer names what a gimbal costs as well as what it buys", async () => {
  const { answer, advice } = await study();
  expect(answer).toMatch(/better in sideways speed in a strafe \(\S+ m\/s against 10\.7 m\/s\)/);
  expect(answer).toMatch(/worse in forward drift in a strafe \(\S+ m\/s against 59\.0 m\/s\)/);
  expect(advice).toMatch(/can worsen forward drift/);
});

test("under the mixer, which leaves gimbals at rest, nothing is said to be gained", async () => {
  const { answer, range, rate, advice } = await study({ controller: "mixer" });
  expect(answer).toContain("does much as the fixed one does");
  expect(range + rate).not.toContain("best");
  expect(advice).toContain("Leave the mains fixed");
});

test("a range of 0 is the fixed ship, and a range wider than the file's still jams within its ends", async () => {
  expect((await study({}, 0)).jam).toContain("cannot jam");
  expect((await study({ controller: "turn-first", rotation: "momentum" }, 20.7)).jam).not.toContain("failed");
});
