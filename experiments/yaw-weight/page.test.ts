import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { split } from "shlex";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { folderWith, ROOT, rowsFrom, wrenchbench } from "../../test/support/cli.js";
import { useSite } from "../../test/support/site.js";

const site = useSite();
const PAGE = "experiments/yaw-weight.html";
const answer = (page: Page) => () => page.locator("[data-answer]").innerText();

/** The digest that the page shows for a run, and the one that Node gets from the command that the page offers. */
async function digests(page: Page, run: string) {
  const [card, folder] = [page.locator(`[data-run="${run}"]`), folderWith()];
  await expect.poll(() => card.innerText()).toContain("from Chrome");
  await wrenchbench(folder, ...split(await card.locator(".wb-command code").innerText()).slice(2), "--save", "r");
  return [await card.getAttribute("data-digest"), (await rowsFrom(folder, "runs"))[0].digest];
}

test("moving w changes the figure and DuckDB's result, and the browser's digest is Node's", async () => {
  const { page, problems } = await site.open(PAGE);
  const figure = () => page.locator('[data-figure="yaw"] svg').first().innerHTML();
  const result = async () => {
    await page
      .locator(".wb-sql")
      .scrollIntoViewIfNeeded()
      .catch(() => {});
    return page.locator(".wb-result").innerText();
  };
  const loaded = () => page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const before = await figure();
  expect([page.workers().map((worker) => worker.url()), await loaded()].join()).not.toContain("duckdb");
  await expect.poll(result).toMatch(/strafe\s+longinus\s+3\s+10\.7/);

  await page.locator('[data-param="w"] input[type=range]').fill("1");
  await expect.poll(result).toMatch(/strafe\s+longinus\s+1\s+46\.4/);
  expect(await figure()).not.toBe(before);
  await expect.poll(() => page.url()).toContain("w=1");
  const [browser, node] = await digests(page, "your_w");
  expect(browser).toBe(node);
  expect(await problems()).toEqual([]);
});

test("at 25 Hz option A misses the heading limit, over a whole sweep that is Node's to the bit", async () => {
  const { page } = await site.open(PAGE);
  expect(await answer(page)()).toContain("takes in A and C");
  await page.locator('[data-param="dt"] select').selectOption({ label: "25 Hz" });
  await expect.poll(answer(page)).toContain("takes in C.");
  await expect.poll(() => page.locator('[data-run="yaw_weight"]').innerText()).toContain("dt=0.04");
  const [browser, node] = await digests(page, "yaw_weight");
  expect(browser).toBe(node);
});

test("a link brings back its state, and says what it could not use", async () => {
  const { page, problems } = await site.open(`${PAGE}?ship=djinni&lost=bow&physics=<b>warp</b>`);
  expect(await answer(page)()).toContain("On the Djinni");
  expect(await page.getByLabel("Bow", { exact: true }).isChecked()).toBe(true);
  expect(await page.locator(".wb-error").innerText()).toContain('unknown physics "<b>warp</b>"');
  expect(await problems()).toEqual([]);
});

test("a reader's own ship is swept, its name stays text, and a faulty one changes nothing", async () => {
  const { page, problems } = await site.open(PAGE);
  const ship = { ...parse(readFileSync(join(ROOT, "catalog/ships/crab.yaml"), "utf8")), name: "<i>Tug</i> ${1}" };
  const drop = (data: object) =>
    page
      .locator("input[type=file]")
      .setInputFiles({ name: "my, tug.json", mimeType: "text/plain", buffer: Buffer.from(JSON.stringify(data)) });
  await drop(ship);
  await expect.poll(answer(page)).toContain("On the <i>Tug</i> ${1},");
  await drop({ ...ship, mass: -1, drg: 0 });
  await expect.poll(() => page.locator(".wb-drop .wb-error").innerText()).toMatch(/mass[^]*drg|drg[^]*mass/);
  expect(await answer(page)()).toContain("<i>Tug</i>");
  expect(await problems()).toEqual([]);
});

test("the mixer page classes its cells again when w moves", async () => {
  const { page, problems } = await site.open("experiments/mixer-and-allocator.html");
  const before = await answer(page)();
  expect(before).toMatch(/Not quite[^]*Longinus's “move 0.707,0.707”[^]* 61\.\d+\sm\/s²/);
  await page.locator('[data-param="w"] input[type=range]').fill("1");
  await expect.poll(answer(page)).not.toBe(before);
  expect(await problems()).toEqual([]);
});
