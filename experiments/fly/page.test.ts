import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { folderWith, rowsFrom } from "../../test/support/cli.js";
import { useSite } from "../../test/support/site.js";
import { typeInto } from "../../test/support/typing.js";
import { eventually, flyFor, hurry, press, readout, saveFrom } from "../../test/browser/fly-support.js";

const site = useSite();

async function open(query = "", options = {}) {
  const opened = await site.open(`experiments/fly.html${query}`, options);
  await hurry(opened.page);
  await eventually(opened.page, "Time").toBe(0);
  return opened;
}

const drop = (page: Page, name: string, text: string) =>
  page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

test("keys and the mouse fly the ship, don't scroll the page, and are named as on the keyboard", async () => {
  // This one flies at the true speed and frame rate.
  const { page, problems } = await site.open("experiments/fly.html");
  await eventually(page, "Time").toBe(0);
  await page.keyboard.down("ArrowUp");
  await eventually(page, "Speed").toBe(100);
  await page.keyboard.up("ArrowUp");
  await page.keyboard.down("ArrowRight");
  await eventually(page, "Turned").toBeGreaterThan(20);
  await page.keyboard.up("ArrowRight");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Space");
  await page.getByText("Paused").waitFor();
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await page.keyboard.press("r");
  await eventually(page, "Speed").toBe(0);
  const canvas = page.locator(".wb-arena canvas");
  const { x, y, width, height } = (await canvas.boundingBox())!;
  await canvas.click();
  await page.mouse.move(x + width / 2 - 150, y + height / 2 - 150);
  await eventually(page, "Turned").toBe(-45);

  const browser = await page.context().newCDPSession(page);
  for (const type of ["keyDown", "keyUp"])
    await browser.send("Input.dispatchKeyEvent", { type, code: "KeyW", key: "z" });
  expect(await page.locator(".wb-keys > span").first().innerText()).toMatch(/^ZS forward/);
  expect(await problems()).toEqual([]);
});

test("with Th.CCW shot out it turns the long way to port, once repaired the short way, and out of sight it pauses", async () => {
  const { page } = await open();
  await press(page, "Shoot out Th.CCW");
  await page.keyboard.press("q");
  await eventually(page, "Turned").toBe(270);
  await press(page, "Repair Th.CCW");
  await page.keyboard.press("q");
  await eventually(page, "Turned").toBe(180);
  await page.locator(".wb-arena canvas").hover();
  await page.mouse.wheel(0, 2000);
  await page.locator('.wb-arena[data-state="paused"]').waitFor();
});

test("a scenario with three faults lists all three, and the flight goes on", async () => {
  const { page } = await open("?scenario=starved-reactor");
  await page.keyboard.press("w");
  await flyFor(page, 0.5);
  await drop(page, "broken.yaml", "name: <b>B</b>\nseed: x\nplayer: { preset: longinus, damage: [Nose], cargo: -1 }");
  const faults = (await page.getByRole("alert").textContent())!.split("\n");
  expect(faults.map((fault) => fault.split(": ")[1]).sort()).toEqual(["player.cargo", "player.damage[0]", "seed"]);
  await flyFor(page, 0.5);
  expect(await page.getByLabel("Scenario", { exact: true }).inputValue()).toBe("starved-reactor");
  expect(await page.getByLabel("Stored energy").isVisible()).toBe(true);
});

test("a flight in one's own ship and scenario downloads, and replays exactly in a fresh page and in Node", async () => {
  const { page } = await open();
  const tug = `{name: Tug, mass: 1800, shape: ["##", "##", "##"], mounts: [
    {name: Main, at: [0, 0], size: [2, 1], pushes: forward, thruster: Medium Drive},
    {name: Nose, at: [0, 2], size: [1, 1], pushes: starboard, thruster: Small Drive}]}`;
  await drop(page, "tug.yaml", tug);
  await page.getByRole("button", { name: "Shoot out Main" }).waitFor();
  const enemy = "{preset: djinni-gunship, position: [0, 2000], stance: hostile, piloted: true}";
  await drop(page, "mine.yaml", `{name: Mine <i>, ambient: true, player: {ship: tug}, entities: [${enemy}]}`);
  await page.locator(".wb-prompt").getByText("Mine <i>").waitFor();
  await page.keyboard.down("w");
  for (const key of ["e", "]", "2", "m"]) {
    await flyFor(page, 0.3);
    await page.keyboard.press(key);
  }
  await page.keyboard.up("w");
  await press(page, "Pause");
  const folder = folderWith();
  const file = await saveFrom(page, "Download flight", folder);
  const text = readFileSync(`${folder}/${file}`, "utf8");
  expect(JSON.parse(text).changes).toMatchObject([{ w: 3.5 }, { lose: "Nose" }, { controller: "mixer" }]);

  const fresh = await open();
  await drop(fresh.page, file, text);
  await fresh.page.getByText("Replayed exactly").waitFor();
  for (const name of ["Time", "Speed", "Turned"]) await eventually(fresh.page, name).toBe(await readout(page, name));
  expect(await rowsFrom(folder, "sweep", "replay", `recording=${file}`)).toMatchObject([{ exact: true }]);
  await drop(fresh.page, file, text.replace(/"inputs": "/, "$&1 0 1 - -;"));
  await fresh.page.getByText("The replay ended somewhere else").waitFor();
  expect(await fresh.problems()).toEqual([]);
});

test("a note is typed, not flown; a gamepad flies, and a device with another layout is left alone", async () => {
  const { page } = await open("", { viewport: { width: 1366, height: 1400 } });
  const check = page.locator("[data-check=q6-feels-right]");
  await check.getByText("Record a result").click();
  await check.getByLabel("pass").check();
  await check.getByLabel("Note").pressSequentially("was rad 1");
  expect(await check.locator(".wb-command code").textContent()).toMatch(
    /record q6-feels-right pass --revision \S+ --note 'was rad 1'$/,
  );
  expect(await readout(page, "Time")).toBe(0);

  await page.locator(".wb-arena canvas").scrollIntoViewIfNeeded();
  await page.evaluate(() => {
    const wheel = { mapping: "", axes: [1, 1, -1, -1], buttons: [] };
    const pad = { mapping: "standard", axes: [0, -1, 1, 0], buttons: [{ pressed: true, value: 1 }] };
    navigator.getGamepads = () => [null, wheel, pad] as Gamepad[];
  });
  await eventually(page, "Turned").toBe(90);
  await eventually(page, "Speed").toBe(100);
});

test("a typed weight is flown as typed, and the flight and a dropped ship survive a reload", async () => {
  const { page, problems } = await open();
  await drop(page, "duel.yaml", "{name: Sled, actuators: [{name: Push, forward: 20}, {name: Twist, yaw: 90}]}");
  await typeInto(page.getByLabel("Yaw weight", { exact: true }), "12.75");
  await page.locator(".wb-arena canvas").click();
  await page.keyboard.down("w");
  await flyFor(page, 0.5);
  await page.keyboard.up("w");
  await press(page, "Pause");
  await page.getByRole("button", { name: "Resume" }).waitFor();
  const flown = await readout(page, "Time");
  await expect.poll(() => page.url()).toContain("w=12.75");
  await page.reload();
  await page.getByText("Your last flight, where you left it").waitFor();
  await eventually(page, "Time").toBe(flown);
  await page.getByText("Using duel.yaml").waitFor();
  const folder = folderWith();
  const file = await saveFrom(page, "Download flight", folder);
  expect(JSON.parse(readFileSync(`${folder}/${file}`, "utf8")).changes.at(-1)).toMatchObject({ w: 12.75 });
  expect(await problems()).toEqual([]);
});

test("changes made while paused survive a reload, and a link wins over the kept flight, which is offered", async () => {
  const { page, problems } = await open();
  const [home, weight] = [page.url(), page.getByLabel("Yaw weight", { exact: true })];
  await page.keyboard.press("w");
  await flyFor(page, 0.2);
  await press(page, "Pause");
  await press(page, "Shoot out Th.CCW");
  await page.getByLabel("Show a ghost").click();
  const hasGhost = await page.getByLabel("Show a ghost").isChecked();
  await typeInto(weight, "1.25");
  const flown = await readout(page, "Time");
  await expect.poll(() => page.url()).toContain("w=1.25");
  await page.reload();
  await page.getByRole("button", { name: "Repair Th.CCW" }).waitFor();
  expect([await weight.inputValue(), await page.getByLabel("Show a ghost").isChecked()]).toEqual(["1.25", hasGhost]);

  await page.goto(`${home}?w=12`);
  await page.locator("[data-kept]").getByText("w = 1.25").waitFor();
  await expect.poll(() => weight.inputValue()).toBe("12");
  await page.locator(".wb-arena canvas").click();
  await flyFor(page, 0.1);
  await press(page, "Pause");
  await page.getByRole("button", { name: "Resume" }).waitFor();
  await page.reload();
  await press(page, "Take it up");
  await eventually(page, "Time").toBe(flown);
  await page.locator("[data-kept]").getByText("w = 12,").waitFor();

  const folder = folderWith();
  const file = await saveFrom(page, "Download flight", folder);
  await drop(page, file, readFileSync(`${folder}/${file}`, "utf8"));
  await page.getByText("Replayed exactly").waitFor();
  await expect.poll(() => page.url()).toContain("flight=recorded");
  await page.reload();
  await page.getByText("Your last flight, where you left it").waitFor();
  await page.goto(`${home}?scenario=duel`);
  await eventually(page, "Time").toBe(0);
  expect(await page.getByLabel("Scenario", { exact: true }).inputValue()).toBe("duel");
  expect(await problems()).toEqual([]);
});

test("with direct steering the ship turns only while asked, under any controller", async () => {
  const { page, problems } = await open("?controller=turn-first");
  await page.getByLabel("Turn directly").check();
  await page.keyboard.down("e");
  await eventually(page, "Turned").toBeGreaterThan(400);
  await page.keyboard.up("e");
  await flyFor(page, 0.2);
  const turned = await readout(page, "Turned");
  await flyFor(page, 0.5);
  expect(await readout(page, "Turned")).toBe(turned);
  await press(page, "Pause");
  const folder = folderWith();
  const file = await saveFrom(page, "Download flight", folder);
  expect(await rowsFrom(folder, "sweep", "replay", `recording=${file}`)).toMatchObject([{ exact: true }]);
  expect(await problems()).toEqual([]);
});

test("two thumbs fly it on a phone", async () => {
  const { page } = await open("", { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true });
  const canvas = page.locator(".wb-arena canvas");
  await canvas.tap();
  const { x, y } = (await canvas.boundingBox())!;
  const browser = await page.context().newCDPSession(page);
  const thumbs = (drag: number) => [
    { id: 1, x: x + 70, y: y + 200 - drag },
    { id: 2, x: x + 260 + drag, y: y + 200 },
  ];
  await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: thumbs(0) });
  await browser.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: thumbs(60) });
  await eventually(page, "Turned").toBe(90);
  await eventually(page, "Speed").toBe(100);
});
