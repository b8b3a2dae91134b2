import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BIN, folderWith, ROOT, rowsFrom, shell, start, wrenchbench } from "../support/cli.js";

test("the manual's commands draw figures and write memos", async () => {
  const folder = folderWith();
  const manual = ["figures", "explore"].map((page) => readFileSync(join(ROOT, `docs/${page}.md`), "utf8")).join("");
  for (const [line] of manual.matchAll(/(?<=^npx )wrenchbench .*/gm)) {
    const { status, stderr } = await shell(folder, line);
    expect(status, stderr).toBe(line.includes("compare") ? 1 : 0);
  }
  const read = (name: string) => readFileSync(join(folder, name), "latin1");
  expect(read("strafes.svg")).toMatch(/>longinus<.*>djinni<.*Run strafes, digest \w{12}/);
  expect(read("traces.png").slice(1, 4)).toBe("PNG");
  expect(read("worst.svg")).toContain("Yaw weight");
  expect(read("Q6.html").length).toBeLessThan(1e6);
  for (const memo of ["Q6.html", "review.html"])
    expect(read(memo)).toMatch(/<svg.*Left at their defaults.*To reproduce it/s);
  expect(await wrenchbench(folder, "plot", "strafes", "--out", "strafes.svg")).toMatchObject({
    status: 2,
    stderr: "error: strafes.svg exists; add --force to replace it\n",
  });
});

test("a cited sweep is reported as it was cited, after its settings have changed", async () => {
  const sweeps = "experiments/air/sweeps.yaml";
  const folder = folderWith({
    [sweeps]: "air: { probe: atmosphere, grid: { altitude: '0,500' } }",
    "catalog/rulings/Q9.yaml":
      "{ title: T, state: open, says: S, options: { A: a }, tables: [{ name: top, title: Top, sql: SELECT max(altitude) AS top FROM air }] }",
  });
  await wrenchbench(folder, "decide", "Q9", "A", "--because", "so", "--by", "a test", "--run", "air");
  writeFileSync(join(folder, sweeps), "air: { probe: atmosphere, grid: { altitude: '0,900' } }");
  expect(await rowsFrom(folder, "report", "Q9")).toEqual([{ top: 500 }]);
});

test("a faulty link writes no study, and a link's query touches no file", async () => {
  const folder = folderWith();
  for (const link of [
    "?probe=hold&set.w=fast",
    "?probe=hold&y=speeed",
    "nothing",
    "?sql=COPY (SELECT 1) TO 'out.csv'",
  ]) {
    const { status, stderr } = await wrenchbench(folder, "new", "mine", "--from", link);
    expect([status, stderr]).toEqual([2, expect.not.stringContaining("    at ")]);
  }
  expect(["experiments", "out.csv"].filter((name) => existsSync(join(folder, name)))).toEqual([]);
});

test.runIf(process.platform === "linux")("at a terminal, a saved sweep is summed up", async () => {
  const line = `"${process.execPath}" "${BIN}" sweep atmosphere altitude=0:11000:100 --save air`;
  const { stdout } = await start(folderWith(), "script", ["-qec", line, "/dev/null"]).done;
  expect(stdout).toMatch(/temperature +K +216\.\d+ to 288\.\d+/);
  expect(stdout).toContain("next: npx wrenchbench plot air");
  expect(stdout.split("\n").length).toBeLessThan(16);
});
