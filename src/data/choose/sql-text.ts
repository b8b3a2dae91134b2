/** What can be told of a SQL expression from its words and brackets alone. */
import { quoteName } from "../sql/sql.js";

const QUOTED = /('[^']*'|"[^"]*")/;
const TOKEN = /'[^']*'|"[^"]*"|--.*|\w+|[<>=!]+|\S/g;

/** Puts quotes round names such as `ship.mass`, which SQL would take for a table's column. */
export function withQuotedNames(text: string, columns: readonly string[]): string {
  const awkward = columns.filter((name) => /\W/.test(name)).sort((a, b) => b.length - a.length);
  if (awkward.length === 0) return text;
  const pattern = new RegExp(awkward.map((name) => name.replace(/\W/g, "\\$&")).join("|"), "gi");
  const parts = text.split(QUOTED);
  return parts.map((part, i) => (i % 2 === 1 ? part : part.replace(pattern, quoteName))).join("");
}

/** Splits a text at each token that matches `separator` and stands outside every bracket and quote. */
export function splitOutside(text: string, separator: RegExp): string[] {
  const parts: string[] = [];
  let [depth, start] = [0, 0];
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    depth += /^([([{]|case)$/i.test(token) ? 1 : /^([)\]}]|end)$/i.test(token) ? -1 : 0;
    if (depth !== 0 || !separator.test(token)) continue;
    parts.push(text.slice(start, index).trim());
    start = index + token.length;
  }
  return [...parts, text.slice(start).trim()];
}

/** The columns that an expression reads, and what it would make of a NULL in each. */
export interface Reading {
  readonly read: ReadonlySet<string>;
  /** Those that it tests with IS NULL, or hands to `coalesce` or `ifnull`. */
  readonly handled: ReadonlySet<string>;
  /** Those inside `least` or `greatest`, which pass over a NULL in silence. */
  readonly skipped: ReadonlySet<string>;
}

/** `sql` has been through `withQuotedNames`. */
export function readingOf(sql: string, columns: readonly string[]): Reading {
  const known = new Map(columns.map((name) => [name.toLowerCase(), name]));
  const [read, handled, skipped] = [new Set<string>(), new Set<string>(), new Set<string>()];
  const tokens = [...sql.matchAll(TOKEN)].map(([token]) => token.toLowerCase());
  // For each open bracket: the word before it, every column in it, and those in its latest operand.
  const open = [{ word: "", all: [] as string[], operand: [] as string[] }];
  tokens.forEach((token, i) => {
    const here = open[open.length - 1];
    const column = tokens[i + 1] === "(" || token === "case" ? undefined : known.get(token.replace(/^"|"$/g, ""));
    if (column !== undefined) {
      read.add(column);
      for (const bracket of open) for (const list of [bracket.all, bracket.operand]) list.push(column);
    } else if (token === "(") open.push({ word: tokens[i - 1], all: [], operand: [] });
    else if (token === ")" && open.length > 1) {
      if (/^(coalesce|ifnull)$/.test(here.word)) for (const name of here.all) handled.add(name);
      if (/^(least|greatest)$/.test(here.word)) for (const name of here.all) skipped.add(name);
      open.pop();
    } else if (/^(is|isnull|notnull)$/.test(token)) for (const name of here.operand) handled.add(name);
    else if (/^(,|and|or|when|then|else)$/.test(token)) here.operand = [];
  });
  return { read, handled, skipped };
}
