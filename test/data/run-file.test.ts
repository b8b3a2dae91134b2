import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Table, tableFromIPC, tableToIPC } from "apache-arrow";
import fc from "fast-check";
import { expect, test } from "vitest";
import { digestOf } from "../../src/data/run/digest.js";
import { decodeRun, encodeRun } from "../../src/data/run/run-file.js";
import { runFileName, runNameOf } from "../../src/data/run/run-name.js";
import { rowsOf, tableOfRows } from "../../src/data/run/table.js";
import { ROOT } from "../support/cli.js";

const fixture = readFileSync(join(ROOT, "test/fixtures/formats/run-1.arrow"));
const columns = { a: { label: "" }, b: { label: "", type: "text" }, c: { label: "", type: "flag" } } as const;
const anyRows = fc.array(
  fc.record(
    {
      a: fc.option(fc.double({ noNaN: true, noDefaultInfinity: true }).map((x) => x + 0)),
      b: fc.option(fc.string({ unit: "grapheme" })),
      c: fc.option(fc.boolean()),
    },
    { noNullPrototype: true },
  ),
  { minLength: 2, maxLength: 40 },
);

test("a run of format 1 opens whole", () => {
  const { provenance, table } = decodeRun("run-1", fixture);
  expect(rowsOf(table).map(({ gainRight }) => Number(gainRight).toFixed(1))).toEqual(["46.4", "13.7", "10.7", "9.9"]);
  expect(provenance).toMatchObject({ format: 1, rows: 4, probe: { name: "hold" }, sweep: { grid: { w: "1,2,3,5" } } });
  expect(provenance.files.map(({ name }) => name).sort()).toEqual(["large-drive", "longinus", "medium-drive"]);
});

test("the digest is the one that the manual describes", () => {
  const sha = (data: string | NodeJS.ArrayBufferView) => createHash("sha256").update(data).digest("hex");
  const parts = [
    ["a", "number", sha(new Float64Array([1.5, Infinity])), sha("")],
    ["b", "text", sha(new Int32Array([-1, 2])), sha("é")],
    ["c", "flag", sha(new Int32Array([1, -1])), sha("")],
  ];
  const rows = [
    { a: 1.5, b: null, c: true },
    { a: null, b: "é", c: null },
  ];
  expect(digestOf(tableOfRows(rows, columns))).toBe(sha(JSON.stringify(parts)));
});

test("rows survive Arrow, and their digest does not depend on the chunks", () => {
  fc.assert(
    fc.property(anyRows, fc.nat(), (rows, at) => {
      const cut = 1 + (at % (rows.length - 1));
      const whole = tableOfRows(rows, columns);
      const parts = [rows.slice(0, cut), rows.slice(cut)].flatMap((part) => tableOfRows(part, columns).batches);
      expect(rowsOf(whole)).toEqual(rows);
      expect(rowsOf(new Table(parts).slice(1))).toEqual(rows.slice(1));
      expect(digestOf(new Table(parts))).toBe(digestOf(whole));
      expect(digestOf(whole.slice(cut))).toBe(digestOf(new Table(parts[1])));
    }),
  );
});

test("text that repeats, or nearly does, comes back as it went in", () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom("", "a", "b", "ab", "aa", "é"), { minLength: 2 }), (texts) => {
      const rows = texts.map((b) => ({ b }));
      expect(rowsOf(tableOfRows(rows).slice(1))).toEqual(rows.slice(1));
    }),
  );
});

test("the digest tells null from 0, from false and from no text, and sees a last bit", () => {
  const cells = [{ a: null }, { a: 0 }, { a: 1 }, { a: 1 + Number.EPSILON }, { b: "" }, { c: false }];
  expect(new Set(cells.map((row) => digestOf(tableOfRows([row], columns)))).size).toBe(cells.length);
});

test("a file cut at any length is named as damaged", () => {
  fc.assert(
    fc.property(fc.nat(fixture.length - 1), (length) => {
      expect(() => decodeRun("r.arrow", fixture.subarray(0, length))).toThrow(/^r.arrow is damaged/);
    }),
  );
});

test("an edited value, and an edited provenance, are named as damaged", () => {
  const { provenance, table } = decodeRun("run-1", fixture);
  const value = Buffer.from(fixture);
  value[value.indexOf(Buffer.from(new Float64Array([table.getChild("gainRight")!.get(0)]).buffer))] ^= 1;
  expect(() => decodeRun("r", value)).toThrow("r is damaged: its rows do not match");
  const year = provenance.created.slice(0, 10);
  const dated = Buffer.from(fixture.toString("latin1").replaceAll(year, "1999-01-01"), "latin1");
  expect(() => decodeRun("r", dated)).toThrow("r is damaged: its provenance was changed");
});

test("a run from a newer format is refused as such", () => {
  const { provenance, table } = decodeRun("run-1", fixture);
  const newer = encodeRun({ table, provenance: { ...provenance, format: 2 as 1 } });
  expect(() => decodeRun("r", newer)).toThrow("r: run format 2 is newer than this version of Wrenchbench reads (1)");
});

test("any name makes one plain file name, from which it comes back", () => {
  const names = fc.oneof(
    fc.string({ unit: "binary", minLength: 1, maxLength: 15 }),
    fc.string({ minLength: 1 }),
    fc.constantFrom("../x", "..", "a%2Fb", "NUL", "-rf"),
  );
  fc.assert(
    fc.property(
      names.filter((name) => name.trim() !== "" && !name.includes("\0")),
      (name) => {
        const file = runFileName(name);
        expect([basename(file), runNameOf(file)]).toEqual([file, name]);
        expect(file).not.toMatch(/^[.-]|[\\:*?"<>|]/);
      },
    ),
    { numRuns: 500 },
  );
});

test("a run that pyarrow saved again opens, unless it was compressed, which is then named as the cause", () => {
  const open = (name: string) => decodeRun(name, readFileSync(join(ROOT, "test/fixtures", name)));
  expect(rowsOf(open("run-by-pyarrow.arrow").table)).toEqual(rowsOf(decodeRun("run-1", fixture).table));
  expect(() => open("run-by-pyarrow-lz4.arrow")).toThrow(/^\S+ was saved again with compression/);
});

test("a unit is in its field's metadata, and plays no part in the digest", () => {
  const [rows, plain] = [[{ a: 1 }], { a: { label: "" } }];
  const table = tableFromIPC(tableToIPC(tableOfRows(rows, { a: { label: "", unit: "m/s²" } })));
  expect(table.schema.fields[0].metadata.get("unit")).toBe("m/s²");
  expect(digestOf(table)).toBe(digestOf(tableOfRows(rows, plain)));
});
