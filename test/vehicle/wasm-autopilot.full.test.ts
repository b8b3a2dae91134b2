/** Autopilots in C, built with the manual's command. */
import { join } from "node:path";
import { expect, test } from "vitest";
import { Workspace } from "../../src/data/node/workspace/workspace.js";
import { buildWasm } from "../methods/build-wasm.js";
import { runIn } from "../methods/run-in.js";
import { folderWith, ROOT } from "../support/cli.js";

const HEAD = `#include "${join(ROOT, "examples/wasm/autopilot.h")}"
  int autopilot(const State *s, int n, Actuator *a, int m, Swivel *w, const double *params, double demand[6])`;
const root = folderWith({
  "echo.c": `${HEAD} { for (int i = 0; i < 6; i++) demand[i] = s->pidDemand[i]; return 0; }`,
  // Both pods go hard over, and only a thruster that is known to be worn fires.
  "hard.c": `${HEAD} {
    for (int g = 0; g < m; g++) w[g].wanted = 90;
    for (int j = 0; j < n; j++) a[j].command = a[j].strength < 1 && w[0].angle == 60 ? a[j].most : 0;
    return 1;
  }`,
});
for (const source of [join(root, "echo.c"), join(root, "hard.c"), join(ROOT, "examples/wasm/spring.c")]) {
  buildWasm(source, join(root, `autopilots/${/(\w+)\.c$/.exec(source)[1]}.autopilot.wasm`));
}
const fly = async (grid) => (await runIn(new Workspace(root), "station", grid)).rows;

test("a module that passes on the PID's demand flies to the same bits", async () => {
  const [ours, echo] = await fly({ vehicle: "tricopter", controller: "pid,echo", forceY: 1, seconds: 3 });
  expect(echo).toMatchObject({ error: null, worstDrift: ours.worstDrift, effort: ours.effort });
});

test("the example brings a spacecraft to a new place and heading", async () => {
  const [row] = await fly({
    vehicle: "jet-spacecraft",
    controller: "spring",
    targetX: 0.5,
    targetHeading: 60,
    radius: 0.05,
    seconds: 30,
  });
  expect(row).toMatchObject({ outcome: "arrived", attitude: "kept" });
});

test("a module can drive the gimbals and the thrusters itself", async () => {
  const [row] = await fly({ vehicle: "pod-vessel", controller: "hard", wear: "tunnel:0.5", seconds: 10, dt: 0.125 });
  // The pods take 3 s to swing 60°. The tunnel then gives 6,000 N for 7 s, behind its lag of 0.6 s.
  expect(row).toMatchObject({
    saturated: null,
    effort: expect.closeTo(6000 * (7 - 0.6 * (1 - Math.exp(-7 / 0.6))), 3),
  });
});
