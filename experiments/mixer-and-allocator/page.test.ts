import { expect, test } from "vitest";
import { useSite } from "../../test/support/site.js";
import { typeInto } from "../../test/support/typing.js";

const site = useSite();

test("the page classes the differences again for another weight and another pair", async () => {
  const { page, problems } = await site.open("experiments/mixer-and-allocator.html");
  const answer = () => page.locator("[data-answer]").innerText();
  expect(await answer()).toMatch(/Allocator against Mixer: No\. Of 54 results, 9 differ/);
  await typeInto(page.locator("[data-param=w] input[type=number]"), "0.5");
  await expect.poll(answer).toContain("Longinus's “sideways to starboard”");
  await page.locator("[data-param=controller]").first().getByLabel("Turn-first").check();
  await expect.poll(answer).toMatch(/^Allocator against Turn-first: No\./);
  expect(await answer()).not.toContain("ruling");
  expect(await problems()).toEqual([]);
});
