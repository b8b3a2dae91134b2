import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { median } from "d3";
import type { Page } from "playwright-core";
import { hostSite, launchChromium, settled } from "../test/support/browser.js";
import { BIN } from "./cli.js";
import { atMost, type Figure, rounded } from "./figure.js";

/** Runs in the page before its own scripts. It notes the last input, and the end of each frame that shows a new figure. */
const WATCH = `
  const marks = (globalThis.marks = { input: 0, yaw: [], fleet: [] });
  addEventListener("input", (event) => event.target.matches("input, select") && (marks.input = event.timeStamp), true);
  const shown = {};
  new MutationObserver(() => {
    for (const name of ["yaw", "fleet"]) {
      const figure = document.querySelector('[data-figure="' + name + '"]');
      if (!figure || figure === shown[name]) continue;
      shown[name] = figure;
      requestAnimationFrame(() => setTimeout(() => marks[name].push(performance.now())));
    }
  }).observe(document, { childList: true, subtree: true });`;

/** A reader's pause between two changes. */
const PAUSE_MS = 1000;

async function* firstPaint(page: Page, url: string): AsyncGenerator<Figure> {
  let askedForDuckDb = false;
  page.context().on("request", (request) => (askedForDuckDb ||= request.url().endsWith(".wasm")));
  await page.addInitScript(WATCH);
  await page.goto(url);
  await page.waitForFunction("marks.fleet.length > 0");
  const met = !askedForDuckDb;
  yield {
    work: "the Q6 page: first figure",
    measured: `${rounded(await page.evaluate<number>("marks.fleet[0]"))} ms after navigation`,
    result: met ? "DuckDB not yet requested" : "DuckDB already requested",
    target: { text: "before DuckDB", met },
  };
}

/**
 * For each change, the milliseconds from it to each drawing of a figure. Every change must be to a state that the page
 * has not seen, since it remembers its sweeps.
 */
async function redraws(page: Page, figure: "yaw" | "fleet", changes: (() => Promise<unknown>)[]): Promise<number[][]> {
  const times: number[][] = [];
  await page.locator(`[data-figure="${figure}"]`).scrollIntoViewIfNeeded();
  await settled(page);
  for (const change of changes) {
    await page.waitForTimeout(PAUSE_MS);
    await page.evaluate(`marks.${figure} = []`);
    await change();
    await page.waitForFunction(`marks.${figure}.length > 0`);
    // Between the map's first picture and the whole one, the page is at rest for a frame.
    await page.waitForSelector("[data-rough]", { state: "detached" });
    await settled(page);
    times.push(await page.evaluate<number[]>(`marks.${figure}.map((time) => time - marks.input)`));
  }
  return times;
}

const spread = (times: number[]): string =>
  `median of ${times.length}, from ${rounded(Math.min(...times))} to ${rounded(Math.max(...times))} ms`;

function firstDrawing(work: string, drawings: number[][]): Figure {
  const times = drawings.map(([first]) => first);
  return { work: `the Q6 page: ${work}`, measured: spread(times), ...atMost(median(times) ?? NaN, 100, " ms") };
}

export default async function* yawPage(): AsyncGenerator<Figure> {
  const folder = mkdtempSync(join(tmpdir(), "wrenchbench-site-"));
  const [host, browser] = await Promise.all([hostSite(folder), launchChromium()]);
  try {
    execFileSync(process.execPath, [BIN, "build", "--only", "yaw-weight", "--out", folder], { stdio: "pipe" });
    const page = await browser.newPage({ viewport: { width: 1366, height: 900 } });
    yield* firstPaint(page, `${host.url}experiments/yaw-weight.html`);
    // Boxes are ticked and cleared by turns, which keeps to between 174 and 348 conditions.
    const boxes = ["30 Hz", "25 Hz", "100 Hz", "50 Hz", "1 MW", "The ship's own (ample"];
    const toggles = boxes.map((name) => () => page.getByRole("checkbox", { name }).click());
    const maps = await redraws(page, "fleet", toggles);
    yield firstDrawing("the fleet's conditions changed, to the map's first picture", maps);
    const whole = maps.map((times) => times[times.length - 1]);
    yield {
      work: "the Q6 page: the same, to the whole map",
      measured: spread(whole),
      result: `${rounded(median(whole) ?? NaN)} ms`,
    };

    const weight = page.locator('[data-param="w"] input[type=number]');
    const rate = page.locator('[data-param="dt"] select');
    const weights = ["1.5", "2", "2.5", "3.5", "4", "4.5", "6"].map((w) => () => weight.fill(w));
    const rates = [60, 30, 100, 25, 200].map((hertz) => () => rate.selectOption({ label: `${hertz} Hz` }));
    yield firstDrawing("w moved", await redraws(page, "yaw", weights));
    yield firstDrawing("tick rate changed, every flight flown again", await redraws(page, "yaw", rates));
  } finally {
    await browser.close();
    host.close();
    rmSync(folder, { recursive: true });
  }
}
