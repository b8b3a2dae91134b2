import { expect, test } from "vitest";
import { useSite } from "../../test/support/site.js";
import { typeInto } from "../../test/support/typing.js";

const site = useSite();

test("the solvers page ranks the solvers, flies them, and times them in the browser", async () => {
  const { page, problems } = await site.open("experiments/solvers.html");
  const answer = page.locator("[data-answer]");
  const flightOf = (solver: string) => () => page.locator('[data-table="flights"] tr', { hasText: solver }).innerText();
  expect(await answer.textContent()).toContain("“Fast active set” are optimal for all 12,000 demands");
  await expect.poll(flightOf("Clipped")).toMatch(/not within 2\ss \(swings past at 1\.74/);

  await page.locator('[data-param="demands"]').getByLabel("500", { exact: true }).check();
  await answer.getByText("optimal for all 3,000 demands").waitFor();

  await page.getByLabel("turn", { exact: true }).check();
  await expect.poll(flightOf("Fast active set")).toMatch(/0\.30\ss/);
  await typeInto(page.locator('[data-param="seconds"] input[type=number]'), "0.2");
  await page
    .locator("[data-flights]")
    .getByText(/No solver finishes the turn within 0\.2\ss/)
    .waitFor();

  await page.locator("[data-times]").scrollIntoViewIfNeeded();
  await page.getByText(/“Active set” solves the Djinni's problem in [\d.]+\sµs cold/).waitFor();
  expect(await problems()).toEqual([]);
});
