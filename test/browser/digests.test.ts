import { expect, test } from "vitest";
import { localExecutor } from "../../src/data/node/threads/threads.js";
import { makeRun } from "../../src/data/run/run.js";
import { planSweep } from "../../src/data/sweep/plan.js";
import { launchChromium } from "../support/browser.js";
import { expected, serveDigestPage, workspace } from "./digest-page.js";
import { PINNED, pinnedDigest } from "./pinned.js";

test.each([1, 3])("the pinned digests hold in Node with --jobs %i", async (jobs) => {
  const found = [];
  for (const { model, probe, grid } of PINNED) {
    const loaded = await workspace.probe(probe);
    const plan = planSweep(loaded.probe, { grid }, workspace.catalog);
    const executor = await localExecutor(loaded, plan.length, jobs);
    const { table } = await makeRun(plan, workspace.origin(loaded.code), executor).finally(executor.close);
    expect(table.getChild("error")!.nullCount, model).toBe(plan.length);
    found.push(`${model} ${pinnedDigest(probe, table)}`);
  }
  expect(found).toEqual(expected);
});

test("they hold in Chromium", async ({ onTestFinished }) => {
  const [browser, { port, posted }] = await Promise.all([launchChromium(), serveDigestPage()]);
  onTestFinished(() => browser.close());
  await (await browser.newPage()).goto(`http://127.0.0.1:${port}/`);
  expect(await posted).toEqual(expected);
});
