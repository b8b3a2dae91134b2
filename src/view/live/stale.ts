/** A result that is being made again is dimmed, and the buttons that would take it away are off. */
import { Runtime, type Variable } from "observablehq:runtime";

/** Work that is over sooner dims nothing. That spares it a flicker, and a frame that lays out every chart again. */
const DIM_AFTER_MS = 150;

const dimTimers = new WeakMap<Element, number>();
/** What each stale element is waiting for. */
const awaited = new WeakMap<Element, Set<unknown>>();

/** An element is stale while it waits for any cause. */
export function setStale(element: Element, cause: unknown, isWaiting: boolean): void {
  const causes = awaited.get(element) ?? new Set();
  awaited.set(element, causes);
  if (isWaiting) causes.add(cause);
  else causes.delete(cause);
  const isStale = causes.size > 0;
  if (isStale !== element.hasAttribute("data-stale")) {
    element.toggleAttribute("data-stale", isStale);
    clearTimeout(dimTimers.get(element));
    if (isStale)
      dimTimers.set(
        element,
        window.setTimeout(() => element.classList.add("wb-dimmed"), DIM_AFTER_MS),
      );
    else element.classList.remove("wb-dimmed");
  }
  for (const button of element.querySelectorAll<HTMLButtonElement>("button[data-result]"))
    button.disabled = button.closest("[data-stale]") !== null;
}

/** Marks `element` as stale until `promise` settles. A cell's output needs no such call. */
export function staleUntil<T>(element: Element, promise: Promise<T>): Promise<T> {
  setStale(element, promise, true);
  return promise.finally(() => setStale(element, promise, false));
}

/** The cells whose output each element holds. */
export const cellsIn: WeakMap<Element, Set<Variable>> = new WeakMap();

// Framework leaves a cell's old output in place, unmarked, until the new one is ready, and has no hook for that wait.
// So we listen where its runtime tells each cell's observer. Framework's version is pinned, and a browser test holds this.
const variables = Object.getPrototypeOf(new Runtime().module().variable()) as Variable;
for (const event of ["_pending", "_fulfilled", "_rejected"] as const) {
  const tell = variables[event];
  variables[event] = function (this: Variable, ...values: unknown[]): void {
    tell.apply(this, values);
    const { _node: holder } = this._observer;
    if (!holder) return;
    cellsIn.set(holder, (cellsIn.get(holder) ?? new Set<Variable>()).add(this));
    setStale(holder, this, event === "_pending");
  };
}
