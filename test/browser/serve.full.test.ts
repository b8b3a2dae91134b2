import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { launchChromium, openPage } from "../support/browser.js";
import { BIN, folderWith, start, wrenchbench } from "../support/cli.js";

test("under serve, results, records and decisions reach a page without a reload, and new code reloads it", async () => {
  const folder = folderWith({
    "observablehq.config.ts": 'export default { title: "Mine" };',
    "catalog/rulings/X1.yaml": "{ title: A question, state: open, says: Is it?, options: { A: It is }, page: mine }",
    "experiments/other/index.md": "# Other",
    "experiments/other/sweeps.yaml": "other_sweep: { probe: response }",
    "experiments/mine/checks.yaml": "checks: [{ slug: flown, statement: It flies., source: X1, setup: Fly it. }]",
    "experiments/mine/words.ts": 'export const word = "first";',
    "experiments/mine/index.md": [
      '# Mine\n\n```js\nimport { checks, html, ruling } from "wrenchbench/page";\nimport { word } from "./words.js";\n```',
      '${html`<input aria-label="Work">`} ${word}',
      '${ruling("X1")}',
      '${checks("mine")}',
    ].join("\n\n"),
  });
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const server = start(folder, process.execPath, [BIN, "serve", "--port", "0"]);
  onTestFinished(async () => void (server.child.kill(), await server.done));
  await Promise.race([once(server.child.stdout!, "data"), server.done]);
  expect(server.output.stdout, server.output.stderr).toContain("http");
  const { page, problems } = await openPage(browser, `${server.output.stdout.trim()}experiments/mine.html`);
  await page.getByLabel("Work").fill("half done");

  await expect.poll(() => server.output.stderr).toMatch(/other_sweep[^]*up to date/);
  await wrenchbench(folder, "record", "flown", "pass", "--revision", "abc1234", "--note", "Smooth", "--by", "test");
  await wrenchbench(folder, "decide", "X1", "A", "--because", "It is so", "--by", "test");
  await expect.poll(() => page.locator("main").innerText()).toMatch(/decided: A[^]*Smooth/);
  expect(await page.getByLabel("Work").inputValue()).toBe("half done");
  expect(await problems()).toEqual([]);

  const words = join(folder, "experiments/mine/words.ts");
  writeFileSync(words, readFileSync(words, "utf8").replace("first", "second"));
  await page.getByText("second").waitFor();
});
