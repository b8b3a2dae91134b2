import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { median } from "d3";
import type { Page } from "playwright-core";
import { hostSite, launchChromium, settled } from "../test/support/browser.js";
import { BIN } from "./cli.js";
import { atMost, type Figure, rounded } from "./figure.js";

/** Runs in the page before its own scripts. It notes the last change, and the end of each frame that shows a new figure. */
const WATCH = `
  const marks = (globalThis.marks = { change: 0, drawn: [] });
  for (const type of ["input", "change"]) addEventListener(type, (event) => (marks.change = event.timeStamp), true);
  let shown;
  new MutationObserver(() => {
    const figure = document.querySelector('[data-figure="explore"] figure');
    if (!figure || figure === shown) return;
    shown = figure;
    requestAnimationFrame(() => setTimeout(() => marks.drawn.push(performance.now())));
  }).observe(document, { childList: true, subtree: true });`;

/** A reader's pause between two changes. */
const PAUSE_MS = 500;

/** For each change, the milliseconds from it to each drawing of the figure. */
async function redraws(page: Page, changes: (() => Promise<unknown>)[]): Promise<number[][]> {
  const times: number[][] = [];
  for (const change of changes) {
    await page.waitForTimeout(PAUSE_MS);
    await page.evaluate("marks.drawn = []");
    await change();
    await page.waitForFunction("marks.drawn.length > 0");
    await settled(page);
    times.push(await page.evaluate<number[]>("marks.drawn.map((time) => time - marks.change)"));
  }
  return times;
}

function row(work: string, times: number[], limit?: number): Figure {
  const [middle, ends] = [median(times) ?? NaN, [Math.min(...times), Math.max(...times)].map(rounded)];
  const result = limit === undefined ? { result: `${rounded(middle)} ms` } : atMost(middle, limit, " ms");
  return {
    work: `Explore: ${work}`,
    measured: `median of ${times.length}, from ${ends[0]} to ${ends[1]} ms`,
    ...result,
  };
}

export default async function* explore(): AsyncGenerator<Figure> {
  const folder = mkdtempSync(join(tmpdir(), "wrenchbench-site-"));
  const [host, browser] = await Promise.all([hostSite(folder), launchChromium()]);
  try {
    execFileSync(process.execPath, [BIN, "build", "--only", "explore", "--out", folder], { stdio: "pipe" });
    const page = await browser.newPage({ viewport: { width: 1366, height: 900 } });
    await page.addInitScript(WATCH);
    const open = async (query: string): Promise<void> => {
      await page.goto(`${host.url}experiments/explore.html?probe=hold&set.moveX=1&${query}`);
      await settled(page);
      for (const button of await page.getByRole("button", { name: "Run all" }).all()) await button.click();
      await page.locator("[data-digest]").waitFor({ timeout: 600_000 });
    };

    await open("set.w=1:10:50&set.look=-90:90:50");
    const end = page.getByLabel("Yaw weight, to");
    const ranges = await redraws(
      page,
      [11, 12, 13, 14, 15, 16, 17].map((to) => () => end.fill(String(to)).then(() => end.press("Enter"))),
    );
    yield row(
      "a range of 2,500 flights changed, to the first picture",
      ranges.map(([first]) => first),
      100,
    );
    yield row(
      "the same, to the whole figure",
      ranges.map((times) => times[times.length - 1]),
    );

    await open("set.seconds=0.2&set.w=1:10:250&set.look=-90:90:400");
    const axes = [
      ["y", "speed"],
      ["x", "w"],
      ["y", "gainRight"],
      ["x", "energy"],
      ["y", "worstError"],
      ["x", "look"],
      ["y", "w"],
    ];
    const changes = axes.map(
      ([axis, column]) =>
        () =>
          page.getByLabel(axis, { exact: true }).selectOption(column),
    );
    yield row(
      "an axis changed on 100,000 rows, among lines, dots and a heat map",
      (await redraws(page, changes)).map(([first]) => first),
      300,
    );
  } finally {
    await browser.close();
    host.close();
    rmSync(folder, { recursive: true });
  }
}
