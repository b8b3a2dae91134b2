import { expect, test } from "vitest";
import { circling, csv, sampled } from "../../test/measure/logs.js";
import { useSite } from "../../test/support/site.js";

const site = useSite();
const PATIENCE = { timeout: 30_000 };

test("the fighter's page fits the unit factor, and a trap sets the controls and the address", async () => {
  const { page, problems } = await site.open("experiments/fighter.html");
  expect(await page.textContent("[data-answer]")).toContain("unit factor of 1.21 (95 % interval 1.15 to 1.27)");
  await page.getByRole("listitem").filter({ hasText: "outruns" }).getByRole("button").click();
  await expect.poll(() => page.url(), PATIENCE).toContain("window=0.05");
  await expect.poll(() => page.textContent("#reading"), PATIENCE).toMatch(/± 1\d{3},/);
  expect(await problems()).toEqual([]);
});

test("a dropped log is measured, its labels stay text, and a faulty one leaves it in place", async () => {
  const { page, problems } = await site.open("experiments/measure.html");
  const drop = (name, text) =>
    page.setInputFiles("input[type=file]", { name, mimeType: "text/csv", buffer: Buffer.from(text) });
  const rows = sampled(circling({ speed: 250, turn: 20 }), { update: 1e9, phase: "<i>lap</i>" });
  await drop("mine.csv", csv(rows).replaceAll(",", ";").replaceAll(".", ","));
  await expect
    .poll(() => page.textContent("[data-answer]"), PATIENCE)
    .toMatch(/mine.csv.* 250\sunits\/s.* 20°\/s\.( Its.*)?$/);
  expect(await page.textContent(".wb-table td")).toBe("<i>lap</i>");

  await drop("back.csv", "time,x,y\n1,0,0\n0,0,0");
  expect(await page.textContent(".wb-error")).toContain("back.csv, line 3: time runs backwards");
  expect(await page.textContent("[data-answer]")).toContain("mine.csv");

  await drop("one.csv", "time,x,y\n0,0,0");
  await expect.poll(() => page.textContent("[data-answer]"), PATIENCE).toMatch(/^one.csv has 1 sample.* settle\.$/);
  expect(await problems()).toEqual([]);
});
