import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser } from "playwright-core";
import { launchChromium } from "../test/support/browser.js";
import { BIN } from "./cli.js";
import { atMost, type Figure, rounded } from "./figure.js";

/** The first fills the caches, and the best of the others counts. */
const ROUNDS = 3;

interface Times {
  readonly sent: number;
  readonly drawn: number;
}

/** Seconds from starting `serve` in `cwd` until the home page has been sent, and until its replay is drawn. */
async function firstPage(bin: string, cwd: string, browser: Browser): Promise<Times> {
  const page = await browser.newPage();
  page.setDefaultTimeout(300_000);
  const start = performance.now();
  const seconds = (): number => (performance.now() - start) / 1000;
  const server = spawn(process.execPath, [bin, "serve", "--port", "0"], { cwd, stdio: ["ignore", "pipe", "ignore"] });
  const ended = once(server, "exit");
  try {
    const [url] = await Promise.race([once(server.stdout, "data"), ended]);
    await page.goto(String(url).trim(), { waitUntil: "commit" });
    const sent = seconds();
    await page.locator("main canvas").first().waitFor();
    return { sent, drawn: seconds() };
  } finally {
    server.kill("SIGKILL");
    await Promise.all([ended, page.close()]);
  }
}

/** BASE_BIN may name bin/wrenchbench.js in another install, such as the last release, to measure against. */
export default async function* serve(): AsyncGenerator<Figure> {
  const bins = [BIN, ...(process.env.BASE_BIN ? [process.env.BASE_BIN] : [])];
  const sides = bins.map((bin) => ({ bin, cwd: mkdtempSync(join(tmpdir(), "wrenchbench-")), times: [] as Times[] }));
  const browser = await launchChromium();
  try {
    for (let round = 0; round < ROUNDS; round++) {
      for (const { bin, cwd, times } of sides) times.push(await firstPage(bin, cwd, browser));
    }
  } finally {
    await browser.close();
    for (const { cwd } of sides) rmSync(cwd, { recursive: true });
  }
  for (const [key, work] of [
    ["sent", "`serve` to its first page"],
    ["drawn", "`serve` to that page's first figure"],
  ] as const) {
    const [ours, base] = sides.map(({ times }) => Math.min(...times.slice(1).map((each) => each[key])));
    yield base === undefined
      ? { work, measured: `${rounded(ours)} s`, result: "BASE_BIN is not set" }
      : { work, measured: `${rounded(ours)} s, against ${rounded(base)} s`, ...atMost(ours / base, 1, "×") };
  }
}
