/** The C example, built with the manual's command, flown and verified. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { probeFor } from "../../src/data/node/runs/verify.js";
import { Workspace } from "../../src/data/node/workspace/workspace.js";
import { decodeRun, encodeRun } from "../../src/data/run/run-file.js";
import { inProcess } from "../../src/data/sweep/sweep.js";
import { rerun, storedPoints } from "../../src/data/verify/verify.js";
import { folderWith, ROOT } from "../support/cli.js";
import { buildWasm, DESCENT } from "./build-wasm.js";
import { runIn } from "./run-in.js";

const CONTROL = "void control(int n, void *a, double x, double y, double t, double dt, double *params, double *u)";
const [WIDE] = /typedef struct \{[^}]*\} Effect;[^`]*angles\)/.exec(
  readFileSync(join(ROOT, "docs/methods.md"), "utf8"),
);
const root = folderWith({
  "wide.c": `${WIDE} {
    angles[0] = gimbals[0].arcs[0][1] * (-2 * state->headingError + 0.5 * state->yawRate) + state->velocityRight / gimbals[0].rate;
    for (int j = 0; j < count; j++) throttles[j] = actuators[j].gimbal < 0 ? 0 : actuators[j].along.forward / state->forward;
  }`,
  "controllers/twin.controller.ts": `import { defineController } from "wrenchbench";
    export default defineController({ name: "twin", doc: "", gimbals: true, create: () => (state, throttles, angles) => {
      const [{ arcs, rate }] = state.gimbals;
      angles[0] = arcs[0][1] * (-2 * state.headingError + 0.5 * state.yawRate) + state.velocityRight / rate;
      state.actuators.forEach(({ gimbal, along }, j) => (throttles[j] = gimbal < 0 ? 0 : along.forward / state.capacities.forward));
    } });`,
  "ramp.c": `double sin(double); static int ticks; ${CONTROL} { u[0] = u[1] = sin(params[1] * ++ticks); }`,
  "trap.c": `static int ticks; ${CONTROL} { if (++ticks == 4) __builtin_trap(); }`,
  "needy.c": `int puts(const char *); ${CONTROL} { puts("hello"); }`,
  "controllers/junk.controller.wasm": "not a module",
  "controllers/ramp.controller.ts": `import { defineController, wasmController } from "wrenchbench";
    import bytes from "./ramp.controller.wasm";
    export default defineController({ name: "ramp", doc: "", create: wasmController(bytes),
      params: { rate: { type: "number", default: 0.01, label: "Rate" } } });`,
});
let workspace;

beforeAll(() => {
  buildWasm(DESCENT, join(root, "solvers/descent.solver.wasm"));
  buildWasm(DESCENT, join(root, "controllers/descent.controller.wasm"));
  for (const name of ["ramp", "trap", "needy", "wide"]) {
    buildWasm(join(root, `${name}.c`), join(root, `controllers/${name}.controller.wasm`));
  }
  workspace = new Workspace(root);
});

test("the example solves and flies as our allocator does, and its run verifies from the bytes it carries", async () => {
  const grid = { controller: "allocator,descent", solver: "active-set,descent", look: 90, moveY: 0.5, w: 5 };
  const made = await runIn(workspace, "hold", { ...grid, ship: "longinus,longinus-x" });
  for (const row of made.rows) {
    const ours = made.rows.find(({ ship }) => ship === row.ship);
    expect(row).toMatchObject({ error: null, alignTime: ours.alignTime, speed: expect.closeTo(ours.speed, 3) });
  }
  const run = decodeRun("run", encodeRun(made));
  const { probe } = await probeFor(new Workspace(folderWith()), run, "run", true);
  expect(await rerun(run, storedPoints(run, probe), inProcess(probe))).toMatchObject({ identical: true, rows: 8 });
});

test("each ship has its own statics, and a declaration gives the module parameters", async () => {
  const { rows } = await runIn(workspace, "throttles", { controller: "ramp", rate: "0.5,0.25", thruster: "Th.L" });
  expect(rows.map((row) => row.throttle)).toEqual([0.5, 0.25].map((rate) => expect.closeTo(Math.sin(rate), 14)));
});

test("the manual's control2 sees the state and drives a gimbal as the same law does in TypeScript", async () => {
  const grid = { ship: "longinus-gimbal", rotation: "momentum", controller: "wide,twin", look: 30, seconds: 4 };
  const [wide, twin] = (await runIn(workspace, "hold", grid)).rows;
  expect({ ...wide, controller: "twin" }).toEqual(twin);
  expect(wide.error).toBeNull();
  expect(wide.finalError).toBeLessThan(2);
});

test("a trap is reported with the tick", async () => {
  const { rows } = await runIn(workspace, "hold", { controller: "trap" });
  expect(rows[0].error).toBe('controller "trap" at tick 4: it threw "unreachable"');
});

test.each([
  ["needy", "controllers/needy.controller.wasm: the module calls puts, which it does not define"],
  ["junk", "controllers/junk.controller.wasm: expected a WebAssembly module"],
])("a %s module is refused", async (controller, message) => {
  await expect(runIn(workspace, "hold", { controller })).rejects.toThrow(message);
});
