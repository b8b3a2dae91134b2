/** Asks a file's own reader what a place in the file takes: whole numbers, angles, or the names of other files. */
import type { FileKind, Find } from "../../sim/probe/file-kind.js";
import { type InputError, isInputError } from "../../sim/probe/input-error.js";
import type { Catalog, CatalogFile } from "../catalog/catalog.js";
import { readEdited, valuesAtPath } from "../catalog/edit.js";
import type { Interval } from "./axis.js";

/** A path in one of a catalog's files. */
export interface FilePlace {
  readonly catalog: Catalog;
  readonly kind: FileKind<unknown>;
  readonly file: string;
  readonly path: string;
}

/** What the file reads as with `value` in that place, or why it does not. */
function tried({ catalog, kind, file, path }: FilePlace, value: unknown, find?: Find): unknown {
  try {
    return readEdited(catalog, kind, file, [[path, value]], find);
  } catch (error) {
    if (isInputError(error)) return error;
    throw error;
  }
}

/** The model as text, without the last digits of its numbers. Undefined if the file was refused. */
function outline(model: unknown): string | undefined {
  const rounded = (_: string, value: unknown): unknown => (typeof value === "number" ? value.toFixed(9) : value);
  return isInputError(model) ? undefined : JSON.stringify(model, rounded).replaceAll('"-0.000000000"', '"0.000000000"');
}

function isAngle(place: FilePlace): boolean {
  const [left, sameLeft, right] = [-90, 270, 90].map((angle) => outline(tried(place, angle)));
  return left !== undefined && left === sameLeft && left !== right;
}

/** An interval of a number in a file, with what the reader says of that number. */
export function fittedInterval(place: FilePlace, interval: Interval): Interval {
  const half = tried(place, Math.floor(interval.from) + 0.5);
  if (isInputError(half) && /expected a whole number/.test(half.message)) {
    return { ...interval, from: Math.ceil(interval.from), to: Math.floor(interval.to), integer: true };
  }
  const width = interval.to - interval.from;
  const mayWrap = width >= 360 || Math.max(-interval.from, interval.to) > 360;
  return mayWrap && !interval.log && isAngle(place)
    ? { ...interval, to: Math.min(interval.to, interval.from + 360), angle: true }
    : interval;
}

/** The other files that the file names with `word` in that place. A name that is not in the catalog is refused. */
export function filesWith(place: FilePlace, word: string): CatalogFile[] {
  const files: CatalogFile[] = [];
  let refusal: InputError | undefined;
  const outcome = tried(place, word, (kind, name) => {
    try {
      files.push(...place.catalog.uses(kind, name));
    } catch (error) {
      if (isInputError(error)) refusal = error;
    }
    return place.catalog.read(kind, name);
  });
  // Any other fault, such as a thruster too large for its mount, may be mended by another of the sweep's values.
  if (isInputError(outcome) && outcome.message.includes(JSON.stringify(word))) refusal ??= outcome;
  if (refusal) throw refusal;
  return files;
}

/** Every name in the catalog of the kind that the file names in that place. Empty if it names no file there. */
export function namesFor(place: FilePlace): string[] {
  const marker = "\0";
  let names: string[] = [];
  tried(place, marker, (kind, name) => {
    if (name === marker) names = place.catalog.names(kind);
    return place.catalog.read(kind, name);
  });
  return names;
}

/** The one of `candidates` with which the file reads as it does unedited, as `pushes: 90` does for `starboard`. */
export function sameAsOwn<T>(place: FilePlace, candidates: readonly T[]): T | undefined {
  const { catalog, kind, file, path } = place;
  const [own] = valuesAtPath(catalog, kind, file, path);
  if (candidates.includes(own as T)) return own as T;
  const model = outline(catalog.read(kind, file));
  return candidates.find((candidate) => outline(tried(place, candidate)) === model);
}
