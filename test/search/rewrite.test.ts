import fc from "fast-check";
import { expect, test } from "vitest";
import { readStructured } from "../../src/data/read/structured.js";
import { rewritten } from "../../src/data/write/rewrite.js";
import { yamlText } from "../../src/data/write/yaml-text.js";

// eslint-disable-next-line @typescript-eslint/no-explicit-any
type Data = any;
const dataOf = (text: string): Data => readStructured("file", text, (data) => data);
const changed = (text: string, change: (data: Data) => unknown) => {
  const data = JSON.parse(JSON.stringify(dataOf(text)));
  change(data);
  return rewritten(text, data);
};

const SHIP = `# My tug.
name: 'Tug' # its name
mass:   1800 # kg
empty:
shape: | # bow first
  .##.
  ####
mounts: # all of them
  # The big one.
  - { name: Main, at: [1, 0], thruster: &big { thrust: 9 } } # aft
  - name: Nose # in front
    at:
    - 1
    - 2
    thruster: *big
  - <<: { at: [0, 0] }
    name: Side
# The end.
`;

test.each([
  ["a number", (d: Data) => (d.mass = 2.5e-7), ["1800", "2.5e-7"]],
  ["a quoted text", (d: Data) => (d.name = "a: #b"), ["'Tug'", '"a: #b"']],
  ["an empty value", (d: Data) => (d.empty = 1), ["empty:", "empty: 1"]],
  ["a block of text", (d: Data) => (d.shape = "#.\n##\n.#\n"), [".##.\n  ####", "#.\n  ##\n  .#"]],
  ["an alias", (d: Data) => (d.mounts[1].thruster.thrust = 4), ["*big", "{ thrust: 4 }"]],
  ["a merged key", (d: Data) => (d.mounts[2].at[1] = 5), ["name: Side", "name: Side\n    at: [0, 5]"]],
  ["a new key in brackets", (d: Data) => (d.mounts[0].lag = 0.1), ["{ thrust: 9 } }", "{ thrust: 9 }, lag: 0.1 }"]],
  ["a new list", (d: Data) => (d.gimbals = [{ name: "g" }]), ["Side\n", "Side\ngimbals:\n  - { name: g }\n"]],
  ["an item that goes", (d: Data) => d.mounts.splice(1, 1), [/ {2}- name: Nose[^]*\*big\n/, ""]],
] as const)("%s changes, and nothing else in the text", (_, change, [before, after]) => {
  expect(changed(SHIP, change)).toBe(SHIP.replace(before, after));
  expect(changed(SHIP.replaceAll("\n", "\r\n"), change)).toBe(SHIP.replace(before, after).replaceAll("\n", "\r\n"));
});

test("a change to an anchor leaves its aliases as they were", () => {
  expect(dataOf(changed(SHIP, (d) => (d.mounts[0].thruster.thrust = 1))).mounts[1].thruster).toEqual({ thrust: 9 });
  expect(changed(SHIP, (d) => d.mounts.shift())).toContain(
    "# in front\n    at:\n    - 1\n    - 2\n    thruster: { thrust: 9 }",
  );
});

test("any data can be written, and any file brought to any other data; JSON stays JSON", () => {
  const leaf = fc.oneof(
    fc.integer(),
    fc.double({ noNaN: true, noDefaultInfinity: true }).map((x) => x + 0),
    fc.string(),
    fc.constantFrom(null, true, "no", "null", "1", "#."),
  );
  const key = fc.constantFrom("a", "b", "c d", "true");
  const { mapping } = fc.letrec((tie) => ({
    value: fc.oneof({ maxDepth: 3 }, leaf, fc.array(tie("value"), { maxLength: 4 }), tie("mapping")),
    mapping: fc.dictionary(key, tie("value"), { minKeys: 1, noNullPrototype: true }),
  }));
  fc.assert(
    fc.property(mapping, mapping, (a: Data, b: Data) => {
      expect(dataOf(yamlText(a))).toEqual(a);
      const result = rewritten(yamlText(a, "mine"), b);
      expect([dataOf(result), result.startsWith("# mine\n")]).toEqual([b, true]);
      expect(JSON.parse(rewritten(JSON.stringify(a, null, 2), b))).toEqual(b);
    }),
    { seed: 1, numRuns: 150 },
  );
});
