import { expect, it } from "vitest";
import { useSite } from "../../test/support/site.js";

const site = useSite();
const PATIENT = { timeout: 60_000 };

it("flies each flight, and judges a fresh batch against the invariants", async () => {
  const { page, problems } = await site.open("experiments/craft.html?reentry.entryAngle=15");
  const flight = () => page.locator("[data-flight]").innerText();
  await expect.poll(flight, PATIENT).toMatch(/hit the ground .* Power was first short/);
  for (const [name, ending] of [
    ["Ascent", /reached its goal/],
    ["Re-entry", /broke up from dynamic pressure/],
    ["Orbit", /still flying, [\d.]+ m from where it began/],
  ]) {
    await page.getByLabel(name, { exact: true }).check();
    await expect.poll(flight, PATIENT).toMatch(ending);
  }

  const audit = () => page.locator("[data-audit]").innerText();
  const built = await audit();
  await page.getByLabel("Batch of flights").first().fill("7");
  await expect.poll(audit, PATIENT).not.toBe(built);
  const verdicts = () => page.locator(".wb-checks").first().locator(".wb-check > div > .wb-badge").allInnerTexts();
  await expect.poll(verdicts, PATIENT).toEqual(Array(6).fill("holds"));
  expect(await problems()).toEqual([]);
});
