import { existsSync, readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BIN, folderWith, rowsFrom, start, wrenchbench } from "../support/cli.js";
import { squareProbe } from "../support/probes.js";

const TUG = `# Mine.
name: Tug
mass: 1000 # kg
shape: ["###", "###", "###"]
mounts:
${["0, 0", "2, 0", "0, 2", "2, 2"].map((at, i) => `  - { name: T${i}, at: [${at}], size: [1, 1], pushes: forward, thruster: Small Drive } # ${i}`).join("\n")}
`;
const OBJECTIVE = "least(forward, aft, starboard, port)";
const SEARCH = ["search", "authority", "ship=tug.yaml", "ship.mounts[@each].pushes=-180..180", "--maximize", OBJECTIVE];

test("a search writes its best with the comments, saves a run that verifies, and replaces nothing unasked", async () => {
  const folder = folderWith({ "tug.yaml": TUG });
  const [best] = await rowsFrom(
    folder,
    ...SEARCH,
    "--budget",
    "200",
    "--jobs",
    "2",
    "--write",
    "best.yaml",
    "--save",
    "tried",
  );
  expect(best).toMatchObject({ qualifies: true, tried: 200, worst: best.mean });
  expect(best.mean).toBeGreaterThan(30);
  const written = readFileSync(join(folder, "best.yaml"), "utf8");
  expect(written.replace(/pushes: [-\d.]+/g, "pushes: forward")).toBe(TUG);
  const [{ forward, aft, starboard, port }] = await rowsFrom(folder, "sweep", "authority", "ship=best.yaml");
  expect(Math.min(forward, aft, starboard, port)).toBe(best.mean);
  expect((await wrenchbench(folder, "verify", "tried")).stdout).toContain("identical: 200 rows");
  expect(await rowsFrom(folder, ...SEARCH, "--budget", "200", "--jobs", "1")).toEqual([best]);

  const again = await wrenchbench(folder, ...SEARCH, "--write", "best.yaml");
  expect([again.status, again.stderr]).toEqual([2, "error: best.yaml exists; choose another name, or give --force\n"]);
  const hopeless = await wrenchbench(
    folder,
    ...SEARCH,
    "--budget",
    "20",
    "--require",
    "mass<1",
    "--write",
    "best.yaml",
    "--force",
  );
  expect([hopeless.status, readFileSync(join(folder, "best.yaml"), "utf8")]).toEqual([1, written]);
});

test("a search that is killed goes on from where it was, to the same result", async () => {
  const [folder, args] = [folderWith({ "tug.yaml": TUG }), [...SEARCH, "--budget", "600", "--format", "json"]];
  const partial = join(folder, ".wrenchbench/partial");
  const first = start(folder, process.execPath, [BIN, ...args, "--jobs", "1"]);
  const kept = () => (existsSync(partial) ? readdirSync(partial, { recursive: true }).length : 0);
  await expect.poll(kept, { timeout: 120_000, interval: 10 }).toBeGreaterThan(3);
  first.child.kill("SIGKILL");
  await first.done;
  const resumed = await wrenchbench(folder, ...args, "--jobs", "2");
  expect(resumed.stderr).toMatch(/resuming: \d+ candidates had been tried/);
  expect(resumed.stdout).toBe((await wrenchbench(folder, ...args, "--jobs", "1")).stdout);
});

test("a slow search moves to threads part-way, and finds the same", async () => {
  const probe = squareProbe(
    ' + (console.error(process.getBuiltinModule("worker_threads").isMainThread ? "here" : "away"), 0)',
  );
  const folder = folderWith({ "probes/square.probe.ts": probe });
  const words = ["search", "square", "x=-3..5", "ms=60", "--minimize", "y", "--budget", "50", "--format", "json"];
  const [usual, alone] = [await wrenchbench(folder, ...words), await wrenchbench(folder, ...words, "--jobs", "1")];
  expect(usual.stdout).toBe(alone.stdout);
  expect(usual.stderr).toContain("here");
  expect([usual, alone].map(({ stderr }) => stderr.includes("away"))).toEqual([availableParallelism() > 1, false]);
});
