import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, wrenchbench } from "../support/cli.js";
import { useSite } from "../support/site.js";

const PAGE = `# Loads
~~~js
import { choiceView, choose, sensitivity, sensitivityFigure, sweep, trace } from "wrenchbench/page";
const run = await sweep({ probe: "response", grid: { moveY: 1, "ship.mass": "1600,2100,4600", lost: "none,Th.L" } });
display(choiceView(await choose(run, { by: "ship.mass", require: "scaleForward >= 100", maximize: "ship.mass" })));
display(html\`<p id="refused">\${await choose(run, { by: "ship.mass", require: "sped > 1" }).catch(String)}</p>\`);
display(html\`<p id="traced">\${(await trace("response", run.rows[0])).result.scaleForward}</p>\`);
const grid = { "ship.mass": "1000..4000", w: "1..8", moveX: "0..1" };
display(sensitivityFigure(await sensitivity("response", grid, { of: "scaleForward", sample: 64 }), { width }));
~~~
`;

const site = useSite(async () => {
  const folder = folderWith({ "experiments/loads/index.md": PAGE });
  expect(await wrenchbench(folder, "build", "--only", "loads")).toMatchObject({ status: 0 });
  return join(folder, "dist");
});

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
