import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { measureLog, readLog } from "wrenchbench/measure";
import { sweep } from "../../test/support/study.js";
import { EXAMPLE_PHASES, exampleLog } from "./example.js";
import { accuracy, commandWords, holdTime, summary } from "./findings.js";

const report = (text, method = {}) => measureLog(readLog("a.csv", text), method);
const said = (text, method?) => summary(report(text, method), "It").replaceAll("\u00a0", " ");

test("the example gives the figures that made it", () => {
  const { rows, warnings } = report(exampleLog());
  const near = ({ phase, ...rates }) => ({
    phase,
    ...Object.fromEntries(Object.entries(rates).map(([name, value]) => [name, expect.closeTo(value, 1)])),
  });
  expect([rows, warnings]).toMatchObject([EXAMPLE_PHASES.map(near), []]);
  expect(said(exampleLog())).toMatch(
    /^It has 800 samples in 4 phases. The highest sustained speed is 45 m\/s, in “full throttle”\./,
  );
});

test("no figure is given for a phase that has not settled, and warnings are pointed out", () => {
  const expected = "No phase is settled. Read the warnings below before you rely on this.";
  expect(said(exampleLog(), { settle: 60 })).toBe(`It has 800 samples in 4 phases. ${expected}`);
  expect(said("time,x,y\n0,0,0")).toMatch(/^It has 1 sample in 1 phase. No phase/);
});

test("of several craft, the fastest is named", () => {
  const rows = Array.from({ length: 20 }, (_, i) => `A,${i / 2},${i},0\nB,${i / 2},${3 * i},9`);
  expect(said(`vehicle,time,x,y\n${rows.join("\n")}`)).toBe(
    "It has 40 samples of 2 craft in 2 phases. The highest sustained speed is 6 units/s, by “B”.",
  );
});

test("a whole flight's cruise is called its highest sustained speed, and its mean a mean", () => {
  const text = readFileSync("test/fixtures/logs/whole-flight.csv", "utf8");
  expect(said(text)).toContain("highest sustained speed is 12 m/s (mean 5.77 m/s)");
});

test("the command has every setting that was made", () => {
  const method = { window: 0.1, settle: 0.1 };
  expect(holdTime(method)).toBe("0.3\u00a0s");
  expect(commandWords("a.csv", method, { columns: { x: "E", yaw: "none" }, timeUnit: "ms" }).join(" ")).toBe(
    "measure a.csv --window 0.1 --settle 0.1 --columns x=E,yaw=none --time-unit ms",
  );
});

test("the accuracy is that of the worst log", async () => {
  const run = await sweep("fighter_recovery", { seed: 1 });
  const rows = run.rows.map((row, i) => ({ ...row, speed: row.lawSpeed * (i ? 0.9 : 1.05) }));
  expect(accuracy({ ...run, rows })).toMatch(/^Over 2 such logs.* is 10.0\s%\.$/);
});
