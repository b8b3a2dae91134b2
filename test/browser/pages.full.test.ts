import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { globSync } from "tinyglobby";
import { expect, inject, test } from "vitest";
import { settled } from "../support/browser.js";
import { ROOT } from "../support/cli.js";
import { useSite } from "../support/site.js";

const site = useSite();
const pages = globSync("**/*.html", { cwd: inject("site") }).sort();

/** `link` is a path from the top of the site, perhaps with a query and an anchor. */
function isDead(link: string) {
  const { pathname, hash } = new URL(link, "http://site/");
  const file = join(inject("site"), decodeURI(pathname).replace(/\/$/, "/index.html"));
  return (
    !existsSync(file) ||
    // Explore and Design keep their state there, as keys and values.
    (hash !== "" &&
      !hash.includes("=") &&
      !readFileSync(file, "utf8").includes(`id="${decodeURIComponent(hash.slice(1))}"`))
  );
}

test.each(pages)("%s loads under a sub-path with no error, dead link or other host, and fits a phone", async (path) => {
  const { page, problems } = await site.open(path, { reducedMotion: "reduce", viewport: { width: 390, height: 800 } });
  if (path.startsWith("experiments/") && (await page.locator("#the-data").count()) > 0)
    await page.locator(".wb-sql").first().waitFor();
  for (const box of await page.locator(".wb-sql:visible").all()) {
    // Every query that the page offers must run.
    await box.scrollIntoViewIfNeeded();
    const picker = box.getByLabel("Query", { exact: true });
    for (let index = 0; index < Math.max(1, await picker.locator("option").count()); index++) {
      if (index > 0) await picker.selectOption({ index });
      await box.locator('.wb-result[aria-busy="false"]').waitFor();
      expect(await box.locator(".wb-error").allTextContents()).toEqual([]);
    }
  }
  await settled(page);
  // Cells make links of their own, which the built HTML does not hold.
  const links = await page.locator("a[href]").evaluateAll((all) => all.map((a) => a.getAttribute("href")!));
  const root = page.url().slice(0, -path.length);
  const inSite = links
    .map((href) => new URL(href, page.url()).href)
    .filter((url) => url.startsWith(new URL(root).origin));
  expect(inSite.filter((url) => !url.startsWith(root) || isDead(url.slice(root.length)))).toEqual([]);
  expect(
    await page
      .locator("img")
      .evaluateAll((all) => all.filter((img: HTMLImageElement) => img.complete && !img.naturalWidth).length),
  ).toBe(0);
  expect(await problems()).toEqual([]);
  // The Q6 page asks for momentum on every ship, and its run card rightly counts the one that is refused it.
  const errors = await page.locator(".wb-error").allTextContents();
  expect(errors.filter((text) => !text.includes("Longinus X: the aether drive has no moment arm"))).toEqual([]);
  if (!path.startsWith("docs/"))
    expect(await page.locator("main").innerText()).not.toMatch(/\bNaN\b|\bundefined\b|\[object /);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
});

test("no file is larger than Cloudflare Pages takes", () => {
  const files = globSync("**", { cwd: inject("site"), absolute: true });
  expect(files.filter((file) => statSync(file).size > 25 * 2 ** 20)).toEqual([]);
});

// The build would show such a link as plain text.
test("no page links to a source file that does not exist", () => {
  const broken = globSync("{docs,experiments}/**/*.md", { cwd: ROOT }).flatMap((path) =>
    [
      ...readFileSync(join(ROOT, path), "utf8")
        .replace(/^(`{3,})[^]*?^\1|`[^`\n]*`/gm, "")
        .matchAll(/(?:\w\]\(|href=")([\w./-]+)[#?)"]/g),
    ]
      .filter(([, target]) => !existsSync(join(ROOT, dirname(path), target)))
      .map(([, target]) => `${path} → ${target}`),
  );
  expect(broken).toEqual([]);
});
