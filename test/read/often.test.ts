/** A schema is compiled once it has been used often, as in a search. That must change no value and no message. */
import fc from "fast-check";
import { load } from "js-yaml";
import { expect, test, vi } from "vitest";
import { workspace } from "../support/study.js";

const ODD = [null, 0, -1, 0.5, "x", " a ", NaN, Infinity, [], [1, 2, 3], {}, true];

/** Goes down by these turns, and then puts a value there, drops the key or respells it. */
function spoil(node, turns: number[], change) {
  const key = Object.keys(node)[turns[0] % Object.keys(node).length];
  if (turns.length > 1 && node[key] && typeof node[key] === "object" && Object.keys(node[key]).length > 0) {
    return spoil(node[key], turns.slice(1), change);
  }
  if (change === "respell" && !Array.isArray(node)) node[key.toUpperCase()] = node[key];
  if (change === "drop" || change === "respell") Reflect.deleteProperty(node, key);
  else node[key] = change;
}

async function vehicleReader(compiles: boolean) {
  vi.resetModules();
  const zod = await vi.importActual<typeof import("zod")>("zod");
  const compile = vi.fn(compiles ? zod.compile : () => undefined);
  vi.doMock("zod", () => ({ ...zod, compile }));
  const { vehicleKind } = await import("../../src/sim/vehicles/file/vehicle-file.js");
  const find = (kind, name) => kind.read(load(workspace.catalog.file(kind, name).text), find);
  const read = (data) => {
    try {
      return vehicleKind.read(structuredClone(data), find);
    } catch (error) {
      return error.message;
    }
  };
  return { read, compile };
}

test("ships and vehicles, sound or spoilt, read the same with compiled schemas as without", async () => {
  const [plain, quick] = [await vehicleReader(false), await vehicleReader(true)];
  const files = ["ships", "vehicles"].flatMap((folder) => workspace.catalog.files(folder));
  const stock = files.filter(({ path }) => path.endsWith(".yaml")).map(({ text }) => load(text));
  const turns = fc.array(fc.nat(50), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(fc.constantFrom(...stock), turns, fc.constantFrom("drop", "respell", ...ODD), (file, way, change) => {
      const data = structuredClone(file);
      spoil(data, way, change);
      for (const one of [file, data]) expect(quick.read(one)).toEqual(plain.read(one));
    }),
    { numRuns: 300, seed: 1 },
  );
  expect(quick.compile).toHaveBeenCalled();
});
