import * as Inputs from "@observablehq/inputs";
import { html, type View } from "./dom.js";

export interface LostOptions {
  /** "Lost thrusters" by default. */
  readonly label?: string;
  /** The names that are lost at first. None are by default. */
  readonly value?: readonly string[];
}

/** A box for each name, in which ticked means lost. Its value is as a probe's `lost` takes it: "none", or "A+B". */
export function lostInput(
  names: readonly string[],
  { label = "Lost thrusters", value = [] }: LostOptions = {},
): View<string> {
  const boxes = Inputs.checkbox(names, { label, value });
  return Object.defineProperty(html<View<string>>`<div class="wb-lost-input">${boxes}</div>`, "value", {
    get: () => boxes.value.join("+") || "none",
    set: (text: string) => (boxes.value = names.filter((name) => `+${text}+`.includes(`+${name}+`))),
  });
}
