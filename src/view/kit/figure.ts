/** The figures of Explore and `plot`, on any page. */
import { pictureOf } from "../../data/figure/compose.js";
import { drawPicture } from "../../data/figure/draw.js";
import type { Picture, Spot } from "../../data/figure/picture.js";
import { runSheet, type Sheet } from "../../data/figure/sheet.js";
import type { FigureSpec } from "../../data/figure/spec.js";
import { FIGURE_WIDTH, pictureSvg } from "../../data/figure/standalone.js";
import type { LiveRun } from "../../data/run/live-run.js";
import { isInputError } from "../../sim/probe/input-error.js";
import { MIN_WIDTH, shareStyles } from "./chart.js";
import { errorBox, html } from "./dom.js";
import { keyView } from "./legend.js";
import { listenForPicks } from "./pick.js";
import { saveButtons } from "./save-chart.js";

export interface FigureOptions {
  /** In pixels. 640 by default. */
  readonly width?: number;
  /** In pixels. By default it suits the width and the number of panels. */
  readonly height?: number;
  /** Called on a click, with the place in the run's rows of the point under the pointer. */
  onPick?(row: number): void;
  /** Places in the run's rows whose points get a ring. None by default. */
  readonly ringed?: readonly number[];
}

export function pictureView(picture: Picture, title: string | undefined, options: FigureOptions): HTMLElement {
  const { onPick, ringed, height, width = 640 } = options;
  const { sheet, layout, keys, notes } = picture;
  const drawing = drawPicture(picture, { document, width: Math.max(MIN_WIDTH, width), height, ringed, tips: true });
  shareStyles(drawing);
  if (onPick) listenForPicks<Spot>(drawing, ({ row }) => onPick(sheet.origin(row)));
  // What is saved is what `plot` draws, whatever the window's width.
  const save = saveButtons(() => ({
    svg: pictureSvg(picture, { document, width: FIGURE_WIDTH, title }),
    name: title ?? `${picture.measured} by ${layout.x}`,
  }));
  return html`<figure class=${width < 480 ? "wb-chart wb-narrow" : "wb-chart"} data-mark=${layout.mark}>
    ${title ? html`<h2>${title}</h2>` : null}${keys.map(keyView)}${drawing}${save}
    ${notes.length > 0 ? html`<figcaption class="wb-caption">${notes.join(" ")}</figcaption>` : null}
  </figure>`;
}

/**
 * A figure of a run, or of what `answerOf` gives. Whatever `spec` leaves out is chosen from the rows.
 *
 * @example figure(run, { x: "w", y: "worstError", color: "ship" }, { width })
 */
export function figure(source: LiveRun | Sheet, spec: FigureSpec = {}, options: FigureOptions = {}): HTMLElement {
  try {
    return pictureView(
      pictureOf("table" in source ? runSheet(source.name, source) : source, spec),
      spec.title,
      options,
    );
  } catch (error) {
    if (!isInputError(error)) throw error;
    return errorBox(error);
  }
}
