/** How soon the Design page redraws its figures after the pointer has moved a thruster. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { median } from "d3";
import type { Page } from "playwright-core";
import { hostSite, launchChromium, settled } from "../test/support/browser.js";
import { BIN } from "./cli.js";
import { atMost, type Figure, rounded } from "./figure.js";

/** Runs in the page. It notes the last move of the pointer, and the end of each frame that shows new figures. */
const WATCH = `
  const marks = (globalThis.marks = {});
  addEventListener("pointermove", (event) => (marks.moved = event.timeStamp), true);
  const shown = {};
  new MutationObserver(() => {
    for (const name of ["abilities", "flights"]) {
      const figure = document.querySelector("[data-" + name + "]");
      if (figure === shown[name]) continue;
      shown[name] = figure;
      requestAnimationFrame(() => setTimeout(() => (marks[name] = performance.now())));
    }
  }).observe(document, { childList: true, subtree: true });`;

/** Drags a thruster `pixels` up the drawing, nine times. Gives the milliseconds of each step, to each panel. */
async function dragged(page: Page, thruster: number, pixels: number): Promise<number[][]> {
  const mark = page.locator(`[data-thruster="${thruster}"] rect`);
  await mark.hover();
  const { x, y, width, height } = (await mark.boundingBox()) as NonNullable<
    Awaited<ReturnType<typeof mark.boundingBox>>
  >;
  await page.mouse.down();
  const [text, times] = [page.getByLabel("The file's text"), [] as number[][]];
  for (let step = 1; step <= 9; step++) {
    const before = await text.inputValue();
    await page.mouse.move(x + width / 2, y + height / 2 - step * pixels);
    // A step within one cell, or onto a cell that is taken, changes nothing.
    if ((await text.inputValue()) === before) continue;
    await page.waitForFunction("marks.abilities > marks.moved && marks.flights > marks.moved");
    times.push(await page.evaluate<number[]>("[marks.abilities - marks.moved, marks.flights - marks.moved]"));
    await settled(page);
  }
  await page.mouse.up();
  return times;
}

export default async function* designPage(): AsyncGenerator<Figure> {
  const folder = mkdtempSync(join(tmpdir(), "wrenchbench-site-"));
  const [host, browser] = await Promise.all([hostSite(folder), launchChromium()]);
  try {
    execFileSync(process.execPath, [BIN, "build", "--only", "design", "--out", folder], { stdio: "pipe" });
    for (const [from, thruster, pixels] of [
      ["longinus", 2, -21],
      ["hexarotor", 3, 6],
    ] as const) {
      const page = await browser.newPage({ viewport: { width: 1366, height: 900 } });
      await page.addInitScript(WATCH);
      await page.goto(`${host.url}experiments/design.html?from=${from}`);
      await settled(page);
      const times = await dragged(page, thruster, pixels);
      const [abilities, flights] = [0, 1].map((panel) => median(times, (step) => step[panel]) ?? NaN);
      yield {
        work: `the Design page: a thruster of the ${from} dragged, to what it can do`,
        measured: `median of ${times.length}; its flights follow at ${rounded(flights)} ms`,
        ...atMost(abilities, 100, " ms"),
      };
    }
  } finally {
    await browser.close();
    host.close();
    rmSync(folder, { recursive: true });
  }
}
