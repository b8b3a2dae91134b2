/** Signals, closed pipes and probes that misbehave: the exit code and stdout stay true. */
import { describe, expect, test } from "vitest";
import { RunStore } from "../../src/data/node/runs/run-store.js";
import { BIN, folderWith, shell, start, wrenchbench } from "../support/cli.js";
import { saying, squareProbe } from "../support/probes.js";

/** A workspace whose probe does this at each point. */
const doing = (code: string) =>
  folderWith({ "probes/square.probe.ts": squareProbe().replace("if (x === trap)", `${code};\nif (x === trap)`) });

test.each([
  ["SIGINT", []],
  ["SIGTERM", ["--save", "a"]],
] as const)("%s stops a probe that loops", async (signal, more) => {
  const sweep = start(doing('console.error("looping"); for (;;)'), process.execPath, [BIN, "sweep", "square", ...more]);
  await saying(sweep, "looping");
  sweep.child.kill(signal);
  await sweep.done;
  expect(sweep.child.signalCode).toBe(signal);
});

describe("a reader that has gone", () => {
  test("does not change a verdict", async () => {
    const folder = doing("");
    await shell(folder, "wrenchbench sweep square x=1:9:9 --save a");
    await shell(folder, "sed -i.old 's/x \\* x/x * x + 1/' probes/square.probe.ts");
    await shell(folder, "wrenchbench sweep square x=1:9:9 --save b");
    expect(await shell(folder, "wrenchbench compare a b --tolerance 0 | true")).toMatchObject({ status: 1 });
    expect(await shell(folder, "wrenchbench compare a a --tolerance 0 | true")).toMatchObject({ status: 0 });
    expect(await shell(folder, "wrenchbench sweep square trap=1 | true")).toMatchObject({ status: 1 });
  });

  test("ends a sweep that is only being printed", async () => {
    const line = "wrenchbench sweep square x=1:1000000:1000000 --jobs 1 --format csv | head -1";
    const { status, stdout, stderr } = await shell(doing("if (x === 500000) console.error('went on')"), line);
    expect([status, stdout]).toEqual([0, "x,ms,trap,y,error\n"]);
    expect(stderr).not.toContain("went on");
  });

  test("does not lose a run that is being saved", async () => {
    const folder = doing("console.error(x)");
    expect((await shell(folder, "wrenchbench sweep square x=1:50:50 --save a 2>&1 | true")).status).toBe(0);
    expect(new RunStore(folder).open("a").table.numRows).toBe(50);
  });
});

describe.each(["1", "2"])("with --jobs %s", (jobs) => {
  const sweep = (folder: string) => wrenchbench(folder, "sweep", "square", "x=1,2", "--jobs", jobs, "--format", "json");

  test("what a probe prints stays out of the results, and process.exit fails its point", async () => {
    const { status, stdout } = await sweep(
      doing('console.log("hi"); process.stdout.write("ho"); if (x > 1) process.exit(0)'),
    );
    expect(status).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject([
      { y: 1 },
      { y: null, error: expect.stringContaining("process.exit(0)") },
    ]);
  });

  test("an async probe is told so, with no stack", async () => {
    const source = squareProbe().replace("run({", "async run({").replace("x === trap", "true");
    const { status, stderr } = await sweep(folderWith({ "probes/square.probe.ts": source }));
    expect([status, stderr]).toEqual([1, expect.stringContaining("cannot be async")]);
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});

test.each([
  ["process.exit(0)", /process\.exit\(0\) was called/],
  ['Promise.reject(new Error("late"))', /late/],
])("a probe's file that runs %s is refused in one line", async (code, message) => {
  const folder = folderWith({ "probes/square.probe.ts": `${squareProbe()}\n${code};` });
  const { status, stderr } = await wrenchbench(folder, "sweep", "square");
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^error: probes\/square.probe.ts: .*\n$/)]);
  expect(stderr).toMatch(message);
});
