/** Chromium, and a built site served as a plain host would serve it: as files, under a sub-path. */
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { type Browser, type BrowserContextOptions, chromium, type Locator, type Page } from "playwright-core";
import sirv from "sirv";
import { findProgram } from "./programs.js";

const SUB_PATH = "/some/sub-path";

export function launchChromium() {
  // A page that is still gliding to a replay would slide from under the test's next click.
  const args = ["--disable-quic", "--disable-gpu", "--disable-smooth-scrolling"];
  return chromium.launch({ executablePath: findProgram("CHROMIUM"), args });
}

export async function hostSite(folder: string) {
  const files = sirv(folder, { dev: true, extensions: [] });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(`${SUB_PATH}/`)) return void response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length).replace(/^\/(?=\?|$)/, "/index.html");
    files(request, response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const close = () => void (server.close(), server.closeAllConnections());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}/`, close };
}

/** Waits until every cell has a value and no sweep is under way. */
export async function settled(page: Page, timeout = 120_000) {
  const busy = "observablehq-loading, .observablehq--loading, .observablehq--running, [data-working]";
  // One cell's result starts the next, so the page has to be seen at rest several times running.
  for (let look = 0; look < 3; look++) {
    await page.waitForFunction((selector) => !document.querySelector(selector), busy, { timeout });
    await page.waitForTimeout(60);
  }
}

/** Opens a page. `problems()` lists its errors, warnings, failed requests, requests to other hosts and broken cells. */
export async function openPage(browser: Browser, url: string, options: BrowserContextOptions = {}) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 900 }, ...options });
  page.setDefaultTimeout(60_000);
  const seen: string[] = [];
  page.on("pageerror", (error) => seen.push(`error: ${error.stack ?? error.message}`));
  page.on(
    "console",
    (message) => ["error", "warning"].includes(message.type()) && seen.push(`console: ${message.text()}`),
  );
  page.on("response", (response) => response.status() >= 400 && seen.push(`${response.status()}: ${response.url()}`));
  await page.context().route(
    (target) => target.origin !== new URL(url).origin,
    (route) => (seen.push(`another host: ${route.request().url()}`), route.abort()),
  );
  await page.goto(url);
  await settled(page);
  const problems = async () => [...seen, ...(await page.locator(".observablehq--error").allTextContents())];
  return { page, problems };
}

/** Presses a button, and gives the text of the file that it saves. */
export async function downloaded(page: Page, button: Locator) {
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return readFileSync(await download.path(), "utf8");
}

/** Drops files together, by their names and texts, as a drag from the desktop does. */
export async function dropFiles(target: Locator, files: Record<string, string>) {
  const dataTransfer = await target.page().evaluateHandle((given) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(given)) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await target.dispatchEvent("drop", { dataTransfer });
}
