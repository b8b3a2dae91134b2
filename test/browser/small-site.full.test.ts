import { statSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { folderWith, wrenchbench } from "../support/cli.js";
import { useSite } from "../support/site.js";

const PAGE = `# One chart
~~~js
import { chart, checks, controls, runCard, sweep, table } from "wrenchbench/page";
const run = await sweep({ probe: "hold", grid: { w: "1:8:8", moveX: 1 } });
display(chart({ marks: [Plot.dot(run.rows, { x: "w", y: "worstError" })] }));
display(runCard(run));
~~~
`;

const folder = folderWith({ "observablehq.config.js": "export default {};", "experiments/index.md": PAGE });
const site = useSite(async () => {
  expect(await wrenchbench(folder, "build")).toMatchObject({ status: 0 });
  return join(folder, "dist");
});

test("a site with one chart and no SQL has no DuckDB, is under 3 MB, and works", async () => {
  const files = globSync("**", { cwd: join(folder, "dist"), absolute: true });
  expect(files.filter((file) => /duckdb/.test(file))).toEqual([]);
  expect(files.reduce((bytes, file) => bytes + statSync(file).size, 0)).toBeLessThan(3e6);
  const { page, problems } = await site.open("index.html");
  await expect.poll(() => page.locator("[aria-label=dot] circle, .observablehq--error").count()).toBeGreaterThan(0);
  expect(await problems()).toEqual([]);
  expect(await page.locator("[aria-label=dot] circle").count()).toBe(8);
  await page.getByRole("button", { name: "Reproduce" }).click();
  await page.getByText(/^identical: 8 rows/).waitFor();
  expect(await problems()).toEqual([]);
});
