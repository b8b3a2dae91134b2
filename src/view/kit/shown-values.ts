/** The values that the page's controls show, for a form elsewhere on the page that should start from them. */
import type { Scalar } from "../../sim/probe/param.js";

const shown = new Map<string, Scalar>();
const changes = new EventTarget();

export function showValues(values: Readonly<Record<string, Scalar>>): void {
  for (const [name, value] of Object.entries(values)) {
    if (shown.get(name) === value) continue;
    shown.set(name, value);
    changes.dispatchEvent(new Event(name));
  }
}

/** Calls `use` with a parameter's value as soon as a control shows it, and again whenever the reader changes it. */
export function followValue(name: string, use: (value: Scalar) => void): void {
  if (shown.has(name)) use(shown.get(name) as Scalar);
  changes.addEventListener(name, () => use(shown.get(name) as Scalar));
}
