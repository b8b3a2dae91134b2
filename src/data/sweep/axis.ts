/** Turns what was typed for one parameter into the values that it takes. */
import { variantKind } from "../../sim/ships/design/variant.js";
import { exp, ln } from "../../sim/core/math/scales.js";
import { InputError, isInputError } from "../../sim/probe/input-error.js";
import { matchNames } from "../../sim/probe/name-list.js";
import type { MethodName } from "../../sim/probe/method.js";
import { findName, matchName } from "../../sim/probe/names.js";
import type { FileParam, NumberParam, Param, Scalar, SubsetParam } from "../../sim/probe/param.js";
import type { Catalog } from "../catalog/catalog.js";
import type { Setting } from "./spec.js";

export const MAX_ROWS: number = 10_000_000;
const MAX_MEMBERS_FOR_ALL = 16;
const MAX_REMEMBERED = 4096;

/** The values of a parameter, by index, so that a long range costs no memory. */
export interface Axis {
  readonly length: number;
  at(index: number): Scalar | undefined;
}

/** A span to draw samples from. */
export interface Interval {
  readonly from: number;
  readonly to: number;
  readonly integer: boolean;
  /** Whether equal ratios, and not equal differences, get equal shares of the samples. */
  readonly log: boolean;
  /** Whether it is of degrees, so that a whole turn ends where it starts. */
  readonly angle?: boolean;
  /** For a choice: its values. The span is then of their positions. */
  readonly choices?: Axis;
}

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const YES = ["true", "yes", "on", "1"];
const NO = ["false", "no", "off", "0"];

export function boundsText({
  min,
  above,
  max,
  integer,
}: Pick<NumberParam, "min" | "above" | "max" | "integer">): string {
  const noun = integer ? "a whole number" : "a number";
  if (min !== undefined && max !== undefined) return `${noun} from ${min} to ${max}`;
  const low = above !== undefined ? `above ${above}` : min !== undefined && `no less than ${min}`;
  const limits = [low, max !== undefined && `no more than ${max}`].filter(Boolean).join(" and ");
  return limits ? `${noun} ${limits}` : noun;
}

/** A decimal, or a fraction such as 1/60, which gives a tick that no decimal does. Anything else is NaN. */
function parseNumber(token: Scalar): number {
  const [top, bottom = "1", ...more] = String(token).trim().replaceAll("−", "-").split("/");
  return DECIMAL.test(top) && DECIMAL.test(bottom) && more.length === 0 ? Number(top) / Number(bottom) : NaN;
}

function toNumber(param: NumberParam, token: Scalar): number {
  const value = parseNumber(token);
  const { min = -Infinity, above = -Infinity, max = Infinity, integer } = param;
  if (
    Number.isFinite(value) &&
    value >= min &&
    value > above &&
    value <= max &&
    (!integer || Number.isInteger(value))
  ) {
    return value + 0; // −0 becomes 0
  }
  throw new InputError(
    `expected ${boundsText(param)}, not ${Number.isNaN(value) ? JSON.stringify(String(token)) : String(token).trim()}`,
  );
}

/** Splits `:log` off the end of a range or an interval. */
function spacingOf(token: string): { span: string; log: boolean } {
  const span = token.replace(/:\s*log\s*$/i, "");
  return { span, log: span !== token };
}

function endsOf(param: NumberParam, typed: readonly string[], log: boolean, token: string): [number, number] {
  if (log && Math.sign(parseNumber(typed[0])) * Math.sign(parseNumber(typed[1])) <= 0) {
    throw new InputError(`a log scale cannot reach or cross zero, as ${token} does; start it at a number such as 0.01`);
  }
  return [toNumber(param, typed[0]), toNumber(param, typed[1])];
}

/** The value that lies a `share` of the way from `from` to `to`, on a log scale. */
export function logBetween(from: number, to: number, share: number): number {
  return Math.sign(from) * exp((1 - share) * ln(Math.abs(from)) + share * ln(Math.abs(to)));
}

function linearSteps(param: NumberParam, from: number, to: number, steps: number): (i: number) => number {
  if (param.integer && (to - from) % steps !== 0) {
    throw new InputError(`${from}:${to}:${steps + 1} does not step by whole numbers`);
  }
  // Rounded to 15 digits of the larger end, so that a range lands on 0 or 3 and not a last bit beside it.
  const exponent = Number(Math.max(Math.abs(from), Math.abs(to)).toExponential().split("e")[1]);
  const decimals = Math.min(100, Math.max(0, 13 - exponent));
  return (i) => Number((from + ((to - from) * i) / steps).toFixed(decimals)) + 0;
}

function logSteps(param: NumberParam, from: number, to: number, steps: number): (i: number) => number {
  // Rounded to 12 digits, so that a range lands on 10 and not a last bit beside it.
  const exact = (i: number): number => Number(logBetween(from, to, i / steps).toPrecision(12));
  if (!param.integer) return exact;
  const rounded = (i: number): number => Math.round(exact(i));
  // Only values that lie less than 1 apart can round to the same whole number, and those are at the end nearer zero.
  const fromSmallEnd = (i: number): number => (Math.abs(from) < Math.abs(to) ? i : steps - i);
  for (let i = 0; from !== to && i < steps; i++) {
    const [here, next] = [fromSmallEnd(i), fromSmallEnd(i + 1)];
    if (Math.abs(exact(next) - exact(here)) >= 1) break;
    if (rounded(here) === rounded(next)) {
      throw new InputError(`${from}:${to}:${steps + 1}:log rounds to ${rounded(here)} twice; ask for fewer values`);
    }
  }
  return rounded;
}

function range(param: NumberParam, token: string): Axis {
  const { span, log } = spacingOf(token);
  const parts = span.split(":");
  if (parts.length !== 3) {
    throw new InputError(`expected a range as from:to:count or from:to:count:log, not ${JSON.stringify(token)}`);
  }
  const [from, to] = endsOf(param, parts, log, token);
  const length = Number(parts[2]);
  if (!Number.isInteger(length) || length < (from === to ? 1 : 2)) {
    throw new InputError(`the count in from:to:count is how many values, 2 or more, not ${JSON.stringify(parts[2])}`);
  }
  const steps = Math.max(1, length - 1);
  const inner = (log ? logSteps : linearSteps)(param, from, to, steps);
  const at = (i: number): number => (i === 0 ? from : i === steps ? to : inner(i));
  // Rounding in decimal is slow, and a grid asks for each value of a short range many times.
  const known: number[] = [];
  return { length, at: length > MAX_REMEMBERED ? at : (i) => (known[i] ??= at(i)) };
}

export function isInterval({ type }: Pick<Param, "type">, setting: Setting): boolean {
  return type === "number" && typeof setting === "string" && setting.includes("..");
}

function interval(param: NumberParam, token: string): Interval {
  const { span, log } = spacingOf(token);
  const ends = span.split("..");
  const [from, to] = ends.length === 2 && !span.includes(":") ? endsOf(param, ends, log, token) : [];
  if (from === undefined || to === undefined || from >= to) {
    if (from !== undefined)
      throw new InputError(`the interval ${token} is empty; expected low..high, with low below high`);
    throw new InputError(`expected an interval as low..high or low..high:log, not ${JSON.stringify(token)}`);
  }
  const angle = param.unit === "°" && !log && !param.integer && to - from === 360;
  return { from, to, integer: param.integer ?? false, log, angle };
}

/** The items of a list, as they were typed. */
export function tokensOf(setting: Setting): readonly Scalar[] {
  return typeof setting === "string" ? setting.split(",") : typeof setting === "object" ? setting : [setting];
}

/** The items of a choice to draw from, which is written `a|b|c`. Undefined for any other setting. */
export function choicesIn(setting: Setting): string[] | undefined {
  if (typeof setting !== "string" || !setting.includes("|")) return undefined;
  return setting.split("|").filter((token) => token.trim() !== "");
}

/** A list as a choice to draw from. An interval, or a single plain value, stays as it is. */
export function asChoice(setting: Setting): Setting {
  const tokens = tokensOf(setting);
  if (tokens.length > 1) return tokens.join("|");
  return /^[^|]*[@:][^|]*$/.test(String(setting)) && !String(setting).includes("..") ? `${String(setting)}|` : setting;
}

/** Whether a token is a number, a range or an interval, or was meant for one. */
export function isNumeric(token: Scalar): boolean {
  return /^\s*[-+−]?[\d.]+(e[+-]?\d+)?\s*($|[:/]|\.\.)|\.\./i.test(String(token));
}

/** The members that a subset's text names, in their owner's order. */
export function membersNamed(param: SubsetParam, typed: string, owner: unknown): string[] {
  if (typed === "" || typed.toLowerCase() === "none") return [];
  const members = param.members(owner as never);
  const named = matchNames(param.noun, typed, members);
  return members.filter((member) => named.includes(member));
}

function subsets(param: SubsetParam, typed: string, owner: unknown): Axis {
  const spell = (names: readonly string[]): string => names.join("+") || "none";
  if (!typed.startsWith("@")) return [spell(membersNamed(param, typed, owner))];
  const members = param.members(owner as never);
  const expansion = matchName("expansion", typed, ["@each", "@pairs", "@all"]);
  if (expansion === "@each") return members;
  if (expansion === "@pairs") return members.flatMap((a, i) => members.slice(i + 1).map((b) => spell([a, b])));
  if (members.length > MAX_MEMBERS_FOR_ALL) {
    throw new InputError(
      `@all takes at most ${MAX_MEMBERS_FOR_ALL} ${param.noun}s, not ${members.length}; use @each or @pairs`,
    );
  }
  return { length: 1 << members.length, at: (mask) => spell(members.filter((_, i) => (mask >> i) & 1)) };
}

/** The catalog's own files of a kind. A file that was given by its path goes by that path, and is not one of them. */
function catalogNames({ kind }: FileParam, catalog: Catalog): string[] {
  const isLeftOut = (name: string): boolean => {
    const { path, folder } = catalog.file(kind, name);
    return path === name || (folder === variantKind.folder && catalog.read(variantKind, name));
  };
  return catalog.names(kind).filter((name) => !isLeftOut(name));
}

function expand(
  name: string,
  param: Param,
  token: Scalar,
  owner: unknown,
  catalog: Catalog,
  linked: readonly MethodName[],
): Axis {
  const typed = String(token).trim();
  const all = typed.toLowerCase() === "@all";
  switch (param.type) {
    case "number":
      return typed.includes(":") ? range(param, typed) : [toNumber(param, token)];
    case "choice":
      if (param.method && typed.toLowerCase() === "@stock") {
        return param.options.filter(
          (option) => !linked.some((own) => own.kind === param.method && own.name === option),
        );
      }
      return all ? param.options : [matchName(name, typed, param.options)];
    case "flag":
      if (all) return [false, true];
      if (findName(typed, [...YES, ...NO])) return [findName(typed, YES) !== undefined];
      throw new InputError(`expected true or false, not ${JSON.stringify(typed)}`);
    case "subset":
      return subsets(param, typed, owner);
    case "text": {
      const names = /@each/i.test(typed) ? param.each?.(owner as never) : undefined;
      const texts = names?.map((member) => typed.replace(/@each/gi, () => member)) ?? [typed];
      return texts.map((text) => param.read?.(text, owner as never) ?? String(token));
    }
    case "file":
      if (all) return catalogNames(param, catalog);
      catalog.read(param.kind, typed);
      return [catalog.file(param.kind, typed).name];
  }
}

/** Several axes, one after another. */
export function joined<T>(parts: readonly { length: number; at(index: number): T }[]): {
  length: number;
  at(index: number): T;
} {
  if (parts.length === 1) return parts[0];
  const starts = [0];
  for (const part of parts) starts.push(starts[starts.length - 1] + part.length);
  const at = (index: number): T => {
    let [low, high] = [0, parts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (starts[middle] <= index) low = middle;
      else high = middle - 1;
    }
    return parts[low].at(index - starts[low]);
  };
  return { length: starts[parts.length], at };
}

/**
 * `owner` is the value of the file parameter that this one is read against, if there is one. `linked` are the user's
 * methods among its options.
 */
export function axisOf(
  name: string,
  param: Param,
  setting: Setting,
  owner: unknown,
  catalog: Catalog,
  linked: readonly MethodName[] = [],
): Axis | Interval {
  try {
    if (param.type === "number" && isInterval(param, setting)) return interval(param, String(setting));
    const tokens = tokensOf(setting);
    if (tokens.length === 0) throw new InputError("expected at least one value");
    return joined(tokens.map((token) => expand(name, param, token, owner, catalog, linked)));
  } catch (error) {
    // A file's faults already name their place.
    throw isInputError(error) && param.type !== "file" && param.type !== "choice"
      ? new InputError(`${name}: ${error.message}`)
      : error;
  }
}
