/** A setting as a form shows it: one value, a list, a range or an interval. */
import type { NumberParam, Param } from "../../sim/probe/param.js";
import type { Probe } from "../../sim/probe/probe.js";
import type { Setting, Settings } from "../sweep/spec.js";

export type Shape = "one" | "list" | "range" | "interval";

export interface Span {
  readonly from: string;
  readonly to: string;
  /** Of a range. */
  readonly count: string;
  readonly log: boolean;
}

const RANGE = /^([^:,]*):([^:,]*):([^:,]*)(:\s*log\s*)?$/i;
const INTERVAL = /^([^:,]*?)\.\.([^:,]*)()(:\s*log\s*)?$/i;
const COUNT = 21;

export function tokensOf(setting: Setting): string[] {
  return Array.isArray(setting)
    ? setting.map(String)
    : String(setting)
        .split(",")
        .map((token) => token.trim());
}

export function shapeOf({ type }: Pick<Param, "type">, setting: Setting): Shape {
  const tokens = tokensOf(setting);
  if (tokens.length !== 1 || tokens[0].startsWith("@")) return "list";
  if (type !== "number") return "one";
  return INTERVAL.test(tokens[0]) ? "interval" : RANGE.test(tokens[0]) ? "range" : "one";
}

export function spanIn(setting: Setting): Span | undefined {
  const [, from, to, count, log] = INTERVAL.exec(String(setting)) ?? RANGE.exec(String(setting)) ?? [];
  return from === undefined ? undefined : { from, to, count: count || String(COUNT), log: log !== undefined };
}

export function spanText(shape: Shape, { from, to, count, log }: Span): string {
  return `${shape === "range" ? `${from}:${to}:${count}` : `${from}..${to}`}${log ? ":log" : ""}`;
}

const rounded = (value: number): number => Number(value.toPrecision(3));

/** A span that is worth a first look: the parameter's slider, its bounds if they are near, or around its default. */
export function openingSpan({ slider, min, above, max, integer, log, default: value }: NumberParam): Span {
  const isNear = min !== undefined && max !== undefined && max - min <= 400 * Math.max(1, Math.abs(value));
  const around = value === 0 ? [0, 1] : [value / 2, value * 2].map(rounded).sort((a, b) => a - b);
  let [from, to] = slider ?? (isNear ? [min, max] : around);
  [from, to] = [Math.max(from, min ?? -Infinity), Math.min(to, max ?? Infinity)];
  if (above !== undefined && from <= above) from = rounded(above + (to - above) / COUNT);
  if (!integer) return { from: String(from), to: String(to), count: String(COUNT), log: Boolean(log) };
  [from, to] = [Math.ceil(from), Math.max(Math.ceil(from) + 1, Math.floor(to))];
  const step = Math.ceil((to - from) / (COUNT - 1));
  const steps = Math.floor((to - from) / step);
  return { from: String(from), to: String(from + steps * step), count: String(steps + 1), log: false };
}

/** The setting that varies a parameter, to start from. */
export function varied(param: Param): Setting {
  if (param.type === "number") return spanText("range", openingSpan(param));
  if (param.type === "subset") return "none,@each";
  return param.type === "text" ? param.default : "@all";
}

/** A sweep of one parameter, for a probe that has just been chosen. */
export function openingGrid({ params }: Pick<Probe, "params">): Settings {
  const names = Object.keys(params).filter((name) => params[name].type !== "text");
  const name = names.find((one) => params[one].type === "number" && one !== "seed") ?? names.at(-1);
  return name === undefined ? {} : { [name]: varied(params[name]) };
}
