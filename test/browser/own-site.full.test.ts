/** A user's own site, with every Framework feature that we promise, built once and opened as a reader would. */
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { initWorkspace, newMethod, newStudy } from "../../src/data/node/workspace/scaffold.js";
import { Workspace } from "../../src/data/node/workspace/workspace.js";
import { folderWith, wrenchbench } from "../support/cli.js";
import { useSite } from "../support/site.js";

const cell = (code: string) => `\n\`\`\`js\n${code}\n\`\`\`\n`;
const folder = join(
  folderWith({
    "my *lab/observablehq.config.ts": `
      const title: string = "Ada's lab";
      export default {
        title, root: "src", output: "public", base: "/lab/", theme: "dark",
        head: () => '<meta name="author" content="Ada">',
        footer: "Ada's footer",
        dynamicPaths: ["/ships/crab"],
        pages: [{ name: "First", path: "/experiments/features" }, { name: "Gone", path: "/experiments/deleted" }],
        markdownIt: (md) => (md.core.ruler.before("block", "shout", (s) => void (s.src = s.src.replace("@shout", "SHOUT"))), md),
      };`,
    "my *lab/src/index.md":
      "# Ada's home\n\n@shout [Features](../experiments/features/index.md), [hidden](../experiments/secret/index.md)",
    "my *lab/src/404.md": "# Lost",
    "my *lab/src/ships/[ship].md": "# A ship\n\nIt is the ${observable.params.ship}.",
    "my *lab/src/made.md.ts": `const n: number = 7;
      console.log("# Made " + n + ${JSON.stringify(cell('import { valueText } from "wrenchbench/findings";') + "\n${valueText(2, { unit: 'm' })}")});`,
    "my *lab/experiments/features/index.md": `---\ntheme: light\n---\n# Features\n${cell(`
      import "./effect.js";
      import { sum } from "npm:d3@7";
      import { FileAttachment } from "observablehq:stdlib";
      import { fromModule } from "./reader.js";
      import { savedRun } from "wrenchbench/page";
      const [typed, plain] = await Promise.all([FileAttachment("./typed.json").json(), FileAttachment("plain.txt").text()]);
      const rows = await FileAttachment("./rows.csv").csv({ typed: true });
      const shown = await savedRun("shown");`)}
<p class="mine">\${[window.effect, sum(rows, (d) => d.x), typed.exp, plain.trim(), await fromModule(), shown.rows.length].join(" ")}</p>

![A dot](dot.svg) [The rows](rows.csv) A [mixer](../../docs/glossary.md#mixer).`,
    "my *lab/experiments/features/effect.ts": "Object.assign(window, { effect: 'effect' });",
    "my *lab/experiments/features/reader.ts": `import { FileAttachment } from "observablehq:stdlib";
      import { max } from "npm:d3";
      export const fromModule = async () => max(await FileAttachment("./list.json").json());`,
    "my *lab/experiments/features/typed.json.ts": `import { exp } from "wrenchbench"; console.log(JSON.stringify({ exp: exp(0 as number) }));`,
    "my *lab/experiments/features/plain.txt.js": `import { readFileSync } from "node:fs";
      console.log(readFileSync(new URL("./beside.txt", import.meta.url), "utf8"));`,
    "my *lab/experiments/features/beside.txt": "beside",
    "my *lab/experiments/features/list.json": "[4, 9]",
    "my *lab/experiments/features/rows.csv": "x\n1\n2\n",
    "my *lab/experiments/features/unused.csv": "UNUSED-DATA",
    "my *lab/experiments/features/dot.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
    "my *lab/experiments/features/look.css": ".mine { color: rgb(1, 2, 3); background: url(dot.svg); }",
  }),
  "my *lab",
);
const edit = (path: string, from: string, to: string) =>
  writeFileSync(join(folder, path), readFileSync(join(folder, path), "utf8").replace(from, to));
let said = "";

const site = useSite(async () => {
  initWorkspace(folder);
  for (const name of ["climb", "secret"]) newStudy(new Workspace(folder), name);
  newMethod(new Workspace(folder), "solver", "secret-solver");
  edit("experiments/secret/index.md", "draft: false", "draft: true");
  edit(
    "experiments/climb/climb.probe.ts",
    "let height = 0;",
    'if (frequency > 9) throw new Error("too fast");\nlet height = 0;',
  );
  await wrenchbench(folder, "sweep", "climb", "damping=1,2", "--save", "shown");
  await wrenchbench(folder, "sweep", "secret", "--save", "secret-run");
  const { status, stderr } = await wrenchbench(folder, "build");
  expect(status, stderr).toBe(0);
  said = stderr;
  return join(folder, "public");
});

test("the site has the user's title, home page, sidebar, head, footer and Markdown plugin", async () => {
  const { page, problems } = await site.open("index.html");
  expect(await page.title()).toBe("Ada’s home | Ada's lab");
  expect(await page.locator("main").innerText()).toContain("SHOUT Features, hidden");
  expect(await page.locator("main p a").allTextContents()).toEqual(["Features"]);
  expect(await page.locator("#observablehq-sidebar a").allTextContents()).toEqual(["Ada's lab", "First"]);
  expect(await page.locator("meta[name=author]").getAttribute("content")).toBe("Ada");
  expect(await page.locator("footer").innerText()).toContain("Ada's footer");
  expect(await page.evaluate(() => getComputedStyle(document.documentElement).colorScheme)).toBe("dark");
  expect(await problems()).toEqual([]);
});

test("loaders, imports, attached files and a study's CSS work", async () => {
  const { page, problems } = await site.open("experiments/features.html", { colorScheme: "dark" });
  expect(await page.locator(".mine").innerText()).toBe("effect 3 1 beside 9 2");
  expect(await page.locator(".mine").evaluate((p) => getComputedStyle(p).color)).toBe("rgb(1, 2, 3)");
  expect(await page.evaluate(() => getComputedStyle(document.documentElement).colorScheme)).not.toBe("dark");
  expect(await page.getByAltText("A dot").evaluate((image: HTMLImageElement) => image.naturalWidth)).toBe(9);
  expect(await page.locator("abbr").getAttribute("title")).toContain("fixed role");
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByText("The rows").click()]);
  expect(readFileSync(await file.path(), "utf8")).toBe("x\n1\n2\n");
  expect(await problems()).toEqual([]);
  const made = await site.open("made.html");
  expect(await made.page.locator("main").innerText()).toMatch(/Made 7\s+2\sm/);
});

test("a page takes parameters, and the 404 page finds its files under the base", async () => {
  const { page, problems } = await site.open("ships/crab.html");
  expect(await page.locator("main").innerText()).toContain("It is the crab.");
  expect(await problems()).toEqual([]);
  expect(readFileSync(join(folder, "public/404.html"), "utf8")).toContain('<base href="/lab/">');
});

test("a new study's answer is true when it settles, when it does not, and when every point throws", async () => {
  const { page, problems } = await site.open("experiments/climb.html");
  const answer = () => page.locator("[data-answer]").innerText();
  expect(await answer()).toMatch(/^It settles soonest, in \d\.\d\d\ss/);
  const type = async (label: string, text: string) => {
    const box = page.locator("form", { hasText: label }).last().locator("input:not([type=range])").first();
    await box.fill(text);
    await box.press("Enter");
  };
  await type("Duration", "1");
  await type("Natural frequency", "0.5");
  await expect.poll(answer).toMatch(/^No flight that ran had settled at its time limit of 1\ss/);
  await type("Natural frequency", "9.5");
  await expect.poll(answer).toMatch(/^There is no answer\..*failed.*too fast/);
  expect(await problems()).toEqual([]);
});

test("nothing unpublished goes out, no file is too large for a host, and the build says what it did", () => {
  const files = globSync("**", { cwd: join(folder, "public"), absolute: true });
  const leaks = /UNUSED-DATA|secret[.-](probe|run|solver|overshoot)/;
  expect(files.filter((file) => leaks.test(readFileSync(file, "latin1")))).toEqual([]);
  expect(files.filter((file) => statSync(file).size > 25 * 2 ** 20)).toEqual([]);
  expect(existsSync(join(folder, "public/experiments/yaw-weight.html"))).toBe(false);
  expect(said).toMatch(
    /published:[^]*source: climb\n[^]*source: shown\n[^]*left out:\n {2}drafts: secret\n[^]*saved runs: secret-run/,
  );
});
