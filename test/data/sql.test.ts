import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { csvText } from "../../src/data/text/cell-text.js";
import { openDuckDb } from "../../src/data/node/sql/duckdb.js";
import { folderWith, wrenchbench } from "../support/cli.js";
import { SQL_VALUES } from "../support/sql-values.js";

test("each kind of value is shown exactly", async () => {
  const engine = await openDuckDb();
  for (const [sql, value] of SQL_VALUES)
    expect((await engine.query(`SELECT ${sql} AS v`)).rows, sql).toEqual([{ v: value }]);
});

test("a long negative integer goes into a CSV as a number, and a formula as text", () => {
  expect(csvText([{ a: "-9007199254740993", b: "-1+A1" }])).toBe(`a,b\n-9007199254740993,"'-1+A1"\n`);
});

test("JSON spells out what it has no number for, and columns keep their order", async () => {
  const { stdout } = await wrenchbench(
    folderWith(),
    "query",
    `SELECT 1/0 AS a, -1/0 AS "2", 0/0 AS "1", NULL AS n`,
    "--format",
    "json",
  );
  expect(stdout).toBe(`[\n{"a":"Infinity","2":"-Infinity","1":"NaN","n":null}\n]\n`);
});

test("a sealed database reaches no file, and cannot be unsealed", async () => {
  const folder = folderWith({ "mine.csv": "a\n1\n" });
  const sealed = async (sql: string) => (await openDuckDb({ sealed: true })).query(sql);
  for (const sql of [
    `COPY (SELECT 2) TO '${folder}/mine.csv'`,
    `COPY (SELECT 2) TO '.tmp/new.csv'`,
    `FROM '${folder}/mine.csv'`,
    `FROM glob('${folder}/*')`,
    `ATTACH '${folder}/new.db'`,
    `EXPORT DATABASE '${folder}/out'`,
    `PRAGMA profiling_output = '${folder}/profile.txt'; PRAGMA enable_profiling; SELECT 1`,
    `CALL enable_profiling(format = 'json', save_location = '${folder}/profile.json'); SELECT 1`,
    `CALL enable_logging(storage = 'file', storage_path = '${folder}/log.csv'); SELECT 1`,
  ])
    await expect(sealed(sql), sql).rejects.toThrow(/configuration|Failed to query/);
  await expect(sealed("SET enable_external_access = true")).rejects.toThrow("locked");
  expect(readdirSync(folder)).toEqual(["mine.csv"]);
  expect(readFileSync(join(folder, "mine.csv"), "utf8")).toBe("a\n1\n");
});

test("a report's checks and tables write no file, while a typed query can", async () => {
  const folder = folderWith({
    "notes.txt": "Mine.",
    "catalog/checks/mine.yaml": `checks: [{ slug: writes, statement: It writes., source: X2, sql: "COPY (SELECT 1) TO 'notes.txt'", expect: { equals: 1 } }]`,
    "catalog/rulings/X1.yaml": `{ title: A, state: open, says: B, tables: [{ name: t, title: T, sql: "COPY (SELECT 1) TO 'notes.txt'" }] }`,
    "catalog/rulings/X2.yaml": "{ title: A, state: open, says: B }",
  });
  for (const id of ["X1", "X2"]) {
    const { stdout, stderr } = await wrenchbench(folder, "report", id);
    expect(stdout + stderr).toContain("cannot read or write files");
  }
  expect(readFileSync(join(folder, "notes.txt"), "utf8")).toBe("Mine.");
  await wrenchbench(folder, "query", "COPY (SELECT 1) TO 'out.csv'");
  expect(existsSync(join(folder, "out.csv"))).toBe(true);
});
