/** The values that the page's controls show, for a form elsewhere on the page that should start from them. */
import type { Scalar } from "../../sim/probe/param.js";

const shown = new Map<string, Scalar>();
const changes = new EventTarget();

export function showValues(values: Readonly<Record<string, Scalar>>): void {
  for (const [name, value] of Object.entries(values)) {
    const before = shown.get(name);
    shown.set(name, value);
    if (before !== value) changes.dispatchEvent(new CustomEvent(name, { detail: { before } }));
  }
}

/** Calls `use` with a parameter's value as soon as a control shows it, and with the one `before` at each change. */
export function followValue(name: string, use: (value: Scalar, before?: Scalar) => void): void {
  if (shown.has(name)) use(shown.get(name) as Scalar);
  changes.addEventListener(name, (event) => use(shown.get(name) as Scalar, (event as CustomEvent).detail.before));
}
