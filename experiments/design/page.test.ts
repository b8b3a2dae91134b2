import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { downloaded, dropFiles, settled } from "../../test/support/browser.js";
import { useSite } from "../../test/support/site.js";

const site = useSite();
const PAGE = "experiments/design.html";

const textOf = (page: Page) => page.getByLabel("The file's text").inputValue();
const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const thruster = (page: Page, name: string) => page.getByRole("button", { name: new RegExp(`^${name},`) });

const TUG = `# Mine.
Name: Tug <i>1</i>
Mass: 1800 # kg
Shape: ["####", "####", "####"]
Mounts:
  - { name: Main, at: [1, 0], size: [1, 1], pushes: forward, thruster: Small Drive } # the only one
`;

test("a reader's ship is edited by pointer, keyboard, form and text, with undo, and keeps its comments", async () => {
  const { page, problems } = await site.open(PAGE);
  await dropFiles(page.locator(".wb-drop"), { "tug.yaml": TUG });
  const box = (await thruster(page, "Main").locator("rect").boundingBox())!;
  const cell = box.width / 0.94;
  await thruster(page, "Main").locator("rect").hover();
  await page.mouse.down();
  const from = (await thruster(page, "Main").locator("rect").boundingBox())!;
  await page.mouse.move(from.x + cell / 2 + 2 * cell, from.y + cell / 2 - cell, { steps: 6 });
  await page.mouse.up();
  expect(await textOf(page)).toBe(TUG.replace("[1, 0]", "[3, 1]"));

  await page.keyboard.press("ArrowRight");
  expect(await page.locator(".wb-refusal").innerText()).toContain("off the hull");
  for (const key of ["a", ...Array(12).fill("]")]) await page.keyboard.press(key);
  expect(await textOf(page)).toMatch(/# the only one\n.*name: T1.*pushes: aft/);
  await page.locator("[data-answer]", { hasText: /cannot push/ }).waitFor();
  await page.getByLabel(/^Gimbal/).selectOption("(a new gimbal)");
  await page.getByLabel("Name", { exact: true }).fill("Brake");
  await page.keyboard.press("Tab");
  expect(await textOf(page)).toContain("gimbals:\n  - { name: gimbal1, members: [Brake], range: 15 }");
  await thruster(page, "Brake").press("Delete");
  expect(await textOf(page)).toBe(TUG.replace("[1, 0]", "[3, 1]"));

  // Painting to port of the hull moves every mount one cell along.
  await page.getByRole("checkbox", { name: /^Hull cell/ }).press("ArrowLeft");
  await page.keyboard.press("Space");
  expect(await textOf(page)).toMatch(/\[".####", ".####", "#####"\][^]*at: \[4, 1\]/);
  await page.keyboard.press("Control+z");
  await page.getByLabel("The file's text").press("Control+End");
  await page.keyboard.type("drag: x");
  await page.locator(".wb-text .wb-error", { hasText: "tug.yaml:7: drag" }).waitFor();
  await page.reload();
  await page.getByLabel("The file's text").press("Control+End");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("1");
  const saved = await downloaded(page, page.getByRole("button", { name: "Save the file" }));
  expect(saved).toBe(`${TUG.replace("[1, 0]", "[3, 1]")}drag: 1`);

  await page.getByRole("link", { name: "Damage it" }).click();
  await page.locator("[data-answer]", { hasText: "Tug <i>1</i>" }).waitFor();
  expect(await problems()).toEqual([]);
});

test("the search improves what is unlocked, a link carries the result, and earlier work stays on offer", async () => {
  const { page, problems } = await site.open(`${PAGE}?budget=100000`);
  const before = await textOf(page);
  await thruster(page, "Th.L").press("l");
  await press(page, "Improve it");
  await expect.poll(() => textOf(page), { timeout: 60_000 }).not.toBe(before);
  await press(page, "Stop");
  await page.locator("[data-search]", { hasText: "Stopped." }).waitFor();
  await settled(page);
  const [after, lineOf] = [await textOf(page), (text: string) => /.*Th\.L.*/.exec(text)![0]];
  expect(lineOf(after)).toBe(lineOf(before));
  const pushes = await page.locator("tr", { hasText: "Weakest direction, intact" }).locator("td").allInnerTexts();
  expect(parseFloat(pushes[2])).toBeGreaterThan(parseFloat(pushes[1]));

  await expect.poll(() => page.url()).toContain("text=");
  const other = await site.open(PAGE + new URL(page.url()).hash);
  expect(await textOf(other.page)).toBe(after);
  await page.goto(page.url().replace(/\?.*/, "?from=crab"));
  await press(page, "longinus.yaml");
  expect(await textOf(page)).toBe(after);
  expect([...(await problems()), ...(await other.problems())]).toEqual([]);
});

test.each([
  ["crab", "Port", "Fly it"],
  ["crab", "Port", "Try it in the Q6 fleet"],
  ["crab", "Port", "Explore it"],
  ["hexarotor", "r1", "Does it survive a failure?"],
  ["hexarotor", "r1", "Allocate its thrust"],
  ["hexarotor", "r1", "Explore it"],
])("a %s whose %s is renamed arrives changed by “%s”, and Back finds it again", async (from, name, link) => {
  const { page, problems } = await site.open(`${PAGE}?from=${from}`);
  await thruster(page, name).press("Enter");
  await page.getByLabel("Name", { exact: true }).fill("Okapi");
  await page.keyboard.press("Tab");
  const text = await textOf(page);
  await page.getByRole("link", { name: link }).click();
  await page.waitForURL((url) => !url.pathname.endsWith(PAGE));
  await settled(page);
  await expect.poll(() => page.locator("main").innerText()).toContain("Okapi");
  expect(await problems()).toEqual([]);
  await page.goBack();
  await expect.poll(() => textOf(page)).toBe(text);
});
