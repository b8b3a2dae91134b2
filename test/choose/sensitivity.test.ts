import { expect, test } from "vitest";
import { saltelliSampling, sensitivityOf } from "../../src/data/sensitivity/sensitivity.js";
import { folderWith, wrenchbench } from "../support/cli.js";
import { runOf } from "./support.js";

const indices = async (formula: Parameters<typeof runOf>[0], grid: Record<string, string>, count: number, seed = 1) =>
  sensitivityOf(await runOf(formula, grid, saltelliSampling(count, seed)), "y");

const TURN = `${-Math.PI}..${Math.PI}`;
const ishigami = ({ a, b, c }: Record<string, number>) => ({
  y: Math.sin(a) * (1 + 0.1 * c ** 4) + 7 * Math.sin(b) ** 2,
});

test.each([1, 2, 3])("the Ishigami function's indices come out, inside their intervals (seed %i)", async (seed) => {
  const { rows } = await indices(ishigami, { a: TURN, b: TURN, c: TURN }, 4096, seed);
  for (const [kind, exact] of Object.entries({ first: [0.314, 0.442, 0], total: [0.558, 0.442, 0.244] })) {
    rows.forEach((row, i) => {
      expect(Math.abs(Number(row[kind]) - exact[i])).toBeLessThan(0.02);
      expect([Number(row[`${kind}Low`]) < exact[i], exact[i] < Number(row[`${kind}High`])]).toEqual([true, true]);
    });
  }
});

test("a sum's indices are its terms' shares of the variance, at each value of a listed parameter", async () => {
  const { rows } = await indices(({ a, b, k }) => ({ y: 1e6 + a + k * b }), { a: "0..1", k: "0,3", b: "0..1" }, 1024);
  const shares = [1, 0, 0.1, 0.9].map((share) => expect.closeTo(share, 1.5));
  expect(rows.map(({ k, parameter }) => `${k}${parameter}`)).toEqual(["0a", "0b", "3a", "3b"]);
  expect([rows.map(({ first }) => first), rows.map(({ total }) => total)]).toEqual([shares, shares]);
});

test("a result that does not vary has no indices, and says so", async () => {
  expect(await indices(() => ({ y: 1 }), { a: "0..1" }, 8)).toMatchObject({
    rows: [{ first: null, total: null }],
    notes: ["y does not vary, so it has no indices."],
  });
});

test("the command reports failed points, and exits 1", async () => {
  const probe = `import { defineProbe } from "wrenchbench";
    const x = { type: "number", default: 0, label: "" };
    export default defineProbe({ name: "root", doc: "", params: { a: x, b: x }, columns: { y: { label: "" } },
      run: ({ a, b }) => ({ y: Math.sqrt(a) + b }) });`;
  const words = "sensitivity root a=-1..3 b=0..1 --of y --sample 32 --format json".split(" ");
  const { status, stdout, stderr } = await wrenchbench(folderWith({ "probes/root.probe.ts": probe }), ...words);
  // A quarter of the interval of a is negative.
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/3[0-4] of 128 points failed. The first is a=-[^]*biased/),
  ]);
  expect(JSON.parse(stdout)[0].samples).toBeLessThan(32);
});
