/** How a parameter that holds a number for each of some names is spelt: `1 0 -2`, `yaw=3` or `fz:-24+mx:0.1`. */
import { InputError } from "./input-error.js";
import { matchName } from "./names.js";

/** Squares of products of such numbers stay finite. */
export const MAX_SIZE = 1e50;
const NUMBER = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const PAIRED = /[=:]/;
/** A plus or a space that follows a pair's number. A name may hold either, and so may an exponent. */
const BETWEEN_PAIRS = /(?<=[=:]\s*[+−-]?[\d.]+(?:e[+-]?\d+)?)(?:\s*\+\s*|\s+)(?=[^=:]+[=:])/i;

/** One number of at least `least`. Where commas part nothing, one may be the decimal mark. */
export function readNumber(typed: string, least: number = -MAX_SIZE): number {
  const digits = typed.trim().replaceAll("−", "-").replace(",", ".");
  const value = NUMBER.test(digits) ? Number(digits) : NaN;
  if (Number.isNaN(value)) throw new InputError(`expected a number, not ${JSON.stringify(typed.trim())}`);
  if (Math.abs(value) > MAX_SIZE) throw new InputError(`${digits} is past ${MAX_SIZE} in size`);
  if (value < least) throw new InputError(`expected at least ${least}, not ${digits}`);
  return value;
}

/** Splits at semicolons if there are any, which frees commas to be decimal marks; else at commas; else between items. */
export function items(typed: string): string[] {
  const bare = typed.trim().replace(/^[([](.*)[)\]]$/s, "$1");
  const separator = bare.includes(";") ? ";" : bare.includes(",") ? "," : PAIRED.test(bare) ? BETWEEN_PAIRS : /\s+/;
  return bare.trim().split(separator);
}

/** `name=value` or `name:value` pairs, under the names' own spelling. */
export function readPairs(typed: string, noun: string, names: readonly string[], least?: number): Map<string, number> {
  const pairs = new Map<string, number>();
  for (const item of items(typed)) {
    const at = Math.max(item.lastIndexOf("="), item.lastIndexOf(":"));
    if (at < 0) throw new InputError(`expected NAME=NUMBER, such as "${names[0]}=1", not ${JSON.stringify(item)}`);
    const name = matchName(noun, item.slice(0, at).trim(), names);
    if (pairs.has(name)) throw new InputError(`${name} is given twice`);
    pairs.set(name, readNumber(item.slice(at + 1), least));
  }
  return pairs;
}

/** A number for each name, in order; or `name=value` pairs, with `others` for the names left out. */
export function readVector(
  typed: string,
  noun: string,
  names: readonly string[],
  others: readonly number[] = names.map(() => 0),
  least?: number,
): number[] {
  if (PAIRED.test(typed)) {
    const pairs = readPairs(typed, noun, names, least);
    return names.map((name, i) => pairs.get(name) ?? others[i]);
  }
  const values = items(typed).map((item) => readNumber(item, least));
  if (values.length === names.length) return values;
  throw new InputError(`expected ${names.length} numbers (${names.join(", ")}), not ${values.length}`);
}

/** The pairs that are not zero, as `readVector` reads them: `fz:-24+mx:0.1`. If all are zero, the first stands. */
export function spellPairs(names: readonly string[], values: readonly number[]): string {
  const pairs = names.map((name, i) => `${name}:${values[i]}`).filter((_, i) => values[i] !== 0);
  return pairs.join("+") || `${names[0]}:0`;
}
