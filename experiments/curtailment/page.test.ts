import { expect, test } from "vitest";
import { useSite } from "../../test/support/site.js";

const site = useSite();

test("more supply on the curtailment page gives back the ship's own turn times", async () => {
  const { page, problems } = await site.open("experiments/curtailment.html");
  const answer = () => page.locator("[data-answer]").innerText();
  const wait = { timeout: 60_000 };
  await expect.poll(answer, wait).toMatch(/On your 1\sMW/);
  await page.locator('[data-param="supply"] input[type="number"]').first().fill("8");
  await expect.poll(answer, wait).toMatch(/On your 8\sMW, a 90° turn takes 0\.30\ss .* takes 0\.32\ss/);
  await expect.poll(() => page.url(), wait).toContain("supply=8");
  await expect.poll(() => page.locator('[data-figure="timeline"] svg').count(), wait).toBe(9);
  expect(await problems()).toEqual([]);
});
