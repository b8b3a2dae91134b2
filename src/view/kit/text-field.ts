import * as Inputs from "@observablehq/inputs";
import { announce, html, type View } from "./dom.js";

/** A pause in typing that is this long counts as having finished. */
const PAUSE_MS = 500;

/** A line of text that is used as soon as the reader pauses, presses Enter or leaves it. */
export function textField(options: { label: string; placeholder?: string; value?: string }): View<string> {
  const form = Inputs.text({ value: "", ...options });
  const box = form.querySelector("input") as HTMLInputElement;
  const view = html<View<string>>`<div>${form}</div>`;
  let [value, timer] = [box.value, 0];
  const use = (): void => {
    clearTimeout(timer);
    if (box.value === value) return;
    value = box.value;
    announce(view);
  };
  form.addEventListener("input", (event) => {
    event.stopPropagation();
    clearTimeout(timer);
    timer = window.setTimeout(use, PAUSE_MS);
  });
  box.addEventListener("change", use);
  return Object.defineProperty(view, "value", { get: () => value, set: (text: string) => (value = box.value = text) });
}
