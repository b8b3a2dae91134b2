import { expect, test } from "vitest";
import { site } from "./workspace.js";

test("a user's page sweeps a ship's mass, chooses with SQL, and draws Sobol indices", async () => {
  const { page, problems } = await site.open("experiments/loads.html");
  // One 250 kN main gives 100 m/s² to a ship of 2,500 kg, of which 400 kg is thrusters.
  expect(await page.locator("[data-choice] b").innerText()).toContain("The best is ship.mass=2100");
  expect(await page.locator("#refused").innerText()).toContain('unknown column "sped"');
  expect(await page.locator("#traced").innerText()).toBe("250");
  await page.locator('[data-figure="sensitivity"], .observablehq--error').first().waitFor();
  expect(await problems()).toEqual([]);
  const bars = await page.locator('[data-figure="sensitivity"] [aria-label="bar"] rect').all();
  const widths = await Promise.all(bars.map(async (bar) => Number(await bar.getAttribute("width"))));
  // Only the mass changes the ship's full thrust.
  expect(widths.map((width) => width > 100)).toEqual([true, true, false, false, false, false]);
});
