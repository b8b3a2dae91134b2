import { expect, test } from "vitest";
import { QUAD, quadFlight, ulog } from "../../test/autopilots/write-ulog.js";
import { folderWith } from "../../test/support/cli.js";
import { useSite } from "../../test/support/site.js";
import { typeInto } from "../../test/support/typing.js";

const site = useSite();

test("a log is replayed, and an ArduPilot file is asked for its sizes and then flies", async () => {
  const folder = folderWith({ "flight.ulg": ulog(QUAD, quadFlight()), "quad.param": "FRAME_CLASS,1\n" });
  const { page, problems } = await site.open("experiments/px4.html");
  await page.locator("[data-answer]", { hasText: "Hexarotor" }).waitFor();
  await page.locator('.wb-drop input[accept=".ulg"]').setInputFiles(`${folder}/flight.ulg`);
  await page.locator("[data-saturation]", { hasText: "at 4.0 to 5.0 s" }).waitFor();

  await page.locator(".wb-drop input").first().setInputFiles(`${folder}/quad.param`);
  await page.locator("[data-body]", { hasText: "rotor positions, greatest thrust" }).waitFor();
  await typeInto(page.getByLabel("Arm (m)"), "0.25");
  await typeInto(page.getByLabel("Greatest thrust of a rotor"), "8");
  await page.getByRole("button", { name: "Use these figures" }).click();
  await page.locator("[data-survival]", { hasText: "mode 1 it survives none of the 4 single failures" }).waitFor();
  await page.locator("[data-body]", { hasText: "not measurements: torque ratio." }).waitFor();
  expect(await problems()).toEqual([]);
});
