import fc from "fast-check";
import { expect, test } from "vitest";
import * as f from "wrenchbench/findings";

const lower = { better: "lower" } as const;
const NEVERS = [null, undefined, NaN, Infinity, -Infinity];
const plain = (text) => text.replaceAll("\u00a0", " ");

test("never equals nothing, meets no limit, and is worse than every number", () => {
  for (const better of ["higher", "lower", "smaller"] as const) {
    for (const never of NEVERS) {
      for (const other of NEVERS) expect(f.compareValues(never, other, { better })).toBe("unjudged");
      for (const other of [...NEVERS, 0]) expect(f.isAsGood(never, other, { better, margin: 1e9 })).toBe(false);
      expect(f.compareValues(never, 1e300, { better })).toBe("worse");
      expect(f.compareValues(1e300, never, { better })).toBe("better");
    }
  }
});

test("values are the same within a margin, a share or rounding", () => {
  expect(f.compareValues(0.1 + 0.2, 0.3, lower)).toBe("same");
  expect([1.5, 1.51].map((a) => f.compareValues(a, 1, { ...lower, margin: 0.5 }))).toEqual(["same", "worse"]);
  expect([98, 97].map((a) => f.compareValues(a, 100, { ...lower, share: 0.02 }))).toEqual(["same", "better"]);
  expect(f.compareValues(-3, 2, { better: "smaller" })).toBe("worse");
});

test("swapping the sides swaps better and worse, and nowhere is said only when all was judged", () => {
  const value = fc.option(fc.integer({ min: -3, max: 3 }));
  const measure = fc.record({ a: value, b: value, better: fc.constantFrom("higher", "lower", "smaller") });
  const holds = (measures): void => {
    const judged = f.compareMeasures(measures);
    const swapped = f.compareMeasures(measures.map((each) => ({ ...each, a: each.b, b: each.a })));
    expect([swapped.worse.length, swapped.same.length]).toEqual([judged.better.length, judged.same.length]);
    const text = f.comparisonText(judged, "it");
    if (/nowhere|as it does$/.test(text)) expect(measures.some(({ a, b }) => a === null && b === null)).toBe(false);
    if (/(nowhere|no) worse|much as/.test(text)) expect(judged.worse).toEqual([]);
    if (/(nowhere|no) better|much as/.test(text)) expect(judged.better).toEqual([]);
  };
  fc.assert(fc.property(fc.array(measure, { maxLength: 4 }), holds), { seed: 1, numRuns: 300 });
  expect(f.comparisonText(f.compareMeasures([]), "it")).toBe("cannot be compared with it");
});

test("the best keeps its ties, and says when nothing made a difference", () => {
  const best = (values) => f.bestOf(values, (value) => value, lower);
  expect(best([2, null, 1, 1])).toEqual({ items: [1, 1], matters: true });
  expect(best([1, 1])).toEqual({ items: [1, 1], matters: false });
  expect(best([null, null])).toEqual({ items: [], matters: false });
});

test("paired means count what they leave out", () => {
  const [a, b] = [
    [1, 3, 100, null],
    [2, 6, null, null],
  ];
  const means = f.pairedMeans(a.map((each, i) => [each, b[i]]));
  expect(means).toEqual({ a: 2, b: 4, both: 2, onlyA: 1, onlyB: 0, neither: 1 });
});

test("words are true at their edges", () => {
  const races = (total) => [0, 1, total].map((count) => f.outOf(count, total, "race")).join("; ");
  expect(races(20)).toBe("none of the 20 races; 1 of the 20 races; all 20 races");
  expect(f.outOf(0, 0, "race")).toBe("no races");
  const shares = [0, 1, 500, 999, 1000].map((part) => plain(f.shareText(part, 1000)));
  expect(shares).toEqual(["0 %", "under 1 %", "50 %", "over 99 %", "100 %"]);
  expect(f.shareText(0, 0)).toBe("n/a");
  expect(plain(f.changeText(112, 100, "energy"))).toBe("12 % more energy");
  expect([f.changeText(0, 0, "time"), f.changeText(1, 0, "time")]).toEqual(["about the same time", "more time"]);
  expect(plain(f.rangeText([2, null, 1], { unit: "s" }))).toBe("1 to 2 s, and 1 never");
});
