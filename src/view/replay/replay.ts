/** Plays traces side by side, on one clock. A panel shows ships from above, or whatever a study draws. */
import { max } from "d3";
import { html } from "../kit/dom.js";
import { instrumentPanel, type Instruments } from "./gauges.js";
import { player, type PlayerOptions } from "./player.js";
import { type Sample, sampleAt } from "./sample.js";
import { boundsOf, type Panel, shipCanvas, shipInstruments } from "./ship-panel.js";

/** A panel for any probe's trace. */
export interface DrawnPanel extends Instruments {
  readonly title?: string | Node;
  /** The picture. */
  readonly element: Element;
  /** Paints `element` for one time. */
  draw(at: Sample, time: number): void;
}

export interface ReplayOptions extends PlayerOptions {
  /** Of each panel of ships, in pixels. Default: 260. */
  readonly height?: number;
  /** Whether each craft's readout and gauges are shown under its panel. They are by default. */
  readonly gauges?: boolean;
  /** The fewest pixels that a hull's length takes. A cell is drawn as a metre where that is more. Default: 44. */
  readonly hullPixels?: number;
}

/** Panels of ships share one scale. Their dashed line is where the pilot looks. */
export function replay(panels: readonly (Panel | DrawnPanel)[], options: ReplayOptions = {}): HTMLElement {
  const { height = 260, hullPixels = 44 } = options;
  const bounds = boundsOf(panels.filter((panel) => "ships" in panel));
  const views = panels.map((panel) => {
    const craft = "ships" in panel ? panel.ships.map(shipInstruments) : [panel];
    const picture =
      "ships" in panel
        ? shipCanvas(panel, bounds, height, hullPixels)
        : { element: panel.element, draw: (time: number) => panel.draw(sampleAt(panel, time), time) };
    return { ...picture, title: panel.title, craft, dials: options.gauges === false ? [] : craft.map(instrumentPanel) };
  });
  const ends = views.flatMap(({ craft }) => craft.map(({ trace }) => Number(trace.at(-1)?.time)));
  const stage = html`<div class="wb-panels">
    ${views.map(({ title, element, dials }) => html`<div>${title && html`<b>${title}</b>`}${element}${dials.map((dial) => dial.element)}</div>`)}
  </div>`;
  const draw = (time: number): void => {
    for (const view of views) view.draw(time);
    // Last, since a change of text would make each later canvas wait for a new layout to learn its size.
    for (const dial of views.flatMap(({ dials }) => dials)) dial.update(time);
  };
  return player(stage, max(ends) ?? 0, draw, options);
}

export type { Gauge } from "./gauges.js";
export { rowsUntil, type Sample, sampleAt } from "./sample.js";
export type { Flown, Panel } from "./ship-panel.js";
