import { expect, test } from "vitest";
import { useSite } from "../../test/support/site.js";
import { typeInto } from "../../test/support/typing.js";

const site = useSite();

test("the answer and the advice follow the range and the controller", async () => {
  const { page, problems } = await site.open("experiments/swivel.html");
  const answer = () => page.locator("[data-answer]").innerText();
  expect(await answer()).toContain("With a swing of ±15°");
  await typeInto(page.getByRole("spinbutton", { name: /Range, either way/ }), "30");
  await expect.poll(answer).toContain("With a swing of ±30°");
  await page.locator("[data-param=controller]").getByLabel("Mixer").check();
  await expect.poll(() => page.locator("[data-advice]").innerText()).toContain("Leave the mains fixed");
  expect(await problems()).toEqual([]);
});
