import { expect, test } from "vitest";
import { downloaded, settled } from "../../test/support/browser.js";
import { folderWith, shell } from "../../test/support/cli.js";
import { useSite } from "../../test/support/site.js";

const site = useSite();
const textsOf = (svg: string) => [...svg.matchAll(/>([^<]+)<\/text>/g)].map(([, text]) => text);

test("a new question gets a figure, whose link and commands give the same", async () => {
  const { page, problems } = await site.open("experiments/explore.html");
  await page.getByLabel("Yaw weight, count").selectText();
  await page.keyboard.type("3\n");
  await page.getByLabel("Add a setting").focus();
  await page.keyboard.type("Th.CW thruster thrust\n");
  await page.getByLabel("y", { exact: true }).selectOption("gainRight");
  await page.getByText("63 points.", { exact: true }).waitFor();
  await page.locator("[data-figure=explore] [aria-label=dot] circle").nth(4).click({ force: true });
  await page.locator("[data-panel=point] canvas").waitFor();
  await settled(page);
  const figure = await downloaded(page, page.locator("[data-figure=explore]").getByRole("button", { name: "SVG" }));
  expect(textsOf(figure)).toEqual(expect.arrayContaining(["Th.CW thruster thrust (N)", "Yaw weight", "5.5"]));

  const [link, sweep, plot] = await page.locator("[data-panel=take] .wb-command code").allTextContents();
  const digest = (await page.locator("[data-digest]").getAttribute("data-digest"))!.slice(0, 12);
  const other = await site.open(link.slice(link.indexOf("experiments/")));
  expect(await other.page.locator("[data-digest]").textContent()).toContain(digest);
  expect(await other.page.getByLabel("Point", { exact: true }).inputValue()).toBe("5");
  const { stdout } = await shell(folderWith(), `npx() { "$@"; }; ${sweep} >&2 && ${plot} && cat figure.svg`);
  expect(textsOf(stdout).slice(0, -1)).toEqual(textsOf(figure).slice(0, -1));
  for (const svg of [stdout, figure]) expect(textsOf(svg).at(-1)).toContain(digest);
  expect([...(await problems()), ...(await other.problems())]).toEqual([]);
});
