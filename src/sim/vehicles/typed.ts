/** Lists that people type on a command line or into a control: `1,0,-2`, `yaw=3`, `rotor 0+rotor 1`. */
import { InputError } from "../probe/input-error.js";
import { matchNames } from "../probe/name-list.js";
import { findName, matchName } from "../probe/names.js";
import { type Vehicle, VEHICLE_LIMITS } from "./vehicle.js";

const NUMBER = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;

/** One number of at least `least`. Where commas part nothing, one may be the decimal mark. */
export function readNumber(typed: string, least: number = -VEHICLE_LIMITS.size): number {
  const digits = typed.trim().replaceAll("−", "-").replace(",", ".");
  const value = NUMBER.test(digits) ? Number(digits) : NaN;
  if (Number.isNaN(value)) throw new InputError(`expected a number, not ${JSON.stringify(typed.trim())}`);
  if (Math.abs(value) > VEHICLE_LIMITS.size) throw new InputError(`${digits} is past ${VEHICLE_LIMITS.size} in size`);
  if (value < least) throw new InputError(`expected at least ${least}, not ${digits}`);
  return value;
}

/** Splits at semicolons if there are any, which frees commas to be decimal marks; else at commas; else at spaces. */
function items(typed: string): string[] {
  const bare = typed.trim().replace(/^[([](.*)[)\]]$/s, "$1");
  const separator = bare.includes(";") ? ";" : bare.includes(",") ? "," : bare.includes("=") ? /$/ : /\s+/;
  return bare.trim().split(separator);
}

/** `name=value` pairs, under the names' own spelling. */
export function readPairs(typed: string, noun: string, names: readonly string[], least?: number): Map<string, number> {
  const pairs = new Map<string, number>();
  for (const item of items(typed)) {
    const at = item.lastIndexOf("=");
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
  if (typed.includes("=")) {
    const pairs = readPairs(typed, noun, names, least);
    return names.map((name, i) => pairs.get(name) ?? others[i]);
  }
  const values = items(typed).map((item) => readNumber(item, least));
  if (values.length === names.length) return values;
  throw new InputError(`expected ${names.length} numbers (${names.join(", ")}), not ${values.length}`);
}

/** Names joined by `+` or commas, or `none`. */
export function readActuators(typed: string, { actuators }: Vehicle): string[] {
  if (findName(typed, ["none", ""]) !== undefined) return [];
  return matchNames("actuator", typed, actuators, /([+,])/);
}

/** Positions that `--stuck` or `--start` gives must be ones that the actuators can take. */
export function checkPositions({ actuators, lo, hi }: Vehicle, positions: ReadonlyMap<string, number>): void {
  for (const [name, position] of positions) {
    const j = actuators.indexOf(name);
    if (position >= lo[j] && position <= hi[j]) continue;
    throw new InputError(`${name} moves from ${lo[j]} to ${hi[j]}, so it cannot be at ${position}`);
  }
}
