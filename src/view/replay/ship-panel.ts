/** Ships' flights, seen from above. */
import { extent } from "d3";
import { valueText } from "../../data/text/cell-text.js";
import type { Row } from "../../sim/probe/probe.js";
import type { Design } from "../../sim/ships/design/design.js";
import { colors } from "../kit/colors.js";
import { html } from "../kit/dom.js";
import type { Gauge, Instruments } from "./gauges.js";
import { drawHull } from "./hull.js";
import { drawLabels, type Label } from "./labels.js";
import { rowsUntil, sampleAt, type Track } from "./sample.js";
import { type Bounds, drawGrid, openScene, type Scene } from "./scene.js";

/** One ship's flight. */
export interface Flown extends Track {
  readonly design: Design;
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

const MIN_SPAN = 30;

/** One frame for all the panels, so that they compare at a glance. */
export function boundsOf(panels: readonly Panel[]): Bounds {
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
  const pixelOf = (row: Row): [number, number] => toPixels(Number(row[`${prefix}x`]), Number(row[`${prefix}y`]));
  const path = trace.map(pixelOf);
  const [look, reach] = [(at("lookHeading") * Math.PI) / 180, cell * Math.max(...design.size) * 1.1];
  context.save();
  stroke(path, color, 0.25, 1);
  stroke([...path.slice(0, rowsUntil(flown, time).length), [x, y]], color, 0.9, 2);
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
  const angles = design.gimbals.map(({ name }) => at(`angle_${name}`));
  drawHull(context, design, { x, y, heading: at("heading", true), cell, color, throttles: each("u"), health, angles });
  return label ? [{ text: label, color, x: x + reach / 2, y: y - reach / 2 }] : [];
}

export function shipInstruments(flown: Flown): Instruments {
  const { design, label } = flown;
  const thrusters = design.actuators.map((name): Gauge => ({
    name,
    level: (at) => at(`u:${name}`),
    note: (at) => (at(`stuck:${name}`) === 1 ? "stuck" : ""),
    failed: (at) => at(`health:${name}`) === 0,
  }));
  const gimbals = design.gimbals.map(({ name, range }): Gauge => ({
    name,
    level: (at) => at(`angle_${name}`) / Math.max(...(range ?? [180]).map(Math.abs)),
    note: (at) => valueText(Math.round(at(`angle_${name}`)), { unit: "°", digits: 0 }),
    failed: (at) => at(`stuck:${name}`) === 1,
  }));
  return {
    ...flown,
    gauges: [...thrusters, ...gimbals],
    readout(at): string {
      // To a fixed number of decimals, so that the line does not jitter. A probe need not trace the speed.
      const shown = (column: string, unit: string): string =>
        valueText(Number(at(column).toFixed(1)), { unit, digits: 1 });
      const speed = Number.isNaN(at("speed")) ? "" : `${shown("speed", "m/s")}, `;
      return `${label ? `${label}: ` : ""}${speed}heading ${shown("heading", "°")}`;
    },
  };
}

/** A canvas `height` pixels high, and a function that paints the panel on it for any time. */
export function shipCanvas(
  panel: Panel,
  bounds: Bounds,
  height: number,
  hullPixels: number,
): { element: HTMLElement; draw(time: number): void } {
  const canvas = html<HTMLCanvasElement>`<canvas role="img" aria-label="A replay of the flight" style=${{ height: `${height}px` }}></canvas>`;
  const draw = (time: number): void => {
    const scene = openScene(canvas, bounds, Math.min(1.15 * hullPixels, canvas.clientWidth / 4));
    drawGrid(scene);
    scene.context.save();
    panel.overlay?.(scene, time);
    scene.context.restore();
    const labels = panel.ships.flatMap((flown) => drawFlight(scene, flown, time, hullPixels));
    drawLabels(scene, labels);
  };
  return { element: canvas, draw };
}
