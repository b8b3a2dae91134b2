import * as Plot from "@observablehq/plot";
import { greatest, least, range } from "d3";
import type { Row } from "../../src/sim/probe/probe.js";
import { type Allocation, RATE_LIMITED, SATURATED } from "../../src/sim/vehicles/allocate.js";
import { figure } from "../../src/sim/vehicles/report.js";
import type { Section } from "../../src/sim/vehicles/sections.js";
import type { Vehicle } from "../../src/sim/vehicles/vehicle.js";
import { filled, ghost, SET_COLOR, shaded } from "../../src/view/kit/shapes.js";
import { chart, figures, legend } from "../../src/view/kit/chart.js";
import { colors } from "../../src/view/kit/colors.js";
import { html } from "../../src/view/kit/dom.js";

const INVERSE_COLOR = colors.series[1];
const RATE_COLOR = colors.series[3];
/** Panels drawn of the axes, and of the actuators. The table and the download have all. */
const MAX_PANELS = 16;
const MAX_POINTS = 1200;

export function sectionFigures(
  width: number,
  { axes }: Vehicle,
  sections: readonly Section[],
  at: readonly number[],
): HTMLElement {
  const view =
    ({ plane, shadow, cut, intact, inverse }: Section) =>
    (each: number) => {
      const held = axes.flatMap((axis, i) =>
        plane.includes(i) || at[i] === 0 ? [] : [`${axis} = ${figure(at[i], 3)}`],
      );
      return chart({
        width: each,
        height: 280,
        subtitle:
          held.length > 0 ? `Cut at ${held.join(", ")}` : axes.length > 2 ? "Cut with the rest at 0" : undefined,
        inset: 8,
        x: { label: axes[plane[0]], grid: true, ticks: 4 },
        y: { label: axes[plane[1]], ticks: 5 },
        marks: [shaded(shadow), filled(cut), filled(inverse, INVERSE_COLOR), ghost(intact)],
      });
    };
  const key = legend([
    { label: "Attainable, other axes held", color: SET_COLOR, mark: "area" },
    { label: "Reached by the pseudo-inverse", color: INVERSE_COLOR, mark: "area" },
    { label: "Attainable, other axes free", color: colors.neutral, mark: "area" },
    { label: "Intact", mark: "dashed" },
  ]);
  return html`<div data-figure="sections">${key}${figures(width, sections.map(view), { least: 270 })}</div>`;
}

/** The volume that each single loss leaves. */
export function lossBars(width: number, rows: readonly Row[], onPick: (row: Row) => void): Element {
  const at = { y: "lost", x: "shareOfIntact" };
  return chart<Row>({
    width: Math.min(width, 560),
    height: 50 + 22 * rows.length,
    marginTop: 6,
    marginLeft: Math.min(150, 16 + 7 * Math.max(...rows.map(({ lost }) => String(lost).length))),
    x: { label: "Volume left without it (%)", domain: [0, 100], grid: true },
    y: { label: null, domain: rows.map(({ lost }) => lost), grid: false, tickSize: 0 },
    marks: [
      Plot.barX(rows, { ...at, fill: SET_COLOR, fillOpacity: 0.6 }),
      Plot.text(rows, {
        ...at,
        text: (row) => (row.kind === "solid" ? Number(row.shareOfIntact).toFixed(1) : row.kind),
        textAnchor: "start",
        dx: 4,
      }),
      Plot.barX(rows, Plot.pointerY({ ...at, fill: SET_COLOR })),
    ],
    onPick,
  });
}

/** The places of a long series that are worth drawing: the lowest and the highest of each stretch. */
function thinned(values: Float64Array): number[] {
  if (values.length <= MAX_POINTS) return range(values.length);
  const stretch = Math.ceil((2 * values.length) / MAX_POINTS);
  return range(0, values.length, stretch).flatMap((from) => {
    const places = range(from, Math.min(values.length, from + stretch));
    return ([least, greatest].map((pick) => pick(places, (k: number) => values[k])) as number[]).sort((a, b) => a - b);
  });
}

/** A panel for each axis, demanded against achieved, and one for each actuator with its limits. */
export function historyFigures(width: number, vehicle: Vehicle, allocation: Allocation, dt?: number): HTMLElement {
  const { demands, achieved, commands, held } = allocation;
  const x = (k: number): number => (dt ? k * dt : k + 1);
  const line = (values: Float64Array, options: Plot.LineOptions): Plot.Markish =>
    Plot.line(thinned(values), { x, y: (k: number) => values[k], ...options });
  const panel = (label: string, height: number, marks: Plot.Markish[]) => (each: number) =>
    chart({ width: each, height, marks, x: { label: dt ? "Time (s)" : "Demand", ticks: 4 }, y: { label, ticks: 4 } });

  const axes = vehicle.axes
    .slice(0, MAX_PANELS)
    .map((axis, i) =>
      panel(axis, 200, [
        line(demands[i], { stroke: colors.neutral, strokeWidth: 3.5, strokeOpacity: 0.6 }),
        line(achieved[i], { stroke: SET_COLOR }),
      ]),
    );
  const actuators = vehicle.actuators.slice(0, MAX_PANELS).map((name, j) => {
    const places = thinned(commands[j]);
    const marked = (cause: number, fill: string): Plot.Markish =>
      Plot.dot(
        places.filter((k) => held[j][k] === cause),
        { x, y: (k: number) => commands[j][k], r: 1.8, fill },
      );
    return panel(name, 150, [
      Plot.ruleY([vehicle.lo[j], vehicle.hi[j]].filter(Number.isFinite), {
        strokeDasharray: "4 4",
        strokeOpacity: 0.5,
      }),
      line(commands[j], { strokeWidth: 1.2 }),
      marked(SATURATED, colors.bad),
      marked(RATE_LIMITED, RATE_COLOR),
    ]);
  });
  return html`<div data-figure="history">
    ${legend([
      { label: "Demanded", color: colors.neutral },
      { label: "Achieved", color: SET_COLOR },
    ])}
    ${figures(width, axes, { least: 240, columns: axes.length === 4 ? 4 : 3 })}
    ${legend([{ label: "Command" }, { label: "Limits", mark: "dashed" }, { label: "Saturated", color: colors.bad, mark: "dot" }, ...(dt ? [{ label: "At a rate limit", color: RATE_COLOR, mark: "dot" } as const] : [])])}
    ${figures(width, actuators, { least: 160, columns: 4 })}
  </div>`;
}

/** One demand's commands, each within its actuator's travel. */
export function commandBars(width: number, { actuators, lo, hi }: Vehicle, { commands, held }: Allocation): Element {
  const places = range(actuators.length);
  const [y, x] = [(j: number): string => actuators[j], (j: number): number => commands[j][0]];
  const end = (bounds: readonly number[]) => (j: number) => (Number.isFinite(bounds[j]) ? bounds[j] : x(j));
  return chart({
    width: Math.min(width, 560),
    height: 50 + 22 * actuators.length,
    marginTop: 6,
    marginLeft: Math.min(150, 16 + 7 * Math.max(...actuators.map((name) => name.length))),
    x: { label: "Command, within its limits", grid: true },
    y: { label: null, domain: actuators, grid: false, tickSize: 0 },
    color: { type: "identity" },
    marks: [
      Plot.barX(places, { y, x1: end(lo), x2: end(hi), fill: colors.neutral, fillOpacity: 0.2 }),
      Plot.dot(places, { y, x, r: 5, fill: (j: number) => (held[j][0] === SATURATED ? colors.bad : SET_COLOR) }),
    ],
  });
}
