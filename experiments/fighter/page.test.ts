import { expect, test } from "vitest";
import { useSite } from "../../test/support/site.js";

const site = useSite();
const PATIENCE = { timeout: 30_000 };

test("the fighter's page fits the unit factor, and a pitfall sets the controls and the address", async () => {
  const { page, problems } = await site.open("experiments/fighter.html");
  expect(await page.textContent("[data-answer]")).toContain("unit factor of 1.21 (95 % interval 1.15 to 1.27)");
  await page.getByRole("listitem").filter({ hasText: "runs faster" }).getByRole("button").click();
  await expect.poll(() => page.url(), PATIENCE).toContain("window=0.05");
  await expect.poll(() => page.textContent("#reading"), PATIENCE).toMatch(/± 1\d{3} along/);
  expect(await problems()).toEqual([]);
});
