import { bisector, extent, max } from "d3";
import { valueText } from "../../data/text/cell-text.js";
import type { Row } from "../../sim/probe/probe.js";
import type { Design } from "../../sim/ships/design/design.js";
import { colors } from "../kit/colors.js";
import { html } from "../kit/dom.js";
import { drawHull } from "./hull.js";
import { drawLabels, type Label } from "./labels.js";
import { player, type PlayerOptions } from "./player.js";
import { type Bounds, drawGrid, openScene, type Scene } from "./scene.js";

/** One ship's flight. */
export interface Flown {
  readonly design: Design;
  readonly trace: readonly Row[];
  /** What stands before this ship's column names, in a trace of several ships. */
  readonly prefix?: string;
  /** The allocator's, if left out. */
  readonly color?: string;
  readonly label?: string;
}

export interface Panel {
  readonly title?: string | Node;
  readonly ships: readonly Flown[];
  /** Points that must be in view besides the flights, such as an objective. */
  readonly include?: readonly (readonly [number, number])[];
  /** Draws more, under the ships. */
  overlay?(scene: Scene, time: number): void;
}

export interface ReplayOptions extends PlayerOptions {
  /** Of each panel, in pixels. */
  readonly height?: number;
  /** Whether each ship's speed, heading and throttles are shown under its panel. They are by default. */
  readonly gauges?: boolean;
  /** The fewest pixels that a hull's length takes. A cell is drawn as a metre where that is more. */
  readonly hullPixels?: number;
}

const MIN_SPAN = 30;
const byTime = bisector((row: Row) => Number(row.time));

/** A ship's trace column at any time: between ticks for the pose, and as the tick had it for the rest. */
export function sampleAt(
  { trace, prefix = "" }: Pick<Flown, "trace" | "prefix">,
  time: number,
): (column: string, smooth?: boolean) => number {
  const next = Math.min(trace.length - 1, byTime.left(trace, time));
  const [from, to] = [trace[Math.max(0, next - 1)], trace[next]];
  const share = from === to ? 1 : Math.min(1, (time - Number(from.time)) / (Number(to.time) - Number(from.time)));
  return (column, smooth) => {
    const [a, b] = [Number(from[prefix + column] ?? NaN), Number(to[prefix + column] ?? NaN)];
    return smooth ? a + (b - a) * share : b;
  };
}

/** One frame for all the panels, so that they compare at a glance. */
function boundsOf(panels: readonly Panel[]): Bounds {
  const points = panels.flatMap(({ ships, include = [] }) => [
    ...include,
    ...ships.flatMap(({ trace, prefix = "" }) =>
      trace.map((row) => [Number(row[`${prefix}x`]), Number(row[`${prefix}y`])]),
    ),
  ]);
  const span = (axis: number): [number, number] => {
    const [low = 0, high = 0] = extent(points, (point) => point[axis]);
    const spare = Math.max(0, MIN_SPAN - (high - low)) / 2;
    return [low - spare, high + spare];
  };
  const [[left, right], [bottom, top]] = [span(0), span(1)];
  return { left, right, bottom, top };
}

/** Draws a ship and its path. It gives the ship's label, if it has one, to be drawn over every ship. */
function drawFlight(scene: Scene, flown: Flown, time: number, hullPixels: number): Label[] {
  const { context, toPixels } = scene;
  const { design, trace, prefix = "", color = colors.allocator, label } = flown;
  const at = sampleAt(flown, time);
  const [x, y] = toPixels(at("x", true), at("y", true));
  const cell = Math.max(Math.min(scene.scale, 5), hullPixels / Math.max(...design.size));
  const stroke = (
    points: [number, number][],
    style: string,
    alpha: number,
    width: number,
    dash: number[] = [],
  ): void => {
    Object.assign(context, { strokeStyle: style, globalAlpha: alpha, lineWidth: width });
    context.setLineDash(dash);
    context.beginPath();
    for (const point of points) context.lineTo(...point);
    context.stroke();
  };
  const path = trace.map((row) => toPixels(Number(row[`${prefix}x`]), Number(row[`${prefix}y`])));
  const [look, reach] = [(at("lookHeading") * Math.PI) / 180, cell * Math.max(...design.size) * 1.1];
  context.save();
  stroke(path, color, 0.25, 1);
  stroke([...path.slice(0, byTime.right(trace, time)), [x, y]], color, 0.9, 2);
  if (!Number.isNaN(look))
    stroke(
      [
        [x, y],
        [x + reach * Math.sin(look), y - reach * Math.cos(look)],
      ],
      scene.ink,
      0.6,
      1,
      [3, 3],
    );
  context.restore();
  const each = (column: string): number[] => design.actuators.map((name) => at(`${column}:${name}`));
  const health = each("health").map((value) => (Number.isNaN(value) ? 1 : value));
  drawHull(context, design, { x, y, heading: at("heading", true), cell, color, throttles: each("u"), health });
  return label ? [{ text: label, color, x: x + reach / 2, y: y - reach / 2 }] : [];
}

function gauges(flown: Flown): { element: HTMLElement; update(time: number): void } {
  const { design, color = colors.allocator, label } = flown;
  const [readout, bars] = [html`<div></div>`, design.actuators.map(() => html`<i style=${{ background: color }}></i>`)];
  const labelled = design.actuators.map((name, j) => html`<span title=${name}>${bars[j]}<span>${name}</span></span>`);
  return {
    element: html`<div>${readout}<div class="wb-throttles">${labelled}</div></div>`,
    update(time): void {
      const at = sampleAt(flown, time);
      // To a fixed number of decimals, so that the line does not jitter. A probe need not trace the speed.
      const shown = (column: string, unit: string): string =>
        valueText(Number(at(column).toFixed(1)), { unit, digits: 1 });
      const speed = Number.isNaN(at("speed")) ? "" : `${shown("speed", "m/s")}, `;
      readout.textContent = `${label ? `${label}: ` : ""}${speed}heading ${shown("heading", "°")}`;
      design.actuators.forEach((name, j) => {
        bars[j].style.scale = `${Math.abs(at(`u:${name}`))} 1`;
        labelled[j].classList.toggle("wb-lost", at(`health:${name}`) === 0);
      });
    },
  };
}

/** Flights side by side, to one scale and on one clock. The dashed line is where the pilot looks. */
export function replay(panels: readonly Panel[], options: ReplayOptions = {}): HTMLElement {
  const { height = 260, hullPixels = 44 } = options;
  const bounds = boundsOf(panels);
  const duration =
    max(
      panels.flatMap(({ ships }) => ships),
      ({ trace }) => Number(trace.at(-1)?.time),
    ) ?? 0;
  const views = panels.map((panel) => ({
    panel,
    canvas: html<HTMLCanvasElement>`<canvas role="img" aria-label="A replay of the flight" style=${{ height: `${height}px` }}></canvas>`,
    dials: options.gauges === false ? [] : panel.ships.map(gauges),
  }));
  const stage = html`<div class="wb-panels">
    ${views.map(({ panel, canvas, dials }) => html`<div>${panel.title && html`<b>${panel.title}</b>`}${canvas}${dials.map(({ element }) => element)}</div>`)}
  </div>`;
  const draw = (time: number): void => {
    for (const { panel, canvas } of views) {
      const scene = openScene(canvas, bounds, Math.min(1.15 * hullPixels, canvas.clientWidth / 4));
      drawGrid(scene);
      scene.context.save();
      panel.overlay?.(scene, time);
      scene.context.restore();
      const labels = panel.ships.flatMap((flown) => drawFlight(scene, flown, time, hullPixels));
      drawLabels(scene, labels);
    }
    // Last, since a change of text would make each later canvas wait for a new layout to learn its size.
    for (const dial of views.flatMap(({ dials }) => dials)) dial.update(time);
  };
  return player(stage, duration, draw, options);
}
