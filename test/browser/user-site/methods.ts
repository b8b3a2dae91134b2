/** A user's solver and controllers, on the pages that run them outside a sweep. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, rowsFrom, wrenchbench } from "../../support/cli.js";
import { typeInto } from "../../support/typing.js";
import { eventually, press, saveFrom } from "../fly-support.js";
import { folder as root, site } from "./workspace.js";

async function speedUp(page) {
  await page.keyboard.down("w");
  await eventually(page, "Speed").toBeGreaterThan(15);
  await page.keyboard.up("w");
}

test("the solver study ranks the user's solver, and leaves out the broken one", async () => {
  const { page, problems } = await site.open("experiments/solvers.html");
  await expect.poll(() => page.locator("[data-answer]").innerText()).toMatch(/“Copycat”[^.]* optimal for all/);
  const ranking = await page.locator('[data-table="ranking"]').innerText();
  expect([ranking.includes("Copycat"), ranking.includes("broken")]).toEqual([true, false]);
  expect(await problems()).toEqual([]);
});

test("a flight under the user's controller, parameter and solver replays exactly in Node", async () => {
  const { page, problems } = await site.open("experiments/fly.html");
  await page.getByLabel("Controller", { exact: true }).selectOption({ label: "Ramp" });
  await page.getByLabel("Solver", { exact: true }).selectOption({ label: "Copycat" });
  await typeInto(page.getByLabel("Ramp rate", { exact: true }), "2.5");
  await page.locator(".wb-arena canvas").click();
  await speedUp(page);
  await press(page, "Pause");
  const file = await saveFrom(page, "Download flight", root);
  const { changes } = JSON.parse(readFileSync(join(root, file), "utf8"));
  expect(Object.assign({}, ...changes)).toMatchObject({ controller: "ramp", solver: "copy", params: { rate: 2.5 } });
  expect(await rowsFrom(root, "sweep", "replay", `recording=${file}`)).toMatchObject([{ exact: true }]);
  expect(await problems()).toEqual([]);
});

test("a controller that throws stops the flight, with its name and the tick", async () => {
  const { page, problems } = await site.open("experiments/fly.html?controller=frail");
  await eventually(page, "Time").toBe(0);
  await page.keyboard.press("w");
  await page.getByText('controller "frail" at tick 7: it threw "snapped"').waitFor();
  await eventually(page, "Time").toBeLessThan(0.15);
  expect(await problems()).toEqual([]);
});

test("a blind trial with the user's controller gives a run that carries it, and verifies", async () => {
  const { page, problems } = await site.open("experiments/blind-trial.html?rounds=1");
  await page.getByLabel("Setting Y: controller").selectOption({ label: "Ramp" });
  await typeInto(page.getByLabel("Ramp rate", { exact: true }), "4");
  await press(page, "Start the trial");
  for (const which of ["first", "second"]) {
    await page.locator(".wb-prompt").getByText(`the ${which} flight`).waitFor();
    await speedUp(page);
    await press(page, "End this flight");
  }
  await press(page, "Can't tell");
  expect(await page.locator("[data-tally]").textContent()).toContain("rate = 4");
  const elsewhere = folderWith();
  const file = await saveFrom(page.locator(".wb-trial"), /^Download/, elsewhere);
  expect(await wrenchbench(root, "verify", join(elsewhere, file))).toMatchObject({ status: 0 });
  expect((await wrenchbench(elsewhere, "verify", file)).stderr).toContain('the controller "ramp" is not here');
  expect(await wrenchbench(elsewhere, "verify", file, "--trust-source")).toMatchObject({ status: 0 });
  expect(await problems()).toEqual([]);
});
