import { readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { RunStore } from "../../src/data/node/runs/run-store.js";
import { STOCK } from "../../src/data/catalog/stock-ships.js";
import { rowsOf } from "../../src/data/run/table.js";
import { folderWith, rowsFrom, wrenchbench } from "../support/cli.js";
import { squareProbe, squares } from "../support/probes.js";

const PROBE = { "probes/square.probe.ts": squareProbe() };
const stored = (folder: string, name: string) =>
  rowsOf(new RunStore(folder).open(name).table).map(({ x, y }) => [x, y]);
const snapshot = (folder: string) =>
  readdirSync(join(folder, "runs")).map((file) => [file, readFileSync(join(folder, "runs", file), "hex")]);

test("the published strafe gains come out, and nothing is written", async () => {
  const folder = folderWith();
  const { stdout, status } = await wrenchbench(
    folder,
    "sweep",
    "hold",
    "ship=longinus",
    "physics=ideal",
    "moveX=1",
    "w=1,2,3,5",
  );
  const [head, , , ...lines] = stdout
    .trim()
    .split("\n")
    .map((line) => line.trim().split(/ +/));
  expect([status, ...lines.map((cells) => cells[head.indexOf("gainRight")])]).toEqual([
    0,
    "46.4",
    "13.7",
    "10.7",
    "9.9",
  ]);
  expect(readdirSync(folder)).toEqual([]);
});

test("bad input gets one line and leaves the store as it was, and --save replaces only when told to", async () => {
  const folder = folderWith(PROBE);
  await wrenchbench(folder, "sweep", "square", "x=1,2", "--save", "kept");
  const before = snapshot(folder);
  const refusals = [
    ["hodl", 'unknown probe "hodl"; did you mean "hold"?'],
    ["hold ww=1", 'unknown hold parameter "ww"'],
    ["hold ship=enterprise", 'unknown ship "enterprise"'],
    ["hold ship=gone.yaml", "gone.yaml: no such file or directory"],
    ["hold lost=Th.X", 'unknown thruster "Th.X"'],
    ["hold w=-1", "w: expected a number from 0"],
    ["hold w=NaN", "w: expected a number"],
    ["hold w=0:9:5000 look=0:90:5000", "the limit is 10,000,000"],
    ["hold w=0:9:3000 look=0:90:3000 --jobs 1", "the limit is 2 GB"],
    ["hold --jobs 0", "whole number from 1"],
    ["hold --save kept", 'a run named "kept" exists'],
    ["hold --save KEPT --force", 'a run named "kept" exists'],
  ];
  for (const [words, message] of refusals) {
    const { status, stdout, stderr } = await wrenchbench(folder, "sweep", "--save", "new", ...words.split(" "));
    expect({
      status,
      stdout,
      lines: stderr
        .trim()
        .split("\n")
        .filter((line) => !line.endsWith(" left")),
    }).toEqual({
      status: 2,
      stdout: "",
      lines: [expect.stringContaining(message)],
    });
  }
  expect(snapshot(folder)).toEqual(before);
  await wrenchbench(folder, "sweep", "square", "x=1:3:3", "--save", "kept", "--force");
  expect(stored(folder, "kept")).toEqual(squares(3));
});

test("a point that throws is reported, and the rest are printed and saved", async () => {
  const folder = folderWith(PROBE);
  const { status, stdout, stderr } = await wrenchbench(
    folder,
    "sweep",
    "square",
    "x=1,2,3",
    "trap=2",
    "--save",
    "r",
    "--format",
    "json",
  );
  expect([status, JSON.parse(stdout).map(({ y }: { y: number }) => y)]).toEqual([1, [1, null, 9]]);
  expect(stderr).toMatch(/1 of 3 points failed:\n {2}x=2 trap=2: fell into the trap/);
  expect(await rowsFrom(folder, "runs")).toMatchObject([{ name: "r", rows: 3, failed: 1, state: "fresh" }]);
});

test("a damaged run is named, the others still open, and a run goes stale only with its own probe", async () => {
  const folder = folderWith(PROBE);
  await Promise.all(
    [
      ["square", "a"],
      ["square", "b"],
      ["response", "c"],
    ].map(([probe, name]) => wrenchbench(folder, "sweep", probe, "--save", name)),
  );
  truncateSync(join(folder, "runs/a.arrow"), 2000);
  writeFileSync(join(folder, "probes/square.probe.ts"), squareProbe(" + 1"));
  expect((await rowsFrom(folder, "runs")).map(({ state }) => state)).toEqual(["damaged", "code changed", "fresh"]);
  expect(await rowsFrom(folder, "query", "SELECT count(*) AS n, sum(y) + 0.5 AS s FROM b")).toEqual([{ n: 1, s: 1.5 }]);
  expect(await rowsFrom(folder, "query", "SHOW TABLES")).toEqual([{ name: "b" }, { name: "c" }]);
  expect(await wrenchbench(folder, "query", "FROM a")).toMatchObject({
    status: 2,
    stderr: "error: runs/a.arrow is damaged: it is cut short\n",
  });
});

test("a run's and a ship's name stay text in paths, in SQL and in CSV", async () => {
  const [run, ship] = ['../x"; DROP TABLE y; --', "=cmd|' A',1.json"];
  const folder = folderWith({ [`in/${ship}`]: JSON.stringify(STOCK.ships.longinus) });
  const cwd = join(folder, "in");
  const { stdout } = await wrenchbench(
    cwd,
    "sweep",
    "response",
    `ship=${ship}`,
    "moveX=-1",
    "--save",
    run,
    "--format",
    "csv",
  );
  expect(Papa.parse(stdout.trim(), { header: true }).data).toMatchObject([{ ship: `'${ship}`, moveX: "-1" }]);
  expect([readdirSync(folder), readdirSync(join(cwd, "runs")).length]).toEqual([["in"], 1]);
  expect(await rowsFrom(cwd, "query", `SELECT ship FROM "${run.replaceAll('"', '""')}"`)).toEqual([{ ship }]);
});
