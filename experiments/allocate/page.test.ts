import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { folderWith, wrenchbench } from "../../test/support/cli.js";
import { useSite } from "../../test/support/site.js";

const site = useSite();

const files = {
  "pair.yaml": "name: Pair\naxes: [x, y]\nactuators: [p, q, r]\nB: [[2, 0, 1], [0, 4, 1]]\numin: -1\numax: 1",
  "demands.csv": "Y;X\n2;0,5\n\n8;1\n",
};

test("a reader's vehicle and demands give the command's own bytes", async () => {
  const folder = folderWith(files);
  const { page, problems } = await site.open("experiments/allocate.html");
  await page.locator("[data-answer]", { hasText: "reaches 13.73 %" }).waitFor();
  await page.locator('input[accept*=".yaml"]').setInputFiles(`${folder}/pair.yaml`);
  await page.locator("[data-answer]", { hasText: "volume is 56." }).waitFor();
  await page.locator('input[accept*=".csv"]').setInputFiles(`${folder}/demands.csv`);
  await page.locator("[data-notes]", { hasText: "1 of 2 demands are met" }).waitFor();

  const saving = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save the result as CSV" }).click();
  const { stdout } = await wrenchbench(folder, "allocate", "pair.yaml", "demands.csv", "--format", "csv");
  expect(readFileSync(await (await saving).path(), "utf8")).toBe(stdout);
  expect(await problems()).toEqual([]);
});

test("a link brings back the vehicle, its losses and a typed demand, and a bad one is explained", async () => {
  const query = "vehicle=atmos&lost=back+left+%2Bx&demand=2,0,0";
  const { page, problems } = await site.open(`experiments/allocate.html?${query}`);
  await page.locator("[data-notes]", { hasText: "Shortfall: Fx 0.6" }).waitFor();
  await page.getByLabel("One demand").fill("1,2");
  await page.getByLabel("One demand").press("Enter");
  await page.getByRole("alert").filter({ hasText: "expected 3 numbers (Fx, Fy, Mz), not 2" }).waitFor();
  expect(await problems()).toEqual([]);
});
