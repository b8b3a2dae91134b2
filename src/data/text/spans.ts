import type { Column } from "../../sim/probe/probe.js";
import { valueText } from "./cell-text.js";
import { listed } from "./words.js";

/** The first and last value of an unbroken stretch. */
export type Span = readonly [from: number, to: number];

/**
 * The stretches of `x` over which every row passes `test`. The rows may come in any order.
 *
 * @example spansWhere(rows, (row) => row.w, (row) => row.error < 2) // [[2.4, 8]]
 */
export function spansWhere<T>(rows: readonly T[], x: (row: T) => number, test: (row: T) => boolean): Span[] {
  const spans: [number, number][] = [];
  let open: [number, number] | undefined;
  for (const row of rows.toSorted((a, b) => x(a) - x(b))) {
    if (!test(row)) open = undefined;
    else if (open) open[1] = x(row);
    else spans.push((open = [x(row), x(row)]));
  }
  return spans;
}

/** "2.4 to 3 and 5 to 8 s", in a column's unit and digits if one is given. No spans give "". */
export function spansText(spans: readonly Span[], column: Pick<Column, "unit" | "digits"> = {}): string {
  const bare = (value: number): string => valueText(value, { digits: column.digits });
  return listed(
    spans.map(([from, to], i) => {
      const end = i === spans.length - 1 ? valueText(to, column) : bare(to);
      return from === to ? end : `${bare(from)} to ${end}`;
    }),
  );
}
