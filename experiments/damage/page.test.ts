import { expect, test } from "vitest";
import { useSite } from "../../test/support/site.js";
import { typeInto } from "../../test/support/typing.js";

const site = useSite();

const TUG = `name: Tug <i>1</i>
mass: 1800
drag: 0.1
shape: [".##.", "####", "####"]
mounts:
  - { name: Main, at: [1, 0], size: [2, 1], pushes: forward, thruster: Medium Drive }
  - { name: Nose, at: [1, 2], size: [1, 1], pushes: starboard, thruster: { thrust: 40000, mass: 30 } }`;

test("clicking thrusters off the hull, wearing one and picking from the atlas change the answer", async () => {
  const { page, problems } = await site.open("experiments/damage.html");
  const answer = (hasText) => page.locator("[data-answer]", { hasText }).waitFor();
  await answer("without Th.CCW, still flies");
  expect(await page.locator("[data-ship=djinni] [data-lost]").count()).toBe(256);

  await page.getByRole("checkbox", { name: "Th.CW lost, on the hull" }).click();
  expect(await page.getByRole("checkbox", { name: "Th.CW", exact: true }).first().isChecked()).toBe(true);
  await answer("is crippled (weak turn)");
  await page.getByRole("button", { name: "Repair all" }).click();
  for (const name of ["Th.L", "Th.R"]) {
    for (let tenth = 0; tenth < 5; tenth++) await page.getByLabel(`Thrust of ${name}`).press("PageDown");
  }
  await answer("heading held is 86.2");
  await typeInto(page.getByLabel("Time allowed for a turn (s)", { exact: true }), "0.25");
  await answer(/Within 0\.25\ss, the allocator can turn it to face \d+\s% of directions/);
  await page.getByRole("button", { name: "Th.L running away" }).click();
  await answer(/with Th.L running away, is crippled/);
  await page.locator('[data-ship=djinni] [data-lost="Stern 1+Stern 2+Stern 3"]').click();
  await answer("The Djinni, without Stern 1, Stern 2 and Stern 3, still flies");
  await answer(/worst single loss is Bow\..* can no longer brake/);
  expect(await problems()).toEqual([]);
});

test("a reader's ship gets its own atlas, and drifts when it has nothing left", async () => {
  const { page, problems } = await site.open("experiments/damage.html");
  await page.locator("input[type=file]").setInputFiles({ name: "tug.yaml", mimeType: "", buffer: Buffer.from(TUG) });
  await page.locator('[data-ship="tug.yaml"] [data-lost="Main+Nose"]').click();
  await page
    .locator("[data-answer]", { hasText: "Tug <i>1</i>, without Main and Nose, is crippled (adrift)" })
    .waitFor();
  expect(await page.locator("main").innerText()).not.toMatch(/NaN|undefined/);
  expect(await problems()).toEqual([]);
});
