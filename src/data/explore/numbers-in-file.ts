/** The numbers inside a ship's or a vehicle's file that a sweep can set, for a menu. */
import type { FileKind } from "../../sim/probe/file-kind.js";
import { isInputError } from "../../sim/probe/input-error.js";
import { isMapping } from "../../sim/probe/mapping.js";
import { findName } from "../../sim/probe/names.js";
import { Catalog } from "../catalog/catalog.js";
import { readEdited, valuesAtPath } from "../catalog/edit.js";

export interface NumberInFile {
  /** What follows the parameter's name: ".mass", or ".mounts[Th.CW].thruster.thrust". */
  readonly path: string;
  /** "Th.CW thruster thrust". */
  readonly label: string;
  /** What the file has there: one number, or the ends of a span that one number may replace. */
  readonly values: readonly number[];
}

const [MAX_NUMBERS, MAX_DEPTH] = [400, 8];
/** These would end a step of a path. */
const UNSPELLABLE = /[[\]=]|^\d+$|^\*$/;

/** Whether the file can still be read with `value` at `path`. */
export function takes(catalog: Catalog, kind: FileKind<unknown>, name: string, path: string, value: number): boolean {
  try {
    readEdited(catalog, kind, name, [[path, value]]);
    return true;
  } catch (error) {
    if (isInputError(error)) return false;
    throw error;
  }
}

export function numbersInFile(catalog: Catalog, kind: FileKind<unknown>, name: string): NumberInFile[] {
  const parts = [...catalog.uses(kind, name)].filter((file) => file !== catalog.file(kind, name));
  const found: NumberInFile[] = [];

  function partNamed(text: string): unknown {
    const file = parts.find((part) => findName(text, [part.name]));
    return file && new Catalog([file]).read({ noun: kind.noun, folder: file.folder, read: (data) => data }, file.name);
  }

  function walk(node: unknown, path: string, words: readonly string[], depth: number): void {
    if (found.length >= MAX_NUMBERS || depth > MAX_DEPTH) return;
    const label = words.join(" ");
    if (typeof node === "number") found.push({ path, label, values: [node] });
    else if (typeof node === "string" && !path.endsWith(".name")) walk(partNamed(node), path, words, depth + 1);
    else if (isMapping(node)) {
      const keys = Object.keys(node).filter((key) => key !== "format" && !UNSPELLABLE.test(key));
      for (const key of keys) walk(node[key], `${path}.${key}`, [...words, key], depth + 1);
    } else if (Array.isArray(node)) {
      const isSpan = node.length === 2 && node.every(Number.isFinite) && takes(catalog, kind, name, path, node[1]);
      if (isSpan) return void found.push({ path, label, values: node });
      node.forEach((item: unknown, i) => {
        const own = isMapping(item) && typeof item.name === "string" && !UNSPELLABLE.test(item.name) && item.name;
        walk(item, `${path}[${own || i}]`, own ? [own] : [...words, `[${i}]`], depth + 1);
      });
    }
  }

  walk(valuesAtPath(catalog, kind, name, "")[0], "", [], 0);
  return found;
}
