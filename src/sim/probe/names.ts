import { distance } from "fastest-levenshtein";
import { InputError } from "./input-error.js";

const MAX_LISTED = 16;
const FOLDED = /^[a-z\d]*$/;

/** What is left of a name when letter case and word separators are set aside: `Large Drive` is `large-drive`. */
export function fold(name: string): string {
  if (FOLDED.test(name)) return name;
  return name
    .normalize("NFC")
    .toLowerCase()
    .replace(/[\s_-]+/g, "");
}

/** The known name that `typed` means: itself if it is there, else the first that folds to the same. */
export function findName<T extends string>(typed: string, known: readonly T[]): T | undefined {
  if (known.includes(typed as T)) return typed as T;
  const folded = fold(typed);
  return known.find((name) => fold(name) === folded);
}

/** One line that says a name is unknown, with the nearest known one, or else all of them. */
export function unknownName(noun: string, typed: string, known: readonly string[]): string {
  const opening = `unknown ${noun} ${JSON.stringify(typed)}`;
  if (known.length === 0) return `${opening}; there are none`;
  const gaps = known.map((name) => distance(fold(typed), fold(name)));
  const least = gaps.reduce((a, b) => Math.min(a, b));
  if (least <= Math.max(1, Math.ceil(typed.length / 3))) {
    return `${opening}; did you mean ${JSON.stringify(known[gaps.indexOf(least)])}?`;
  }
  return `${opening}; expected one of ${known.slice(0, MAX_LISTED).join(", ")}${known.length > MAX_LISTED ? ", …" : ""}`;
}

/** As `findName`, but an unknown name is refused. */
export function matchName<T extends string>(noun: string, typed: string, known: readonly T[]): T {
  const found = findName(typed, known);
  if (found === undefined) throw new InputError(unknownName(noun, typed, known));
  return found;
}
