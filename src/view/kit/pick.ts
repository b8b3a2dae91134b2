import type { Plot } from "@observablehq/plot";

type Chart = (HTMLElement | SVGSVGElement) & Plot;

const stop = (event: Event): void => event.stopImmediatePropagation();

/** Plot finds the datum a frame after the pointer moves. Pointing afresh gives this click's, never an earlier one. */
async function datumUnder<T>(plot: Chart, { clientX, clientY }: MouseEvent, surface: Element): Promise<T | null> {
  const element: Element = plot;
  const point = (type: string): unknown =>
    surface.dispatchEvent(new PointerEvent(type, { clientX, clientY, pointerType: "mouse" }));
  let picked: T | null = null;
  const listening = new AbortController();
  const { signal } = listening;
  point("pointerleave");
  element.addEventListener("input", () => (picked = plot.value ?? picked), { signal });
  point("pointermove");
  // A mouse that moves on within the frame would make Plot drop this search for another.
  for (const type of ["pointermove", "pointerenter", "pointerleave"]) {
    element.addEventListener(type, stop, { capture: true, signal });
  }
  await new Promise(requestAnimationFrame);
  listening.abort();
  return picked;
}

/** Calls `onPick` with the datum under each click or tap on a chart. */
export function listenForPicks<T>(plot: Chart, onPick: (datum: T) => void): void {
  plot.classList.add("wb-pickable");
  const element: Element = plot;
  // Plot would pin its pointer to the point that is pressed, and the next click would find that point again.
  element.addEventListener("pointerdown", stop, { capture: true });
  // A click's position is rounded to whole pixels and the pointer's is not, which among close dots finds another.
  let released: PointerEvent | undefined;
  element.addEventListener("pointerup", (event) => (released = event as PointerEvent), { capture: true });
  // Clicks that come within one frame take turns.
  let earlier: Promise<unknown> = Promise.resolve();
  element.addEventListener("click", (event) => {
    const surface = (event.target as Element).closest("svg");
    const place = released ?? (event as MouseEvent);
    released = undefined;
    if (!surface || (event.target as Element).closest("button")) return;
    const found = earlier.then(() => datumUnder<T>(plot, place, surface));
    earlier = found;
    void found.then((picked) => picked !== null && onPick(picked));
  });
}
