import { cleanCell, lineError, shown } from "./cell.js";
import type { TableColumn } from "./column.js";

type Mark = "." | ",";

const PLAIN = /^[+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d+)?$/i;
/** With a decimal point or none, and too short to overflow. */
const POINTED = /^ ?-?\d{1,30}(?:\.\d*)?(?:e[+-]?\d\d?)?$/;
/** A thousand and more to some readers, and a little over one to others. */
const DOUBTFUL = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
/** Thousands set apart by one sign, then perhaps decimals after another. */
const GROUPED = /^[+-]?[1-9]\d{0,2}([.,\s'’])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?$/;
const GAP = /^(?:|null|-?nan|n\/?a|#n\/a|none|never|[-–—])$/i;

const MARK_NAMES: Record<Mark, string> = { ".": "decimal point", ",": "decimal comma" };
const OTHER: Record<Mark, Mark> = { ".": ",", ",": "." };

/** Whether a cell is one of the ways of writing that there is no value. */
export function isGap(cell: string): boolean {
  return GAP.test(cell.trim());
}

interface Sighting {
  readonly cell: string;
  readonly line: number;
  readonly column: string;
}

/** Typographic minus signs and full-width digits, as ASCII. NFKC on the whole would read 10² as 102. */
function ascii(cell: string): string {
  return cell.replace(/[−–]/g, "-").replace(/[＋-９]/g, (wide) => wide.normalize("NFKC"));
}

/**
 * Reads the numbers of one file. A file has one decimal mark, and a cell such as `1,234` cannot say which, so the
 * reader keeps the first cell that proves each mark and the first that leaves it in doubt, and `finish` judges them.
 */
export class NumberReader {
  private readonly proof: Partial<Record<Mark, Sighting>> = {};
  private readonly doubt: Partial<Record<Mark, Sighting>> = {};

  /** The sign that sets thousands apart, once a cell such as `1,234.5` has shown it. */
  private group?: Mark;

  constructor(private readonly file: string) {}

  read(raw: string, line: number, column: TableColumn): number {
    // Nearly every cell of a long file takes this path, so it is kept short.
    if (this.proof["."] && this.group !== "." && POINTED.test(raw)) return Number(raw);
    let text = raw;
    if (!PLAIN.test(text)) {
      text = ascii(cleanCell(raw));
      if (!PLAIN.test(text)) return this.readUnusual(text, { cell: raw.trim(), line, column: column.name }, column);
    }
    const mark = text.includes(".") ? "." : text.includes(",") ? "," : undefined;
    if (mark && mark === this.group && DOUBTFUL.test(text)) return Number(text.replace(mark, ""));
    if (mark && !this.proof[mark]) {
      (DOUBTFUL.test(text) ? this.doubt : this.proof)[mark] ??= { cell: text, line, column: column.name };
    }
    const value = Number(mark === "," ? text.replace(",", ".") : text);
    if (!Number.isFinite(value)) throw this.error({ cell: text, line, column: column.name }, "is too large a number");
    return value;
  }

  /** Refuses the file if its numbers could be read in two ways. */
  finish(separator: string): void {
    for (const mark of [",", "."] as const) {
      const [proof, doubt, rival] = [this.proof[mark], this.doubt[mark], this.proof[OTHER[mark]]];
      if (proof && rival && proof.line >= rival.line) {
        const against = `line ${rival.line} has a ${MARK_NAMES[OTHER[mark]]} (${shown(rival.cell)})`;
        throw this.error(proof, `has a ${MARK_NAMES[mark]}, but ${against}; use one mark throughout`);
      }
      // A point is a decimal point unless something hints otherwise, as semicolons do.
      if (doubt && !proof && (rival || mark === "," || separator === ";")) {
        const [whole, decimal] = [doubt.cell.replace(mark, ""), doubt.cell.replace(mark, rival ? OTHER[mark] : mark)];
        const fix = `write ${whole} with no thousands separator, or ${decimal}${rival ? "" : "0"} for the decimal`;
        throw this.error(doubt, `could be ${whole} or ${doubt.cell.replace(mark, ".")}; ${fix}`);
      }
    }
  }

  private readUnusual(text: string, at: Sighting, column: TableColumn): number {
    if (column.gaps === "empty" ? text === "" : column.gaps && GAP.test(text)) return NaN;
    const group = GROUPED.exec(text)?.[1];
    if (group === undefined) {
      if (text === "") throw lineError(this.file, at.line, `${at.column} is empty; expected a number`);
      throw this.error(at, "is not a number; expected one such as -12.5 or 1.25e3, with no unit");
    }
    if (group === "." || group === ",") {
      this.group = group;
      this.proof[OTHER[group]] ??= at;
    }
    return this.read(text.replaceAll(group, ""), at.line, column);
  }

  private error({ cell, line, column }: Sighting, message: string): Error {
    return lineError(this.file, line, `${column}: ${shown(cell)} ${message}`);
  }
}
