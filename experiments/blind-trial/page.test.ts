import type { Page } from "playwright-core";
import { split } from "shlex";
import { expect, test } from "vitest";
import { eventually, hurry, press, saveFrom } from "../../test/browser/fly-support.js";
import { folderWith, rowsFrom, wrenchbench } from "../../test/support/cli.js";
import { useSite } from "../../test/support/site.js";
import { typeInto } from "../../test/support/typing.js";

const site = useSite();

async function flyOnce(page: Page, prompt: string) {
  await page.locator(".wb-prompt").getByText(prompt).waitFor();
  await page.keyboard.down("d");
  await page.keyboard.down("w");
  await eventually(page, "Speed").toBeGreaterThan(15);
  for (const key of ["d", "w"]) await page.keyboard.up(key);
  expect(await page.locator(".wb-trial").innerHTML()).not.toMatch(/(2\.75|10\.5)(?! s)|turn-first/);
  await press(page, "End this flight");
}

test("a trial flies the typed weights unseen, survives a reload, and downloads as a run that can be cited", async () => {
  const { page, problems } = await site.open("experiments/blind-trial.html?rounds=3");
  await hurry(page);
  await typeInto(page.getByLabel("Setting X: yaw weight", { exact: true }), "2.75");
  await typeInto(page.getByLabel("Setting Y: yaw weight", { exact: true }), "-1");
  await expect.poll(() => page.getByRole("button", { name: "Start the trial" }).isDisabled()).toBe(true);
  await typeInto(page.getByLabel("Setting Y: yaw weight", { exact: true }), "10.5");
  await press(page, "Start the trial");
  expect(await page.locator("[data-brief]").innerText()).toContain("Keep the nose pointing north");
  for (const [round, answer] of ["The first", "The second", "Can't tell"].entries()) {
    await flyOnce(page, `Round ${round + 1} of 3: the first flight`);
    if (round === 1) {
      await page.locator(".wb-prompt").getByText("the second flight").waitFor();
      await page.reload();
    }
    await flyOnce(page, `Round ${round + 1} of 3: the second flight`);
    await press(page, answer);
  }
  const tally = await page.locator("[data-tally]").textContent();
  const folder = folderWith();
  await page.locator("[data-results]").getByLabel("C: w = 5").check();
  const [verify, decide] = (
    await page.locator(":is(.wb-trial, [data-results]) .wb-command code").allTextContents()
  ).map(split);
  await page.reload();
  expect(await page.locator("[data-tally]").textContent()).toBe(tally);
  const file = await saveFrom(page.locator(".wb-trial"), /^Download/, folder);
  expect(decide.slice(2)).toEqual(["decide", "Q6", "C", "--because", expect.stringContaining(tally!), "--run", file]);
  for (const command of [verify, decide]) {
    expect(await wrenchbench(folder, ...command.slice(2))).toMatchObject({ status: 0 });
  }

  const rows = await rowsFrom(folder, "query", `SELECT * FROM "${file.replace(".arrow", "")}" ORDER BY "case"`);
  expect(rows.map(({ pickedW }) => pickedW)).toEqual([rows[0].firstW, rows[1].secondW, null]);
  for (const { firstW, secondW, exact } of rows) expect([firstW + secondW, exact]).toEqual([2.75 + 10.5, true]);
  expect(tally).toContain(`${rows[0].pickedW === rows[1].pickedW ? "2 to 0" : "1 to 1"}, with 1 not told apart`);
  expect(await problems()).toEqual([]);
});

test("two controllers can be compared", async () => {
  const { page } = await site.open("experiments/blind-trial.html?rounds=1");
  await page.getByLabel("Setting Y: controller").selectOption({ label: "Turn-first" });
  await press(page, "Start the trial");
  for (const which of ["first", "second"]) await flyOnce(page, `the ${which} flight`);
  await press(page, "Can't tell");
  expect(await page.locator("[data-tally]").textContent()).toMatch(/^turn-first against w = 3: 0 to 0/);
});

test("a key pressed as soon as the flight appears flies it", async () => {
  const { page } = await site.open("experiments/blind-trial.html?rounds=1");
  await press(page, "Start the trial");
  await flyOnce(page, "the first flight");
  await page.locator(".wb-prompt").getByText("the second flight").waitFor();
  await page.reload();
  await page.waitForFunction(() => document.querySelector(".wb-prompt b"), null, { polling: 1 });
  await page.keyboard.down("w");
  await eventually(page, "Speed").toBeGreaterThan(0);
});

test("neither a second tab, nor one click, nor another link loses a finished round", async () => {
  const { page, problems } = await site.open("experiments/blind-trial.html?rounds=3");
  const [second] = await Promise.all([
    page.waitForEvent("popup"),
    page.evaluate(() => void window.open(location.href)),
  ]);
  await second.getByRole("button", { name: "Start the trial" }).waitFor();
  await page.bringToFront();
  await press(page, "Start the trial");
  for (const which of ["first", "second"]) await flyOnce(page, `the ${which} flight`);
  await press(page, "The first");
  await page.locator("[data-progress]").getByText("Round 2 of 3").waitFor();

  await second.bringToFront();
  await press(second, "Start the trial");
  await second.getByText("has caught up").waitFor();
  expect(await second.locator("[data-progress]").innerText()).toContain("Round 2 of 3");
  await second.goto(page.url().replace("rounds=3", "one=12"));
  expect(await second.locator("[data-kept]").innerText()).toContain("with 1 round done");
  expect(await second.getByLabel("Setting X: yaw weight", { exact: true }).inputValue()).toBe("12");

  await page.bringToFront();
  page.once("dialog", (dialog) => dialog.dismiss());
  await press(page, "Stop the trial");
  expect(await page.locator("[data-progress]").innerText()).toContain("Round 2 of 3");
  page.once("dialog", (dialog) => dialog.accept());
  await press(page, "Stop the trial");
  expect(await page.locator("[data-tally]").textContent()).toContain("1 to 0");
  expect(await problems()).toEqual([]);
});
