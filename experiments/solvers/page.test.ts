import { expect, test } from "vitest";
import { useSite } from "../../test/support/site.js";

const site = useSite();

test("the solvers page reruns its study and flights, and times the solvers in the browser", async () => {
  const { page, problems } = await site.open("experiments/solvers.html");
  const answer = page.locator("[data-answer]");
  expect(await answer.textContent()).toContain("optimal for all 12,000 demands");

  await page.locator('[data-param="demands"]').getByLabel("500", { exact: true }).check();
  await answer.getByText("optimal for all 3,000 demands").waitFor();

  await page.getByLabel("turn", { exact: true }).check();
  await page.locator('[data-table="flights"] tr', { hasText: /Active set\s*0\.30/ }).waitFor();

  await page.locator("[data-times]").scrollIntoViewIfNeeded();
  await page.getByText(/On this machine the active set solves the Djinni's problem in [\d.]+ µs cold/).waitFor();
  expect(await problems()).toEqual([]);
});
