import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readTable, rowError, TABLE_LIMITS, type TableColumn } from "../../src/data/read/table/table.js";
import { decodeText } from "../../src/data/read/text.js";

const COLUMNS: TableColumn[] = [
  { name: "time", type: "number", required: true, unit: "s", scales: { ms: 1000 }, aliases: ["t"] },
  { name: "yawRate", type: "number", required: true, unit: "°/s" },
  { name: "swept", type: "number", gaps: true },
  { name: "label", type: "text" },
];
const read = (text, options?) => readTable("a.csv", text, COLUMNS, options);
const values = ({ numbers, texts }) => Object.fromEntries([...numbers, ...texts].map(([k, v]) => [k, [...v]]));
const CLEAN = "time,yawRate,label\n0.5,-1250.25,a\n1,2e-3,b c\n";
const EXPECTED = { time: [0.5, 1], yawRate: [-1250.25, 0.002], label: ["a", "b c"] };

describe("a file as people save it reads like a clean one", () => {
  test.each(
    Object.entries({
      clean: CLEAN,
      "semicolons and decimal commas": "time;yawRate;label\n0,5;-1250,25;a\n1;2,0E-3;b c",
      "quoted decimal commas": 'time,yawRate,label\n"0,5","-1250,25",a\n1,"0,002",b c',
      tabs: CLEAN.replaceAll(",", "\t"),
      spaces: 'time  yawRate\tlabel\n 0.5 -1250.25 a \n\n1   2e-3 "b c"',
      "spaces, with units apart": '# time [s] yawRate [deg/s] label\n0.5 -1250.25 a\n1 2e-3 "b c"',
      "NumPy's spaces under a header with commas": '# time,yawRate,label\n0.5 -1250.25 a\n1 2e-3 "b c"',
      "a title that names the columns": `Log of time yawRate label\n${CLEAN}`,
      "a Markdown table": "| time | yawRate | label |\n|---|---|---|\n| 0.5 | -1250.25 | a |\n| 1 | .002 | b c |",
      "a sep= line": `sep=:\n${CLEAN.replaceAll(",", ":")}`,
      "titles and metadata": `"Flight" 3; a title, with marks\ntime,12:30\n\n${CLEAN}`,
      "blank rows and comments": "time,yawRate,label\n\n,,\n0.5,-1250.25,a\n  \n# lap, two, here\n1,2e-3,b c\n\n",
      "mixed line ends": "time,yawRate,label\r\n0.5,-1250.25,a\r1,2e-3,b c\n",
      "case, order and spaces": ' LABEL , Yaw Rate ,Time\n "a", -1250.25 ,0.5\nb c ,+2e-3, 1.',
      "units in brackets": CLEAN.replace("time,yawRate", "Time (sec),yaw_rate [deg/s]"),
      "a unit to convert": "time (ms),yawRate,label\n500,-1250.25,a\n1000,2e-3,b c",
      "a unit as a suffix of an alias": "t_ms,yawRate,label\n500,-1250.25,a\n1000,2e-3,b c",
      "a row of units": "time,yawRate,label\nms,deg/s,\n500,-1250.25,a\n1000,2e-3,b c",
      "a row of no units": "time,yawRate,label\n-,-,-\n0.5,-1250.25,a\n1,2e-3,b c",
      "a Markdown fence": "```csv\n" + CLEAN + "```",
      "the Unicode minus": CLEAN.replaceAll("-", "−"),
      "thousands that can be read one way": CLEAN.replace("-1250.25", '"-1,250.25"'),
      "thousands by spaces": "time;yawRate;label\n0,5;-1\u202f250,25;a\n1;0,002;b c",
      "trailing separators": CLEAN.replaceAll("\n", ",\n"),
      "an index, and unknown columns": ",time,t,yawRate,label\n0,0.5,x,-1250.25,a\n1,1,y,2e-3,b c",
      "a commented header": `# ${CLEAN}`,
      "two files joined": "time,yawRate,label\n0.5,-1250.25,a\ntime,yawRate,label\n1,2e-3,b c",
    }),
  )("%s", (_, text) => expect(values(read(text))).toEqual(EXPECTED));

  test.each([
    ["UTF-8 with a mark", Buffer.from(`\uFEFF${CLEAN}`)],
    ["UTF-16 LE", Buffer.from(`\uFEFF${CLEAN}`, "utf16le")],
    ["UTF-16 BE", Buffer.from(`\uFEFF${CLEAN}`, "utf16le").swap16()],
  ])("%s", (_, bytes) => expect(values(read(decodeText("t.csv", bytes)))).toEqual(EXPECTED));

  test("any numbers survive any separator and decimal mark", () => {
    const numbers = fc.array(fc.double({ noNaN: true, noDefaultInfinity: true }), { minLength: 1 });
    fc.assert(
      fc.property(numbers, fc.constantFrom(",.", ";.", ";,", "\t.", "\t,", "|,"), (list, [separator, mark]) => {
        const rows = list.map((value) => `0${mark}5${separator}${String(value).replace(".", mark)}`);
        const table = read([`time${separator}yawRate`, ...rows].join("\n"));
        expect(values(table).yawRate).toEqual(list.map((value) => value + 0));
      }),
    );
  });
});

test("rows keep their true lines, past blank rows and cells of several lines", () => {
  const table = read('Title\r\n\r\ntime,yawRate,label\r\n0,0,"two\r\nlines"\r\n\r\n1,1,x');
  expect([table.headerLine, ...table.lines]).toEqual([3, 4, 7]);
  expect(rowError(table, 1, "too late").message).toBe("a.csv, line 7: too late");
});

test("gaps, guarded text, stated units and unknown headings reach the caller", () => {
  const table = read("time,yawRate,swept (rad),label,fps\n0,0,,'=1+1,60\n1,1,never,'tis,60\n2,2,3,#1,60");
  expect(values(table)).toMatchObject({ swept: [NaN, NaN, 3], label: ["=1+1", "'tis", "#1"] });
  expect([[...table.units], table.unknown]).toEqual([[["swept", "rad"]], ["fps"]]);
});

test("three digits after a mark are read as the rest of the file shows", () => {
  expect(values(read("time;yawRate\n1,234;0,5")).time).toEqual([1.234]);
  expect(values(read("time;yawRate\n1.000,5;1.234")).yawRate).toEqual([1234]);
  expect(values(read("time,yawRate\n1.234,5")).time).toEqual([1.234]);
  expect(values(readTable("a.csv", "swept\n0,5\n", COLUMNS.slice(2))).swept).toEqual([0.5]);
});

test.each([
  ["", /a.csv: the file is empty; expected a header with the columns time, yawRate/],
  ["\n1,2\n3,4", /line 2: expected a header .* found "1,2"/],
  ["time,yawRate\n\n", /line 1: there are no rows/],
  ["Title\ntime,yaw\n1,2", /line 2: missing column "yawRate"; the header has "time", "yaw"/],
  ["time,yawRate,TIME\n1,2,3", /line 1: the column "time" is given twice/],
  ["time,yawRate (rad/s)\n1,2", /line 1: yawRate is in "rad\/s"; expected °\/s/],
  ["time,yawRate\ns,rad/s\n1,2", /line 2: yawRate is in "rad\/s"/],
  ["time,yawRate\n1,2\n3", /line 3: 1 cell, but the header on line 1 has 2/],
  ["time,yawRate,\n0,5,2,\n", /line 2: 3 cells, .* semicolons/],
  ["time,yawRate\n1,\n", /line 2: yawRate is empty/],
  ["time,yawRate\nabc,def\n1,2", /line 2: time: "abc" is not a number/],
  ...["0x10", "Infinity", "NaN", "10²", "1 2", "5%", "1.2.3"].map((cell) => [
    `time,yawRate\n1,${cell}`,
    /line 2: yawRate: .* is not a number/,
  ]),
  ["time,yawRate\n1,1e999", /too large/],
  ["time;yawRate\n1;1,234", /line 2: yawRate: "1,234" could be 1234 or 1.234; write 1234 .* or 1,2340/],
  ["time;yawRate\n1;1.234", /could be 1234 or 1.234/],
  ['time,yawRate\n0.5,"1,234"', /could be 1234 or 1.234/],
  ["time\tyawRate\n0,5\t1.234", /could be 1234 or 1.234; .* or 1,234 /],
  ["time;yawRate\n0.5;1\n1;2,5", /line 3: yawRate: "2,5" has a decimal comma, but line 2 has a decimal point/],
  ['time,yawRate,label\n1,2,a\n1,2,"b\n3,4,c', /line 3: a quoted cell is not closed/],
  ["PK\x03\x04\x14\0\x06\0", /not CSV text/],
])("%j is refused", (text, message) => {
  expect(() => read(text)).toThrow(
    expect.objectContaining({ name: "InputError", message: expect.stringMatching(message) }),
  );
});

test("an unknown column is refused on request, with a suggestion", () => {
  expect(() => read("time,yawRate,lable\n1,2,a", { unknown: "refuse" })).toThrow(/line 1: .* did you mean "label"/);
});

test("files past the limits are refused", () => {
  expect(() => read(CLEAN + "\n".repeat(TABLE_LIMITS.lines))).toThrow(/more than 10000000 lines/);
  expect(() => read(CLEAN + ",".repeat(TABLE_LIMITS.lineLength + 1))).toThrow(/line 4: longer than/);
  expect(() => read("time" + ",".repeat(10_000))).toThrow(/more than 10000 columns/);
});

test("any text is read, or refused with an InputError", () => {
  const piece = fc.constantFrom(...'time yawRate label , , ; " \n \n \r 1 0.5 1,234 # ( ) s - sep='.split(" "), " ");
  fc.assert(
    fc.property(fc.constantFrom("", "time,yawRate\n"), fc.array(piece, { maxLength: 30 }), (head, pieces) => {
      try {
        expect([...read(head + pieces.join("")).numbers.get("time")!].every(Number.isFinite)).toBe(true);
      } catch (error) {
        expect(error.name).toBe("InputError");
      }
    }),
    { numRuns: 1000 },
  );
});
