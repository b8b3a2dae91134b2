/** Turns what was typed for one parameter into the values that it takes. */
import { InputError, isInputError } from "../../sim/probe/input-error.js";
import { matchNames } from "../../sim/probe/name-list.js";
import { findName, matchName } from "../../sim/probe/names.js";
import type { NumberParam, Param, Scalar, SubsetParam } from "../../sim/probe/param.js";
import type { Catalog } from "../catalog/catalog.js";
import type { Setting } from "./spec.js";

export const MAX_ROWS: number = 10_000_000;
const MAX_MEMBERS_FOR_ALL = 16;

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

function toNumber(param: NumberParam, token: Scalar): number {
  const typed = String(token).trim().replaceAll("−", "-");
  const value = DECIMAL.test(typed) ? Number(typed) : NaN;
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
    `expected ${boundsText(param)}, not ${Number.isNaN(value) ? JSON.stringify(String(token)) : typed}`,
  );
}

function range(param: NumberParam, token: string): Axis {
  const parts = token.split(":");
  if (parts.length !== 3) throw new InputError(`expected a range as from:to:count, not ${JSON.stringify(token)}`);
  const [from, to] = [toNumber(param, parts[0]), toNumber(param, parts[1])];
  const length = Number(parts[2]);
  if (!Number.isInteger(length) || length < (from === to ? 1 : 2)) {
    throw new InputError(
      `the last part of from:to:count is how many values, 2 or more, not ${JSON.stringify(parts[2])}`,
    );
  }
  const steps = Math.max(1, length - 1);
  if (param.integer && (to - from) % steps !== 0) throw new InputError(`${token} does not step by whole numbers`);
  // Rounded to 15 digits of the larger end, so that a range lands on 0 or 3 and not a last bit beside it.
  const exponent = Number(Math.max(Math.abs(from), Math.abs(to)).toExponential().split("e")[1]);
  const decimals = Math.min(100, Math.max(0, 13 - exponent));
  const inner = (i: number): number => Number((from + ((to - from) * i) / steps).toFixed(decimals)) + 0;
  return { length, at: (i) => (i === 0 ? from : i === steps ? to : inner(i)) };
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
  if (matchName("expansion", typed, ["@each", "@all"]) === "@each") return members;
  if (members.length > MAX_MEMBERS_FOR_ALL) {
    throw new InputError(`@all takes at most ${MAX_MEMBERS_FOR_ALL} ${param.noun}s, not ${members.length}; use @each`);
  }
  return { length: 1 << members.length, at: (mask) => spell(members.filter((_, i) => (mask >> i) & 1)) };
}

function expand(name: string, param: Param, token: Scalar, owner: unknown, catalog: Catalog): Axis {
  const typed = String(token).trim();
  switch (param.type) {
    case "number":
      return typed.includes(":") ? range(param, typed) : [toNumber(param, token)];
    case "choice":
      return [matchName(name, typed, param.options)];
    case "flag":
      if (findName(typed, [...YES, ...NO])) return [findName(typed, YES) !== undefined];
      throw new InputError(`expected true or false, not ${JSON.stringify(typed)}`);
    case "subset":
      return subsets(param, typed, owner);
    case "text":
      return [param.read ? param.read(typed, owner as never) : String(token)];
    case "file":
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

/** `owner` is the value of the file parameter that this one is read against, if there is one. */
export function axisOf(
  name: string,
  param: Param,
  setting: Setting,
  owner: unknown,
  catalog: Catalog,
): Axis | Interval {
  try {
    if (param.type === "number" && typeof setting === "string" && setting.includes("..")) {
      const [from, to, ...more] = setting.split("..").map((end) => toNumber(param, end));
      if (more.length > 0 || from >= to) throw new InputError(`expected an interval as low..high, not "${setting}"`);
      return { from, to, integer: param.integer ?? false };
    }
    const tokens = typeof setting === "string" ? setting.split(",") : typeof setting === "object" ? setting : [setting];
    if (tokens.length === 0) throw new InputError("expected at least one value");
    return joined(tokens.map((token) => expand(name, param, token, owner, catalog)));
  } catch (error) {
    // A file's faults already name their place.
    throw isInputError(error) && param.type !== "file" && param.type !== "choice"
      ? new InputError(`${name}: ${error.message}`)
      : error;
  }
}
