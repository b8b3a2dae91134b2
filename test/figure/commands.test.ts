import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { linkOf } from "../../src/data/explore/link.js";
import { folderWith, ROOT, rowsFrom, wrenchbench } from "../support/cli.js";
import { squareProbe } from "../support/probes.js";

const STUDY = {
  "experiments/squares/square.probe.ts": squareProbe(),
  "experiments/squares/sweeps.yaml": "squares: { probe: square, grid: { x: '1:3:3' } }",
  "catalog/rulings/Q9.yaml": `title: How <large>?
state: open
says: Choose x.
setting: { probe: square, parameter: x }
tables:
  - { name: most, title: The largest, sql: SELECT max(y) AS most FROM squares }`,
};

test("a memo shows the run that was cited, and says so once that is lost", async () => {
  const folder = folderWith(STUDY);
  const because = "<script>alert(1)</script> & so on";
  await wrenchbench(folder, "decide", "Q9", "x=5", "--because", because, "--by", "a test", "--run", "squares x=1:7:7");
  const { status, stdout } = await wrenchbench(folder, "report", "Q9", "--format", "html");
  const { document } = parseHTML(stdout);
  expect(status).toBe(0);
  expect(document.querySelector("h1").textContent).toBe("Q9: How <large>?");
  expect(document.querySelector(".reason").textContent).toBe(because);
  expect(document.querySelector("td").textContent).toBe("49");
  expect(document.querySelectorAll("svg [aria-label=dot] circle")).toHaveLength(7);
  expect(document.querySelector("pre").textContent).toContain("sweep square x=1:7:7 --save");
  expect(document.querySelectorAll("script, link, [src], [href]")).toHaveLength(0);

  rmSync(join(folder, "runs"), { recursive: true });
  const lost = await wrenchbench(folder, "report", "Q9", "--format", "html");
  expect(lost.status).toBe(1);
  expect(lost.stdout).toContain("no run now has that digest");
  expect(lost.stdout).not.toMatch(/<svg|<table/);
});

test("a link becomes a study with the same rows, and a figure", async () => {
  const folder = folderWith();
  const text = readFileSync(join(ROOT, "catalog/ships/longinus.yaml"), "utf8").replace("2500", "3100");
  const name = "../longinus.yaml";
  const link = linkOf({
    probe: "hold",
    grid: { ship: name, moveX: 1, w: "1,3" },
    files: [{ folder: "ships", name, text }],
  });
  expect(await wrenchbench(folder, "new", "heavy", "--from", link)).toMatchObject({ status: 0 });
  expect(readFileSync(join(folder, "catalog/ships/heavy-longinus.yaml"), "utf8")).toBe(text);
  const [own, swept] = await Promise.all([
    rowsFrom(folder, "query", "SELECT gainRight FROM heavy"),
    rowsFrom(folder, "sweep", "hold", "ship.mass=3100", "moveX=1", "w=1,3"),
  ]);
  expect(swept).toMatchObject(own);
  expect((await wrenchbench(folder, "plot", link, "--y", "gainRight")).stdout).toMatch(
    /^<svg.*\(m\/s\).*digest \w{12}/,
  );
});
