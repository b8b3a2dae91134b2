/** What `generate` does that needs no compiler. The full tests build and run what it writes. */
import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readManifest } from "../../src/data/generate/manifest.js";
import { commentText, identifiers, numberLiteral, snakeCase } from "../../src/data/generate/spelling.js";
import { withFeatures } from "../../src/data/generate/template.js";
import { writeGenerated } from "../../src/data/node/disk/generated-folder.js";
import { folderWith, ROOT, wrenchbench } from "../support/cli.js";
import { generated } from "./build.js";
import { stock } from "./subjects.js";

const longinus = (language, options?) => generated(stock("longinus"), language, options).files;

test("the header's command makes the same files again", async () => {
  const folder = folderWith();
  expect(await wrenchbench(folder, "generate", "longinus", "w=10", "--out", "first", "--lang", "C#")).toMatchObject({
    status: 0,
  });
  const textIn = (out) => readdirSync(join(folder, out)).map((name) => readFileSync(join(folder, out, name), "utf8"));
  const header = readFileSync(join(folder, "first/Allocator.cs"), "utf8");
  expect(header).toContain("Settings: controller=allocator w=10 scale=larger rotation=kinematic");
  await wrenchbench(folder, .../npx wrenchbench (.*)/.exec(header)![1].split(" "));
  expect(textIn("longinus-csharp")).toEqual(textIn("first"));
});

test.each([
  [
    "longinus",
    { settings: { controller: "my-own" } },
    'controller: cannot generate "my-own"; only allocator and turn-first',
  ],
  ["longinus", { settings: { controller: "mixer" } }, 'cannot generate "mixer"'],
  ["longinus", { settings: { solver: "clipped" } }, 'solver: cannot generate "clipped"'],
  ["longinus", { settings: { w: "1,3" } }, 'w: expected one number, not "1,3"'],
  ["longinus", { settings: { w: -1 } }, "w: expected 0 to 1000"],
  ["longinus", { settings: { lost: "Th.L" } }, "lost: faults are not generated"],
  ["longinus", { prefix: "a;b" }, "--prefix: expected"],
  ["longinus", { precision: 32, settings: { controller: "turn-first" } }, "turn-first weighs a turn 10,000 times"],
  ["longinus-gimbal", { precision: 32 }, "the gimbals' angles"],
  ["hexarotor", { settings: { w: 3 } }, "weights, ridge"],
  ["hexarotor", { settings: { allocator: "px4" } }, 'allocator: cannot generate "px4"'],
  ["tricopter", { settings: { ridge: 0 } }, "gimbals with ridge=0"],
])("%s with %j is refused", (name, options, message) => {
  expect(() => generated(stock(name), "c", options)).toThrow(message);
});

test("32 bits are refused where they are too coarse, with a ridge that passes", () => {
  const hexarotor = stock("hexarotor");
  let message = "";
  try {
    generated(hexarotor, "c", { precision: 32 });
  } catch (error) {
    message = error.message;
  }
  const [, ridge] = /is off by up to .* add ridge=([\d.e-]+),/.exec(message)!;
  expect(generated(hexarotor, "c", { precision: 32, settings: { ridge } }).precision).toMatch(
    /worst error .* was \d\.\de-[4-9]/,
  );
});

describe("the folder", () => {
  const [c, csharp] = [longinus("c"), longinus("csharp")];

  test.each([{ "notes.txt": "mine" }, { "solver.c": "mine", "generated.json": "{}" }])(
    "with %j is left alone",
    async (files) => {
      const folder = folderWith(files);
      await expect(writeGenerated(folder, c)).rejects.toThrow("has files that generate did not make");
      expect(readdirSync(folder).sort()).toEqual(Object.keys(files).sort());
    },
  );

  test("is made again, without its old files and with the user's", async () => {
    const folder = folderWith({ ...c, "solver.c": c["solver.c"].replaceAll("\n", "\r\n"), "notes.txt": "mine" });
    await writeGenerated(folder, csharp);
    expect(readdirSync(folder).sort()).toEqual([...Object.keys(csharp), "notes.txt"].sort());
  });

  test("keeps an edited file, and one of the user's that has a generated file's name", async () => {
    const folder = folderWith(c);
    appendFileSync(join(folder, "model.h"), "/* mine */");
    writeFileSync(join(folder, "Solver.cs"), "mine");
    await expect(writeGenerated(folder, csharp)).rejects.toThrow("model.h, Solver.cs are not as generate left them");
    expect(existsSync(join(folder, "solver.c"))).toBe(true);
  });

  test("is known by a manifest of format 1, which names nothing outside it", () => {
    const text = readFileSync(join(ROOT, "test/fixtures/generate/format-1.json"), "utf8");
    expect([...readManifest(text)!.keys()]).toContain("allocator.c");
    expect(readManifest(text.replace("allocator.c", "../allocator.c"))).toBeUndefined();
    expect(() => readManifest(text.replace('"format": 1', '"format": 2'))).toThrow("format 2 is newer");
  });
});

test("a template keeps its features' lines, and the compiler's own conditions", () => {
  const template = "#if SHIP\na\n#ifdef X\nb\n#else\nc\n#endif\n#else\n#if DOUBLE && !RATES\nd\n#endif\n#endif\ne";
  expect(withFeatures(template, { SHIP: true })).toBe("a\n#ifdef X\nb\n#else\nc\n#endif\ne");
  expect(withFeatures(template, { DOUBLE: true })).toBe("d\ne");
  expect(withFeatures(template, { DOUBLE: true, RATES: true })).toBe("e");
});

test("any names make identifiers that differ and comments that hold, and any number reads back", () => {
  const name = fc.string({ unit: fc.constantFrom(..."aA1_ */\\?\n\r\u2028\u0085é推") });
  const check = fc.property(fc.array(name), fc.double({ noNaN: true }), (names, value) => {
    const words = identifiers(names, snakeCase);
    expect(new Set(words).size).toBe(names.length);
    for (const word of words) expect(word).toMatch(/^\w+$/);
    for (const text of names) expect(commentText(text)).not.toMatch(/\*\/|\/\*|\?\?\/|\\\s*$|[\n\r\u2028\u0085]/);
    expect(Number(numberLiteral(value, false, "Infinity"))).toBe(value + 0);
    expect(Math.fround(parseFloat(numberLiteral(value, true, "Infinity")))).toBe(Math.fround(value) + 0);
  });
  fc.assert(check, { seed: 1 });
});
