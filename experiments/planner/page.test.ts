import { expect, test } from "vitest";
import { useSite } from "../../test/support/site.js";
import { typeInto } from "../../test/support/typing.js";

const site = useSite();

test("the planner page races an example, steps through its replans and maps every loss on a Djinni", async () => {
  const { page, problems } = await site.open("experiments/planner.html");
  const text = (selector: string) => () => page.locator(selector).innerText();
  await page.getByRole("button", { name: "No stern", exact: true }).click();
  await expect.poll(text("[data-race]")).toMatch(/Planner: 7\.\d\d\ss[^]*Simple pilot: not there in 30\ss/);

  await typeInto(page.getByLabel("Replan", { exact: true }), "5");
  await expect.poll(text("[data-fan] p")).toMatch(/At 1\.00\ss/);

  await page.getByLabel("Djinni, any losses").check();
  await expect.poll(() => page.locator('[data-map] [aria-label="cell"] rect').count()).toBeGreaterThan(2 * 256 * 12);
  expect(await problems()).toEqual([]);
});

test("a click on the map races that square, whatever the controls were set to", async () => {
  const { page, problems } = await site.open(
    "experiments/planner.html?recipe=published&substeps=3&range=500&seconds=2",
  );
  for (const place of [2, 15]) {
    const square = page.locator('[data-map] [aria-label="cell"]').first().locator("rect").nth(place);
    await square.hover({ force: true });
    const tip = page.locator('[data-map] [aria-label="tip"]').first();
    await expect.poll(() => tip.textContent()).toContain("Planner");
    const [time] = /Planner: \d+\.\d\d/.exec((await tip.textContent())!)!;
    await square.click({ force: true });
    await expect.poll(() => page.locator("[data-race]").innerText()).toContain(time);
  }
  expect(page.url()).not.toContain("recipe=");
  expect(await problems()).toEqual([]);
});
