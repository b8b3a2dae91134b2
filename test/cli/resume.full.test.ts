import { copyFileSync, existsSync, readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test, vi } from "vitest";
import { RunStore } from "../../src/data/node/runs/run-store.js";
import { rowsOf } from "../../src/data/run/table.js";
import { BIN, folderWith, ROOT, start, wrenchbench } from "../support/cli.js";
import { squareProbe, squares } from "../support/probes.js";

const PROBE = { "probes/square.probe.ts": squareProbe() };
const stored = (folder: string, name: string) =>
  rowsOf(new RunStore(folder).open(name).table).map(({ x, y }) => [x, y]);

const SLOW = ["sweep", "square", "x=1:400:400", "ms=10", "--save", "long", "--jobs", "1"];

async function stopPartWay(folder: string, signal: NodeJS.Signals, after = 2) {
  const partial = join(folder, ".wrenchbench/partial");
  const chunks = () =>
    existsSync(partial) ? readdirSync(partial, { recursive: true }).filter((file) => /\.arrows$/.test(`${file}`)) : [];
  const { child, done } = start(folder, process.execPath, [BIN, ...SLOW]);
  await vi.waitFor(() => expect(chunks().length).toBeGreaterThanOrEqual(after), { timeout: 120_000, interval: 10 });
  child.kill(signal);
  await done;
  expect(new RunStore(folder).names()).toEqual([]);
  return chunks().length;
}

test.each(["SIGINT", "SIGKILL"] as const)("after %s the same command does only what is missing", async (signal) => {
  // This probe says which points it runs.
  const folder = folderWith({
    "probes/square.probe.ts": squareProbe().replace("if (x === trap)", 'console.error("ran " + x);\nif (x === trap)'),
  });
  const kept = 40 * (await stopPartWay(folder, signal));
  const { stderr } = await wrenchbench(folder, ...SLOW);
  expect(stderr).toContain(`resuming: ${kept} of 400 rows`);
  // The points after the last of the sweep are those that are run again, to see that they repeat.
  const ran = stderr.match(/(?<=^ran )\d+$/gm)!.map(Number);
  expect(ran.slice(0, 400 - kept)).toEqual(Array.from({ length: 400 - kept }, (_, i) => kept + i + 1));
  expect(ran.length).toBeLessThanOrEqual(400 - kept + 64);
  expect(stored(folder, "long")).toEqual(squares(400));
  expect(readdirSync(join(folder, ".wrenchbench/partial"))).toEqual([]);
});

test("chunks from other code are never mixed in", async () => {
  const folder = folderWith({ "probes/square.probe.ts": squareProbe(" + 1") });
  await stopPartWay(folder, "SIGKILL");
  writeFileSync(join(folder, "probes/square.probe.ts"), squareProbe());
  expect((await wrenchbench(folder, ...SLOW)).stderr).not.toContain("resuming");
  expect(stored(folder, "long")).toEqual(squares(400));
});

test("a kept chunk that was changed, cut or swapped is made again, and a killed writer's draft is cleared", async () => {
  const folder = folderWith(PROBE);
  await stopPartWay(folder, "SIGKILL", 4);
  const partial = join(folder, ".wrenchbench/partial");
  const chunk = (index: number) => join(partial, readdirSync(partial)[0], `${index}.arrows`);
  const bytes = readFileSync(chunk(0));
  bytes.writeDoubleLE(1601, bytes.indexOf(Buffer.from(Float64Array.of(1600).buffer)));
  writeFileSync(chunk(0), bytes);
  truncateSync(chunk(1), 100);
  copyFileSync(chunk(3), chunk(2));

  const writer = `import { makeWholeFile } from ${JSON.stringify(join(ROOT, "src/data/node/disk/whole-file.ts"))};
    await makeWholeFile("runs/lost.arrow", async () => process.kill(process.pid, "SIGKILL"));`;
  const loader = pathToFileURL(join(ROOT, "node_modules/tsx/dist/loader.mjs")).href;
  await start(folder, process.execPath, ["--import", loader, "--input-type=module", "-e", writer]).done;
  expect(readdirSync(join(folder, "runs"))).toHaveLength(1);

  expect((await wrenchbench(folder, ...SLOW)).status).toBe(0);
  expect(stored(folder, "long")).toEqual(squares(400));
  expect(readdirSync(join(folder, "runs"))).toEqual(["long.arrow"]);
});
