/** A comparison for programs: a row for each result of each matched pair, and one for each unmatched row. */
import type { Row } from "../../sim/probe/probe.js";
import { outcomeOf } from "./better.js";
import { type Comparison, pairCells } from "./compare.js";
import { referenceOf, type Side } from "./side.js";

const OWN = ["column", "a", "b", "difference", "tolerance", "verdict"];
const PAIRS_A_PART = 1000;

type Matched = Pick<Comparison, "a" | "b" | "keys">;

function keyNames({ a, b, keys }: Matched): string[] {
  return [...new Set([...(referenceOf(a, b).params.includes("case") ? ["case"] : []), ...keys])];
}

/** The headings of the parameters that say which row it is. `own` are the table's other headings. */
export function keyHeadings(matched: Matched, own: readonly string[]): string[] {
  return keyNames(matched).map((name) => (own.includes(name) ? `param:${name}` : name));
}

/** Gives those parameters' cells in a row of either side. */
export function keyCells(matched: Matched, own: readonly string[]): (side: Side, index: number) => Row {
  const [names, headings] = [keyNames(matched), keyHeadings(matched, own)];
  return (side, index) =>
    Object.fromEntries(
      names.map((name, j) => [headings[j], side.params.includes(name) ? side.cells(name)[index] : null]),
    );
}

export function flatNames(comparison: Comparison): string[] {
  return [...keyHeadings(comparison, OWN), ...OWN];
}

export function* flatRows(comparison: Comparison): Generator<Row[]> {
  const { a, b, inA, inB, onlyA, onlyB, verdicts, directions } = comparison;
  const keysOf = keyCells(comparison, OWN);
  const reference = referenceOf(a, b);
  for (let start = 0; start < inA.length; start += PAIRS_A_PART) {
    yield (reference === a ? inA : inB).slice(start, start + PAIRS_A_PART).flatMap((index, k) => {
      const keys = keysOf(reference, index);
      return verdicts.map(({ name, allowed }): Row => {
        const [x, y] = pairCells(comparison, name, start + k);
        const difference = typeof x === "number" && typeof y === "number" ? y - x : null;
        const verdict = outcomeOf(name, [x, y], allowed, directions);
        return { ...keys, column: name, a: x, b: y, difference, tolerance: allowed, verdict };
      });
    });
  }
  const blank = Object.fromEntries(OWN.map((name) => [name, null]));
  yield onlyA.map((i) => ({ ...keysOf(a, i), ...blank, verdict: "only in a" }));
  yield onlyB.map((i) => ({ ...keysOf(b, i), ...blank, verdict: "only in b" }));
}
