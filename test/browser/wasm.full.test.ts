import { join } from "node:path";
import { expect, test } from "vitest";
import { Workspace } from "../../src/data/node/workspace/workspace.js";
import { buildWasm, DESCENT } from "../methods/build-wasm.js";
import { launchChromium } from "../support/browser.js";
import { folderWith } from "../support/cli.js";

test("a controller and a solver in WebAssembly give the same bits in Node and in Chromium", async (context) => {
  const root = folderWith();
  buildWasm(DESCENT, join(root, "solvers/descent.solver.wasm"));
  buildWasm(DESCENT, join(root, "controllers/descent.controller.wasm"));
  const workspace = new Workspace(root);
  const { probe, url } = await workspace.probe("hold+descent.controller+descent.solver");
  const defaults = Object.fromEntries(Object.entries(probe.params).map(([name, param]) => [name, param.default]));
  const ship = workspace.catalog.read(probe.params.ship.kind, "djinni");
  const points = [{ controller: "descent" }, { solver: "descent" }].map((method) => ({
    ...defaults,
    ...method,
    ship,
    lost: ["Port Aft"],
    look: 120,
    moveX: 0.7,
  }));

  const browser = await launchChromium();
  context.onTestFinished(() => browser.close());
  const page = await browser.newPage();
  // As text, because the test runner would rewrite an `import()` in a function.
  const there = await page.evaluate(
    `import(${JSON.stringify(url)}).then(({ default: probe }) => ${JSON.stringify(points)}.map((point) => probe.run(point)))`,
  );
  expect(there).toEqual(points.map((point) => probe.run(point)));
  expect(there[0].speed).toBeGreaterThan(1);
});
