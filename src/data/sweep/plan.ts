import { InputError, isInputError } from "../../sim/probe/input-error.js";
import { fold, matchName } from "../../sim/probe/names.js";
import type { Param, Scalar } from "../../sim/probe/param.js";
import type { Probe } from "../../sim/probe/probe.js";
import type { Catalog, CatalogFile } from "../catalog/catalog.js";
import { type Axis, axisOf, choicesIn, type Interval, joined, MAX_ROWS, tokensOf } from "./axis.js";
import { withEachItem } from "./each-item.js";
import {
  checkPaths,
  checkValues,
  fileNumberOf,
  fileNumbersIn,
  ownNumber,
  placeOf,
  withFileNumbers,
  readAtPoint,
} from "./file-numbers.js";
import { type FilePlace, filesWith, fittedInterval, namesFor } from "./file-values.js";
import { MAX_INTERVALS, pointsPerSample, sampler } from "./sampling.js";
import type { Case, Sampling, Setting, Settings, SweepSpec } from "./spec.js";

export const MAX_CASES: number = 100_000;

/** One row's parameters as a table holds them, with its `case` if the cases have names. */
export type Point = Record<string, Scalar>;

/** A sweep that has been checked whole, with nothing run yet. */
export interface Plan {
  /** With one more parameter for each number inside a file that the sweep sets. */
  readonly probe: Probe;
  /** As given, with the parameters' names spelt as the probe spells them. */
  readonly spec: SweepSpec;
  /** Every catalog or input file that a point needs. */
  readonly files: readonly CatalogFile[];
  readonly length: number;
  /** The parameters that may differ from row to row. The rest have the first row's values throughout. */
  readonly varying: readonly string[];
  /** The parameters that are drawn, with their intervals, in each part of the sweep: one for each case and file. */
  readonly drawn: readonly Spans[];
  at(index: number): Point;
}

export type Spans = readonly (readonly [name: string, interval: Interval])[];

type Block = Pick<Plan, "length" | "varying" | "at"> & { readonly spans: Spans };

/** The file parameter that this one is read against. */
export function ownerOf(param: Param): string | undefined {
  return "of" in param ? param.of : undefined;
}

function defaultOf(param: Param, settings: Settings): Scalar {
  const isFlipped = param.type === "flag" && Object.hasOwn(settings, param.flippedBy ?? "");
  return isFlipped ? !param.default : param.default;
}

function respelt(probe: Probe, settings: Settings): Settings {
  const result: Record<string, Setting> = {};
  const aliases = new Map(Object.entries(probe.aliases ?? {}).map(([alias, name]) => [fold(alias), name]));
  for (const [typed, setting] of Object.entries(settings)) {
    const name =
      aliases.get(fold(typed)) ??
      fileNumberOf(probe.params, typed)?.name ??
      matchName(`${probe.name} parameter`, typed, Object.keys(probe.params));
    if (Object.hasOwn(result, name)) throw new InputError(`${name} is set twice`);
    result[name] = setting;
  }
  return result;
}

function refuseOversize(rows: number): void {
  if (rows <= MAX_ROWS) return;
  throw new InputError(
    `the sweep has ${rows.toLocaleString("en")} rows; the limit is ${MAX_ROWS.toLocaleString("en")}`,
  );
}

/** The product of the axes, the last varying fastest, with the samples varying faster still. */
function product(base: Point, axes: [string, Axis][], spans: Spans, sampling?: Sampling, isSearch?: boolean): Block {
  if (!sampling && spans.length > 0) {
    throw new InputError(
      `${spans[0][0]}: an interval needs a number of samples (--sample N); a range is from:to:count`,
    );
  }
  if (sampling && spans.length === 0 && !isSearch)
    throw new InputError("sampling needs an interval to draw from, such as w=0.5..8");
  if (spans.length > MAX_INTERVALS)
    throw new InputError(`there are ${spans.length} variables; the limit is ${MAX_INTERVALS}`);
  const samples = sampling ? sampling.count * pointsPerSample(sampling.sampler, spans.length) : 1;
  const draw =
    sampling &&
    sampler(
      sampling,
      spans.map(([, interval]) => interval),
    );
  const varying = [...axes, ...spans].map(([name]) => name);
  // With every key already in place, engines copy it whole instead of a key at a time.
  const blank: Point = Object.fromEntries([...Object.entries(base), ...varying.map((name) => [name, 0])]);
  const at = (index: number): Point => {
    const point = { ...blank };
    draw?.(index % samples).forEach((value, i) => (point[spans[i][0]] = value));
    for (let i = axes.length - 1, rest = Math.floor(index / samples); i >= 0; i--) {
      const [name, axis] = axes[i];
      point[name] = axis.at(rest % axis.length) as Scalar;
      rest = Math.floor(rest / axis.length);
    }
    return point;
  };
  return { length: axes.reduce((rows, [, axis]) => rows * axis.length, samples), varying, spans, at };
}

function varyingIn(blocks: readonly Block[]): string[] {
  const [first, varying] = [blocks[0].at(0), new Set<string>()];
  for (const block of blocks) {
    const point = block.at(0);
    for (const name in point) if (point[name] !== first[name] || block.varying.includes(name)) varying.add(name);
  }
  return [...varying];
}

/**
 * Checks a sweep against its probe, and lays out its points. Anything wrong is refused here, before any work. A search
 * draws its own values, so for one, what is drawn here need not make a valid file.
 */
export function planSweep(declared: Probe, typed: SweepSpec, catalog: Catalog, isSearch: boolean = false): Plan {
  if ((typed.cases?.length ?? 0) > MAX_CASES) {
    throw new InputError(`too many cases; the limit is ${MAX_CASES.toLocaleString("en")}`);
  }
  if (typed.search) {
    throw new InputError("a search made this run, so it has no grid to sweep; `verify` runs its points again");
  }
  const given = withEachItem(declared, typed, catalog);
  const set = Object.fromEntries(
    [given.grid, ...(given.cases ?? []).map((one) => one.settings)].flatMap(Object.entries),
  );
  const probe = withFileNumbers(declared, Object.keys(set), set);
  const numbers = fileNumbersIn(declared.params, Object.keys(set));
  const grid = respelt(probe, given.grid);
  const names = Object.keys(probe.params);
  const fileNames = names.filter((name) => probe.params[name].type === "file");
  const files = new Set<CatalogFile>();

  /** The words to put in a file. The files that they name go with the sweep. */
  function wordsAt(name: string, place: FilePlace, tokens: readonly Scalar[]): string[] {
    const words = tokens
      .map((token) => String(token).trim())
      .flatMap((word) => (/^@all$/i.test(word) ? namesFor(place) : word));
    try {
      for (const word of words) for (const used of filesWith(place, word)) files.add(used);
    } catch (error) {
      throw isInputError(error) ? new InputError(`${name}: ${error.message}`) : error;
    }
    return words;
  }

  /** `@each` depends on the ship, so each choice of files gets a block of its own, and files vary slowest. */
  function blocksOf(settings: Settings, base: Point, owners: Record<string, unknown>, left: string[]): Block[] {
    /** A text that its file refuses, such as a jam at 20°, may suit the file with the sweep's numbers in it. */
    const withEdits = (param: Param): Param => {
      const edits = numbers.filter(({ file, name }) => file === ownerOf(param) && Object.hasOwn(settings, name));
      if (param.type !== "text" || !param.read || edits.length === 0) return param;
      const read = (text: string, owner: never, attempt: number = 0): string => {
        try {
          return param.read?.(text, owner) ?? text;
        } catch (error) {
          const axes = edits
            .map(({ name }) => axisFor(name))
            .map((axis) => ("from" in axis ? [axis.from, axis.to] : axis));
          if (!isInputError(error) || attempt === 200 || axes.every(({ length }) => attempt >= length)) throw error;
          const cells = new Map(
            edits.map(({ name }, i) => [name, axes[i].at(axes[i].length - 1 - (attempt % axes[i].length))]),
          );
          const edited = readAtPoint(probe, edits[0].file, edits, (name) => cells.get(name) ?? base[name], catalog);
          return read(text, edited as never, attempt + 1);
        }
      };
      return { ...param, read };
    };
    const axisFor = (name: string): Axis | Interval => {
      const param = withEdits(probe.params[name]);
      const setting = settings[name] ?? [defaultOf(param, settings)];
      const choices = given.sampling && param.type !== "file" ? choicesIn(setting) : undefined;
      const number = numbers.find((one) => one.name === name);
      const place = number && placeOf(probe, number, base[number.file], catalog);
      const listed = place && param.type === "text" ? wordsAt(name, place, choices ?? tokensOf(setting)) : choices;
      const axis = axisOf(name, param, listed ?? setting, owners[ownerOf(param) ?? ""], catalog, declared.methods);
      if (!("from" in axis)) {
        return choices && axis.length > 1
          ? { from: 0, to: axis.length - 1, integer: true, log: false, choices: axis }
          : axis;
      }
      const fitted = place ? fittedInterval(place, axis) : axis;
      if (fitted.from > fitted.to)
        throw new InputError(`${name}: it takes whole numbers, and ${String(setting)} has none`);
      return fitted;
    };
    if (left.length > 0) {
      const [name, ...rest] = left;
      const { kind } = probe.params[name] as Extract<Param, { type: "file" }>;
      const axis = axisFor(name) as Axis;
      return Array.from({ length: axis.length }, (_, i) => String(axis.at(i))).flatMap((file) => {
        for (const used of catalog.uses(kind, file)) files.add(used);
        return blocksOf(settings, { ...base, [name]: file }, { ...owners, [name]: catalog.read(kind, file) }, rest);
      });
    }
    const [axes, spans, fixed]: [[string, Axis][], [string, Interval][], Point] = [[], [], { ...base }];
    checkPaths(probe, numbers, base, catalog);
    for (const number of numbers.filter(({ name }) => !Object.hasOwn(settings, name))) {
      fixed[number.name] = ownNumber(probe, number, String(base[number.file]), catalog);
    }
    for (const name of new Set([...Object.keys(settings), ...names])) {
      if (Object.hasOwn(fixed, name)) continue;
      const axis = axisFor(name);
      if ("from" in axis) spans.push([name, axis]);
      else if (axis.length === 1) fixed[name] = axis.at(0) as Scalar;
      else axes.push([name, axis]);
    }
    const block = product(fixed, axes, spans, given.sampling, isSearch);
    if (numbers.length > 0 && !isSearch) checkValues(probe, numbers, block, catalog);
    return [block];
  }

  const blocks: Block[] = [];
  const cases = given.cases?.map(({ name, settings: own }): Case => {
    try {
      const settings = respelt(probe, own);
      const twice = Object.keys(settings).find((key) => Object.hasOwn(grid, key));
      if (twice) throw new InputError(`${twice} is set both by the case and by the grid; set it in one`);
      blocks.push(...blocksOf({ ...settings, ...grid }, { case: name }, {}, fileNames));
      return { name, settings };
    } catch (error) {
      throw isInputError(error) ? new InputError(`case ${JSON.stringify(name)}: ${error.message}`) : error;
    }
  });
  const parts = (cases ? blocks : blocksOf(grid, {}, {}, fileNames)).filter(({ length }) => length > 0);
  const { length, at } = joined(parts);
  refuseOversize(length);
  if (length === 0) throw new InputError("the sweep has no rows");
  return {
    probe,
    spec: { grid, cases, sampling: given.sampling },
    files: [...files],
    length,
    varying: varyingIn(parts),
    drawn: parts.map(({ spans }) => spans),
    at,
  };
}
