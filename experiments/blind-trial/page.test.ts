import { split } from "shlex";
import { expect, test } from "vitest";
import { folderWith, rowsFrom, wrenchbench } from "../../test/support/cli.js";
import { useSite } from "../../test/support/site.js";
import { eventually, press, saveFrom } from "../../test/browser/fly-support.js";

const site = useSite();

test("a trial hides its weights, tallies the picks, and downloads as a run that verifies and can be cited", async () => {
  const { page, problems } = await site.open("experiments/blind-trial.html?one=4.7&other=1.3&rounds=3");
  await press(page, "Start the trial");
  for (const [round, answer] of ["The first", "The second", "Can't tell"].entries()) {
    for (const which of ["first", "second"]) {
      await page
        .locator(".wb-prompt")
        .getByText(`Round ${round + 1} of 3: the ${which} flight`)
        .waitFor();
      await page.keyboard.down("d");
      await eventually(page, "Speed").toBeGreaterThan(15);
      await page.keyboard.up("d");
      expect(await page.locator(".wb-trial").innerHTML()).not.toMatch(/(4\.7|1\.3)(?! s)/);
      await press(page, "End this flight");
    }
    await press(page, answer);
  }
  const tally = await page.locator("[data-tally]").textContent();
  const folder = folderWith();
  const file = await saveFrom(page, /^Download/, folder);
  await page.locator(".wb-results").getByLabel("C: w = 5").check();
  const [verify, decide] = (await page.locator(".wb-results .wb-command code").allTextContents()).map(split);
  expect(decide.slice(2)).toEqual(["decide", "Q6", "C", "--because", expect.stringContaining(tally!), "--run", file]);
  for (const command of [verify, decide]) {
    expect(await wrenchbench(folder, ...command.slice(2))).toMatchObject({ status: 0 });
  }

  const rows = await rowsFrom(folder, "query", `SELECT * FROM ${file.replace(".arrow", "")} ORDER BY "case"`);
  expect(rows.map(({ pickedW }) => pickedW)).toEqual([rows[0].firstW, rows[1].secondW, null]);
  for (const { firstW, secondW, exact } of rows) expect([[firstW, secondW].sort(), exact]).toEqual([[1.3, 4.7], true]);
  expect(tally).toContain(`${rows[0].pickedW === rows[1].pickedW ? "2 to 0" : "1 to 1"}, with 1 not told apart`);
  expect(await problems()).toEqual([]);
});
