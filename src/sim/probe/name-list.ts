import { findName, matchName } from "./names.js";

/**
 * The known names in a list such as `A+B`. A name may hold a separator itself, as `left +x` does, so the longest that
 * fits is taken each time. `separator` must be one capturing group.
 */
export function matchNames(
  noun: string,
  typed: string,
  known: readonly string[],
  separator: RegExp = /(\+)/,
): string[] {
  if (known.includes(typed)) return [typed];
  const parts = typed.split(separator);
  const longest = Math.max(1, ...known.map((name) => name.split(separator).length));
  const found: string[] = [];
  for (let from = 0, to; from < parts.length; from = to + 1) {
    const span = (end: number): string => parts.slice(from, end).join("").trim();
    to = Math.min(parts.length, from + longest);
    while (to > from + 1 && findName(span(to), known) === undefined) to -= 2;
    found.push(matchName(noun, span(to), known));
  }
  return found;
}
