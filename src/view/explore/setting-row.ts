/** One parameter's line in the form: which it is, and its value, list, range or interval. */
import {
  openingSpan,
  type Shape,
  shapeOf,
  type Span,
  spanIn,
  spanText,
  tokensOf,
  varied,
} from "../../data/explore/setting-shape.js";
import type { Setting } from "../../data/sweep/spec.js";
import type { NumberParam, Param } from "../../sim/probe/param.js";
import { html } from "../kit/dom.js";
import { type Choice, labelled, menu, textField, tick } from "./fields.js";

const SHAPES: Readonly<Record<Shape, string>> = {
  one: "One value",
  list: "A list",
  range: "A range",
  interval: "An interval",
};
const SETS: readonly Choice[] = [
  ["@each", "each alone"],
  ["@pairs", "each pair"],
  ["@all", "every set"],
];

export interface RowOptions {
  readonly label: string;
  readonly param: Param;
  /** The values of a choice, a flag or a file, or the members of a subset. */
  readonly options: readonly string[];
  readonly setting: Setting;
  use(setting: Setting): void;
}

function reshaped(param: Param, setting: Setting, shape: Shape): Setting {
  const [tokens, span] = [tokensOf(setting), spanIn(setting)];
  if (shape === "one") return span || /^@|:/.test(tokens[0] ?? "@") ? param.default : tokens[0];
  if (param.type !== "number") return varied(param);
  const numbers = tokens.map(Number).sort((a, b) => a - b);
  const isSpread = numbers.every(Number.isFinite) && numbers[0] < numbers[numbers.length - 1] && !param.integer;
  const ends = span ?? {
    ...openingSpan(param),
    ...(isSpread && { from: String(numbers[0]), to: String(numbers.at(-1)), log: false }),
  };
  return shape === "list" ? `${ends.from},${ends.to}` : spanText(shape, ends);
}

function spanFields({ label, param, setting, use }: RowOptions, shape: Shape): Node[] {
  let span = spanIn(setting) ?? openingSpan(param as NumberParam);
  const change = (changes: Partial<Span>): void => use(spanText(shape, (span = { ...span, ...changes })));
  const field = (key: "from" | "to" | "count"): HTMLElement =>
    labelled(
      key,
      textField(`${label}, ${key}`, span[key], (text) => change({ [key]: text })),
    );
  return [
    field("from"),
    field("to"),
    ...(shape === "range" ? [field("count")] : []),
    tick("log", span.log, (log) => change({ log })),
  ];
}

/** A box for each choice, and for anything else that is `chosen`. */
function ticks(choices: readonly Choice[], chosen: readonly string[], use: (values: string[]) => void): Node[] {
  const others = chosen.filter((value) => !choices.some(([known]) => known === value));
  const all = [...choices, ...others.map((value): Choice => [value, value])];
  const changed = (): void => use(all.filter((_, i) => boxes[i].box.checked).map(([value]) => value));
  const boxes = all.map(([value, text]) => tick(text, chosen.includes(value), changed));
  return boxes;
}

function valueFields(row: RowOptions, shape: Shape): Node[] {
  const { label, param, options, setting, use } = row;
  const [tokens, choices] = [tokensOf(setting), options.map((value): Choice => [value, value])];
  if (shape === "range" || shape === "interval") return spanFields(row, shape);
  if (param.type === "number" || param.type === "text") {
    return [textField(`${label}, value`, String(setting), use, shape === "list" ? "1, 2, 5" : undefined)];
  }
  if (param.type === "subset" && shape === "one") {
    const members = tokens[0] === "none" || tokens[0] === "" ? [] : tokens[0].split("+");
    return ticks(choices, members, (values) => use(values.join("+") || "none"));
  }
  if (param.type === "subset") return ticks([["none", "none"], ...SETS, ...choices], tokens, use);
  if (shape === "one") return [menu(`${label}, value`, choices, tokens[0], (value) => use([value]))];
  return ticks(choices, tokens.includes("@all") ? options : tokens, use);
}

/** The menu of shapes, and under it the fields of the one that is chosen. */
export function settingFields(row: RowOptions): [shapes: Node | null, fields: Node] {
  const { label, param } = row;
  let setting = row.setting;
  const fields = html`<div class="wb-values"></div>`;
  const use = (next: Setting): void => row.use((setting = next));
  const show = (shape: Shape): void => fields.replaceChildren(...valueFields({ ...row, setting, use }, shape));
  const offered = Object.entries(SHAPES).slice(0, param.type === "number" ? 4 : 2);
  const shapes = menu(`${label}, how it is set`, offered, shapeOf(param, setting), (shape) => {
    use(reshaped(param, setting, shape as Shape));
    show(shape as Shape);
  });
  show(shapeOf(param, setting));
  return [param.type === "text" ? null : shapes, fields];
}
