import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readLedger } from "../../../src/data/node/workspace/ledger-store.js";
import { downloaded, dropFiles, settled } from "../../support/browser.js";
import { BIN, ROOT, start } from "../../support/cli.js";
import { folder, site } from "./workspace.js";

const open = (query = "", options = {}) => site.open(`experiments/kit.html${query}`, options);
const textOf = (page, id) => expect.poll(async () => (await page.locator(id).textContent()).replace(/\s+/g, " "));
const button = (page, name) => page.getByRole("button", { name, exact: true });
const SHIP = readFileSync(join(ROOT, "test/fixtures/kit/raft.yaml"), "utf8");

async function type(page, label, text) {
  await page.getByLabel(label, { exact: true }).selectText();
  await page.keyboard.type(text);
}

test("a typed number is used off the slider's steps and past its end, and any other is refused", async () => {
  const { page, problems } = await open();
  await type(page, "Side", "10.5");
  await textOf(page, "#area").toContain("110.3 m²");
  await page.keyboard.press("Tab");
  await type(page, "Side", "250");
  await page.getByText("Side: expected a number from 0 to 100, not 250. Still using 10.5.").waitFor();
  await textOf(page, "#area").toContain("110.3 m²");
  await type(page, "Side", "0.02");
  await textOf(page, "#area").toContain("0.0004 m²");
  expect(await page.getByRole("alert").count()).toBe(0);
  await type(page, "Side", "13");
  await textOf(page, "#area").toContain("failed 1 of 1 point failed. The first: unlucky");

  for (const [key, value] of [
    ["End", "1000"],
    ["Home", "0.001"],
    ["ArrowRight", "0.0011"],
  ]) {
    await page.getByLabel("Scale, slider").press(key);
    expect(await page.getByLabel("Scale", { exact: true }).inputValue()).toBe(value);
  }
  expect(await problems()).toEqual([]);
});

test("an old result is dimmed and cannot be saved while work runs, which can be cancelled", async () => {
  const { page, problems } = await open();
  await page.getByLabel("Side", { exact: true }).fill("99");
  await button(page, "Cancel").click();
  await button(page, "Run again").click();
  await button(page, "Cancel").click();
  await button(page, "Run again").waitFor();
  expect(await button(page, "Save").isDisabled()).toBe(true);
  const opacity = (locator) => locator.evaluate((element) => Number(getComputedStyle(element).opacity));
  expect(await opacity(page.locator("#area"))).toBeLessThan(0.5);
  expect(await opacity(page.locator("#flown"))).toBe(1);

  await page.getByLabel("Side", { exact: true }).fill("3");
  await settled(page);
  expect(await downloaded(page, button(page, "Save"))).toBe("9");
  expect(await page.locator("[data-stale], .wb-progress > :visible").count()).toBe(0);
  expect(await problems()).toEqual([]);
});

test("a run that could not be fetched is fetched again on request", async () => {
  const { page } = await open("?x=3");
  await page.route("**/*.arrow", (route) => route.abort());
  await type(page, "Side", "2");
  await page.getByText("Could not fetch the run squares").waitFor();
  await page.unroute("**/*.arrow");
  await button(page, "Run again").click();
  await textOf(page, "#area").toContain("4.0 m²");
});

test("files dropped together each reach their control, and are there after a reload", async () => {
  const { page, problems } = await open();
  await dropFiles(page.locator("h1"), { "log.csv": "a\nb\n", "raft.yaml": SHIP, "more.csv": "a" });
  await page.getByText("more.csv was not used").waitFor();
  await page.getByLabel("Port", { exact: true }).check();
  await button(page, "Press").click();
  await expect.poll(() => page.url()).toContain("lost=Port");
  await page.reload();
  await textOf(page, "#flown").toContain("raft.yaml Port allocator");
  await textOf(page, "#log").toContain("2 lines, counted off the page");
  await textOf(page, "#presses").toContain("1 presses");
  const using = () => page.getByText(/^Using /).allTextContents();
  expect(await using()).toEqual(["Using raft.yaml", "Using log.csv"]);

  await dropFiles(page.locator("h1"), { "empty.csv": "" });
  await page.getByText("the file is empty").waitFor();
  await page.getByLabel("Ship", { exact: true }).selectOption({ label: "djinni" });
  expect(await using()).toEqual(["Using log.csv"]);
  await button(page, "Use the example").click();
  expect(await using()).toEqual([]);
  await button(page, "Remove").click();
  await settled(page);
  await page.reload();
  await textOf(page, "#log").toContain("no log");
  expect(await problems()).toEqual([]);
});

test("a controller's own parameters are offered while it is chosen", async () => {
  const { page, problems } = await open();
  const menu = page.locator("[data-param=controller] select");
  await menu.selectOption({ label: "Steady" });
  await type(page, "Level", "0.25");
  await expect.poll(() => page.url()).toContain("level=0.25");
  await page.reload();
  await textOf(page, "#flown").toContain("steady 0.25 beside mixer");
  await menu.selectOption({ index: 0 });
  await textOf(page, "#flown").toContain("allocator beside mixer");
  expect(await page.getByLabel("Level").count()).toBe(0);
  expect(await problems()).toEqual([]);
});

test("every click and tap picks the point under it, whose tooltip has no channel names", async () => {
  const { page } = await open("", { hasTouch: true });
  const dots = page.locator(".wb-chart [aria-label=dot] circle");
  for (const i of [0, 1, 2, 2, 0]) await dots.nth(i).click({ force: true, delay: 40 });
  await textOf(page, "#picks").toBe("12331");
  await dots.nth(1).tap({ force: true });
  await textOf(page, "#picks").toBe("123312");
  await dots.nth(2).hover({ force: true });
  const lines = async () =>
    (await page.locator("[aria-label=tip] text > tspan").allTextContents()).map((line) =>
      line.replace(/[\u200b■]/g, "").trim(),
    );
  await expect.poll(async () => (await lines()).sort()).toEqual(["3", "Height 3", "kind 3"]);
});

test("the decide command cites the run that the page shows, and takes a value outside the options", async () => {
  const { page } = await open();
  await page.getByText("Decide it").click();
  await page.getByLabel("Another value").check();
  await type(page, "Your x", "12");
  await page.getByLabel("Because").fill("It looks right.");
  await type(page, "Side", "2.75");
  await textOf(page, "#area").toContain("7.6 m²");
  await settled(page);
  const script = `npx() { shift; "$NODE" "$BIN" "$@"; }\n${await page.locator(".wb-ruling .wb-command code").textContent()}`;
  expect(await start(folder, "sh", ["-c", script], { NODE: process.execPath, BIN }).done).toMatchObject({ status: 0 });
  expect(readLedger(folder, expect.fail).decisions.filter(({ question }) => question === "X1")).toMatchObject([
    { option: "x=12", because: "It looks right.", runs: [{ digest: await page.locator("#digest").textContent() }] },
  ]);
});
