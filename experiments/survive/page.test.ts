import { expect, test } from "vitest";
import { folderWith } from "../../test/support/cli.js";
import { useSite } from "../../test/support/site.js";
import { typeInto } from "../../test/support/typing.js";

const site = useSite();

test("a click replays a failure, a typed weight is flown, and the keys turn the view", async () => {
  const { page, problems } = await site.open("experiments/survive.html?doubles=false&seconds=8");
  await page.locator("[data-answer]", { hasText: "its margin is 1.4861" }).waitFor();
  await page.getByRole("button", { name: "r3", exact: true }).click();
  await page.locator("[data-flight]", { hasText: "Without r3, it stayed in place" }).waitFor();
  await typeInto(page.locator('[data-param="yawWeight"] input:not([type=range])'), "12.5");
  await page.locator("[data-flight]", { hasText: "Without r3, it fell" }).waitFor();

  const view = page.locator(".wb-space").first();
  const before = await view.innerHTML();
  await view.press("ArrowLeft");
  expect(await view.innerHTML()).not.toBe(before);
  expect(await problems()).toEqual([]);
});

test("a PX4 script is asked for its mass, and then flies", async () => {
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
  await typeInto(page.locator("[data-body] input").first(), "1.2");
  await page.getByRole("button", { name: "Give it this body" }).click();
  await page
    .locator("[data-answer]", {
      hasText: /No single failure leaves it any margin.*after none of the 4 single failures/,
    })
    .waitFor();
  await page.locator("[data-flight]", { hasText: "Without rotor 0, it fell" }).waitFor();
  expect(await problems()).toEqual([]);
});
