import { expect, test } from "vitest";
import { folderWith, wrenchbench } from "../support/cli.js";
import { circling, csv, sampled } from "./logs.js";

const folder = folderWith({
  "turn.csv": csv(sampled(circling({ turn: 30 }), { seconds: 5 }), ["time", "x", "y"]),
  "back.csv": "time,x,y\n1,0,0\n0,0,0\n",
});

test.concurrent("rows go to stdout and warnings to stderr", async () => {
  const { status, stdout, stderr } = await wrenchbench(folder, "measure", "turn.csv", "--settle=1", "--format=json");
  expect(JSON.parse(stdout)).toMatchObject([
    { phase: "all", settled: true, speed: expect.closeTo(400, -1), turnRate: expect.closeTo(30, 0), rollRate: null },
  ]);
  expect([status, stderr]).toEqual([
    0,
    expect.stringMatching(/^turn.csv was read as:\n +time: "time", in s[^]*\nwarning: .*repeated samples.*\n$/),
  ]);
});

test.concurrent.each([
  [["back.csv"], /^error: back.csv, line 3: time runs backwards.*\n$/],
  [["turn.csv", "--columns", "x=est"], /^error: turn.csv, line 1: x: unknown column "est"/],
  [["turn.csv", "--window", "0"], /--window.*above 0/],
])("%j is refused", async (args, message) => {
  expect(await wrenchbench(folder, "measure", ...args)).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});
