import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import ts from "typescript";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { bundleCode, bundleToUrl, ownLibrary } from "../../src/data/node/bundle/bundle-probe.js";
import { createAllocator } from "../../src/library/allocator.js";
import * as library from "../../src/library/index.js";
import hold from "../../src/sim/ships/manoeuvre/hold.probe.js";
import { folderWith, ROOT, rowsFrom } from "../support/cli.js";
import { codeBlocks, promisedOutput } from "../support/docs.js";

const bundle = (contents) =>
  bundleToUrl("example", { stdin: { contents, loader: "ts", resolveDir: ROOT }, plugins: [ownLibrary] });

describe("the manual", () => {
  test("lists just what is exported, types included", () => {
    const exported = ["index", "allocator"].flatMap((name) => {
      const path = join(ROOT, `src/library/${name}.ts`);
      const program = ts.createProgram([path], { noResolve: true, noLib: true, types: [] });
      const checker = program.getTypeChecker();
      return checker
        .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(path)))
        .map(({ name }) => name);
    });
    const cells = readFileSync(join(ROOT, "docs/library.md"), "utf8").match(/^\| `\w.*? \|/gm);
    const listed = cells.flatMap((cell) => [...cell.matchAll(/`(\w+)/g)].map(([, name]) => name));
    expect(listed.sort()).toEqual(exported.sort());
  });

  test.each(codeBlocks("library.md").map(({ code }, i) => [i + 1, code]))(
    "example %i prints what it says",
    async (_, code) => {
      const log = vi.spyOn(console, "log").mockImplementation(() => {});
      onTestFinished(() => log.mockRestore());
      await import((await bundle(code)).url);
      expect(log.mock.calls.map((words) => `${words.join(" ")}\n`).join("")).toBe(promisedOutput(code));
    },
  );
});

test("the allocator's bundle holds the solver, and no package or other code", async () => {
  const { metafile } = await bundle(`export * from "wrenchbench/allocator";`);
  const others = Object.keys(metafile.inputs).filter(
    (path) => !/src\/sim\/core\/solver\/|\/allocator\.ts$|<stdin>/.test(path),
  );
  expect(others).toEqual([]);
});

test("a probe that imports only defineProbe has no model in its code hash", async () => {
  const folder = folderWith({
    "a.ts": `import { defineProbe } from "wrenchbench";
      export default defineProbe({ name: "a", doc: "", params: {}, columns: {}, run: () => ({}) });`,
  });
  const { code } = await bundleCode(folder, join(folder, "a.ts"));
  expect(Object.keys(code.files).filter((path) => !path.startsWith("wrenchbench/src/sim/probe/"))).toEqual([
    "workspace/a.ts",
    "wrenchbench/src/library/index.ts",
    "wrenchbench/src/library/parts/declared.ts",
    "wrenchbench/src/library/parts/probe.ts",
  ]);
  expect(code.packages).toEqual({});
});

test("sweep gives the command's rows", async () => {
  const printed = await rowsFrom(folderWith(), "sweep", "hold", "ship=crab,longinus", "lost=@each", "look=90");
  expect(await library.sweep(hold, { ship: ["crab", "longinus"], lost: "@each", look: 90 })).toEqual(printed);
});

test("one name may stand for another ship in the next sweep", async () => {
  const speed = async (ship, files?) => (await library.sweep(hold, { ship, moveY: 1 }, { files }))[0].speed;
  for (const name of ["crab", "djinni"])
    expect(await speed("mine", { mine: library.ships[name] })).toBe(await speed(name));
});

test("one actuator gets the closed form's throttle", () => {
  fc.assert(
    fc.property(
      fc.double({ min: -30, max: 30, noNaN: true }),
      fc.double({ min: 0, max: 8, noNaN: true }),
      fc.boolean(),
      (demand, w, reversible) => {
        // The least of (u − demand/10)² + (w·u)² + 0.001·u².
        const best = demand / 10 / (1 + w * w + 0.001);
        const [throttle] = createAllocator([{ right: 0, forward: 10, yaw: 2, reversible }], { w }).allocate(
          0,
          demand,
          0,
        );
        expect(throttle).toBeCloseTo(Math.min(1, Math.max(reversible ? -1 : 0, best)), 9);
      },
    ),
  );
});

test("what plain JavaScript gets wrong is refused", () => {
  const allocator = createAllocator([{ right: 1, forward: 0, yaw: 0 }]);
  expect(() => allocator.allocate(1, 0)).toThrow("three finite numbers");
  expect(() => allocator.setActuator(1, { right: 0, forward: 0, yaw: 0 })).toThrow("no actuator 1");
  expect(() => (allocator.w = NaN)).toThrow("w: expected");
  expect(() => library.createShip(library.ships.crab, { controller: "mixr" })).toThrow('did you mean "mixer"');
  expect(() => library.solve(library.createProblem(1, 2), new Float64Array(1))).toThrow("expected 2 values");
  expect(() => library.traceOf(hold, { lost: "@each" })).toThrow("one point");
});
