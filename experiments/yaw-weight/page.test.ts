import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { split } from "shlex";
import { expect, test } from "vitest";
import { load } from "js-yaml";
import { settled } from "../../test/support/browser.js";
import { folderWith, ROOT, rowsFrom, wrenchbench } from "../../test/support/cli.js";
import { useSite } from "../../test/support/site.js";
import { typeInto } from "../../test/support/typing.js";

const site = useSite();
const PAGE = "experiments/yaw-weight.html";
const answer = (page: Page, name: string) => () => page.locator(`[data-answer="${name}"]`).innerText();
const box = (page: Page, name: string) => page.getByRole("checkbox", { name, exact: true });

/** The digest that the page shows for a run, and the one that Node gets from the command that the page offers. */
async function digests(page: Page, run: string) {
  await settled(page);
  const [card, folder] = [page.locator(`[data-run="${run}"]`), folderWith()];
  expect(await card.innerText()).toContain("made in Chrome");
  await wrenchbench(folder, ...split(await card.locator(".wb-command code").innerText()).slice(2), "--save", "r");
  return [await card.getAttribute("data-digest"), (await rowsFrom(folder, "runs"))[0].digest];
}

/** Clicks the square of the map that lies in a ship's row, under a weight's label. */
async function clickSquare(page: Page, hull: string, w: string) {
  const map = page.locator('[data-figure="fleet"] svg').last();
  await map.getByText(hull, { exact: true }).scrollIntoViewIfNeeded();
  const [row, column] = await Promise.all([hull, w].map((text) => map.getByText(text, { exact: true }).boundingBox()));
  await page.mouse.click(column!.x + column!.width / 2, row!.y + row!.height / 2);
}

test("the fleet's counts are those of `choose`, and each click on the map replays its own square", async () => {
  const { page, problems } = await site.open(PAGE);
  expect(
    await page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .join(),
    ),
  ).not.toContain("duckdb");
  expect(await answer(page, "fleet")()).toMatch(/174 conditions.* 150 under A.* 156 under C/);
  expect(await answer(page, "physics")()).toMatch(
    /^w = 10 keeps every heading.* No weight tried .*0\.3 s of lag on the mains/,
  );
  await page.getByText("The heading counts as a table").click();
  expect(await page.locator("[data-choice] table").first().innerText()).toMatch(
    /\n8\s+174\s+168\s[^]*\n20\s+174\s+174\s/,
  );
  for (const [hull, w] of [
    ["Longinus without Th.CCW", "3"],
    ["Crab without Th.L", "5"],
  ]) {
    await clickSquare(page, hull, w);
    await expect.poll(answer(page, "replay")).toContain(`At w = ${w}, the ${hull} strays`);
    await settled(page);
  }
  expect(await problems()).toEqual([]);
});

test("ticking changes the fleet, a reload keeps it, and `decide` cites what the page shows", async () => {
  const { page, problems } = await site.open(PAGE);
  for (const name of ["Djinni", "Any one thruster lost", "1 MW"]) await box(page, name).click();
  // Four intact ships, two physics, three tick rates and two powers.
  await expect.poll(answer(page, "fleet")).toContain("Out of 48 conditions");
  await box(page, "Intact").click();
  expect(await page.locator('[data-ticks="damage"] .wb-error').innerText()).toContain("Still using Intact");
  await expect.poll(() => page.url()).toContain("power=");
  await page.reload();
  await settled(page);
  expect(await answer(page, "fleet")()).toContain("Out of 48 conditions");

  const card = page.locator('[data-ruling="Q6"]');
  await card.getByText("Decide it").click();
  await card.getByRole("radio").last().click();
  await typeInto(card.getByRole("spinbutton"), "12");
  await typeInto(card.getByLabel("Because"), "a test");
  const folder = folderWith();
  const { stderr } = await wrenchbench(folder, ...split(await card.locator(".wb-command code").innerText()).slice(2));
  expect(stderr).toContain("decided Q6: w=12");
  expect((await rowsFrom(folder, "runs"))[0].digest).toBe(
    await page.locator('[data-run="yaw_fleet"]').getAttribute("data-digest"),
  );
  expect(await problems()).toEqual([]);
});

test("typed values are used as typed, and the browser's runs are Node's to the bit", async () => {
  const { page, problems } = await site.open(PAGE);
  const gains = page.getByRole("spinbutton", { name: "Sideways speed gained, at least" });
  await typeInto(gains.last(), "10.7");
  await expect.poll(answer(page, "ship")).toContain("w = 2.4 to 3 meets your limits");
  expect(await gains.first().inputValue()).toBe("10.7");
  await typeInto(gains.first(), "1");

  await typeInto(page.getByRole("spinbutton", { name: "Your w" }), "20");
  await expect
    .poll(answer(page, "yours"))
    .toContain("At your w = 20, the ticked fleet keeps its heading in 174 of 174");
  await page.locator('[data-param="dt"] select').selectOption({ label: "25 Hz" });
  await expect.poll(answer(page, "ship")).toContain("includes option C.");
  const [browser, node] = await digests(page, "yaw_weight");
  expect(browser).toBe(node);

  await typeInto(page.getByRole("spinbutton", { name: "Give up on a turn after" }).last(), "0.1");
  await expect.poll(answer(page, "ship")).toContain("at every one it turns too slowly");
  expect(await problems()).toEqual([]);
});

test("a link brings back its state, and a reader's own ship joins the fleet, with its name as text", async () => {
  const { page, problems } = await site.open(`${PAGE}?ship=djinni&lost=bow&physics=<b>warp</b>&rates=1/50|1/7`);
  expect(await answer(page, "ship")()).toContain("On the Djinni without Bow");
  expect(await answer(page, "fleet")()).toContain("Out of 58 conditions");
  expect((await page.locator(".wb-error").allInnerTexts()).join()).toMatch(/1\/7[^]*unknown physics "<b>warp<\/b>"/);

  const ship = { ...load(readFileSync(join(ROOT, "catalog/ships/crab.yaml"), "utf8")), name: "<i>Tug</i> ${1}" };
  const drop = (data: object) =>
    page
      .locator("input[type=file]")
      .setInputFiles({ name: "my, tug.json", mimeType: "text/plain", buffer: Buffer.from(JSON.stringify(data)) });
  await drop(ship);
  await expect.poll(answer(page, "ship")).toContain("On the <i>Tug</i> ${1},");
  await expect.poll(answer(page, "fleet")).toContain("Out of 68 conditions");
  await drop({ ...ship, mass: -1, drg: 0 });
  await expect.poll(() => page.locator(".wb-drop .wb-error").innerText()).toMatch(/mass[^]*drg|drg[^]*mass/);
  expect(await answer(page, "ship")()).toContain("<i>Tug</i>");

  // A corrected file under the same name has one thruster fewer.
  await drop({ ...ship, mounts: ship.mounts.slice(1) });
  await expect.poll(answer(page, "fleet")).toContain("Out of 66 conditions");
  expect(await problems()).toEqual([]);
});
