import { expect, test } from "vitest";
import { useSite } from "../../test/support/site.js";
import { typeInto } from "../../test/support/typing.js";

const site = useSite();

test("the comparison follows the weight, the damage and the ship", async () => {
  const { page, problems } = await site.open("experiments/controllers.html");
  const text = (name) => () => page.locator(`[data-${name}]`).innerText();
  expect(await text("answer")()).toMatch(/at w = 3.* 10\.7\sm\/s sideways/);
  await typeInto(page.locator("[data-param=w] input[type=number]"), "12");
  await expect.poll(text("answer")).toMatch(/at w = 12.* 9\.5\sm\/s sideways/);
  await page.getByLabel("Th.CCW", { exact: true }).check();
  await expect.poll(text("answer")).toContain("Longinus without Th.CCW");
  await page.getByRole("button", { name: "Use the Duel Longinus" }).click();
  await expect.poll(text("joins")).toContain("left drive from 0.78");
  expect(await problems()).toEqual([]);
});
