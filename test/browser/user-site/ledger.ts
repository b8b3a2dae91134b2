import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readLedger } from "../../../src/data/node/workspace/ledger-store.js";
import { BIN, start, wrenchbench } from "../../support/cli.js";
import { folder, git, NOTE, RUN, site } from "./workspace.js";

test("the board and the ruling show each result and decision as typed, with its history", async () => {
  for (const path of ["index.html", "experiments/mine.html"]) {
    const { page, problems } = await site.open(path);
    expect(await page.locator('[data-ruling="X2"]').textContent()).toContain("decided: B");
    const entries = page.locator('[data-ruling="X2"] .wb-entry, [data-check="flown"] .wb-entry');
    expect(await entries.locator(".wb-note").allTextContents()).toEqual([NOTE, NOTE, "at first"]);
    expect(await entries.allTextContents()).toEqual(
      [`rests on ${RUN}`, "the code has not changed since", "the code has changed since"].map((text) =>
        expect.stringContaining(text),
      ),
    );
    expect(await problems()).toEqual([]);
  }
});

test("the copied commands, run by a shell, record the note as typed and at the build's revision", async () => {
  const { page } = await site.open("experiments/mine.html", { permissions: ["clipboard-read", "clipboard-write"] });
  const forms = [
    ["Record a result", "partial", "Note"],
    ["Decide it", "A: It is", "Because"],
  ];
  for (const [summary, choice, field] of forms) {
    const form = page.locator("details", { hasText: summary });
    await form.locator("summary").click();
    await form.getByLabel(choice, { exact: true }).check();
    await form.getByLabel(field).fill(NOTE);
    await form.getByRole("button", { name: "Copy" }).click();
    await form.getByRole("button", { name: "Copied" }).waitFor();
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    const script = `npx() { shift; "$NODE" "$BIN" "$@"; }\n${copied}`;
    expect(await start(folder, "sh", ["-c", script], { NODE: process.execPath, BIN }).done).toMatchObject({
      status: 0,
    });
  }
  const { results, decisions } = readLedger(folder, expect.fail);
  expect(results.at(-1)).toMatchObject({
    result: "partial",
    note: NOTE,
    revision: String(git("rev-parse", "--short=12", "HEAD")).trim(),
  });
  expect(decisions.at(-1)).toMatchObject({ option: "A", because: NOTE });
  expect(readdirSync(folder)).not.toContain("made");
});

test("the site carries a saved run, whose name stays text on the query page", async () => {
  const { page, problems } = await site.open("experiments/query.html");
  await page.getByText(RUN, { exact: true }).click();
  await page.getByRole("button", { name: "Query it" }).first().click();
  await expect.poll(() => page.locator(".wb-result").innerText()).toMatch(/longinus\s+allocator/);
  expect(await problems()).toEqual([]);
});

test("a build does not replace a folder that no build made", async () => {
  mkdirSync(join(folder, "precious"));
  writeFileSync(join(folder, "precious/file"), "");
  expect(await wrenchbench(folder, "build", "--out", "precious")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("no build made"),
  });
  expect(readdirSync(join(folder, "precious"))).toEqual(["file"]);
});
