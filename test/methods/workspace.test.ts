/** A user's own solvers and controllers, from their files to a run and back. */
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { probeFor } from "../../src/data/node/runs/verify.js";
import { Workspace } from "../../src/data/node/workspace/workspace.js";
import { probeId } from "../../src/data/run/probe-id.js";
import { inProcess } from "../../src/data/sweep/sweep.js";
import { rerun, storedPoints } from "../../src/data/verify/verify.js";
import { folderWith, rowsFrom, wrenchbench } from "../support/cli.js";
import { runIn } from "./run-in.js";

const solver = (name, body) => `import { defineSolver, solve } from "wrenchbench";
  export default defineSolver({ name: "${name}", doc: "", solve(problem, x) { ${body} } });`;

/** Fires every thruster at `level`. */
const steady = (name, level) => `import { defineController } from "wrenchbench";
  export default defineController({ name: "${name}", doc: "",
    params: { level: { type: "number", default: ${level}, label: "Level" } },
    create: ({ level }) => (state, throttles) => { throttles.fill(level); } });`;

const recording = (changes) =>
  `scenario: { name: Mine, player: { ship: longinus } }\nchanges: [${changes}]\ninputs: 50 0 0`;

const FILES = {
  "solvers/copy.solver.ts": solver("copy", `return solve(problem, x, "clipped");`),
  "solvers/broken.solver.ts": "this is not TypeScript",
  "solvers/misnamed.solver.ts": solver("other", ""),
  "solvers/fast.solver.ts": solver("fast", ""),
  "controllers/steady.controller.ts": steady("steady", 0.5),
  "controllers/gentle.controller.ts": steady("gentle", 0.25),
  "catalog/recordings/idle.yaml": recording("{ tick: 0, controller: steady, params: { level: 0 } }"),
  "catalog/recordings/typo.yaml": recording("{ tick: 0, controller: steady, params: { levl: 0 } }"),
  "catalog/recordings/back.yaml": recording(
    "{ tick: 0, controller: steady, params: { level: 0 } }, { tick: 0, controller: mixer }, { tick: 0, controller: steady }",
  ),
  "catalog/recordings/mine.yaml": `scenario: { name: Mine, player: { ship: longinus, controller: Steady } }\ninputs: 50 0 0`,
};
const root = folderWith(FILES);
const workspace = new Workspace(root);
/** Two Large Drives on the Longinus's 2900 kg, in m/s². */
const FORWARD = 500_000 / 2900;

test("a user's solver flies as the solver that it calls does, in any letter case", async () => {
  const { rows } = await runIn(workspace, "hold", { solver: "COPY,clipped,active-set", look: 90, moveX: 1 });
  expect(rows.map((row) => row.solver)).toEqual(["copy", "clipped", "active-set"]);
  expect(rows[0].speed).toBe(rows[1].speed);
  expect(rows[0].speed).not.toBe(rows[2].speed);
});

describe("a controller's own parameter", () => {
  const forward = async (grid) =>
    (await runIn(workspace, "throttles", { thruster: "Th.L", ...grid })).rows.map((row) => row.totalForward / FORWARD);

  test("is swept by its name, and has its default otherwise", async () => {
    expect(await forward({ controller: "steady", level: "0.2,1" })).toEqual([expect.closeTo(0.2), expect.closeTo(1)]);
    expect(await forward({ controller: "steady", "steady.level": 0.1 })).toEqual([expect.closeTo(0.1)]);
    expect(await forward({ controller: "steady" })).toEqual([expect.closeTo(0.5)]);
  });

  test("takes the controller's name in front where two would clash", async () => {
    const shares = await forward({ controller: "steady,gentle", "steady.level": 0.75 });
    expect(shares).toEqual([expect.closeTo(0.75), expect.closeTo(0.25)]);
  });

  test("is unknown in a run without that controller", async () => {
    await expect(forward({ level: 1 })).rejects.toThrow('unknown throttles parameter "level"');
  });
});

test("a controller that only a file names is part of the run", async () => {
  const { rows, provenance } = await runIn(workspace, "replay", { recording: "mine" });
  expect(rows[0].speed).toBeGreaterThan(50);
  expect(provenance.code.methods).toEqual(["workspace/controllers/steady.controller.ts"]);
});

describe("a controller's parameter in a recording", () => {
  const replayed = async (grid) => (await runIn(workspace, "replay", grid)).rows[0];

  test("is flown, and no column shows another value", async () => {
    const row = await replayed({ recording: "idle" });
    expect([row.speed, "level" in row]).toEqual([0, false]);
  });

  test("gives way to the sweep's, once the sweep names the controller", async () => {
    expect((await replayed({ recording: "idle", controller: "steady", level: 1 })).speed).toBeGreaterThan(50);
  });

  test("goes back to its default after a change of controller, even with no tick between", async () => {
    expect((await replayed({ recording: "back" })).speed).toBe((await replayed({ recording: "mine" })).speed);
  });

  test("is refused if it is misspelt", async () => {
    expect((await replayed({ recording: "typo" })).error).toContain('did you mean "level"');
  });
});

test("methods that a run does not use, sound or broken, leave no mark on it", async () => {
  const [here, bare] = [workspace, new Workspace(folderWith())];
  const [{ provenance: a }, { provenance: b }] = await Promise.all(
    [here, bare].map((w) => runIn(w, "hold", { look: 9 })),
  );
  expect([a.digest, a.code, a.probe]).toEqual([b.digest, b.code, b.probe]);
});

test.each([
  ["broken", "solvers/broken.solver.ts:1: "],
  ["misnamed", 'the solver is named "other"; expected "misnamed"'],
  ["fast", 'Wrenchbench has a solver named "fast"'],
  ["cpy", 'did you mean "copy"?'],
])("solver=%s is refused with its cause", async (name, message) => {
  await expect(runIn(workspace, "hold", { solver: name })).rejects.toThrow(message);
});

test("a run carries its method's source, which runs only with consent", async () => {
  const folder = folderWith({ "controllers/steady.controller.ts": FILES["controllers/steady.controller.ts"] });
  const run = await runIn(new Workspace(folder), "hold", { controller: "steady", level: "0.3,0.6" });
  const verified = async (trust) => {
    const { probe } = await probeFor(new Workspace(folder), run, "mine", trust);
    return (await rerun(run, storedPoints(run, probe), inProcess(probe))).identical;
  };
  expect(run.provenance.code.sources["workspace/controllers/steady.controller.ts"]).toContain("throttles.fill");

  const path = join(folder, "controllers/steady.controller.ts");
  writeFileSync(path, steady("steady", 0.5).replace("fill(level)", "fill(level / 2)"));
  expect([await verified(false), await verified(true)]).toEqual([false, true]);
  rmSync(path);
  await expect(verified(false)).rejects.toThrow(/the controller "steady" is not here[^]*--trust-source/);
  expect(await verified(true)).toBe(true);
});

test("a worker that is given only the probe's id loads the same code", async () => {
  const { provenance } = await runIn(workspace, "hold", { controller: "steady", solver: "copy" });
  const { code } = await new Workspace(folderWith(FILES)).probe(probeId(provenance.probe));
  expect(code.hash).toBe(provenance.code.hash);
});

test("threads and `compare --between` take a user's controller", async () => {
  const grid = { controller: "steady", level: "0:1:5" };
  const printed = await rowsFrom(root, "sweep", "response", "controller=steady", "level=0:1:5", "--jobs", "2");
  expect(printed).toEqual((await runIn(workspace, "response", grid)).rows);
  const compared = await wrenchbench(root, "compare", "response", "level=1", "--between", "controller=mixer,steady");
  expect(compared).toMatchObject({ status: 1, stdout: expect.stringContaining("accelForward") });
});
