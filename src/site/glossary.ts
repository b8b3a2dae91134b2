import { readFileSync } from "node:fs";
import type { Sources } from "./sources.js";

export const GLOSSARY = "docs/glossary.md";

/** Each term's first paragraph as plain text, by the anchor of its heading. */
export function definitions(sources: Sources): Map<string, string> {
  const file = sources.files.get(GLOSSARY);
  const entries = (file ? readFileSync(file, "utf8") : "").matchAll(/^#{2,} (.+)\s+((?:(?!#).+\r?\n?)+)/gm);
  return new Map(
    Array.from(entries, ([, term, paragraph]) => [
      (term.toLowerCase().match(/[a-z\d]+/g) ?? []).join("-"),
      paragraph
        .replace(/\[([^\]]+)\]\([^)]+\)/g, "$1")
        .replace(/[*`]/g, "")
        .replace(/\s+/g, " ")
        .trim(),
    ]),
  );
}
