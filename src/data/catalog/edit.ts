/** Reads a file as if some of its values were different. The file itself is never changed. */
import type { FileKind, Find } from "../../sim/probe/file-kind.js";
import { InputError, isInputError } from "../../sim/probe/input-error.js";
import { findName, fold, unknownName } from "../../sim/probe/names.js";
import { isMapping } from "../../sim/probe/mapping.js";
import { Catalog } from "./catalog.js";

/** A place in a file, such as `mass` or `mounts[Th.CW].thruster.thrust`, and the value to put there. */
export type Edit = readonly [path: string, value: unknown];

/** The keys and positions that lead to a value. They go on into any file that is named on the way. */
type Place = readonly (string | number)[];

type Editor = (values: readonly unknown[], stand: (copy: unknown, name: string) => unknown) => unknown;

const EVERY_ITEM = "*";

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

/** The `name` of a list's item, or "" if it has none. */
export function nameOf(item: unknown): string {
  return String((isMapping(item) && Object.entries(item).find(([key]) => fold(key) === "name")?.[1]) || "");
}

/** A file as it is written, before it is compiled to a model, with each file that it names. */
class Description {
  readonly data: unknown;
  readonly #named = new Map<string, unknown>();
  readonly #shorthands: Readonly<Record<string, string>>;
  readonly #places = new Map<string, Place[]>();

  constructor(catalog: Catalog, kind: FileKind<unknown>, name: string) {
    const dataOf = (itsKind: FileKind<unknown>, itsName: string): unknown =>
      new Catalog([catalog.file(itsKind, itsName)]).read({ ...itsKind, read: (data) => data }, itsName);
    const find: Find = (otherKind, otherName) => {
      this.#named.set(otherName, dataOf(otherKind, otherName));
      return otherKind.read(this.#named.get(otherName), find);
    };
    this.data = dataOf(kind, name);
    this.#shorthands = kind.shorthands ?? {};
    kind.read(this.data, find);
  }

  /** Every place that a path means: one, unless it has a `*`. */
  places(path: string): Place[] {
    const places = this.#places.get(path) ?? this.#placesIn(this.data, stepsOf(path));
    this.#places.set(path, places);
    return places;
  }

  valueAt(place: Place): unknown {
    return place.reduce((node: unknown, key) => (this.#opened(node) as Record<string, unknown>)[key], this.data);
  }

  /**
   * Gives the data with a value at each of these paths. Whatever changes is copied, since YAML's anchors let two places
   * share one value. A named file that changes is copied too, and `stand` gives what takes its name's place.
   */
  editor(paths: readonly string[]): Editor {
    const editorOf = (node: unknown, changes: readonly [Place, path: number][], depth: number): Editor => {
      const [, path] = changes.find(([place]) => place.length === depth) ?? [];
      if (path !== undefined) return (values) => values[path];
      const opened = this.#opened(node) as Record<string, unknown>;
      const parts = [...new Set(changes.map(([place]) => place[depth]))].map((key) => {
        const within = changes.filter(([place]) => place[depth] === key);
        return { key, edit: editorOf(opened[key], within, depth + 1) };
      });
      return (values, stand) => {
        const copy = (Array.isArray(opened) ? opened.slice() : { ...opened }) as Record<string, unknown>;
        for (const { key, edit } of parts) copy[key] = edit(values, stand);
        return opened === node ? copy : stand(copy, String(node));
      };
    };
    const changes = paths.flatMap((path, k) => this.places(path).map((place): [Place, number] => [place, k]));
    return changes.length === 0 ? () => this.data : editorOf(this.data, changes, 0);
  }

  /** What a node holds, or the contents of the file that it names. */
  #opened(node: unknown): unknown {
    return typeof node === "string" ? (this.#named.get(node) ?? node) : node;
  }

  #placesIn(given: unknown, steps: readonly string[]): Place[] {
    if (steps.length === 0) return [[]];
    const node = this.#opened(given);
    const under = (key: string | number, rest: readonly string[]): Place[] =>
      this.#placesIn((node as Record<string, unknown>)[key], rest).map((place) => [key, ...place]);
    if (Array.isArray(node)) {
      if (steps[0] === EVERY_ITEM) return node.flatMap((_, i) => under(i, steps.slice(1)));
      const names = node.map(nameOf);
      const byPosition = /^\d+$/.test(steps[0]);
      const [index, rest] = byPosition ? [Number(steps[0]), steps.slice(1)] : (firstStep(steps, names) ?? []);
      if (index !== undefined && rest && index < node.length) return under(index, rest);
      const known = names.filter(Boolean);
      const choices = [`a position from 0 to ${node.length - 1}`, ...(known.length > 0 ? [known.join(", ")] : [])];
      throw new InputError(`the list has no such item; expected ${choices.join(", or one of ")}`);
    }
    if (!isMapping(node)) throw new InputError(`${JSON.stringify(node)} has no ${steps[0]} in it`);
    const keys = Object.keys(node);
    const [index, rest] = firstStep(steps, keys) ?? [];
    if (index !== undefined && rest) return under(keys[index], rest);
    if (steps.length > 1 || steps[0] === "__proto__") throw new InputError(unknownName("key", steps[0], keys));
    const shorthand = findName(steps[0], Object.keys(this.#shorthands));
    const meant = shorthand === undefined ? [] : stepsOf(this.#shorthands[shorthand]);
    return firstStep(meant, keys) ? this.#placesIn(node, meant) : [[steps[0]]];
  }
}

/** Keyed by the set of files that a reading used, which a catalog makes anew whenever its files change. */
const descriptions = new WeakMap<object, Description>();

function descriptionOf(catalog: Catalog, kind: FileKind<unknown>, name: string): Description {
  const key = catalog.uses(kind, name);
  const description = descriptions.get(key) ?? new Description(catalog, kind, name);
  descriptions.set(key, description);
  return description;
}

/**
 * Reads a file many times, each with other values at these paths. `lookUp` reads each file that the edited one names.
 * By default it is the catalog's own.
 */
export function editedReader<T>(
  catalog: Catalog,
  kind: FileKind<T>,
  name: string,
  paths: readonly string[],
  lookUp: Find = (other, otherName) => catalog.read(other, otherName),
): (values: readonly unknown[]) => T {
  const edit = descriptionOf(catalog, kind, name).editor(paths);
  return (values) => {
    // Each edited copy of a named file gets a name of its own, so that other users of the file keep the original.
    const copies = new Map<string, unknown>();
    const data = edit(values, (copy, original) => {
      const copyName = `${original} (edit ${copies.size + 1})`;
      copies.set(copyName, copy);
      return copyName;
    });
    const find: Find = (other, otherName) =>
      copies.has(otherName) ? other.read(copies.get(otherName), find) : lookUp(other, otherName);
    return kind.read(data, find);
  };
}

const pathsOf = (edits: readonly Edit[]): string[] => edits.map(([path]) => path);
const valuesOf = (edits: readonly Edit[]): unknown[] => edits.map(([, value]) => value);

/** Reads a file once, with the edits made. */
export function readEdited<T>(catalog: Catalog, kind: FileKind<T>, name: string, edits: readonly Edit[], lookUp?: Find): T {
  return editedReader(catalog, kind, name, pathsOf(edits), lookUp)(valuesOf(edits));
}

/** A file's keys with the edits made. A named part that an edit reaches into is spelt out in its place. */
export function editedData(catalog: Catalog, kind: FileKind<unknown>, name: string, edits: readonly Edit[]): unknown {
  return descriptionOf(catalog, kind, name).editor(pathsOf(edits))(valuesOf(edits), (copy) => copy);
}

/** What a file has at a path: one value, or one for each item of a list. It is undefined where the key is left out. */
export function valuesAtPath(catalog: Catalog, kind: FileKind<unknown>, name: string, path: string): unknown[] {
  const description = descriptionOf(catalog, kind, name);
  return description.places(path).map((place) => description.valueAt(place));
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
  const description = descriptionOf(catalog, kind, name);
  const overlap = (a: Place, b: Place): boolean => a.every((key, i) => i >= b.length || key === b[i]);
  const places = description.places(path);
  const other = earlier.find((one) => description.places(one).some((a) => places.some((b) => overlap(a, b))));
  if (other !== undefined) throw new InputError(`${other} sets the same number`);
  if (!valuesAtPath(catalog, kind, name, path).includes(undefined)) return;
  try {
    readEdited(catalog, kind, name, [[path, ["not a number"]]]);
  } catch (error) {
    if (isInputError(error)) return;
    throw error;
  }
  throw new InputError(`the ${kind.noun} has no such number`);
}
