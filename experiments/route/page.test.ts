import { expect, it } from "vitest";
import { useSite } from "../../test/support/site.js";
import { typeInto } from "../../test/support/typing.js";

const site = useSite();

it("flies the route again as the moment of cancelling and the fuel change", async () => {
  const { page, problems } = await site.open("experiments/route.html");
  const flight = () => page.locator("[data-flight]").innerText();
  await expect.poll(flight).toMatch(/^Cancelled/);
  await typeInto(page.locator("[data-param=cancelAt] input[type=number]"), "240");
  await expect.poll(flight).toMatch(/^Complete/);
  await typeInto(page.locator("[data-param=fuel] input[type=number]"), "62.5");
  await expect.poll(flight).toMatch(/^Failed after 62\.5.*out of fuel/);
  expect(await problems()).toEqual([]);
});
