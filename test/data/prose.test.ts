import fc from "fast-check";
import { expect, test } from "vitest";
import { failureNote, spansText, spansWhere, valueText } from "wrenchbench/findings";
import { cellText } from "../../src/data/text/cell-text.js";

test.each([
  [-2.04, { unit: "m/s", digits: 1 }, "−2.0\u00a0m/s"],
  [3.14, { unit: "°", digits: 1 }, "3.1°"],
  [0.00423, { digits: 1 }, "0.0042"],
  [-0, { digits: 1 }, "0.0"],
  [5.5e-7, { unit: "°", digits: 1 }, "≈0°"],
  [5.5e-7, { digits: 6 }, "0.000001"],
  [5.5e-9, { digits: 6 }, "5.5e-9"],
  [6e-17, { digits: 1 }, "≈0"],
  [null, { unit: "s", digits: 2 }, "never"],
  [null, { unit: "%", digits: 0 }, "n/a"],
])("%s in %o reads %s", (value, format, text) => expect(valueText(value, format)).toBe(text));

test("only zero is shown as zero", () => {
  const values = fc.double({ min: -1, max: 1, noNaN: true });
  const property = fc.property(
    values,
    fc.nat(6),
    (value, digits) => (Number(cellText(value, { digits })) === 0) === (value === 0),
  );
  fc.assert(property, { seed: 1 });
});

test("spans are the unbroken stretches, whatever the order of the rows", () => {
  const spans = spansWhere([8, 2.4, 5, 1, 4, 3, 9, 10], Number, (w) => ![1, 4, 9].includes(w));
  expect(spansText(spans, { unit: "s" })).toBe("2.4 to 3, 5 to 8 and 10\u00a0s");
  expect(spansText([])).toBe("");
});

test("failed points are counted, with the first one's cause", () => {
  expect(failureNote([{ error: null }, { error: "no mass" }, { error: "other" }])).toBe(
    "2 of 3 points failed. The first: no mass",
  );
  expect(failureNote([{ error: null }])).toBe("");
});
