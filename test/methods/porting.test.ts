import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { csvFormat, csvParse } from "d3-dsv";
import { beforeAll, expect, test } from "vitest";
import { folderWith, ROOT } from "../support/cli.js";
import { follow, stepsWith } from "./porting-guide.js";

const engine = readFileSync(join(ROOT, "examples/port/engine.mjs"), "utf8");
const folder = folderWith({ "engine.mjs": engine });
const [runEngine, byThrottles, byTotals] = ["node engine", "--columns throttle", "--columns total"].map(stepsWith);

beforeAll(async () => {
  expect(await follow(folder, [...stepsWith("sweep throttles"), ...runEngine])).toMatchObject({ status: 0 });
});

/** The engine's file, with each of its rows changed. */
async function engineWriting(change) {
  await follow(folder, runEngine);
  const path = join(folder, "engine.csv");
  writeFileSync(path, csvFormat(csvParse(readFileSync(path, "utf8")).map(change)));
}

test("a faithful port passes, with its totals rounded to floats", async () => {
  await engineWriting((row) => ({ ...row, totalYaw: Math.fround(row.totalYaw) }));
  expect(await follow(folder, [...byThrottles, ...byTotals, ...stepsWith("--traces")])).toMatchObject({ status: 0 });
});

test("opposed thrust fails, though the ship gets the same push", async () => {
  // The two turning thrusters are opposite, in the ratio 21.8 to 29.08.
  const extra = { "clockwise thruster": 0.2 * (21.8 / 29.08), "anticlockwise thruster": 0.2 };
  await engineWriting((row) =>
    row.lost === "none" && row.moveY === "1" && row.moveX === "0" && row.turn === "0"
      ? { ...row, throttle: +row.throttle + (extra[row.thruster] ?? 0), totalThrottle: +row.totalThrottle + 0.35 }
      : row,
  );
  expect(await follow(folder, byTotals)).toMatchObject({ status: 1, stdout: expect.stringContaining("totalThrottle") });
});

test("a port with another yaw weight fails", async () => {
  writeFileSync(join(folder, "engine.mjs"), engine.replace("const W = 3", "const W = 3.1"));
  const result = await follow(folder, [...runEngine, ...byThrottles]);
  expect(result).toMatchObject({ status: 1, stdout: expect.stringContaining("left drive") });
});
