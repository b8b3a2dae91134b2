/** Picking a stretch of the log, by typing its ends or by dragging on a chart. */
import { announce, html, inUrl, type View } from "wrenchbench/page";

/** In seconds from the log's start. An end that is left out is the log's own. */
export interface Stretch {
  readonly from?: number;
  readonly to?: number;
}

export type StretchInput = View<Stretch> & { pick(stretch: Stretch): void };

const ENDS = { from: "From", to: "to" } as const;
/** In pixels. A shorter drag is a click. */
const LEAST_DRAG = 4;

export function stretchInput(): StretchInput {
  const [from, to] = Object.entries(ENDS)
    .map(
      ([end, label]) =>
        html<HTMLInputElement>`<input type="number" min="0" step="any" name=${end} aria-label=${`${label} (s)`} placeholder=${end === "from" ? "start" : "end"}>`,
    )
    .map((field) => inUrl(field.name, field));
  const read = (field: HTMLInputElement): number | undefined => (field.value === "" ? undefined : field.valueAsNumber);
  const pick = (stretch: Stretch): void => {
    [from.value, to.value] = [String(stretch.from ?? ""), String(stretch.to ?? "")];
    for (const field of [from, to]) announce(field);
    form.value = stretch;
    announce(form);
  };
  const form = html<StretchInput>`<div class="log-stretch">
    <label>${ENDS.from} ${from} s</label> <label>${ENDS.to} ${to} s</label>
    <button type="button" onclick=${() => pick({})}>Whole log</button>
  </div>`;
  for (const field of [from, to]) {
    field.addEventListener("input", (event) => event.stopPropagation());
    field.addEventListener("change", () => pick({ from: read(from), to: read(to) }));
  }
  return Object.assign(form, { value: { from: read(from), to: read(to) }, pick });
}

/** Lets a drag across a chart whose x is time pick a stretch. */
export function withDrag(
  plot: HTMLElement | SVGSVGElement,
  end: number,
  pick: (stretch: Stretch) => void,
): HTMLElement {
  const band = html<HTMLElement>`<div class="log-drag" hidden></div>`;
  const holder = html<HTMLElement>`<div class="log-chart">${plot}${band}</div>`;
  const x = (plot as unknown as { scale(name: "x"): { invert(pixel: number): number } }).scale("x");
  const pixelOf = (event: PointerEvent): number => event.clientX - holder.getBoundingClientRect().left;
  let start: number | undefined;
  const ends = (event: PointerEvent): number[] => [start ?? 0, pixelOf(event)].sort((a, b) => a - b);
  const stop = (): void => void ([start, band.hidden] = [undefined, true]);
  holder.addEventListener("pointerdown", (event) => (start = pixelOf(event)), { capture: true });
  holder.addEventListener("pointermove", (event) => {
    const [left, right] = ends(event);
    if (start === undefined || right - left < LEAST_DRAG) return;
    holder.setPointerCapture(event.pointerId);
    band.hidden = false;
    Object.assign(band.style, { left: `${left}px`, width: `${right - left}px` });
  });
  holder.addEventListener("pointerup", (event) => {
    const [from, to] = ends(event).map((pixel) => Number(Math.min(Math.max(x.invert(pixel), 0), end).toFixed(1)));
    if (!band.hidden && from < to) pick({ from, to });
    stop();
  });
  holder.addEventListener("pointercancel", stop);
  return holder;
}
