/** Tables and YAML that were once misread without a word, or refused for the wrong cause. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { tableKind } from "../../src/data/catalog/published.js";
import { csvText } from "../../src/data/text/cell-text.js";
import { allowance } from "../../src/data/compare/tolerance.js";
import { readText } from "../../src/data/node/disk/files.js";
import { readCases } from "../../src/data/read/cases.js";
import { readDemands } from "../../src/data/read/demands.js";
import { readStructured } from "../../src/data/read/structured.js";
import { readTable } from "../../src/data/read/table/table.js";
import { shipKind } from "../../src/sim/ships/design/ship-file.js";
import { folderWith, wrenchbench } from "../support/cli.js";

const fixture = (name) => readText(`test/fixtures/tables/${name}`, 1e6);
const probe = { params: { w: { type: "number" }, ship: { type: "file" } } };
const yaml = (text) => readStructured("a.yaml", text, (data) => data);
const table = (text) => readStructured("a.yaml", text, (data) => tableKind.read(data, undefined));

describe("tables", () => {
  test("a case's name may start with #, and a comment is still skipped", () => {
    const names = (text) => readCases("a.csv", text, probe).map(({ name }) => name);
    expect(names(fixture("cases-hash.csv"))).toEqual(["# 1 slow", "#2 fast", "third"]);
    expect(names("case,w\n# slow ones, first\n# note\n# padded,\na,1")).toEqual(["a"]);
  });

  test.each(["#DIV/0!", "#REF!", "#NAME?", "#VALUE!", "#WERT!", "#¡NUM!", "#N/A"])(
    "a row that starts with the spreadsheet error %s is refused, and not skipped as a comment",
    (error) => {
      const demands = (text) => readDemands("a.csv", text, { axes: ["roll", "yaw"], rates: null });
      expect(() => demands(`roll,yaw\n${error},2\n3,4`)).toThrow(/line 2: roll/);
      expect(() => demands(`roll,yaw\n1,2\n${error},${error}\n3,4`)).toThrow(/line 3: roll/);
      expect(() => readCases("a.csv", `w,case\n1,a\n${error},b`, probe)).toThrow(/line 3: w/);
      expect([...demands("roll,yaw\n#NOTE,2\n# Stop!,2\n3,4").series[0]]).toEqual([3]);
    },
  );

  test("a case may set a number inside a file", () => {
    const [{ settings }] = readCases("a.csv", "w,Ship.mass,ship.mounts[2]\n1,500,\n", probe);
    expect(settings).toEqual({ w: [1], "ship.mass": [500] });
  });

  test("bytes that are not UTF-8 are refused for that cause", () => {
    expect(() => fixture("cases-1252.csv")).toThrow(/cases-1252.csv: the file is not UTF-8/);
  });

  test("a row of units is no demand, and a row of other words is refused", () => {
    const read = (text) =>
      readDemands("a.csv", text, { name: "it", axes: ["roll", "pitch", "yaw"], rates: null }).series.map((axis) => [
        ...axis,
      ]);
    for (const units of ["Nm,Nm,Nm", "N·m,N*m,N-m", "rad/s^2,rad/s²,1/s", "[-],[-],[-]", "-,-,-"]) {
      expect(read(fixture("demands-units-row.csv").replace("Nm,Nm,Nm", units))).toEqual([[1], [2], [3]]);
    }
    expect(() => read("roll,pitch,yaw\nkN·m,Nm,Nm\n1,2,3")).toThrow('roll is in "kN·m"');
    expect(() => read("roll,pitch,yaw\nNaN,low,high\n1,2,3")).toThrow(/line 2: roll/);
  });

  test.concurrent.each([
    ["compare-units-row.csv", ["look=90", "w=1,3", "lost=none,Th.CW"]],
    ["near-zero.csv", ["moveY=0.25,0.5,1"]],
  ])("%s is within 2 %% of its run", async (name, settings) => {
    const folder = folderWith({ [name]: fixture(name) });
    await wrenchbench(folder, "sweep", "hold", ...settings, "--save", "ours");
    expect(await wrenchbench(folder, "compare", "ours", name, "--tolerance", "2%")).toMatchObject({ status: 0 });
  });

  test("a percentage allows for rounding noise about zero, and for no more than its share of a tiny quantity", () => {
    const allowed = (run, csv) =>
      allowance({ amount: 2, percent: true }, "a", [{ cells: () => run }, { cells: () => csv, lines: [] }]);
    expect(allowed([0, 0], [1e-13, 0])).toBe(1e-9);
    expect(allowed([1e-12, 5e-12], [2e-12, 5e-12]) / 1e-13).toBeCloseTo(1);
  });

  test("whatever is exported reads back whole", () => {
    const piece = fc.constantFrom(...`# a 1 , ; " ' = - --- \`\`\` (s) Nm never case \n`.split(" "), " ");
    const label = fc.array(piece, { minLength: 1, maxLength: 4 }).map((pieces) => pieces.join("").trim());
    const row = fc.record({
      case: label,
      w: fc.integer(),
      speed: fc.option(fc.double({ noNaN: true, noDefaultInfinity: true })),
    });
    const columns = [
      { name: "case", type: "text" },
      ...["w", "speed"].map((name) => ({ name, type: "number", gaps: true })),
    ];
    fc.assert(
      fc.property(fc.array(row, { minLength: 1 }), (rows) => {
        const { texts, numbers } = readTable("a.csv", csvText(rows, ["case", "w", "speed"]), columns);
        expect(texts.get("case")).toEqual(rows.map((one) => one.case));
        expect([...numbers.get("speed")]).toEqual(rows.map(({ speed }) => (speed ?? NaN) + 0));
      }),
      { numRuns: 500 },
    );
  });
});

describe("YAML", () => {
  test("a name stays as it was typed", () => {
    const cases = readCases("a.yaml", "- { case: 1.10, w: 1.10 }\n- case: 007\n- Name: 1e3\n- { case: 2 }", probe);
    expect(cases.map(({ name }) => name)).toEqual(["1.10", "007", "1e3", "2"]);
    expect(cases[0].settings).toEqual({ w: 1.1 });
    expect(yaml("1.10: a\n1.1: b")).toEqual({ "1.10": "a", "1.1": "b" });
    expect(table("source: me\nrows: [{ n: 007, mass: 2.50 }]").rows).toEqual([{ n: "007", mass: 2.5 }]);
  });

  test.each([
    [
      "grid:\n  { w: 1,3,5 }",
      /^a.yaml:2: .*"3" has no value, because inside { } a comma ends a value; write a list as \[1, 3, 5\]/,
    ],
    [fixture("table-thousands.yaml"), /^a.yaml:3: .*"500" has no value.* comma/],
    ["source: me\nrows:\n  - mass: 2\n  - mass: 1,500", /^a.yaml:4: rows\[1\].mass: "1,500" has a comma/],
    ['{"rows": [\n"a", // left\n"b"]}', /^a.yaml:2: .*a comment starts with #/],
    ['{"a": 1 /* kg */, "b": 2}', /a comment starts with #/],
  ])("%j is refused for its cause", (text, message) => expect(() => table(text)).toThrow(message));

  test("what people and programs write beyond the strict standard is read", () => {
    expect(yaml("a: [\n  1,\n]\nb: {\n  c: ,\n  d: ,\n} # end\ne: !!python/tuple [2]\nf: [http://x/y]")).toEqual({
      ...{ a: [1], b: { c: null, d: null }, e: [2], f: ["http://x/y"] },
    });
  });

  test("one anchor may be merged thousands of times, but aliases may not multiply", () => {
    const cases = readCases("a.yaml", `- &base { w: 3 }\n${"- { <<: *base, ship: a }\n".repeat(12_000)}`, probe);
    expect([cases.length, cases.at(-1).settings]).toEqual([12_001, { w: 3, ship: "a" }]);
    const levels = Array.from(
      { length: 12 },
      (_, i) => `a${i + 1}: &a${i + 1} [${Array(9).fill(`*a${i}`).join(", ")}]`,
    );
    expect(() => yaml(["a0: &a0 [1]", ...levels].join("\n"))).toThrow(/too large with its aliases/);
  });

  test("of 20,000 unknown keys, the first hundred are listed and the rest counted", () => {
    const text = Array.from({ length: 20_000 }, (_, i) => `key${i}: 1`).join("\n");
    expect(() => readStructured("a.yaml", text, (data) => shipKind.read(data, undefined))).toThrow(
      /\na.yaml:100: key99: unknown key[^\n]*\na.yaml: and 19,9\d\d more faults$/,
    );
  });
});
