import type { Plot } from "@observablehq/plot";

/** Calls `onPick` with the datum under each click or tap on a chart. */
export function listenForPicks<T>(plot: (HTMLElement | SVGSVGElement) & Plot, onPick: (datum: T) => void): void {
  plot.classList.add("wb-pickable");
  const element: Element = plot;
  // Plot would pin its pointer to the point that is pressed, and the next click would find that point again.
  element.addEventListener("pointerdown", (event) => event.stopImmediatePropagation(), { capture: true });
  element.addEventListener("click", (event) => {
    const { clientX, clientY, target } = event as MouseEvent;
    const surface = (target as Element).closest("svg");
    const point = (type: string): unknown =>
      surface?.dispatchEvent(new PointerEvent(type, { clientX, clientY, pointerType: "mouse" }));
    // Plot finds the datum a frame after the pointer moves. Pointing afresh gives this click's, never an earlier one.
    let picked: T | null = null;
    const listening = new AbortController();
    point("pointerleave");
    element.addEventListener("input", () => (picked = plot.value ?? picked), listening);
    point("pointermove");
    requestAnimationFrame(() => {
      listening.abort();
      if (picked !== null) onPick(picked);
    });
  });
}
