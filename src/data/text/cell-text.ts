import Papa from "papaparse";
import type { Cell, Column, Row } from "../../sim/probe/probe.js";

const SIGNIFICANT_DIGITS = 6;
/** A value too small for its column's decimals gets this many significant digits instead. */
const SMALL_DIGITS = 2;
/** A column with more decimals than this is meant to show small values. */
const FEW_DECIMALS = 3;
const TIME_UNITS = ["µs", "ms", "s", "min", "h", "ticks"];

type Format = Pick<Column, "digits" | "unit">;

/** What a missing number means: a time that never came, or a value that does not apply. */
export function missingText({ unit = "" }: Format): string {
  return TIME_UNITS.includes(unit) ? "never" : "n/a";
}

/** Below this, a value in a column with these decimals is noise: a thousandth of its last place, or a rounding error. */
export function noiseFloor(digits: number): number {
  return digits <= FEW_DECIMALS ? Number(`1e-${digits + 3}`) : 1e-12;
}

function numberText(value: number, digits?: number): string {
  if (digits === undefined)
    return String(Number.isInteger(value) ? value : Number(value.toPrecision(SIGNIFICANT_DIGITS)));
  const fixed = value.toFixed(digits);
  if (value === 0 || Number(fixed) !== 0) return fixed;
  return Math.abs(value) < noiseFloor(digits) ? "≈0" : String(Number(value.toPrecision(SMALL_DIGITS)));
}

/** A cell of a table, rounded to its column's decimals. Only zero is shown as zero. */
export function cellText(cell: Cell | undefined, column: Format = {}): string {
  if (cell === null || cell === undefined) return column.digits === undefined ? "" : missingText(column);
  return typeof cell === "number" ? numberText(cell, column.digits) : String(cell);
}

/**
 * A value for a sentence: rounded to `digits` decimals (six significant digits by default), with its unit. Only zero
 * is shown as zero. A missing time is "never", and any other missing value is "n/a".
 *
 * @example valueText(-2.04, { unit: "m/s", digits: 1 }) // "−2.0 m/s"
 */
export function valueText(value: Cell | undefined, format: Format = {}): string {
  if (typeof value !== "number") return String(value ?? missingText(format));
  const { unit, digits } = format;
  const text = numberText(value, digits).replace(/^-/, "−");
  return unit ? `${text}${/^°(?![CF])/.test(unit) ? "" : "\u00a0"}${unit}` : text;
}

/** A plain negative numeral is no formula, and is how an integer too long for a double is held. */
const FORMULA = /^(?!-\d+(\.\d+)?$)'*[=+\-@\t\r]/;

/** Lines of CSV at full precision. Text that a spreadsheet would run as a formula gets a leading apostrophe. */
function csvLines(lines: Cell[][]): string {
  return lines.length === 0 ? "" : `${Papa.unparse(lines, { newline: "\n", escapeFormulae: FORMULA })}\n`;
}

export function csvHeader(names: readonly string[]): string {
  return csvLines([[...names]]);
}

export function csvRows(names: readonly string[], rows: readonly Row[]): string {
  return csvLines(rows.map((row) => names.map((name) => row[name] ?? null)));
}

/** A whole CSV file, at full precision. `names` are its columns: by default, the keys of the first row. */
export function csvText(rows: readonly Row[], names: readonly string[] = Object.keys(rows[0] ?? {})): string {
  return csvHeader(names) + csvRows(names, rows);
}
