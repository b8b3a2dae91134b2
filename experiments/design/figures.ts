/** The design beside the one that it started from. Each panel redraws itself as the work changes. */
import * as Plot from "@observablehq/plot";
import { valueText } from "wrenchbench/findings";
import { chart, colors, type DesignFile, errorBox, html, legend, shapes, staleUntil, table } from "wrenchbench/page";
import type { Measure } from "./findings.js";
import type { Point } from "./layout.js";
import { type Abilities, abilitiesOf, type Flights, flightsOf, TURN } from "./measure.js";
import type { Work } from "./work.js";

const NOW = shapes.SET_COLOR;
const MAX_WIDTH = 420;
const FLIGHTS_REST_MS = 120;

/**
 * One measurement is under way at a time, and the next is of whatever the design has become by then. So the figures
 * keep up with a drag, where cancelling each for the next would show nothing until it ended. With `restMs`, a
 * panel waits until the design has been still for that long, and leaves the workers to the one beside the drawing.
 */
function following<T>(
  work: Work,
  measure: (file: DesignFile, start: DesignFile) => Promise<T>,
  show: (now: T, start: T | undefined, width: number) => HTMLElement,
  restMs: number = 0,
): HTMLElement {
  const panel = html`<div class="wb-panel"></div>`;
  const known = new WeakMap<DesignFile, Promise<T>>();
  const measured = (file: DesignFile, start: DesignFile): Promise<T> =>
    known.get(file) ?? (known.set(file, measure(file, start)).get(file) as Promise<T>);
  let shown: { file?: DesignFile; width?: number } = {};
  let isBusy = false;
  const isBehind = (): boolean =>
    panel.clientWidth > 0 && (shown.file !== work.state.file || shown.width !== panel.clientWidth);
  async function catchUp(): Promise<void> {
    for (isBusy = true; isBehind();) {
      const [{ file, start }, width] = [work.state, panel.clientWidth];
      if (restMs > 0 && shown.file) await new Promise((resolve) => setTimeout(resolve, restMs));
      if (file !== work.state.file) continue;
      shown = { file, width };
      const [now, before] = await Promise.allSettled([measured(file, start), measured(start, start)]);
      if (now.status === "rejected") known.delete(file);
      const earlier = before.status === "fulfilled" ? before.value : undefined;
      panel.replaceChildren(
        now.status === "fulfilled" ? show(now.value, earlier, Math.min(width, MAX_WIDTH)) : errorBox(now.reason),
      );
    }
    isBusy = false;
  }
  const refresh = (): void => void (!isBusy && isBehind() && staleUntil(panel, catchUp()));
  work.watch(refresh);
  new ResizeObserver(() => requestAnimationFrame(refresh)).observe(panel);
  return panel;
}

function measureTable(now: readonly Measure[], start: readonly Measure[] = []): HTMLElement {
  const text = (measure?: Measure): string => (measure ? valueText(measure.value, measure) : "");
  const rows = now.map((one) => ({
    what: one.label,
    start: text(start.find(({ label }) => label === one.label)),
    now: text(one),
  }));
  return table(rows, {
    what: { label: "" },
    start: { label: "At the start", digits: 0 },
    now: { label: "Now", digits: 0 },
  });
}

function envelope(now: Abilities, start: Abilities | undefined, width: number): HTMLElement | null {
  const before = String(start?.axes) === String(now.axes) ? (start?.shapes[0] ?? []) : [];
  const corners = [[0, 0], ...before, ...now.shapes.flat()];
  if (!now.axes || corners.length === 1) return null;
  const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
  const half = 0.55 * Math.max(Math.max(...xs) - Math.min(...xs), Math.max(...ys) - Math.min(...ys)) || 1;
  const domain = (values: number[]): number[] =>
    [-half, half].map((end) => end + (Math.max(...values) + Math.min(...values)) / 2);
  const [lost] = now.weakness.lost;
  const side = Math.min(width, 330);
  return html`<div>
    ${legend([{ label: "Now", color: NOW, mark: "area" }, { label: "At the start", color: colors.neutral, mark: "dashed" }, ...(lost ? [{ label: `Now, without ${lost}`, color: colors.bad, mark: "line" as const }] : [])])}
    ${chart({
      width: side,
      height: side,
      marginRight: 20,
      x: { label: now.axes[0], domain: domain(xs), ticks: 5, tickFormat: "~s", grid: true },
      y: { label: now.axes[1], domain: domain(ys), ticks: 5, tickFormat: "~s" },
      marks: [
        shapes.filled(now.shapes[0]),
        shapes.ghost(before),
        shapes.outline(now.shapes[1], colors.bad),
        Plot.dot([[0, 0]], { r: 2 }),
      ],
    })}
  </div>`;
}

export function abilitiesPanel(work: Work): HTMLElement {
  return following(
    work,
    abilitiesOf,
    (now, start, width) =>
      html`<div data-abilities>${envelope(now, start, width)}<div><p data-answer>${now.text}</p>${measureTable(now.measures, start?.measures)}</div></div>`,
  );
}

function flightChart(
  now: readonly Point[],
  start: readonly Point[] = [],
  label: string,
  width: number,
  goal: number[] = [],
): Element {
  const marks = [
    Plot.ruleY([0, ...goal], { strokeOpacity: 0.25 }),
    Plot.line(start, { stroke: colors.neutral, strokeDasharray: "4 3" }),
    Plot.line(now, { stroke: NOW, strokeWidth: 2 }),
  ];
  return chart({
    width: Math.min(width, 330),
    height: 190,
    x: { label: "Time (s)", ticks: 5 },
    y: { label, ticks: 4 },
    marks,
  });
}

export function flightsPanel(work: Work): HTMLElement {
  const show = (now: Flights, start: Flights | undefined, width: number): HTMLElement => html`<div data-flights>
    ${flightChart(now.strafe, start?.strafe, "The strafe: distance to the right (m)", width)}
    ${flightChart(now.turn, start?.turn, "The turn: heading (°)", width, [TURN])}
    ${measureTable(now.measures, start?.measures)}
  </div>`;
  return following(work, flightsOf, show, FLIGHTS_REST_MS);
}
