/** A copy of Wrenchbench from which every study but one has been deleted. The rulings and the manual still name them. */
import { cpSync, symlinkSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { expect, test } from "vitest";
import { folderWith, ROOT, start } from "../support/cli.js";
import { useSite } from "../support/site.js";

const KEPT =
  /^($|(bin|src|templates|catalog|docs|examples|experiments\/query)(\/|$)|experiments(\/[^/]+\.\w+)?$|package\.json$|observablehq\.)/;

const copy = folderWith();
const run = (...args: string[]) => start(copy, process.execPath, ["bin/wrenchbench.js", ...args]).done;

const site = useSite(async () => {
  cpSync(ROOT, copy, { recursive: true, filter: (path) => KEPT.test(relative(ROOT, path).replaceAll(sep, "/")) });
  symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"), "junction");
  const { status, stderr } = await run("build");
  expect(status, stderr).toBe(0);
  expect(stderr).not.toContain("broken link");
  return join(copy, "dist");
});

test("the site builds, and its home page has no link to a deleted study", async () => {
  const { page, problems } = await site.open("index.html");
  const links = await page
    .locator('a[href*="experiments/"]')
    .evaluateAll((all: HTMLAnchorElement[]) => all.map((a) => a.href));
  expect(new Set(links.map((href) => href.split("/").at(-1)))).toEqual(new Set(["query.html"]));
  expect(await page.locator('[data-ruling="Q6"]').innerText()).toContain("The yaw weight");
  expect(await problems()).toEqual([]);
});

test("report and checks still work", async () => {
  expect(await run("report", "Q6")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("The yaw weight"),
    stderr: expect.stringContaining('the study "yaw-weight" is not in this workspace'),
  });
  expect(await run("checks", "--run", "--no-record")).toMatchObject({ status: 0 });
});
