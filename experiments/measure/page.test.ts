import { expect, test } from "vitest";
import { circling, csv, sampled } from "../../test/measure/logs.js";
import { useSite } from "../../test/support/site.js";

const site = useSite();
const PATIENCE = { timeout: 30_000 };

test("a dropped log is measured, its columns and units can be set, and a reload keeps both", async () => {
  const { page, problems } = await site.open("experiments/measure.html");
  const answer = () => expect.poll(() => page.textContent("[data-answer]"), PATIENCE);
  const drop = (name, text) =>
    page.setInputFiles("input[type=file]", { name, mimeType: "text/csv", buffer: Buffer.from(text) });
  await answer().toContain("made-up flight");

  const rows = sampled(circling({ speed: 250, turn: 20 }), { update: 1e9, phase: "<i>lap</i>" });
  await drop("mine.csv", csv(rows).replaceAll(",", ";").replaceAll(".", ","));
  await answer().toMatch(/mine.csv.* 250\sunits\/s.* 20°\/s\./);
  expect(await page.textContent(".wb-table td")).toBe("<i>lap</i>");
  expect(await page.textContent(".log-account")).toContain('forward vector: "fx", "fy", "fz"');

  await drop("odd.csv", csv(rows.map(({ time, x, y }) => ({ zeit: Math.round(time * 1000), x, y }))));
  await answer().toContain('odd.csv, line 1: missing column "time"');
  await page.getByText("Set the units and the columns").click();
  await page.getByLabel("Time", { exact: true }).selectOption("zeit");
  await answer().toMatch(/0.25\sunits\/s.*Read the warnings/);
  await page.getByLabel("Unit of time").selectOption("ms");
  await answer().toMatch(/250\sunits\/s/);

  await page.reload();
  await answer().toMatch(/odd.csv.* 250\sunits\/s/);
  expect(await page.textContent("main")).toContain("--columns time=zeit --time-unit ms");

  await page.setInputFiles("input[type=file]", "test/fixtures/logs/whole-flight.csv");
  await answer().toMatch(/highest sustained speed is 12\sm\/s \(mean 5/);
  await page.locator(".log-chart").first().scrollIntoViewIfNeeded();
  const { x, y, width } = (await page.locator(".log-chart").first().boundingBox())!;
  await page.mouse.move(x + 0.45 * width, y + 90);
  await page.mouse.down();
  await page.mouse.move(x + 0.6 * width, y + 90, { steps: 4 });
  await page.mouse.up();
  await answer().toMatch(/is measured from \d.*speed is 12\sm\/s\./);
  await expect.poll(() => page.url()).toMatch(/from=\d.*to=\d/);
  await page.reload();
  await answer().toMatch(/is measured from \d/);
  expect(await problems()).toEqual([]);
});
