/** Changes a YAML or JSON file to hold other data. All that does not change keeps its text, comments included. */
import { InputError, isInputError } from "../../sim/probe/input-error.js";
import { isMapping } from "../../sim/probe/mapping.js";
import { nameOf } from "../catalog/edit.js";
import { CLOSING_LINE, readStructured, strictSource } from "../read/structured.js";
import { afterColon, entriesOf, inline, isTall } from "./yaml-text.js";
import { treeOf, type YamlEntry, type YamlNode } from "./yaml-tree.js";

type Splice = readonly [start: number, end: number, text: string];
type Keys = Record<string, unknown>;

/** Each pass adds or removes one run of entries in each collection, so only a text that resists it takes this many. */
const MAX_PASSES = 600;

function isSame(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, i) => isSame(item, b[i]));
  if (!isMapping(a) || !isMapping(b)) return a === b || Object.is(a, b);
  return entriesOf(a).length === entriesOf(b).length && entriesOf(a).every(([key, item]) => isSame(item, b[key]));
}

/** One pass over a text, which finds the splices that bring it nearer to the data wanted. */
class Pass {
  readonly #source: string;
  readonly #json: boolean;

  constructor(source: string) {
    this.#source = source;
    this.#json = /^\s*\{\s*"/.test(source);
  }

  #lineStart(at: number): number {
    return at === 0 ? 0 : this.#source.lastIndexOf("\n", at - 1) + 1;
  }

  #lineEnd(at: number): number {
    const end = this.#source.indexOf("\n", at);
    return end < 0 ? this.#source.length : end;
  }

  #indent(at: number): string {
    return " ".repeat(at - this.#lineStart(at));
  }

  #opensLine(at: number): boolean {
    return this.#source.slice(this.#lineStart(at), at).trim() === "";
  }

  /** `isBlockValue` is true for the value of a key that is not inside brackets. */
  splices(entry: YamlEntry, old: unknown, wanted: unknown, isBlockValue: boolean): Splice[] {
    if (isSame(old, wanted)) return [];
    const { node } = entry;
    const isOpen = node.entries.length > 0 && Object.keys(wanted ?? {}).length > 0;
    if (isOpen && node.kind === "mapping" && isMapping(wanted)) return this.#inMapping(node, old as Keys, wanted);
    if (isOpen && node.kind === "list" && Array.isArray(wanted)) return this.#inList(node, old as unknown[], wanted);
    if (node.kind === "lines" && typeof wanted === "string" && /\S\n$/.test(wanted) && /\S\n$/.test(String(old))) {
      const indent = /^ */.exec(this.#source.slice(this.#lineStart(node.start)))?.[0] ?? "";
      return [[this.#lineStart(node.start), node.end, wanted.trimEnd().replace(/^/gm, indent)]];
    }
    const text = inline(wanted, this.#json);
    if (isBlockValue && isTall(wanted) && node.isFlow) {
      const comment = this.#source.slice(node.end, this.#lineEnd(node.end));
      return [[entry.opened, this.#lineEnd(node.end), comment + afterColon(wanted, this.#indent(entry.start))]];
    }
    if (node.isFlow) return [[node.start, node.end, node.start === node.end ? ` ${text}` : text]];
    const comment = /^[^\n#]*?( +#.*)/.exec(this.#source.slice(entry.opened, node.start))?.[1] ?? "";
    return [[entry.opened, this.#lineEnd(node.end), ` ${text}${comment}`]];
  }

  #inMapping(node: YamlNode, old: Keys, wanted: Keys): Splice[] {
    const own = new Set(node.entries.map(({ key }) => key));
    // A key that came by a merge is set beside it.
    const added = entriesOf(wanted).filter(([key, value]) => !own.has(key) && !isSame(old[key], value));
    const [indent, json] = [this.#indent(node.entries[0].start), this.#json];
    const texts = added.map(
      ([key, value]) => `${inline(key, json)}:${node.isFlow ? ` ${inline(value, json)}` : afterColon(value, indent)}`,
    );
    if (texts.length > 0) return [this.#inserted(node, node.entries.length, texts)];
    const gone = node.entries.findIndex(({ key }) => key !== "<<" && wanted[key] === undefined);
    if (gone >= 0) return [this.#removed(node, gone)];
    return node.entries.flatMap((entry) => this.splices(entry, old[entry.key], wanted[entry.key], !node.isFlow));
  }

  /** Items are told apart by their names, so that each keeps its own comments when another comes or goes. */
  #inList(node: YamlNode, old: readonly unknown[], wanted: readonly unknown[]): Splice[] {
    if (old.length === wanted.length)
      return node.entries.flatMap((entry, i) => this.splices(entry, old[i], wanted[i], false));
    const matches = (a: unknown, b: unknown): boolean => (nameOf(a) === "" ? isSame(a, b) : nameOf(a) === nameOf(b));
    const shorter = Math.min(old.length, wanted.length);
    let at = 0;
    while (at < shorter && matches(old[at], wanted[at])) at++;
    if (old.length > wanted.length) return [this.#removed(node, at)];
    const items = wanted.slice(at, at < shorter ? at + 1 : undefined);
    return [
      this.#inserted(
        node,
        at,
        items.map((item) => (node.isFlow ? "" : "- ") + inline(item, this.#json)),
      ),
    ];
  }

  #inserted({ entries, isFlow }: YamlNode, at: number, texts: readonly string[]): Splice {
    const { start } = entries[0];
    const gap = `${isFlow ? "," : ""}${isFlow && !this.#opensLine(start) ? " " : `\n${this.#indent(start)}`}`;
    if (at === 0) return [start, start, texts.map((text) => text + gap).join("")];
    const end = isFlow ? entries[at - 1].node.end : this.#lineEnd(entries[at - 1].node.end);
    return [end, end, texts.map((text) => gap + text).join("")];
  }

  #removed({ entries, isFlow }: YamlNode, at: number): Splice {
    const { start, node } = entries[at];
    if (!isFlow && this.#opensLine(start)) return [this.#lineStart(start), this.#lineEnd(node.end) + 1, ""];
    return at + 1 < entries.length ? [start, entries[at + 1].start, ""] : [entries[at - 1].node.end, node.end, ""];
  }
}

function spliced(source: string, splices: readonly Splice[]): string {
  const sorted = splices.toSorted(([a], [b]) => b - a);
  return sorted.reduce((text, [start, end, put]) => text.slice(0, start) + put + text.slice(end), source);
}

const asWritten = (source: string): string => source.replace(new RegExp(`^ ${CLOSING_LINE}`, "gm"), "");
const dataOf = (source: string): unknown => readStructured("", asWritten(source), (data) => data);

/** The text with each alias spelt out, so that no value hangs on another. */
function withoutAliases(source: string): string {
  const [anchors, splices] = [new Map<string, unknown>(), [] as Splice[]];
  const visit = (node: YamlNode, value: unknown): void => {
    if (node.kind === "alias") splices.push([node.start, node.end, inline(anchors.get(node.anchor) ?? value ?? null)]);
    else if (node.anchor) anchors.set(node.anchor, value);
    for (const entry of node.entries) visit(entry.node, (value as Keys | undefined)?.[entry.key]);
  };
  visit(treeOf(source), dataOf(source));
  return spliced(source, splices);
}

/** Undefined if the text cannot be brought to that data. A change to an anchor shows in its aliases at the next pass. */
function brought(start: string, wanted: unknown): string | undefined {
  try {
    for (let [source, pass] = [start, 0]; pass < MAX_PASSES; pass++) {
      const old = dataOf(source);
      if (isSame(old, wanted)) return source;
      const splices = new Pass(source).splices(
        { key: "", start: 0, opened: 0, node: treeOf(source) },
        old,
        wanted,
        false,
      );
      if (splices.length === 0) return undefined;
      source = strictSource(asWritten(spliced(source, splices)));
    }
  } catch (error) {
    if (!isInputError(error)) throw error;
  }
  return undefined;
}

/** The file's text, changed as little as it takes to read as `data`. The result has been read back to make sure. */
export function rewritten(text: string, data: unknown): string {
  const source = strictSource(text);
  const result = brought(source, data) ?? brought(withoutAliases(source), data);
  if (result === undefined) throw new InputError("the change cannot be made in this file's text; edit the text itself");
  return text.includes("\r\n") ? asWritten(result).replaceAll("\n", "\r\n") : asWritten(result);
}
