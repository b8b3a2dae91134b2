import * as Inputs from "@observablehq/inputs";
import { labelOf } from "../../data/run/declaration.js";
import { boundsText } from "../../data/sweep/axis.js";
import type { NumberParam } from "../../sim/probe/param.js";
import { announce, errorBox, html, type View } from "./dom.js";

export interface NumberOptions extends Pick<
  NumberParam,
  "label" | "unit" | "doc" | "min" | "above" | "max" | "integer"
> {
  /** The opening value. */
  readonly value: number;
  /** The slider's span and step. They bind the slider alone, not what is typed. By default it spans `min` to `max`. */
  readonly slider?: readonly [from: number, to: number, step?: number];
  /** Whether the slider moves by ratios, for a span of several powers of ten. Its span must lie above 0. */
  readonly log?: boolean;
}

/** How many steps a slider has, unless its step is given. */
const STEPS = 100;

function isAllowed(
  value: number,
  { min = -Infinity, above = -Infinity, max = Infinity, integer }: NumberOptions,
): boolean {
  return (
    Number.isFinite(value) && value >= min && value > above && value <= max && (!integer || Number.isInteger(value))
  );
}

interface Slider {
  readonly element: HTMLInputElement;
  read(): number;
  show(value: number): void;
}

function sliderOf({ label, min, max, integer, slider, log }: NumberOptions): Slider | undefined {
  const [from, to, step = integer ? 1 : undefined] = slider ?? [min, max];
  if (from === undefined || to === undefined) return undefined;
  if (log && !(from > 0)) throw new Error(`${label}: a log slider must start above 0, not at ${from}`);
  const place = log ? Math.log10 : Number;
  const stride = (!log && step) || Number(((place(to) - place(from)) / STEPS).toPrecision(12));
  const element = html<HTMLInputElement>`<input type="range" name="range" aria-label=${`${label}, slider`} min=${place(from)} max=${place(to) + stride * 1e-6} step=${stride} />`;
  const round = (value: number): number => (integer ? Math.round(value) : Number(value.toPrecision(2)));
  return {
    element,
    read: () => (log ? Math.min(to, Math.max(from, round(10 ** element.valueAsNumber))) : element.valueAsNumber),
    show: (value) => void (element.valueAsNumber = place(Math.min(to, Math.max(from, value)))),
  };
}

/**
 * A number to type or slide. Any value within its bounds is used exactly as typed, on or off the slider's steps. Any
 * other is refused with a message that says which value is still in use.
 *
 * @example numberInput({ label: "Time limit", unit: "s", value: 10, above: 0, slider: [1, 60, 1] })
 */
export function numberInput(options: NumberOptions): View<number> {
  // Observable's input gives the layout and the label. Its field is replaced, since it ignores a value that it dislikes.
  const form = Inputs.number({ label: labelOf(options) });
  const stock = form.querySelector("input") as HTMLInputElement;
  const field = html<HTMLInputElement>`<input type="number" name="number" id=${stock.id} step="any" />`;
  const [slider, fault] = [sliderOf(options), html`<div></div>`];
  stock.replaceWith(field, ...(slider ? [slider.element] : []));
  const input = html<View<number>>`<div class="wb-number-input" title=${options.doc}>${form}${fault}</div>`;
  /** `before` is the value from before the reader began to type, to which a refused one falls back. */
  let [value, before] = [options.value, options.value];

  function use(wanted: number, text: string): void {
    const allowed = isAllowed(wanted, options);
    value = allowed ? wanted + 0 : before;
    slider?.show(value);
    field.ariaInvalid = String(!allowed);
    const refusal = `${options.label}: expected ${boundsText(options)}${text && `, not ${text}`}. Still using ${value}.`;
    fault.replaceChildren(allowed ? "" : errorBox(refusal));
  }

  function set(wanted: number): void {
    field.value = String(Number.isFinite(wanted) ? wanted : value);
    use(wanted, Number.isFinite(wanted) ? String(wanted) : "");
    before = value;
  }

  const onEdit = (apply: () => void) => (event: Event) => {
    event.stopPropagation();
    const was = value;
    apply();
    if (value !== was) announce(input);
  };
  field.addEventListener(
    "input",
    onEdit(() => use(field.valueAsNumber, field.value)),
  );
  field.addEventListener("change", () => (before = value));
  slider?.element.addEventListener(
    "input",
    onEdit(() => {
      // The thumb stays where the reader put it, though its value was rounded.
      const position = slider.element.value;
      set(slider.read());
      slider.element.value = position;
    }),
  );
  set(value);
  return Object.defineProperty(input, "value", { get: () => value, set });
}
