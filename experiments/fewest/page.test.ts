import { expect, test } from "vitest";
import { useSite } from "../../test/support/site.js";

const site = useSite();

test("the study answers, searches again until it is stopped, and hands a layout to the Design page", async () => {
  const { page, problems } = await site.open("experiments/fewest.html");
  expect(await page.locator("[data-answer]").innerText()).toContain("first survives any one loss with 6");
  await page.getByRole("button", { name: "Search", exact: true }).click();
  await page.locator("[data-again]", { hasText: "The best of" }).waitFor();
  await page.getByRole("button", { name: "Stop" }).click();
  await page.getByRole("link", { name: "Open it" }).waitFor();
  const link = page.getByRole("link", { name: /^6 thrusters/ });
  const [, margin] = (await link.innerText()).split(": ");
  await link.click();
  await page.locator("[data-abilities] [data-answer]", { hasText: `leaves ${margin}` }).waitFor();
  expect(await problems()).toEqual([]);
});
