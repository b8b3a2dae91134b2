import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";

const PATIENCE = { timeout: 60_000, interval: 50 };

/** One of the figures along the top of the arena. */
export async function readout(page: Page, name: string) {
  return parseFloat((await page.locator(`[data-readout="${name}"]`).textContent())!.replace("−", "-"));
}

/** Waits on the flight's own figures, and never on the wall clock, so a slow machine changes nothing. */
export const eventually = (page: Page, name: string) => expect.poll(() => readout(page, name), PATIENCE);

/** Flies at three times the speed, with a quarter of the frames, now and after each reload. Painting is most of a test's cost. */
export async function hurry(page: Page) {
  const script = `window.requestAnimationFrame = (draw) => setTimeout(() => draw(3 * performance.now()), 65);`;
  await Promise.all([page.addInitScript(script), page.evaluate(`${script} 0`)]);
}

export async function flyFor(page: Page, seconds: number) {
  await eventually(page, "Time").toBeGreaterThanOrEqual((await readout(page, "Time")) + seconds);
}

export const press = (page: Page | Locator, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true }).click();

/** Presses a button, and saves its download in `folder`. Gives the file's name. */
export async function saveFrom(within: Page | Locator, name: string | RegExp, folder: string) {
  const page = "page" in within ? within.page() : within;
  const [download] = await Promise.all([page.waitForEvent("download"), press(within, name)]);
  await download.saveAs(`${folder}/${download.suggestedFilename()}`);
  return download.suggestedFilename();
}
