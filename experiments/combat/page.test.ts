import { expect, test } from "vitest";
import { useSite } from "../../test/support/site.js";

const site = useSite();

test("a click on a duel's dot replays that duel, whatever the replay's controls were set to", async () => {
  const { page, problems } = await site.open("experiments/combat.html?duel.controller=mixer&duel.seconds=3");
  expect(await page.locator("[data-answer]").innerText()).toMatch(/^Split aim leads with \d of the 3 sets/);
  for (const place of [30, 5]) {
    const dot = page.locator('[data-leads] [aria-label="dot"]').last().locator("circle").nth(place);
    await dot.hover({ force: true });
    const tip = page.locator('[data-leads] [aria-label="tip"]');
    await expect.poll(() => tip.textContent()).toContain("Seed");
    const [seed, time] = [/Seed \d+:/, /[\d.]+\u00a0s/].map((pattern) =>
      tip.textContent().then((text) => pattern.exec(text!)![0]),
    );
    const expected = new RegExp(`${await seed}.* ${await time}`);
    await dot.click({ force: true });
    await expect.poll(() => page.locator("[data-duel]").innerText()).toMatch(expected);
  }
  expect(page.url()).not.toContain("mixer");
  expect(await problems()).toEqual([]);
});
