/** How a value in a query's answer is shown. The terminal and the page both come through here, so they agree. */
import type { Cell } from "../../sim/probe/probe.js";

/** A value that is not text but is shown as this text, such as a date or a list. */
export interface Shown {
  readonly shown: string;
  readonly isNumber?: boolean;
}

export type SqlValue = Cell | Shown;

/** An integer or a decimal, given by its digits. */
export function numeral(digits: bigint | string): Shown {
  return { shown: String(digits), isNumber: true };
}

/** A double always keeps a decimal of this many significant digits. */
const SAFE_DIGITS = 15;

/** A value as a table holds it. An integer or a decimal that a double would round stays exact, as text. */
export function cellOfValue(value: SqlValue): Cell {
  if (value === null || typeof value !== "object") return value;
  if (!value.isNumber) return value.shown;
  const [number, plain] = [Number(value.shown), value.shown.replace(/(\.\d*?)0*$/, "$1").replace(/\.$/, "")];
  const isExact = plain.includes(".")
    ? plain.replace(/^[-0.]+|\./g, "").length <= SAFE_DIGITS || String(number) === plain
    : Number.isSafeInteger(number);
  return isExact ? number : value.shown;
}

/** A value within a list or a struct, where text is quoted. */
function literal(value: SqlValue): string {
  if (value === null) return "NULL";
  if (typeof value === "string") return `'${value.replaceAll("'", "''")}'`;
  return typeof value === "object" ? value.shown : String(value);
}

export function list(items: readonly SqlValue[]): Shown {
  return { shown: `[${items.map(literal).join(", ")}]` };
}

/** A struct or a map. */
export function mapping(entries: readonly (readonly [SqlValue, SqlValue])[]): Shown {
  return { shown: `{${entries.map(([key, value]) => `${literal(key)}: ${literal(value)}`).join(", ")}}` };
}

/** A struct whose fields have no names. */
export function tuple(items: readonly SqlValue[]): Shown {
  return { shown: `(${items.map(literal).join(", ")})` };
}

/** The member that a union holds. */
export function member(value: SqlValue): Shown {
  return { shown: typeof value === "string" ? value : literal(value) };
}

/** A date or a timestamp that lies before or after all others. */
export function endless(isLater: boolean): Shown {
  return { shown: isLater ? "infinity" : "-infinity" };
}

/** An answer's column names, with `:1`, `:2` and so on after those that repeat. */
export function distinctNames(names: readonly string[]): string[] {
  const counts = new Map<string, number>();
  return names.map((name) => {
    const earlier = counts.get(name) ?? 0;
    counts.set(name, earlier + 1);
    return earlier === 0 ? name : `${name}:${earlier}`;
  });
}
