import { expect, it } from "vitest";
import { useSite } from "../../test/support/site.js";

const site = useSite();
const PATIENT = { timeout: 60_000 };

it("reflies the route as the moment of cancelling and the fuel change", async () => {
  const { page, problems } = await site.open("experiments/route.html");
  const flight = () => page.locator("[data-flight]").innerText();
  await expect.poll(flight, PATIENT).toMatch(/^Cancelled/);
  await page.locator("[data-param=cancelAt] input[type=number]").fill("240");
  await expect.poll(flight, PATIENT).toMatch(/^Complete/);
  await page.locator("[data-param=fuel] input[type=number]").fill("60");
  await expect.poll(flight, PATIENT).toMatch(/^Failed after 60.*out of fuel/);
  expect(await problems()).toEqual([]);
});
