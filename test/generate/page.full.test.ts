import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { hostSite, launchChromium, openPage } from "../support/browser.js";
import { folderWith, wrenchbench } from "../support/cli.js";
import { generated } from "./build.js";
import { stock } from "./subjects.js";

const PAGE = `# Code

\`\`\`js
import { codeDownload, controls, shipDesign } from "wrenchbench/page";
const form = await controls("hold", ["ship", "controller", "w", "physics"]);
const settings = Generators.input(form);
\`\`\`

\${form}

\${codeDownload({ ship: shipDesign(settings.ship), file: settings.ship, settings })}
`;

test("a page saves the folder that the command writes, for the settings on the screen", async () => {
  const folder = folderWith({ "experiments/code/index.md": PAGE });
  expect(await wrenchbench(folder, "build", "--only", "code")).toMatchObject({ status: 0 });
  const [site, browser] = await Promise.all([hostSite(join(folder, "dist")), launchChromium()]);
  onTestFinished(() => browser.close().then(site.close));
  const { page, problems } = await openPage(browser, `${site.url}experiments/code.html?w=10`);

  for (const [language, name] of [
    ["c", "Download C"],
    ["csharp", "Download C#"],
  ]) {
    const button = page.getByRole("button", { name, exact: true });
    const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
    const saved = Object.entries(unzipSync(readFileSync(await download.path())));
    const settings = { controller: "allocator", w: 10 };
    const { files } = generated(stock("longinus"), language, { file: "longinus", settings });
    expect(saved.map(([path, bytes]) => [path, strFromU8(bytes)])).toEqual(
      Object.entries(files).map(([file, text]) => [`longinus-${language}/${file}`, text]),
    );
  }

  await page.goto(`${site.url}experiments/code.html?controller=mixer`);
  await page.getByRole("button", { name: "Download C#" }).click();
  expect(await page.getByRole("alert").textContent()).toContain('cannot generate "mixer"');
  expect(await problems()).toEqual([]);
});
