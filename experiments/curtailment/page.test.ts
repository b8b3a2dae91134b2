import { expect, test } from "vitest";
import { useSite } from "../../test/support/site.js";
import { typeInto } from "../../test/support/typing.js";

const site = useSite();

test("more supply gives back the ship's own turn times, and the time limit is the reader's", async () => {
  const { page, problems } = await site.open("experiments/curtailment.html");
  const answer = () => page.locator("[data-answer]").innerText();
  await expect
    .poll(answer)
    .toMatch(/under the allocator, the turn, the strafe and the trip need [\d.]+\sMW\..* On 1\sMW/);
  await typeInto(page.getByLabel("Your reactor's supply (MW)", { exact: true }), "8");
  await expect.poll(answer).toMatch(/On 8\sMW, a 90° turn takes 0\.30\ss .* takes 0\.32\ss/);
  await expect.poll(() => page.url()).toContain("supply=8");
  await typeInto(page.getByLabel("Your reactor's supply (MW)", { exact: true }), "-0.5");
  await page.locator(".wb-error", { hasText: "expected at least 0, or -1" }).waitFor();
  await typeInto(page.getByLabel("Supply before the failure (MW)", { exact: true }), "3.1");
  await page.getByText(/On 3\.1\sMW, the turn takes/).waitFor();
  await typeInto(page.getByLabel("Time allowed for a turn (s)", { exact: true }), "0.1");
  await expect.poll(answer).toMatch(/turn is not finished after 0\.1\ss under the allocator/);
  await expect.poll(() => page.locator('[data-figure="timeline"] svg').count()).toBe(9);
  expect(await problems()).toEqual([]);
});
