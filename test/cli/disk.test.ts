/** Disks that are full, read-only or odd. A limit on file size cuts a write short just as a full disk does. */
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { RunStore } from "../../src/data/node/runs/run-store.js";
import { rowsOf } from "../../src/data/run/table.js";
import { BIN, folderWith, rowsFrom, shell, start, wrenchbench } from "../support/cli.js";
import { squareProbe, squares } from "../support/probes.js";

const PROBE = { "probes/square.probe.ts": squareProbe() };
const filesIn = (folder: string) => (existsSync(folder) ? readdirSync(folder) : []);

test("a decision that does not fit is refused, and leaves no file", async () => {
  const folder = folderWith();
  const { status, stderr } = await shell(folder, `ulimit -f 1; wrenchbench decide Q6 A --because ${"x".repeat(3000)}`);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/error: cannot write ledger.*: file too large\n$/)]);
  expect(stderr).not.toContain("decided");
  expect(filesIn(join(folder, "ledger"))).toEqual([]);
});

test.each([
  ["a chunk", 2, /^(?!resuming)/],
  ["the run itself", 32, /resuming: 2,500 of 2,500 rows/],
])("when %s does not fit, the error is clear and the same command later finishes", async (_, kibibytes, resumed) => {
  const [folder, line] = [folderWith(PROBE), "wrenchbench sweep square x=1:2500:2500 --save big --jobs 1"];
  const full = await shell(folder, `ulimit -f ${kibibytes}; ${line}`);
  expect(full).toMatchObject({ status: 2, stderr: expect.stringMatching(/error: cannot write .*: file too large\n$/) });
  expect(filesIn(join(folder, "runs"))).toEqual([]);
  expect((await shell(folder, line)).stderr).toMatch(resumed);
  expect(rowsOf(new RunStore(folder).open("big").table).map(({ x, y }) => [x, y])).toEqual(squares(2500));
});

test("output that is cut short in its last write is an error", async () => {
  const { status, stderr } = await shell(folderWith(PROBE), "ulimit -f 1; wrenchbench sweep square x=1:150:150 > out");
  expect([status, stderr]).toEqual([2, "error: cannot write the output: file too large\n"]);
});

test("runs are saved and exported where there are no hard links, and a taken name is still refused", async () => {
  const exfat = `import fs from "node:fs"; import { syncBuiltinESMExports } from "node:module";
    fs.promises.link = async () => { throw Object.assign(new Error("EPERM"), { code: "EPERM", errno: -1 }); };
    syncBuiltinESMExports();`;
  const folder = folderWith({ ...PROBE, "exfat.mjs": exfat });
  const run = (...args: string[]) => start(folder, process.execPath, ["--import", "./exfat.mjs", BIN, ...args]).done;
  expect((await run("sweep", "square", "x=3", "--save", "a")).status).toBe(0);
  expect((await run("export", "a", "out/a.arrow")).status).toBe(0);
  expect([filesIn(join(folder, "runs")), filesIn(join(folder, "out"))]).toEqual([["a.arrow"], ["a.arrow"]]);
  expect(rowsOf(new RunStore(folder).open(join(folder, "out/a.arrow")).table)).toMatchObject([{ y: 9 }]);
  expect((await run("export", "a", "out/a.arrow")).status).toBe(2);
});

test("a query sweeps what it needs in a folder where no cache can be written", async () => {
  // Permissions do not stop root, so a file stands in the cache's way.
  const sweep = "probe: square\ngrid: { x: [3, 4] }";
  const folder = folderWith({ ...PROBE, "catalog/sweeps/mine.yaml": sweep, ".wrenchbench": "" });
  expect(await rowsFrom(folder, "query", "SELECT sum(y) AS total FROM mine")).toEqual([{ total: 25 }]);
});

test("the characters of a glob may stand in a workspace's path", async () => {
  const name = "a*b [c] {d,e} (f)!?";
  const files = {
    [`${name}/probes/square.probe.ts`]: squareProbe(),
    [`${name}/catalog/sweeps/mine.yaml`]: "probe: square\ngrid: { x: 3 }",
  };
  const folder = join(folderWith(files), name);
  expect(await rowsFrom(folder, "query", "SELECT y FROM mine")).toEqual([{ y: 9 }]);
  await wrenchbench(folder, "sweep", "square", "x=1,2", "--jobs", "2", "--save", "a");
  expect((await wrenchbench(folder, "verify", "a", "--trust-source")).stdout).toMatch(/^identical/);
});
