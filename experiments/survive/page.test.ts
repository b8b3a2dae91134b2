import { expect, test } from "vitest";
import { folderWith } from "../../test/support/cli.js";
import { useSite } from "../../test/support/site.js";
import { typeInto } from "../../test/support/typing.js";

const site = useSite();

test("a click replays a failure, a typed weight is flown, and the keys turn the view", async () => {
  const { page, problems } = await site.open("experiments/survive.html?doubles=false&seconds=8");
  await page.locator("[data-answer]", { hasText: "its margin is 1.4861" }).waitFor();
  await page.getByRole("button", { name: "r3 lost", exact: true }).click();
  await page.locator("[data-flight]", { hasText: "With r3 lost, it stayed in place" }).waitFor();
  await typeInto(page.locator('[data-param="yawWeight"] input:not([type=range])'), "12.5");
  await page.locator("[data-flight]", { hasText: "With r3 lost, it fell" }).waitFor();
  await page.getByRole("button", { name: "r2 stuck at its max" }).click();
  await page.locator("[data-flight]", { hasText: "With r2 stuck at its max, it" }).waitFor();
  await page.waitForURL(/stuck.hexarotor=r2/);

  const view = page.locator(".wb-space").first();
  const before = await view.innerHTML();
  await view.press("ArrowLeft");
  expect(await view.innerHTML()).not.toBe(before);
  expect(await problems()).toEqual([]);
});

test("a PX4 script is asked for its mass, refuses a bad one, and then flies under the name that it is saved by", async () => {
  const rotors = [
    [1, 1, 1],
    [-1, -1, 1],
    [1, -1, -1],
    [-1, 1, -1],
  ].flatMap(([x, y, spin], n) =>
    Object.entries({ PX: 0.2 * x, PY: 0.2 * y, KM: 0.05 * spin }).map(
      ([key, value]) => `param set-default CA_ROTOR${n}_${key} ${value}`,
    ),
  );
  const folder = folderWith({ "4999_quad": ["#!/bin/sh", "param set-default CA_ROTOR_COUNT 4", ...rotors].join("\n") });
  const { page, problems } = await site.open("experiments/survive.html?doubles=false&seconds=4");
  await page.locator(".wb-drop input").setInputFiles(`${folder}/4999_quad`);
  await page.locator("[data-answer]", { hasText: "depends on its weight" }).waitFor();
  const mass = page.getByLabel("Mass (kg)");
  await typeInto(mass, "-2");
  await mass.press("Enter");
  await page.getByRole("alert").filter({ hasText: "The body is unchanged" }).waitFor();
  expect(page.url()).not.toMatch(/with-body/);
  await typeInto(mass, "1.2");
  await page.getByRole("button", { name: "Use this body" }).click();
  await page
    .locator("[data-answer]", {
      hasText: /No single failure leaves it any margin.*after none of the 4 single failures/,
    })
    .waitFor();
  await page.locator("[data-flight]", { hasText: "With rotor 0 lost, it fell" }).waitFor();
  await page.locator("[data-body]", { hasText: "The inertia is a guess" }).waitFor();
  const saving = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save it as a file to edit" }).click();
  const name = (await saving).suggestedFilename();
  expect(await page.locator('[data-run="survive_margins"] .wb-command').textContent()).toContain(`vehicle=${name}`);
  expect(await problems()).toEqual([]);
});
