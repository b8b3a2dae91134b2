/** Completes a figure's spec: whatever it leaves out is chosen from what varies in the rows. */
import { InputError } from "../../sim/probe/input-error.js";
import { findName, matchName } from "../../sim/probe/names.js";
import type { Columns } from "../../sim/probe/probe.js";
import { noiseFloor } from "../text/cell-text.js";
import { isNumeric, resultsOf, type Sheet } from "./sheet.js";
import {
  type Channel,
  type FigureSpec,
  itemsOf,
  logChannels,
  type Mark,
  MARKS,
  NONE,
  type Reducer,
  REDUCERS,
} from "./spec.js";

export interface Layout {
  readonly x: string;
  readonly y: string;
  readonly color?: string;
  /** None, one, or the column across and the column down. */
  readonly facets: readonly string[];
  readonly mark: Mark;
  readonly log: readonly Channel[];
  readonly reduce: Reducer;
  /** The parameters that vary and that the figure does not show. */
  readonly rest: readonly string[];
}

/** A parameter with no more values than this is told apart by colour, and one with a few more by panels. */
export const FEW_COLORS = 8;
const FEW_PANELS = 12;
const FEW_SHADES = 40;
const MANY_BARS = 120;
/** Its values are repeated trials, with no order. */
const SEED = "seed";

/** The least and the greatest value, or infinities if there is none. */
export function extentOf(numbers: Float64Array): [number, number] {
  let [low, high] = [Infinity, -Infinity];
  for (let i = 0; i < numbers.length; i++) {
    if (numbers[i] < low) low = numbers[i];
    if (numbers[i] > high) high = numbers[i];
  }
  return [low, high];
}

/** Whether values from `low` to `high` differ by no more than noise. `digits` are their column's decimals. */
export function isFlat(low: number, high: number, digits?: number): boolean {
  const size = Math.max(Math.abs(low), Math.abs(high));
  return high - low <= size * 1e-9 || size < noiseFloor(digits ?? Infinity);
}

/** The results, those that show most first: numbers that vary, then anything that does, then the rest. */
export function tellingResults(sheet: Sheet, wanted: number = 1, besides: readonly unknown[] = []): string[] {
  const ranks: string[][] = [[], [], [], []];
  for (const name of resultsOf(sheet).filter((name) => !besides.includes(name))) {
    if (ranks[0].length >= wanted) break;
    if (!isNumeric(sheet, name)) {
      ranks[sheet.coded(name).values.length > 1 ? 1 : 3].push(name);
      continue;
    }
    const [low, high] = extentOf(sheet.numbers(name));
    const hasGaps = (): boolean => sheet.numbers(name).some(Number.isNaN);
    ranks[low > high ? 3 : !isFlat(low, high, sheet.columns[name].digits) ? 0 : hasGaps() ? 1 : 2].push(name);
  }
  return ranks.flat().slice(0, wanted);
}

/** Whether a parameter's values crowd so near its low end that a linear scale would hide most of them. */
function suitsLog(sheet: Sheet, name: string): boolean {
  if (!sheet.params.includes(name) || !isNumeric(sheet, name)) return false;
  const values = sheet.coded(name).values.filter((value) => value !== null) as number[];
  const [low, middle, high] = [values[0], values[values.length >> 1], values[values.length - 1]];
  return values.length > 3 && low > 0 && high / low >= 30 && middle < high / 4;
}

type Given = Partial<Pick<Layout, "x" | "y" | "color" | "facets" | "mark" | "reduce">>;

/** What a spec settles, in the columns' own spelling. It refuses a name that is not one of them. */
export function checkColumns(columns: Columns, spec: FigureSpec): Given {
  const names = Object.keys(columns);
  const column = (typed: string): string => matchName("column", typed.trim(), names);
  const isOff = (typed: string): boolean => typed.toLowerCase() === NONE && !names.includes(typed);
  const given = {
    x: spec.x ? column(spec.x) : undefined,
    y: spec.y ? column(spec.y) : undefined,
    color: spec.color && !isOff(spec.color) ? column(spec.color) : undefined,
    facets: spec.facet ? (findName(spec.facet, names) ? [spec.facet] : itemsOf(spec.facet)).map(column) : undefined,
    mark: spec.mark ? matchName("mark", spec.mark, MARKS) : undefined,
    reduce: spec.reduce ? reducerOf(spec.reduce) : undefined,
  };
  if ((given.facets?.length ?? 0) > 2) throw new InputError("expected one or two facets, for columns and for rows");
  return given;
}

export function layoutOf(sheet: Sheet, spec: FigureSpec): Layout {
  const [names, given] = [Object.keys(sheet.columns), checkColumns(sheet.columns, spec)];
  const count = (name: string): number => sheet.coded(name).values.length;
  const isParam = (name: string): boolean => sheet.params.includes(name);
  const isScattered = (name: string): boolean => sheet.scattered.includes(name) || name === SEED;
  const isSpan = (name: string): boolean => isNumeric(sheet, name) && name !== SEED && count(name) > 2;
  const rank = (name: string): number => (isSpan(name) ? 0 : name === SEED ? 2 : 1);
  const used = [given.x, given.y, given.color, ...(given.facets ?? [])];
  const left = sheet.free
    .filter((name) => !used.includes(name) && count(name) > 1)
    .sort((a, b) => rank(a) - rank(b) || count(b) - count(a));
  const take = (suits: (name: string) => boolean): string | undefined => {
    const place = left.findIndex(suits);
    return place < 0 ? undefined : left.splice(place, 1)[0];
  };
  const result = (...besides: unknown[]): string | undefined => tellingResults(sheet, 1, [...used, ...besides])[0];
  const hasUpTo = (most: number) => (name: string) => name !== SEED && count(name) <= most;

  const time = sheet.isTrace && !given.x ? take((name) => name === "time") : undefined;
  const x = given.x ?? time ?? take(() => true) ?? sheet.free[0] ?? sheet.params[0] ?? result() ?? names[0];
  const canMap = isParam(x) && !sheet.isTrace && (spec.color ? given.color && !isParam(given.color) : true);
  const second = (name: string): boolean =>
    given.mark ? given.mark === "heat" : isSpan(x) && isSpan(name) && count(name) > FEW_COLORS;
  const y = given.y ?? (canMap ? take(second) : undefined) ?? result(x) ?? x;
  const isMap = given.mark === "heat" || (isParam(y) && isParam(x) && y !== x && !sheet.isTrace);
  const series = (): string | undefined =>
    sheet.isTrace
      ? take((name) => name !== "time")
      : (take((name) => name !== "case" && !isNumeric(sheet, name) && hasUpTo(FEW_COLORS)(name)) ??
        take((name) => name !== "case" && hasUpTo(FEW_COLORS)(name)) ??
        take(hasUpTo(FEW_COLORS)) ??
        take((name) => isSpan(name) && (isScattered(name) || hasUpTo(FEW_SHADES)(name))));
  const color = spec.color ? given.color : isMap ? result(x, y) : series();
  const facet = (): string | undefined =>
    take((name) => name === "case" && hasUpTo(FEW_PANELS)(name)) ?? take(hasUpTo(FEW_PANELS));
  const facets = given.facets ?? (sheet.isTrace ? [] : [facet() ?? []].flat());

  const mark = given.mark ?? markOf();
  function markOf(): Mark {
    if (sheet.isTrace) return "line";
    if (isMap) return color && !isParam(color) && !isScattered(x) && !isScattered(y) ? "heat" : "dot";
    const isShaded = color !== undefined && (!isParam(color) || isScattered(color) || count(color) > 100);
    if (!isParam(x) || sheet.columns[y].type === "text" || isShaded) return "dot";
    if (given.reduce === "none" || (isScattered(x) && !given.reduce)) return "dot";
    if (isNumeric(sheet, x) && count(x) > 1) return "line";
    const colors = color ? count(color) : 1;
    return count(x) * colors > MANY_BARS || colors > FEW_COLORS ? "dot" : "bar";
  }
  const shown = { x, y, color: color ?? "" };
  const log = spec.log
    ? logChannels(spec.log)
    : (["x", "y", "color"] as const).filter((channel) => mark !== "bar" && suitsLog(sheet, shown[channel]));
  const reduce = given.reduce ?? (mark === "dot" || sheet.isTrace ? "none" : "mean");
  return { x, y, color, facets, mark, log, reduce, rest: left.filter((name) => !sheet.isTrace || name !== "time") };
}

function reducerOf(typed: string): Reducer {
  if (typed.toLowerCase() !== "worst") return matchName("reduction", typed, REDUCERS);
  throw new InputError('say which way is worst: "max" if high values are bad, or "min" if low ones are');
}
