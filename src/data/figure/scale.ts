/** Where a column's values lie along an axis or a colour ramp. Places are plain numbers, whatever the column holds. */
import { format, scaleLinear, scaleLog } from "d3";
import { InputError } from "../../sim/probe/input-error.js";
import { labelOf } from "../run/declaration.js";
import { cellText, missingText } from "../text/cell-text.js";
import { extentOf, isFlat } from "./layout.js";
import { isNumeric, type Sheet } from "./sheet.js";

export interface Tick {
  readonly at: number;
  readonly text: string;
}

export interface Scale {
  readonly label: string;
  /** What its column's missing values are called: "never" or "n/a". */
  readonly missing: string;
  /** The name of each whole place, if the values are categories. */
  readonly names?: readonly string[];
  readonly low: number;
  readonly high: number;
  /** A value's place. A category's value is its code. */
  place(value: number): number;
  /** About `count` ticks. */
  ticks(count: number): Tick[];
}

export function categoryScale(sheet: Sheet, name: string): Scale {
  const column = sheet.columns[name];
  const missing = missingText(column);
  const names = sheet.coded(name).values.map((value) => (value === null ? missing : cellText(value, { unit: "" })));
  return {
    label: labelOf(column),
    missing,
    names,
    low: -0.5,
    high: names.length - 0.5,
    place: (code) => code,
    ticks: (count) =>
      names.map((text, at) => ({ at, text })).filter(({ at }) => at % Math.ceil(names.length / count) === 0),
  };
}

const plain = format(",~f");
const tickText = (value: number): string =>
  value !== 0 && (Math.abs(value) < 1e-5 || Math.abs(value) >= 1e7) ? format("~e")(value) : plain(value);

function logTicks(low: number, high: number, count: number): Tick[] {
  const all = scaleLog([low, high], [0, 1]).ticks(Math.max(count, 10));
  const leading = (value: number): number => Number(value.toExponential(6).split("e")[0]);
  const choices = [all, ...[[1, 2, 5], [1, 3], [1]].map((wanted) => all.filter((v) => wanted.includes(leading(v))))];
  const values = choices.find(({ length }) => length <= count + 1) ?? choices[3];
  return values
    .filter((_, i) => i % Math.ceil(values.length / (count + 1)) === 0)
    .map((value) => ({ at: Math.log10(value), text: tickText(value) }));
}

function linearTicks(low: number, high: number, count: number): Tick[] {
  const scale = scaleLinear([low, high], [0, 1]);
  const size = Math.max(Math.abs(low), Math.abs(high));
  const text = scale.tickFormat(count, size < 1e-4 || size >= 1e7 ? "~e" : ",f");
  return scale.ticks(count).map((at) => ({ at, text: at === 0 ? "0" : text(at) }));
}

export interface NumberScaleOptions {
  readonly log: boolean;
  /** Whether a linear scale must reach zero, as one for bars must. */
  readonly zero?: boolean;
  /** Whether it runs on to round numbers. */
  readonly nice?: boolean;
}

/** A scale for `values`, which are those of a column or a reduction of them. */
export function numberScale(sheet: Sheet, name: string, values: Float64Array, options: NumberScaleOptions): Scale {
  const column = sheet.columns[name];
  const label = column.type === "flag" ? `${column.label} (1 is yes)` : labelOf(column);
  const common = { label, missing: missingText(column) };
  let [low, high] = extentOf(values);
  const isEmpty = low > high;
  if (options.log && !isEmpty) {
    refuseLogThroughZero(name, low, high);
    if (isFlat(1, high / low)) [low, high] = [low / 2, high * 2];
    const ticks = (count: number): Tick[] => logTicks(low, high, count);
    return { ...common, low: Math.log10(low), high: Math.log10(high), place: Math.log10, ticks };
  }
  if (isEmpty) [low, high] = [0, 1];
  else if (isFlat(low, high, column.digits)) {
    // What differs only by noise is drawn flat.
    const middle = isFlat(0, Math.abs(high), column.digits) ? 0 : high;
    [low, high] = middle === 0 ? [-1, 1] : [middle - Math.abs(middle) / 2, middle + Math.abs(middle) / 2];
  }
  if (options.zero) [low, high] = [Math.min(0, low), Math.max(0, high)];
  if (options.nice) [low, high] = scaleLinear([low, high], [0, 1]).nice().domain();
  const ticks = (count: number): Tick[] => (isEmpty ? [] : linearTicks(low, high, count));
  return { ...common, low, high, place: (value) => value, ticks };
}

/** A column as numbers: its own, or with `asCategory` or for text, its codes. */
export function valuesOf(sheet: Sheet, name: string, asCategory: boolean): Float64Array {
  return asCategory ? Float64Array.from(sheet.coded(name).codes) : sheet.numbers(name);
}

function refuseLogThroughZero(name: string, low: number, high: number): void {
  if (low > 0) return;
  throw new InputError(
    `a log scale cannot reach or cross zero, and ${name} runs from ${cellText(low)} to ${cellText(high)}; keep it linear, or filter by "${name} > 0"`,
  );
}

/** A result may still come above zero once it is reduced, so `numberScale` judges that. */
export function checkLogScale(sheet: Sheet, name: string): void {
  if (!isNumeric(sheet, name)) throw new InputError(`${name} holds no numbers, so it cannot have a log scale`);
  if (sheet.params.includes(name)) refuseLogThroughZero(name, ...extentOf(sheet.numbers(name)));
}
