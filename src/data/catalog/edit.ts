/** Reads a file as if some of its numbers were different. The file itself is never changed. */
import type { FileKind, Find } from "../../sim/probe/file-kind.js";
import { InputError, isInputError } from "../../sim/probe/input-error.js";
import { findName, fold, unknownName } from "../../sim/probe/names.js";
import { isMapping } from "../../sim/probe/mapping.js";
import { Catalog } from "./catalog.js";

/** A place in a file, such as `mass` or `mounts[Th.CW].thruster.thrust`, and the value to put there. */
export type Edit = readonly [path: string, value: unknown];

/** The parsed contents of a file, and of each file that it names, by that name. */
interface Contents {
  readonly data: unknown;
  readonly named: ReadonlyMap<string, unknown>;
  readonly shorthands: Readonly<Record<string, string>>;
}

/** Gives what to put at a place. `old` is undefined where the file leaves the key out. */
type Change = (old: unknown) => unknown;

const EVERY_ITEM = "*";

/** Keyed by the set of files that a reading used, which a catalog makes anew whenever its files change. */
const parsed = new WeakMap<object, Contents>();

function contentsOf(catalog: Catalog, kind: FileKind<unknown>, name: string): Contents {
  const key = catalog.uses(kind, name);
  const known = parsed.get(key);
  if (known) return known;
  const dataOf = (itsKind: FileKind<unknown>, itsName: string): unknown =>
    new Catalog([catalog.file(itsKind, itsName)]).read({ ...itsKind, read: (data) => data }, itsName);
  const named = new Map<string, unknown>();
  const find: Find = (otherKind, otherName) => {
    named.set(otherName, dataOf(otherKind, otherName));
    return otherKind.read(named.get(otherName), find);
  };
  const contents = { data: dataOf(kind, name), named, shorthands: kind.shorthands ?? {} };
  kind.read(contents.data, find);
  parsed.set(key, contents);
  return contents;
}

function stepsOf(path: string): string[] {
  return path.split(/[.[\]]/).filter((step) => step !== "");
}

/** Which of `labels` the path starts with, and what is left of it. A label may have dots in it, as `Th.CW` has. */
function firstStep(steps: readonly string[], labels: readonly string[]): [number, string[]] | undefined {
  const folded = labels.map((label) => fold(stepsOf(label).join(".")));
  for (let taken = steps.length; taken > 0; taken--) {
    const index = folded.indexOf(fold(steps.slice(0, taken).join(".")));
    if (index >= 0) return [index, steps.slice(taken)];
  }
  return undefined;
}

/** A file being edited. Whatever changes is copied, since YAML's anchors let two places share one value. */
class Draft {
  #data: unknown;
  readonly #named: ReadonlyMap<string, unknown>;
  readonly #shorthands: Contents["shorthands"];
  /** Edited copies of named files, each under a name of its own, so that other users of the file keep the original. */
  readonly #copies = new Map<string, unknown>();

  constructor({ data, named, shorthands }: Contents) {
    this.#data = data;
    this.#named = named;
    this.#shorthands = shorthands;
  }

  change(path: string, change: Change): this {
    this.#data = this.#changed(this.#data, stepsOf(path), change);
    return this;
  }

  read<T>(kind: FileKind<T>, catalog: Catalog): T {
    const find: Find = (other, name) =>
      this.#copies.has(name) ? other.read(this.#copies.get(name), find) : catalog.read(other, name);
    return kind.read(this.#data, find);
  }

  /** What a node holds, or the contents of the file that it names. */
  #opened(node: unknown): unknown {
    return typeof node === "string" ? (this.#copies.get(node) ?? this.#named.get(node) ?? node) : node;
  }

  #changed(node: unknown, steps: readonly string[], change: Change): unknown {
    if (steps.length === 0) return change(node);
    if (Array.isArray(node)) return this.#changedList(node, steps, change);
    if (isMapping(node)) return this.#changedMapping(node, steps, change);
    if (this.#opened(node) === node) throw new InputError(`${JSON.stringify(node)} has no ${steps[0]} in it`);
    const copy = this.#changed(this.#opened(node), steps, change);
    const name = `${String(node)} (edit ${this.#copies.size + 1})`;
    this.#copies.set(name, copy);
    return name;
  }

  #changedList(list: readonly unknown[], steps: readonly string[], change: Change): unknown[] {
    if (steps[0] === EVERY_ITEM) return list.map((item) => this.#changed(item, steps.slice(1), change));
    const nameOf = (item: unknown): unknown =>
      isMapping(item) && Object.entries(item).find(([key]) => fold(key) === "name")?.[1];
    const names = list.map((item) => String(nameOf(item) || ""));
    const [index, rest] = /^\d+$/.test(steps[0]) ? [Number(steps[0]), steps.slice(1)] : (firstStep(steps, names) ?? []);
    if (index !== undefined && rest && index < list.length) {
      return list.with(index, this.#changed(list[index], rest, change));
    }
    const known = names.filter(Boolean);
    const choices = [`a position from 0 to ${list.length - 1}`, ...(known.length > 0 ? [known.join(", ")] : [])];
    throw new InputError(`the list has no such item; expected ${choices.join(", or one of ")}`);
  }

  #changedMapping(mapping: Record<string, unknown>, steps: readonly string[], change: Change): unknown {
    const keys = Object.keys(mapping);
    const [index, rest] = firstStep(steps, keys) ?? [];
    if (index !== undefined && rest) {
      return { ...mapping, [keys[index]]: this.#changed(mapping[keys[index]], rest, change) };
    }
    if (steps.length > 1) throw new InputError(unknownName("key", steps[0], keys));
    const shorthand = findName(steps[0], Object.keys(this.#shorthands));
    const meant = shorthand === undefined ? [] : stepsOf(this.#shorthands[shorthand]);
    if (firstStep(meant, keys)) return this.#changedMapping(mapping, meant, change);
    return { ...mapping, [steps[0]]: change(undefined) };
  }
}

export function readEdited<T>(catalog: Catalog, kind: FileKind<T>, name: string, edits: readonly Edit[]): T {
  const draft = new Draft(contentsOf(catalog, kind, name));
  for (const [path, value] of edits) draft.change(path, () => value);
  return draft.read(kind, catalog);
}

/** What a file has at a path: one value, or one for each item of a list. It is undefined where the key is left out. */
export function valuesAtPath(catalog: Catalog, kind: FileKind<unknown>, name: string, path: string): unknown[] {
  const values: unknown[] = [];
  new Draft(contentsOf(catalog, kind, name)).change(path, (old) => (values.push(old), old));
  return values;
}

/**
 * Refuses a path that leads nowhere, or to a place that an `earlier` path sets, or to a new key that the file's reader
 * would ignore.
 */
export function checkPath(
  catalog: Catalog,
  kind: FileKind<unknown>,
  name: string,
  path: string,
  earlier: readonly string[],
): void {
  const draft = new Draft(contentsOf(catalog, kind, name));
  for (const other of earlier) draft.change(other, () => Symbol(other));
  draft.change(path, (old) => {
    if (typeof old === "symbol") throw new InputError(`${old.description} sets the same number`);
    return old;
  });
  if (!valuesAtPath(catalog, kind, name, path).includes(undefined)) return;
  try {
    readEdited(catalog, kind, name, [[path, "not a number"]]);
  } catch (error) {
    if (isInputError(error)) return;
    throw error;
  }
  throw new InputError(`the ${kind.noun} has no such number`);
}
