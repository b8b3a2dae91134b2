import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DuckDBInstance } from "@duckdb/node-api";
import { tableFromIPC } from "apache-arrow";
import { expect, test } from "vitest";
import { exportBatches, traceBatches } from "../../src/data/node/runs/export.js";
import { decodeRun, stamper } from "../../src/data/run/run-file.js";
import { rowsOf } from "../../src/data/run/table.js";
import { folderWith } from "../support/cli.js";
import { line, runOf, tracedOf } from "./runs.js";

const NAME = "=1+1'; DROP TABLE part; --";
const run = await runOf({ x: [0.1, 60, -1], gain: 3 }, line, [{ name: NAME, settings: {} }]);
const batches = run.table.batches.map(stamper(run.provenance));

async function ask(sql, path) {
  const connection = await (await DuckDBInstance.create()).connect();
  return (await connection.runAndReadAll(sql, [path])).getRowObjects();
}

test("an Arrow file is the run itself", async () => {
  const path = join(folderWith(), "new/folder/a.ARROW");
  expect(await exportBatches(path, batches, false)).toBe(3);
  expect(decodeRun("", readFileSync(path)).provenance.digest).toBe(run.provenance.digest);
});

test("Parquet has every bit, the nulls and the provenance, and its path stays text", async () => {
  const folder = join(folderWith(), "it's; --");
  const path = join(folder, "a'.parquet");
  await exportBatches(path, batches, false);
  expect(await ask("FROM read_parquet(?)", path)).toEqual(rowsOf(run.table));
  const [{ text }] = await ask(
    "SELECT decode(value) AS text FROM parquet_kv_metadata(?) WHERE key = 'wrenchbench'",
    path,
  );
  expect(JSON.parse(text).sweep.cases[0].name).toBe(NAME);
  expect(readdirSync(folder)).toEqual(["a'.parquet"]);
});

test("CSV has full precision, and no formula", async () => {
  const path = join(folderWith(), "a.csv");
  await exportBatches(path, batches, false);
  expect(readFileSync(path, "utf8").split("\n")).toEqual([
    "case,x,gain,mode,kink,y,late,error",
    `"'${NAME}",0.1,3,slow,99,0.30000000000000004,1,`,
    `"'${NAME}",60,3,slow,99,180,,`,
    `"'${NAME}",-1,3,slow,99,,,x is negative`,
    "",
  ]);
});

test("traces have a row a tick, under their run's row, with the columns of them all", async () => {
  const wider = {
    ...line,
    run: (values, trace) => line.run(values, (row) => trace({ ...row, ...(values.x === 999 && { extra: "a" }) })),
  };
  const path = join(folderWith(), "t.arrow");
  const traced = await tracedOf("a", { x: "-1:999:1001" }, wider);
  expect(await exportBatches(path, await traceBatches(traced, [...Array(1001).keys()]), false)).toBe(11_000);
  const rows = rowsOf(tableFromIPC(readFileSync(path)));
  expect([rows[0], rows.at(-1)]).toEqual([
    { row: 2, time: 0, y: 0, extra: null },
    { row: 1001, time: 1, y: 2, extra: "a" },
  ]);
});

test("traces carry their units and their run's provenance, and are not taken for the run", async () => {
  const traced = await tracedOf("a", { x: 1 });
  const [arrow, parquet] = ["t.arrow", "t.parquet"].map((name) => join(folderWith(), name));
  for (const path of [arrow, parquet]) await exportBatches(path, await traceBatches(traced, [0]), false);
  const { fields, metadata } = tableFromIPC(readFileSync(arrow)).schema;
  expect(fields.find(({ name }) => name === "time").metadata.get("unit")).toBe("s");
  expect(JSON.parse(metadata.get("wrenchbench")).digest).toBe(traced.side.provenance.digest);
  expect(JSON.parse(metadata.get("wrenchbench.traces"))).toMatchObject({ format: 1, columns: { time: { unit: "s" } } });
  const pairs = await ask("SELECT decode(key) AS key, decode(value) AS value FROM parquet_kv_metadata($1)", parquet);
  expect(new Map(pairs.map(({ key, value }) => [key, value]))).toEqual(metadata);
  expect(() => decodeRun("t.arrow", readFileSync(arrow))).toThrow("t.arrow holds a run's traces");
});

test.each(["csv", "arrow", "parquet"])(
  "a .%s is replaced only when asked, and never by half a file",
  async (ending) => {
    const folder = folderWith({ [`a.${ending}`]: "mine" });
    const path = join(folder, `a.${ending}`);
    function* failing() {
      yield batches[0];
      throw new Error("stopped");
    }
    await expect(exportBatches(path, batches, false)).rejects.toThrow("--force");
    await expect(exportBatches(path, failing(), true)).rejects.toThrow("stopped");
    expect([readdirSync(folder), readFileSync(path, "utf8")]).toEqual([[`a.${ending}`], "mine"]);
    await exportBatches(path, batches, true);
    expect(readFileSync(path, "utf8")).not.toBe("mine");
  },
);
