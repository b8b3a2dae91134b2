/** Writes data as YAML in the catalog's style: a line for each item of a list, and for each list of plain values. */
import { dump } from "js-yaml";
import { isMapping } from "../../sim/probe/mapping.js";

/** A key with no value is left out. */
export function entriesOf(mapping: Readonly<Record<string, unknown>>): [string, unknown][] {
  return Object.entries(mapping).filter(([, value]) => value !== undefined);
}

/** A value on one line. With `json`, it is JSON too. */
export function inline(value: unknown, json: boolean = false): string {
  if (Array.isArray(value)) return `[${value.map((item) => inline(item, json)).join(", ")}]`;
  if (isMapping(value)) {
    const pairs = entriesOf(value).map(([key, item]) => `${inline(key, json)}: ${inline(item, json)}`);
    return pairs.length > 0 ? `{ ${pairs.join(", ")} }` : "{}";
  }
  const isWord = typeof value === "string" && /^\p{L}[\p{L}\p{N} ._/()-]*$/u.test(value);
  if (json || (typeof value === "string" && !isWord)) return JSON.stringify(value);
  return dump(value, { lineWidth: -1, quoteStyle: "double" }).trim();
}

/** Whether a list reads better with a line for each item. A hull's rows do. */
export function isTall(value: unknown): value is unknown[] {
  const isLong = (item: unknown): boolean =>
    (typeof item === "object" && item !== null) || /^[#.]+$/.test(String(item));
  return Array.isArray(value) && value.some(isLong);
}

/** What follows a key's colon, for a key that is indented by `indent`. */
export function afterColon(value: unknown, indent: string): string {
  if (isTall(value)) return value.map((item) => `\n${indent}  - ${inline(item)}`).join("");
  const entries = isMapping(value) ? entriesOf(value) : [];
  const lines = entries.map(([key, item]) => `\n${indent}  ${inline(key)}:${afterColon(item, `${indent}  `)}`);
  return lines.length > 0 ? lines.join("") : ` ${inline(value)}`;
}

/** A whole file. `comment` goes above it. */
export function yamlText(data: Readonly<Record<string, unknown>>, comment?: string): string {
  const lines = entriesOf(data).map(([key, value]) => `${inline(key)}:${afterColon(value, "")}\n`);
  return (comment === undefined ? "" : `# ${comment}\n`) + lines.join("");
}
