/** The fixture is what the first release's `new climb` wrote: no config, and a study spread over four folders. */
import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, ROOT, wrenchbench } from "../support/cli.js";
import { useSite } from "../support/site.js";

const site = useSite(async () => {
  const folder = folderWith();
  cpSync(join(ROOT, "test/fixtures/released-workspace"), folder, { recursive: true });
  const { status, stderr } = await wrenchbench(folder, "build", "--only", "climb");
  expect(status, stderr).toBe(0);
  return join(folder, "dist");
});

test("a workspace in the released layout keeps its page, its check and our home page", async () => {
  const { page, problems } = await site.open("experiments/climb.html?frequency=4");
  expect(await page.locator("[data-answer]").textContent()).toMatch(/settles soonest, in \d\.\d\d\ss/);
  expect(await page.locator('[data-check="climb-overshoot"]').innerText()).toContain("holds");
  await page.getByRole("button", { name: "Reproduce" }).click();
  await page.getByText(/^identical: 21 rows/).waitFor();
  expect(await problems()).toEqual([]);
  const home = await site.open("index.html");
  expect(await home.page.title()).toBe("Wrenchbench");
  expect(await home.problems()).toEqual([]);
});
