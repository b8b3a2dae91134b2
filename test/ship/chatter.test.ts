import { expect, test } from "vitest";
import { sweep } from "../support/study.js";

test("full forward opens the Longinus's two mains once, and a shaky aim keeps its throttles reversing", async () => {
  const [steady, shaky] = (await sweep({ probe: "chatter", grid: { moveY: 1, shake: "0,1" } })).rows;
  expect(steady).toMatchObject({ travel: expect.closeTo(2, 1), reversals: 0 });
  // Independent errors change direction at two ticks in three, and some thruster must follow each of 50.
  expect(shaky.reversals).toBeGreaterThan(20);
});
