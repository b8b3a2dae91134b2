/** The words of a verdict. Each is true at its edges: of none, of all, and of a value that never came. */
import type { Cell } from "../../sim/probe/probe.js";
import { valueText } from "./cell-text.js";
import { type Closeness, compareValues, isValue, type Judged, type Measured } from "./judge.js";
import { counted, listed } from "./words.js";

/** The parts that are text, with a space between each two. */
export function sentences(...parts: readonly (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}

/** "all 20 races", "3 of the 20 races", "none of the 20 races". With nothing to count it is "no races", never "all". */
export function outOf(count: number, total: number, noun: string): string {
  if (total === 0 || (total === 1 && count === 0)) return `no ${noun}${total === 0 ? "s" : ""}`;
  if (total === 1) return `the one ${noun}`;
  if (count === total) return `${total === 2 ? `both ${noun}s` : `all ${counted(total, noun)}`}`;
  return `${count === 0 ? "none" : count.toLocaleString("en")} of the ${counted(total, noun)}`;
}

/** `part` of `whole` as a whole percentage. Only none is "0 %", and only all is "100 %". Of nothing, it is "n/a". */
export function shareText(part: number, whole: number): string {
  const percent = Math.round((100 * part) / whole);
  if (!isValue(percent)) return "n/a";
  if (percent === 0 && part !== 0) return "under 1\u00a0%";
  if (percent === 100 && part < whole) return "over 99\u00a0%";
  return valueText(percent, { unit: "%" });
}

/**
 * How much of `noun` the value `a` is beside `b`: "12 % more energy", "about the same energy". Values within `closeness`
 * (by default 1 %) are the same. Both must be numbers: say in your own words what did not finish.
 */
export function changeText(a: number, b: number, noun: string, closeness: Closeness = { share: 0.01 }): string {
  const standing = compareValues(a, b, { ...closeness, better: "higher" });
  if (standing === "same") return `about the same ${noun}`;
  const direction = `${standing === "better" ? "more" : "less"} ${noun}`;
  return b === 0 ? direction : `${shareText(Math.abs(a - b), Math.abs(b))} ${direction}`;
}

/**
 * What `compareMeasures` found, to follow its first side's name: "does better than the mixer, and nowhere worse".
 * "Nowhere" is said only if every measure was judged. Otherwise the words say how many were.
 */
export function comparisonText({ better, worse, same, unjudged }: Judged<Measured>, rival: string): string {
  const judged = better.length + worse.length + same.length;
  if (judged === 0) return `cannot be compared with ${rival}`;
  if (better.length > 0 && worse.length > 0) return `does better than ${rival} in some ways, and worse in others`;
  const covered = `the ${judged} of ${counted(judged + unjudged.length, "measure")} that can be compared`;
  if (same.length === judged) return `does much as ${rival} does${unjudged.length > 0 ? `, in ${covered}` : ""}`;
  const [way, other] = better.length > 0 ? ["better", "worse"] : ["worse", "better"];
  return `does ${way} than ${rival}, and ${unjudged.length > 0 ? `no ${other} in ${covered}` : `nowhere ${other}`}`;
}

/** "0.3 to 1.2 s", or one value if the ends read alike. Values that never came are counted: "0.3 s, and 2 never". */
export function rangeText(values: readonly (Cell | undefined)[], format: { unit?: string; digits?: number }): string {
  const numbers = values.filter(isValue).sort((a, b) => a - b);
  const missing = valueText(null, format);
  if (numbers.length === 0) return missing;
  const [least, most] = [numbers[0], numbers[numbers.length - 1]].map((end) => valueText(end, format));
  const range = least === most ? most : `${valueText(numbers[0], { digits: format.digits })} to ${most}`;
  return numbers.length === values.length ? range : `${range}, and ${values.length - numbers.length} ${missing}`;
}

/** "a, b or c". */
export function eitherOf(names: readonly string[]): string {
  return listed(names, "disjunction");
}
