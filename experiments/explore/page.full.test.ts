import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { downloaded, dropFiles, settled } from "../../test/support/browser.js";
import { folderWith, ROOT, wrenchbench } from "../../test/support/cli.js";
import { useSite } from "../../test/support/site.js";

const site = useSite();
const explore = (query = "") => site.open(`experiments/explore.html${query}`);
const reopen = (page) => explore(page.url().replace(/^[^?]*/, ""));
const digestOn = (page) => page.locator("[data-digest]").getAttribute("data-digest");

async function type(page, label: string, text: string) {
  await page.getByLabel(label, { exact: true }).selectText();
  await page.keyboard.type(`${text}\n`);
}

test("a refused setting or scale gets one line, and nothing stale can be saved", async () => {
  const { page, problems } = await explore("?probe=hold&set.look=-90:90:5&y=swept");
  await type(page, "Direction to face, count", "one");
  await page.getByRole("alert").getByText("the count in from:to:count").waitFor();
  expect(await page.getByRole("button", { name: "SVG" }).isDisabled()).toBe(true);
  await type(page, "Direction to face, count", "7");
  await page.getByText("7 points.", { exact: true }).waitFor();
  await page.getByLabel("Log scale for x").click();
  await page.getByRole("alert").getByText("a log scale cannot reach or cross zero").waitFor();
  await page.getByLabel("Log scale for x").click();
  await page.locator("[data-mark=line]").waitFor();
  expect(await problems()).toEqual([]);
});

test("a long run shows its size and a first picture, and waits to be asked", async () => {
  const { page } = await explore("?probe=reach&set.bearing=-180:180:400&set.range=100:900:500");
  await page.getByRole("button", { name: "Run all 200,000 points" }).waitFor();
  await page.locator("[data-rough]").getByText("of 200,000 points").waitFor();
  expect(await page.locator("[data-digest]").count()).toBe(0);
});

test("a dropped ship travels in the link, and Back returns from an example", async () => {
  const { page } = await explore("?probe=hold&set.moveX=1&set.w=1,3");
  const stock = await digestOn(page);
  const ship = readFileSync(join(ROOT, "catalog/ships/longinus.yaml"), "utf8").replace("2500", "3100");
  await dropFiles(page.locator("h1"), { "my, <b>ship.yaml": ship });
  await page.getByText("It carries your own files").waitFor();
  await settled(page);
  const own = await digestOn(page);
  expect(own).not.toBe(stock);
  expect(await digestOn((await reopen(page)).page)).toBe(own);
  await page.getByRole("link", { name: "Turning after a loss" }).click();
  await page.locator("[data-mark=bar]").waitFor();
  await page.goBack();
  await expect.poll(() => digestOn(page)).toBe(own);
});

test("it opens a dropped run, and overlays pinned traces", async () => {
  const folder = folderWith();
  await wrenchbench(folder, "sweep", "station", "seconds=2", "forceX=1,2,3", "--save", "wind");
  const { page, problems } = await explore();
  await page.getByLabel("A saved run").setInputFiles(join(folder, "runs/wind.arrow"));
  await page.getByText("3 rows.", { exact: true }).waitFor();
  await page.getByLabel("Point", { exact: true }).selectOption("1");
  await page.getByRole("button", { name: "Pin it" }).click();
  await page.getByLabel("Point", { exact: true }).selectOption("3");
  const lines = page.locator("[data-panel=point] figure [aria-label=line] path");
  await expect.poll(() => lines.count()).toBe(2);
  await settled(page);
  await page.reload();
  await expect.poll(() => lines.count()).toBe(2);
  expect(await problems()).toEqual([]);
  await (await reopen(page)).page.getByText("which is not in this browser").waitFor();
});

test("choose and sensitivity run from forms, and again from the link", async () => {
  const { page, problems } = await explore("?probe=throttle&set.rt=0:1:5&set.startSpeed=300,400&y=speed");
  await page.getByText("Choose the best values").click();
  await page.getByLabel("Result to maximize").selectOption("speed");
  await type(page, "Requirement", "rt < 0.8");
  await expect.poll(() => page.locator("[data-choice] b").textContent()).toContain("0.75");
  await page.getByText("Find which parameters matter most").click();
  await page.getByText("It runs 1,024 points").waitFor();
  await page.getByRole("button", { name: "Run sensitivity" }).click();
  const indices = page.locator("[data-figure=sensitivity]").getByRole("button", { name: "SVG" });
  expect(await downloaded(page, indices)).toMatch(/total index.*Run throttle, digest/);
  await settled(page);
  const other = (await reopen(page)).page;
  for (const part of ["[data-choice]", "[data-figure=sensitivity]"]) await other.locator(part).waitFor();
  expect(await problems()).toEqual([]);
});

test("a study's run, and a query's answer, open in it", async () => {
  const { page } = await site.open("experiments/yaw-weight.html?w=12");
  await page.getByText("Decide it").first().click();
  await page.getByLabel("Another value").check();
  expect(await page.locator(".wb-ruling").getByLabel("Your w", { exact: true }).inputValue()).toBe("12");
  await page.getByLabel("Yaw weight", { exact: true }).selectOption({ label: "7" });
  await expect.poll(() => page.url()).toContain("cell=");
  await page.reload();
  await expect.poll(() => page.locator("[data-answer=replay]").textContent()).toContain("w = 7");
  const card = page.locator("[data-run=your_w]");
  const digest = await card.getAttribute("data-digest");
  await card.getByRole("link", { name: "Explore this" }).click();
  await page.locator("[data-panel=take]").waitFor();
  expect(await digestOn(page)).toBe(digest);

  const answer = await explore(
    "?sql=SELECT ship, w, max(worstError) AS worst FROM yaw_fleet GROUP BY ALL ORDER BY ALL",
  );
  const svg = await downloaded(answer.page, answer.page.getByRole("button", { name: "SVG" }));
  expect(svg).toMatch(/>crab<.*>Yaw weight<.*yaw_fleet, digest/);
});

test("a study's chart is saved with its legend and its run's digest, on white", async () => {
  const { page } = await site.open("experiments/yaw-weight.html", { colorScheme: "dark" });
  const digest = (await page.locator("[data-run=yaw_fleet]").getAttribute("data-digest"))!.slice(0, 12);
  const svg = await downloaded(page, page.locator("[data-figure=fleet]").getByRole("button", { name: "SVG" }).first());
  expect(svg).toMatch(new RegExp(`fill="white".*Heading kept.*Run yaw_fleet, digest ${digest}`));
  expect(svg).not.toMatch(/var\(|<button/);
  const png = await downloaded(page, page.getByRole("button", { name: "PNG" }).last());
  expect(png.slice(1, 4)).toBe("PNG");
  expect(await page.getByRole("button", { name: "PNG" }).count()).toBe(await page.locator(".wb-chart").count());
});

test("among overlapping dots, a click picks the one that the tooltip names", async () => {
  const { page } = await explore("?probe=atmosphere&set.altitude=0..9000&sample=2500&y=temperature");
  const dots = (await page.locator("[data-figure=explore] [aria-label=dot]").first().boundingBox())!;
  for (const share of [0.2137, 0.5071, 0.7719]) {
    await page.mouse.move(dots.x + share * dots.width, dots.y + share * dots.height);
    await page.waitForTimeout(100);
    const [named] = /[\d.]+/.exec((await page.locator("[data-figure=explore] [aria-label=tip]").textContent())!)!;
    await page.mouse.down();
    await page.mouse.up();
    await expect
      .poll(() => page.getByLabel("Point", { exact: true }).locator(":checked").textContent())
      .toBe(`altitude=${named}`);
  }
});
