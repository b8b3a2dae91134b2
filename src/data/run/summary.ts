/** What a run's results came to, a line for each. It reads a batch at a time, so any run fits in memory. */
import type { RecordBatch, Vector } from "apache-arrow";
import type { Cell, Columns, Row } from "../../sim/probe/probe.js";
import { cellText, missingText } from "../text/cell-text.js";
import { cellsOf } from "./table.js";

const MAX_WORDS = 5;

export const SUMMARY_COLUMNS: Columns = {
  result: { label: "Result", type: "text" },
  unit: { label: "Unit", type: "text" },
  values: { label: "Values", type: "text" },
};

interface Tally {
  low: number;
  high: number;
  missing: number;
  readonly words: Map<Cell, number>;
}

export class Summary {
  readonly #columns: Columns;
  readonly #tallies = new Map<string, Tally>();

  /** `columns` are the probe's results. */
  constructor(columns: Columns) {
    this.#columns = columns;
    for (const name in columns)
      this.#tallies.set(name, { low: Infinity, high: -Infinity, missing: 0, words: new Map() });
  }

  add(batch: RecordBatch): this {
    const errors = batch.getChild("error") as Vector;
    for (const [name, tally] of this.#tallies) {
      cellsOf(batch.getChild(name) as Vector).forEach((cell, i) => {
        if (typeof cell === "number") [tally.low, tally.high] = [Math.min(tally.low, cell), Math.max(tally.high, cell)];
        else if (cell === null) tally.missing += errors.isValid(i) ? 0 : 1;
        else if (tally.words.size <= MAX_WORDS || tally.words.has(cell))
          tally.words.set(cell, (tally.words.get(cell) ?? 0) + 1);
      });
    }
    return this;
  }

  /** Under `SUMMARY_COLUMNS`. Points that failed are in none of them. */
  rows(): Row[] {
    return [...this.#tallies].map(([name, { low, high, missing, words }]) => {
      const column = this.#columns[name];
      const times = (text: string, count: number): string => `${text} in ${count.toLocaleString("en")}`;
      const parts = [
        ...(low > high ? [] : [[...new Set([low, high].map((end) => cellText(end, column)))].join(" to ")]),
        ...[...words].slice(0, MAX_WORDS).map(([word, count]) => times(word === "" ? "empty" : String(word), count)),
        ...(words.size > MAX_WORDS ? ["and others"] : []),
        ...(missing > 0 ? [times(missingText(column), missing)] : []),
      ];
      return { result: name, unit: column.unit ?? "", values: parts.join("; ") };
    });
  }
}
