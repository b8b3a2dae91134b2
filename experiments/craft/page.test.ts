import { expect, it } from "vitest";
import { useSite } from "../../test/support/site.js";
import { typeInto } from "../../test/support/typing.js";

const site = useSite();

it("flies each flight as it is typed, and judges a fresh batch of random ones", async () => {
  const { page, problems } = await site.open("experiments/craft.html?reentry.entryAngle=15");
  const flight = () => page.locator("[data-flight]").innerText();
  await expect.poll(flight).toMatch(/hit the ground .* Power was first short/);
  // It is off the slider's steps, and just over what a hover takes.
  await typeInto(page.locator("[data-param=supply] input[type=number]"), "1875");
  await expect.poll(flight).toMatch(/still flying\. Power was never short/);
  for (const [name, ending] of [
    ["Ascent", /reached its goal/],
    ["Re-entry", /broke up from dynamic pressure/],
    ["Orbit", /still flying, [\d.]+ m from where it began/],
  ]) {
    await page.getByLabel(name, { exact: true }).check();
    await expect.poll(flight).toMatch(ending);
  }

  const audit = () => page.locator("[data-audit]").innerText();
  const built = await audit();
  await typeInto(page.getByLabel("Batch of flights", { exact: true }), "7");
  await expect.poll(audit).not.toBe(built);
  const verdicts = () => page.locator("[data-fresh] .wb-check > div > .wb-badge").allInnerTexts();
  await expect.poll(verdicts).toEqual(Array(6).fill("holds"));
  expect(await problems()).toEqual([]);
});
