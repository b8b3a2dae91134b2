import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { folderWith, wrenchbench } from "../../test/support/cli.js";
import { useSite } from "../../test/support/site.js";

const site = useSite();

const files = {
  "pair.yaml": "name: Pair\naxes: [x, y]\nactuators: [p, q, r]\nB: [[2, 0, 1], [0, 4, 1]]\numin: -1\numax: 1",
  "demands.csv": "Time;Y;X\n0,1;2;0,5\n\n0,2;8;1\n",
};
const chooser = (page, label) => page.locator(".wb-drop", { hasText: label }).locator("input");

async function save(page) {
  const saving = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save the result as CSV" }).click();
  return readFileSync(await (await saving).path(), "utf8");
}

test("two files given together are both used, and Save gives the command's bytes, even straight after a loss", async () => {
  const folder = folderWith(files);
  const printed = async (...flags) =>
    (await wrenchbench(folder, "allocate", "pair.yaml", "demands.csv", "--format", "csv", ...flags)).stdout;
  const { page, problems } = await site.open("experiments/allocate.html");
  await page.locator("[data-answer]", { hasText: "reaches 13.73 %" }).waitFor();
  await chooser(page, "Your own vehicle").setInputFiles([`${folder}/demands.csv`, `${folder}/pair.yaml`]);
  await page.locator("[data-answer]", { hasText: "volume is 56." }).waitFor();
  await page.locator("[data-notes]", { hasText: "1 of 2 demands are met" }).waitFor();
  const whole = await save(page);
  expect(whole).toBe(await printed());
  expect(whole).toMatch(/demand_x,demand_y,time\n.*,0.5,2,0.1\n/);

  await page.getByRole("checkbox", { name: "q", exact: true }).click();
  expect(await save(page)).toBe(await printed("--lost", "q"));
  expect(await problems()).toEqual([]);
});

test("the reader's demands outlast another vehicle and a reload", async () => {
  const folder = folderWith(files);
  const { page } = await site.open("experiments/allocate.html");
  await chooser(page, "Your demands").setInputFiles(`${folder}/demands.csv`);
  await page.getByRole("alert").filter({ hasText: "demands.csv" }).waitFor();
  await chooser(page, "Your own vehicle").setInputFiles(`${folder}/pair.yaml`);
  await page.locator("[data-notes]", { hasText: "From demands.csv" }).waitFor();
  await page.waitForURL(/vehicle=pair.yaml/);
  await page.reload();
  await page.locator("[data-notes]", { hasText: "1 of 2 demands are met" }).waitFor();
});

test("a link brings back the vehicle, its losses and a typed demand, and every sample opens", async () => {
  const query = "vehicle=atmos&lost=back+left+%2Bx&demand=2,0,0";
  const { page, problems } = await site.open(`experiments/allocate.html?${query}`);
  await page.locator("[data-notes]", { hasText: "Shortfall: Fx 0.6" }).waitFor();
  await page.getByLabel("One demand").fill("1,2");
  await page.getByLabel("One demand").press("Enter");
  await page.getByRole("alert").filter({ hasText: "expected 3 numbers (Fx, Fy, Mz), not 2" }).waitFor();

  const samples = page.locator("details:has(pre)", { hasText: "Try it" });
  for (const [i, name] of ["Skiff", "sample-skiff", "Workboat", "Sample quadrotor", "sample-quad"].entries()) {
    await samples.nth(i).locator("summary").click();
    await samples.nth(i).getByRole("button", { name: "Try it" }).click();
    await page.locator("[data-answer] b").getByText(name, { exact: true }).waitFor();
  }
  expect(await problems()).toEqual([]);
});

test("two CSV files find their own roles, a setting needs no button, and a file of the same name is drawn afresh", async () => {
  const folder = folderWith({
    "a.csv": "surge,yaw\n1,0\n",
    "b.csv": ",p,q\nsurge,1,1\nyaw,2,-2\numin,-1,-1\numax,1,1\n",
    "again/b.csv": ",p,q\nup,1,1\nroll,1,-1\numin,-1,-1\numax,1,1\n",
  });
  const { page } = await site.open("experiments/allocate.html");
  await chooser(page, "Your own vehicle").setInputFiles([`${folder}/b.csv`, `${folder}/a.csv`]);
  await page.locator("[data-notes]", { hasText: "From a.csv: The demand is met" }).waitFor();
  await page.getByLabel("Ridge").pressSequentially("100");
  await page.locator("[data-notes]", { hasText: "the ridge of 100" }).waitFor();
  await chooser(page, "Your own vehicle").setInputFiles(`${folder}/again/b.csv`);
  await page.locator('[data-figure="sections"]', { hasText: "roll" }).waitFor();
  expect(await page.locator("[data-answer]").textContent()).toMatch(/volume is 8\./);
});
