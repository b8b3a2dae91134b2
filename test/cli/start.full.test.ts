/** The command runs from compiled code, and never from a stale build. */
import {
  cpSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { folderWith, ROOT, rowsFrom, start } from "../support/cli.js";
import { squareProbe } from "../support/probes.js";

/** A build is kept only once its sources are this old. */
const SETTLE_MS = 2100;

function checkout(files = {}) {
  const folder = folderWith(files);
  for (const name of ["bin", "src", "catalog", "package.json", "observablehq.config.ts"])
    cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"));
  const run = (args: string[], env = {}) =>
    start(folderWith(), process.execPath, [join(folder, "bin/wrenchbench.js"), ...args], env).done;
  return { folder, run };
}

/** The hardest edit to notice: the size and the date stay as they were. */
function editInPlace(path: string, from: string, to: string) {
  const { atime, mtime } = statSync(path);
  writeFileSync(path, readFileSync(path, "utf8").replace(from, to));
  utimesSync(path, atime, mtime);
}

test("a checkout compiles once, and again after an edit, a new command or damage to the build", async () => {
  const { folder, run } = checkout();
  const cache = join(folder, ".wrenchbench/compiled");
  const builds = () => readdirSync(cache).filter((name) => name.startsWith("cli-"));
  await sleep(SETTLE_MS);
  const together = await Promise.all([1, 2, 3].map(() => run(["--version"])));
  expect(together.map(({ status }) => status)).toEqual([0, 0, 0]);
  const before = builds();
  expect((await run(["--help"])).stdout).toMatch(/A workbench[^]*sweep \[options\] <probe>/);
  expect((await run(["swep"])).stderr).toContain("Did you mean sweep?");
  expect(builds()).toEqual(before);

  for (const build of before) truncateSync(join(cache, build, "main.mjs"));
  expect((await run(["--version"])).stdout).toMatch(/^\d/);

  writeFileSync(join(folder, "src/cli/commands/hello.ts"), 'export default (c) => c.description("says hello");');
  expect((await run(["hello", "--help"])).stdout).toContain("says hello");
  editInPlace(join(folder, "src/cli/commands/hello.ts"), "says hello", "says howdy");
  expect((await run(["hello", "--help"])).stdout).toContain("says howdy");
});

test("a package that cannot be written to uses the user's cache, or else runs from source", async () => {
  const { run } = checkout({ ".wrenchbench": "" });
  const [cache, blocked] = [folderWith(), folderWith({ wrenchbench: "" })];
  for (const XDG_CACHE_HOME of [cache, blocked]) {
    const { stdout, stderr } = await run(["sweep", "hold", "--format", "json"], { XDG_CACHE_HOME });
    expect(stdout, stderr).toContain('"gainRight"');
  }
  expect(readdirSync(cache)).toEqual(["wrenchbench"]);
});

test("a probe's bundle is kept until a file that it imports changes", async () => {
  const probe = `import { extra } from "../lib/extra.js";${squareProbe(" + extra")}`;
  const folder = folderWith({ "probes/square.probe.ts": probe, "lib/extra.ts": "export const extra = 1;" });
  await sleep(SETTLE_MS);
  expect(await rowsFrom(folder, "sweep", "square", "x=3")).toMatchObject([{ y: 10 }]);
  expect(readdirSync(join(folder, ".wrenchbench/bundles"))).toHaveLength(1);
  editInPlace(join(folder, "lib/extra.ts"), "1", "2");
  expect(await rowsFrom(folder, "sweep", "square", "x=3")).toMatchObject([{ y: 11 }]);
});
