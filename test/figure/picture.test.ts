import fc from "fast-check";
import { DOMParser } from "linkedom";
import { expect, test } from "vitest";
import { answerSheet } from "../../src/data/figure/answer-sheet.js";
import { pictureOf } from "../../src/data/figure/compose.js";
import { filtered } from "../../src/data/figure/filter.js";
import { rowsSheet } from "../../src/data/figure/sheet.js";
import { renderSvg } from "../../src/data/node/figure/render.js";

const TIME = { label: "Time", unit: "s", digits: 2 };
const upTo = (count: number) => Array.from({ length: count }, (_, i) => i + 1);

/** Every combination of `grid`, with the results that `measure` gives. */
function sheet(grid, measure, scattered = []) {
  const points = Object.entries(grid).reduce(
    (rows, [name, values]) => rows.flatMap((row) => values.map((value) => ({ ...row, [name]: value }))),
    [{}],
  );
  const params = Object.keys(grid);
  const rows = points.map((point) => ({ ...point, error: null, ...measure(point) }));
  return rowsSheet(rows, { params, free: params, scattered, stamp: "a stamp" }, { t: TIME });
}
const product = ({ a, b = 1 }) => ({ t: Number(a) * b });
const textsOf = (svg: string) =>
  [...new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll("text")].map((text) => text.textContent);

test.each([
  ["a line along one number", sheet({ a: upTo(9) }, product), { mark: "line", x: "a", y: "t" }],
  ["a colour for a short list", sheet({ b: [1, 2], a: upTo(9) }, product), { mark: "line", x: "a", color: "b" }],
  ["a heat map of two", sheet({ a: upTo(12), b: upTo(9) }, product), { mark: "heat", x: "a", y: "b", color: "t" }],
  ["bars along names", sheet({ n: ["p", "q"] }, ({ n }) => ({ t: n === "p" ? 1 : 2 })), { mark: "bar", x: "n" }],
  ["dots for samples", sheet({ a: [3, 1.5, 7, 2] }, product, ["a"]), { mark: "dot", x: "a" }],
  ["a log scale for ratios", sheet({ a: [0.1, 0.3, 1, 3, 10, 30] }, product), { log: ["x"] }],
  ["a result that varies", sheet({ a: upTo(4) }, ({ a }) => ({ flat: 1, noise: a * 1e-15, t: a })), { y: "t" }],
])("with no options it chooses %s", (_, rows, layout) => expect(pictureOf(rows, {}).layout).toMatchObject(layout));

test("a mean and a worst are those of the rows that share a place", () => {
  const values = fc.array(fc.integer({ min: -99, max: 99 }), { minLength: 12, maxLength: 12 });
  const property = fc.property(values, (all) => {
    const rows = sheet({ a: upTo(3), seed: upTo(4) }, ({ a, seed }) => ({ t: all[(a - 1) * 4 + seed - 1] }));
    const each = [0, 4, 8].map((start) => all.slice(start, start + 4));
    const drawn = (reduce) => pictureOf(rows, { x: "a", y: "t", reduce }).spots;
    expect(drawn("max").map(({ y, row }) => [y, all[row]])).toEqual(
      each.map((four) => Array(2).fill(Math.max(...four))),
    );
    expect(drawn("min").map(({ y }) => y)).toEqual(each.map((four) => Math.min(...four)));
    drawn("mean").forEach(({ y }, i) => expect(y).toBeCloseTo(each[i].reduce((sum, one) => sum + one) / 4, 9));
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test("never and failed are drawn, and are left out of no mean in silence", () => {
  const rows = sheet({ a: upTo(3), seed: upTo(2) }, ({ a, seed }) =>
    a === 3 ? { t: null, error: "it broke" } : { t: a === 2 && seed === 2 ? null : a },
  );
  const mean = pictureOf(rows, { x: "a", y: "t" });
  expect(mean.spots.map(({ x, y, gap, isPartial }) => [x, y, gap, isPartial])).toEqual([
    [1, 1, undefined, false],
    [2, 2, undefined, true],
    [2, NaN, "missing", false],
    [3, NaN, "failed", false],
  ]);
  expect(mean.notes.join(" ")).toContain('Time is "never" in 1 of 6 rows. 2 of 6 rows failed. The first: it broke.');
  expect(textsOf(renderSvg(mean))).toEqual(expect.arrayContaining(["never", "failed", "Time (s)", "a stamp"]));
  expect(pictureOf(rows, { x: "a", y: "t", reduce: "max" }).spots.map(({ y }) => y)).toEqual([1, NaN, NaN]);
  const cells = pictureOf(rows, { x: "a", y: "seed", color: "t", mark: "heat" }).spots;
  expect(cells.map(({ gap }) => gap)).toEqual([undefined, undefined, undefined, "missing", "failed", "failed"]);
});

test("many rows give few marks, and a lone spike and a lone never are among them", () => {
  const rows = sheet({ a: upTo(30_000) }, ({ a }) => ({ t: a === 777 ? 50 : a === 20_001 ? null : (a * 0.618) % 1 }));
  for (const mark of ["line", "dot"]) {
    const { spots } = pictureOf(rows, { mark });
    expect(spots.length).toBeLessThan(3100);
    expect(spots.filter(({ y }) => !(y < 1)).map(({ x }) => x)).toEqual([777, 20_001]);
  }
});

test("an axis of noise is flat", () => {
  const { y } = pictureOf(
    sheet({ a: upTo(5) }, ({ a }) => ({ t: a * 2.5e-14 })),
    {},
  );
  expect(y.ticks(2).map(({ text }) => text)).toEqual(["−1", "0", "1"]);
});

test.each([
  [{ y: "tt" }, 'unknown column "tt"; did you mean "t"?'],
  [{ y: "t", log: "y" }, "a log scale cannot reach or cross zero, and t runs from 0 to 29"],
  [{ x: "n", y: "t", log: "x" }, "n holds no numbers"],
  [{ facet: "a" }, "too many facets: a would make 30 panels, and the limit is 24"],
  [{ where: "a > 99" }, "no row has a > 99"],
  [{ where: "a" }, "filter: expected such as"],
  [{ where: "n = z" }, 'filter: unknown n "z"'],
  [{ where: "a < 3 or a > 5" }, 'join conditions with "and"'],
  [{ reduce: "worst" }, "say which way is worst"],
])("%o gets one clear line", (spec, message) => {
  const rows = sheet({ a: upTo(30), n: ["p", "q"] }, ({ a }) => ({ t: a - 1 }));
  expect(() => pictureOf(rows, spec)).toThrow(message);
  expect(() => pictureOf(rows, spec)).not.toThrow("\n");
});

test.each([
  ["a <= 0.5 AND n = P", [0, 2]],
  ["a = 1/60", [0, 1]],
  ["a = 0.0166667", [0, 1]],
  ["n = 'q and r, s'", [1, 3, 5]],
  ["a != 0.5,2", [0, 1]],
  ["t = never", [4, 5]],
  ["t > 0", [0, 1, 2, 3]],
])("the filter %s", (where, kept) => {
  const rows = filtered(
    sheet({ a: [1 / 60, 0.5, 2], n: ["p", "q and r, s"] }, ({ a }) => ({ t: a < 1 ? a : null })),
    where,
  );
  expect(upTo(rows.length).map((row) => rows.origin(row - 1))).toEqual(kept);
});

test("a user's text stays text", () => {
  const name = `</text><script>"&'\u0001`;
  const rows = sheet({ a: upTo(3), n: [name, "b"], m: [name, "c"] }, product);
  const svg = renderSvg(pictureOf(rows, {}), { title: name });
  expect(svg).not.toMatch(/<script|\p{Cc}(?!$)/u);
  const shown = name.replace("\u0001", "\ufffd");
  expect(textsOf(svg).filter((text) => text.includes(shown))).toHaveLength(3);
});

test("an answer's leading columns are its parameters, and unordered pairs are dots", () => {
  const layoutOf = (rows) =>
    pictureOf(answerSheet("SELECT", { names: Object.keys(rows[0]), rows }, new Map()), {}).layout;
  const grouped = ["p", "q"].flatMap((n) => upTo(4).map((a) => ({ n, a, mean: a * (n === "p" ? 1.1 : 2.3) })));
  expect(layoutOf(grouped)).toMatchObject({ mark: "line", x: "a", y: "mean", color: "n" });
  expect(layoutOf([3, 1, 4, 2].map((u) => ({ u, v: u * u })))).toMatchObject({ mark: "dot", x: "u", y: "v" });
});
