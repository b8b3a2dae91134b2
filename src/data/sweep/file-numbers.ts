/**
 * Numbers inside a probe's input files, swept by their paths, such as `ship.mass`. Each becomes one more parameter of
 * the probe, so a run stores it in a column, and whatever reruns a row finds it there.
 */
import { InputError, isInputError } from "../../sim/probe/input-error.js";
import { findName } from "../../sim/probe/names.js";
import type { FileParam, Param, Scalar } from "../../sim/probe/param.js";
import type { Probe } from "../../sim/probe/probe.js";
import type { Catalog } from "../catalog/catalog.js";
import { checkPath, type Edit, readEdited, valuesAtPath } from "../catalog/edit.js";
import { choicesIn, isNumeric, tokensOf } from "./axis.js";
import type { FilePlace } from "./file-values.js";
import type { Setting, Settings } from "./spec.js";

export interface FileNumber {
  /** As its column is named: `ship.mass`. */
  readonly name: string;
  /** The file parameter: `ship`. */
  readonly file: string;
  /** The rest of the name: `.mass`. */
  readonly path: string;
}

type Declared = Readonly<Record<string, { readonly type: string }>>;

/** What a name means, if it starts with one of the file parameters and goes on with a path. */
export function fileNumberOf(params: Declared, typed: string): FileNumber | undefined {
  const [, head, path] = /^([^.[]+)([.[].*[^.].*)$/s.exec(typed.trim()) ?? [];
  const file = head === undefined ? undefined : findName(head, Object.keys(params));
  return file !== undefined && params[file].type === "file" ? { name: file + path, file, path } : undefined;
}

/** Those of `names` that are numbers inside files. They are sorted, so that every worker orders its columns alike. */
export function fileNumbersIn(params: Declared, names: Iterable<string>): FileNumber[] {
  const numbers = [...names].flatMap((name) => fileNumberOf(params, name) ?? []);
  return [...new Map(numbers.map((number) => [number.name, number])).values()].sort((a, b) =>
    a.name < b.name ? -1 : 1,
  );
}

function paramFor(label: string, setting: Setting = 0): Param {
  const tokens = choicesIn(setting) ?? tokensOf(setting);
  if (tokens.length === 0 || tokens.some(isNumeric)) return { type: "number", default: 0, label };
  const isFlag = tokens.every((token) => /^\s*(true|false)\s*$/i.test(String(token)));
  return isFlag ? { type: "flag", default: false, label } : { type: "text", default: "", label, read: (text) => text };
}

/**
 * The probe, with a parameter for each of `names` that is a value inside one of its files. It takes numbers, unless
 * `settings` give it only words, as they may a mount's thruster.
 */
export function withFileNumbers(probe: Probe, names: Iterable<string>, settings: Settings = {}): Probe {
  const given = new Map(Object.entries(settings).map(([typed, one]) => [fileNumberOf(probe.params, typed)?.name, one]));
  const added = fileNumbersIn(probe.params, names).map(({ name }) => [name, paramFor(name, given.get(name))]);
  return added.length === 0 ? probe : { ...probe, params: { ...probe.params, ...Object.fromEntries(added) } };
}

/** Reads the file that a point gives for the parameter `file`, with the point's own numbers in it. */
export function readAtPoint(
  { params }: Probe,
  file: string,
  numbers: readonly FileNumber[],
  cellOf: (name: string) => Scalar,
  catalog: Catalog,
): unknown {
  const [{ kind }, name] = [params[file] as FileParam, String(cellOf(file))];
  const edits = numbers.filter((number) => number.file === file).map((n): Edit => [n.path, cellOf(n.name)]);
  return edits.length === 0 ? catalog.read(kind, name) : readEdited(catalog, kind, name, edits);
}

export function placeOf({ params }: Probe, number: FileNumber, file: Scalar, catalog: Catalog): FilePlace {
  return { catalog, kind: (params[number.file] as FileParam).kind, file: String(file), path: number.path };
}

/** The number that the file itself has, for a case that leaves it alone while other cases set it. */
export function ownNumber(
  { params }: Probe,
  { name, file, path }: FileNumber,
  fileName: string,
  catalog: Catalog,
): Scalar {
  const [value, ...others] = new Set(valuesAtPath(catalog, (params[file] as FileParam).kind, fileName, path));
  const type = params[name].type === "text" ? "string" : typeof (params[name].default as Scalar);
  if (typeof value === type && others.length === 0) return value as Scalar;
  throw new InputError(`${name}: other cases set it, and ${fileName} has no single number there, so set it here too`);
}

/** Refuses a path that is not in a file. `files` names the file of each file parameter. */
export function checkPaths(
  { params }: Probe,
  numbers: readonly FileNumber[],
  files: Readonly<Record<string, Scalar>>,
  catalog: Catalog,
): void {
  numbers.forEach(({ name, file, path }, i) => {
    const earlier = numbers.slice(0, i).flatMap((other) => (other.file === file ? other.path : []));
    try {
      checkPath(catalog, (params[file] as FileParam).kind, String(files[file]), path, earlier);
    } catch (error) {
      throw isInputError(error) ? new InputError(`${name}, in ${files[file]}: ${error.message}`) : error;
    }
  });
}

/** How many of a sweep's points `checkValues` tries. */
const MAX_TRIED = 200;

/**
 * Refuses numbers that spoil a file at every point tried, as a misspelt key does. Where only some values do, as when a
 * mount moves off the hull, those points fail and the others are kept.
 */
export function checkValues(
  probe: Probe,
  numbers: readonly FileNumber[],
  points: { readonly length: number; at(index: number): Record<string, Scalar> },
  catalog: Catalog,
): void {
  const tried = Math.min(points.length, MAX_TRIED);
  let refusal: string | undefined;
  for (let i = 0; i < tried; i++) {
    // Steps of the golden ratio fall on every axis of a grid, where even steps might keep to one value of an axis.
    const point = points.at(tried === points.length ? i : Math.floor(((i * 0.6180339887) % 1) * points.length));
    try {
      for (const { file } of numbers) readAtPoint(probe, file, numbers, (name) => point[name], catalog);
      return;
    } catch (error) {
      if (!isInputError(error)) throw error;
      const settings = [...new Set(numbers.flatMap(({ file, name }) => [file, name]))].map((n) => `${n}=${point[n]}`);
      refusal ??= `${settings.join(" ")}: ${error.message}`;
    }
  }
  if (refusal !== undefined) throw new InputError(refusal);
}
