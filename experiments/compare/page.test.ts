import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, wrenchbench } from "../../test/support/cli.js";
import { useSite } from "../../test/support/site.js";

const site = useSite();
const choose = (page, side, name, contents) =>
  page
    .locator(`[data-side=${side}] input[type=file]`)
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });

test("it opens on the mixer against the allocator, and marks where their traces part", async () => {
  const { page, problems } = await site.open("experiments/compare.html?row=4&column=heading");
  await page.getByText(/10 rows matched on .*past tolerance/).waitFor();
  await page.getByText(/Row 4 of compare_mixer: case=turn lost=Th.CW/).waitFor();
  expect(await page.locator("[data-traces] svg").getByText("past tolerance from tick 1").count()).toBe(2);

  await page.locator("[data-side=b] select").selectOption({ label: "compare_mixer" });
  await page.getByText(/10 rows matched on .*all equal/).waitFor();
  await page.getByText("76 ticks matched: all equal").waitFor();
  await page.getByLabel("Tolerance").first().fill("sped=1");
  await page.getByText('did you mean "speed"').waitFor();
  expect(await problems()).toEqual([]);
});

test("a reader's CSV is compared as rows, or as a trace", async () => {
  const { page, problems } = await site.open("experiments/compare.html");
  // The mixer cannot turn clockwise without Th.CW, so its heading stays 0.
  await choose(page, "b", "<b>rows.csv", "case;lost;swept\nturn;th.cw;0\nturn;Th.Nose;90\n");
  await page.getByText("1 row matched on case and lost: all equal; 9 rows only in A; 1 row only in B").waitFor();
  await choose(page, "b", "trace.csv", "time,heading\n0,0\n0.02,0\n0.04,5\n");
  await page.getByText("it is taken as a trace").waitFor();
  await page.getByLabel("Row", { exact: true }).selectOption({ index: 3 });
  await page.getByText("The traces part at tick 2, 0.04 s: heading 0.0 → 5.0").waitFor();

  await expect.poll(() => page.url()).toContain("row=4");
  await page.reload();
  await page.getByText("The traces part at tick 2").waitFor();
  await page.getByText("Using trace.csv").waitFor();
  await page.locator("[data-side=b] select").selectOption({ label: "compare_mixer" });
  await page.getByText("trace.csv is not in use").waitFor();
  expect(await problems()).toEqual([]);
});

test("Reproduce says identical, or which rows differ and what has changed", async () => {
  const folder = folderWith({
    "probes/throttle.probe.ts": `import { defineProbe } from "wrenchbench";
      export default defineProbe({ name: "throttle", doc: "", params: { rt: { type: "number", default: 1, label: "rt" } },
        columns: { speed: { label: "Speed" } }, run: () => ({ speed: -1 }) });`,
  });
  await wrenchbench(folder, "sweep", "throttle", "--save", "other");
  const { page, problems } = await site.open("experiments/compare.html");
  await choose(page, "b", "other.arrow", readFileSync(join(folder, "runs/other.arrow")));
  for (const [run, report] of [
    [
      "other.arrow",
      /different: 1 of 1 row differs, in speed[^]*workspace\/probes\/throttle.probe.ts is no longer used/,
    ],
    ["compare_mixer", /identical: 10 rows[^]*engine: Node .* then, Chrome .* now/],
  ]) {
    const card = page.locator(`[data-run="${run}"]`);
    await card.getByRole("button", { name: "Reproduce" }).click();
    expect(await card.locator(".wb-reproduced").textContent()).toMatch(report);
  }
  expect(await problems()).toEqual([]);
});

test("a link to a file that this browser lacks says so", async () => {
  const { page } = await site.open("experiments/compare.html?b=theirs.csv");
  await page.getByText("Left out of this link: b=theirs.csv").waitFor();
});
