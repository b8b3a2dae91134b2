import * as Plot from "@observablehq/plot";
import { format, greatest, least, range } from "d3";
import type { Attainable, Section, Vehicle } from "wrenchbench";
import { type Row, valueText } from "wrenchbench/findings";
import { button, chart, colors, figures, html, legend, shapes, table } from "wrenchbench/page";
import type { Allocated } from "./jobs.js";

const { filled, ghost, SET_COLOR, shaded } = shapes;
const INVERSE_COLOR = colors.series[1];
const RATE_COLOR = colors.series[3];
/** Panels drawn of the axes, and of the actuators. The table and the download have all. */
const MAX_PANELS = 16;
const MAX_POINTS = 1200;
const MAX_ROWS = 100;

const short = (value: number, digits: number): string => valueText(Number(value.toPrecision(digits)));
/** A vessel's forces run to millions, which need a prefix to fit beside an axis. */
const tick = (value: number): string => (Math.abs(value) >= 1e4 ? format("~s")(value) : short(value, 6));

export function sectionFigures(
  width: number,
  { axes }: Vehicle,
  sections: readonly Section[],
  { reach }: Attainable,
): HTMLElement {
  if (sections.length === 0) return html`<p class="wb-aside">A picture needs two axes and a bounded set.</p>`;
  const at = reach.map(({ trim }) => Number(trim));
  const view =
    ({ plane, shadow, cut, intact, inverse }: Section) =>
    (each: number) => {
      const held = axes.flatMap((axis, i) =>
        plane.includes(i) || at[i] === 0 ? [] : [`${axis} = ${short(at[i], 3)}`],
      );
      return chart({
        width: each,
        height: 280,
        subtitle:
          held.length > 0 ? `Cut at ${held.join(", ")}` : axes.length > 2 ? "Cut with the rest at 0" : undefined,
        inset: 8,
        x: { label: axes[plane[0]], grid: true, ticks: 4, tickFormat: tick },
        y: { label: axes[plane[1]], ticks: 5, tickFormat: tick },
        marks: [
          shaded(shadow),
          filled(cut),
          filled(inverse, INVERSE_COLOR),
          ghost(intact),
          Plot.dot([plane.map((i) => at[i])], { symbol: "plus", r: 5, stroke: "currentColor" }),
        ],
      });
    };
  const key = legend([
    { label: "Attainable, other axes at the trim (+)", color: SET_COLOR, mark: "area" },
    ...(sections.some(({ inverse }) => inverse.length > 0)
      ? [{ label: "Reached by the pseudo-inverse", color: INVERSE_COLOR, mark: "area" } as const]
      : []),
    ...(sections.some(({ shadow }) => shadow.length > 0)
      ? [{ label: "Attainable, other axes free", color: colors.neutral, mark: "area" } as const]
      : []),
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
        text: (row) => (row.kind === "solid" ? valueText(row.shareOfIntact, { digits: 1 }) : row.kind),
        textAnchor: "start",
        dx: 4,
      }),
      Plot.barX(rows, Plot.pointerY({ ...at, fill: SET_COLOR })),
    ],
    onPick,
  });
}

/** The places of a long series that are worth drawing: the lowest and the highest of each stretch. */
function thinned(values: ArrayLike<number>): number[] {
  if (values.length <= MAX_POINTS) return range(values.length);
  const stretch = Math.ceil((2 * values.length) / MAX_POINTS);
  return range(0, values.length, stretch).flatMap((from) => {
    const places = range(from, Math.min(values.length, from + stretch));
    return ([least, greatest].map((pick) => pick(places, (k: number) => values[k])) as number[]).sort((a, b) => a - b);
  });
}

type Columns = Allocated["columns"];

const numbers = (columns: Columns, name: string): ArrayLike<number> => columns[name] as ArrayLike<number>;
/** Whether the column `saturated` or `rate_limited` names an actuator, for the demand k. */
const isListed = (list: Columns[string] | undefined, k: number, name: string): boolean =>
  `, ${list?.[k]}, `.includes(`, ${name}, `);

/** A panel for each axis, demanded against achieved, and one for each actuator with its limits. */
function historyFigures(width: number, vehicle: Vehicle, columns: Columns, { limits, reach }: Attainable): HTMLElement {
  const spans = reach.map(({ least, most }) => Number(most) - Number(least));
  const isTimed = typeof columns.time?.[0] === "number";
  const x = (k: number): number => (isTimed ? numbers(columns, "time")[k] : k + 1);
  const line = (name: string, options: Plot.LineOptions): Plot.Markish => {
    const values = numbers(columns, name);
    return Plot.line(thinned(values), { x, y: (k: number) => values[k], ...options });
  };
  const panel = (label: string, height: number, marks: Plot.Markish[]) => (each: number) =>
    chart({
      width: each,
      height,
      marks,
      x: { label: isTimed ? "Time" : "Demand number", ticks: each < 220 ? 2 : 4 },
      y: { label, ticks: 4, tickFormat: tick },
    });

  const axes = vehicle.axes.slice(0, MAX_PANELS).map((axis) =>
    panel(axis, 200, [
      // An unseen rule sets the least span, so that rounding noise is not drawn as motion.
      Plot.ruleY([0, 1e-3 * (spans[vehicle.axes.indexOf(axis)] || 1)], { strokeOpacity: 0 }),
      line(`demand_${axis}`, { stroke: colors.neutral, strokeWidth: 3.5, strokeOpacity: 0.6 }),
      line(`achieved_${axis}`, { stroke: SET_COLOR }),
    ]),
  );
  const actuators = vehicle.actuators.slice(0, MAX_PANELS).map((name, j) => {
    const commands = numbers(columns, name);
    const marked = (cause: string, fill: string): Plot.Markish =>
      Plot.dot(
        thinned(commands).filter((k) => isListed(columns[cause], k, name)),
        { x, y: (k: number) => commands[k], r: 1.8, fill },
      );
    return panel(name, 150, [
      Plot.ruleY(travelOf(vehicle, limits, j).filter(Number.isFinite), { strokeDasharray: "4 4", strokeOpacity: 0.5 }),
      line(name, { strokeWidth: 1.2 }),
      marked("saturated", colors.bad),
      marked("rate_limited", RATE_COLOR),
    ]);
  });
  const gimbals = vehicle.gimbals
    .slice(0, MAX_PANELS)
    .map(({ name, arcs }) =>
      panel(`${name} (°)`, 150, [
        Plot.ruleY(arcs.flat(), { strokeDasharray: "4 4", strokeOpacity: 0.5 }),
        line(`angle_${name}`, { strokeWidth: 1.2 }),
      ]),
    );
  const rateKey = columns.rate_limited ? [{ label: "At a rate limit", color: RATE_COLOR, mark: "dot" } as const] : [];
  const isCut = Math.max(vehicle.axes.length, vehicle.actuators.length) > MAX_PANELS;
  return html`<div data-figure="history">
    ${legend([
      { label: "Demanded", color: colors.neutral },
      { label: "Achieved", color: SET_COLOR },
    ])}
    ${figures(width, axes, { least: 240, columns: axes.length === 4 ? 4 : 3 })}
    ${legend([{ label: "Command" }, { label: "Limits", mark: "dashed" }, { label: "Saturated", color: colors.bad, mark: "dot" }, ...rateKey])}
    ${figures(width, [...actuators, ...gimbals], { least: 160, columns: 4 })}
    ${isCut ? html`<p class="wb-aside">Only the first ${MAX_PANELS} axes and actuators are drawn. The table has all.</p>` : ""}
  </div>`;
}

/** An azimuth thruster's command is the size of its force, so it starts at zero. */
function travelOf({ thrusters }: Vehicle, limits: Attainable["limits"], j: number): [number, number] {
  return [thrusters?.[j].azimuth ? 0 : limits[j][0], limits[j][1]];
}

/** One demand's commands, each within its actuator's travel. */
function commandBars(width: number, vehicle: Vehicle, columns: Columns, { limits }: Attainable): Element {
  const { actuators } = vehicle;
  const places = range(actuators.length);
  const [y, x] = [(j: number): string => actuators[j], (j: number): number => numbers(columns, actuators[j])[0]];
  const end = (side: number) => (j: number) => [travelOf(vehicle, limits, j)[side]].find(Number.isFinite) ?? x(j);
  return chart({
    width: Math.min(width, 560),
    height: 50 + 22 * actuators.length,
    marginTop: 6,
    marginLeft: Math.min(150, 16 + 7 * Math.max(...actuators.map((name) => name.length))),
    x: { label: "Command, within its limits (red is saturated)", grid: true, tickFormat: tick },
    y: { label: null, domain: actuators, grid: false, tickSize: 0 },
    color: { type: "identity" },
    marks: [
      Plot.barX(places, { y, x1: end(0), x2: end(1), fill: colors.neutral, fillOpacity: 0.2 }),
      Plot.dot(places, {
        y,
        x,
        r: 5,
        fill: (j: number) => (isListed(columns.saturated, 0, y(j)) ? colors.bad : SET_COLOR),
      }),
    ],
  });
}

/** Shows a column's numbers to a few significant digits, since its unit is the reader's own. */
function rounded(name: string, digits: number): (row: Row) => string {
  return ({ [name]: value }) => (typeof value === "number" ? short(value, digits) : String(value ?? ""));
}

/** An allocation as figures, and its first rows as a table. */
export function allocationFigures(
  width: number,
  vehicle: Vehicle,
  { columns }: Allocated,
  found: Attainable,
): HTMLElement {
  const names = Object.keys(columns);
  const count = columns[names[0]].length;
  const rows = range(Math.min(count, MAX_ROWS)).map((k) =>
    Object.fromEntries(names.map((name) => [name, columns[name][k]])),
  );
  return html`<div>
    ${(count === 1 ? commandBars : historyFigures)(width, vehicle, columns, found)}
    <details class="wb-entry" open=${count === 1}>
      <summary>${count > MAX_ROWS ? `The first ${MAX_ROWS} rows` : "The table"}</summary>
      ${table(rows, Object.fromEntries(names.map((name) => [name, { show: rounded(name, name === "time" ? 15 : 4) }])))}
    </details>
  </div>`;
}

export function reachTable({ reach }: Attainable): HTMLElement {
  const labels = {
    axis: "Axis",
    trim: "Trim",
    least: "Least",
    most: "Most",
    leastAlone: "Least, alone",
    mostAlone: "Most, alone",
  };
  return table(
    reach,
    Object.fromEntries(Object.entries(labels).map(([name, label]) => [name, { label, show: rounded(name, 4) }])),
  );
}

/** A row for each solver. A click on its name picks it. */
export function solverTable(rows: readonly Row[], onPick: (solver: string) => void): HTMLElement {
  return html`<div class="wb-methods">${table(rows, {
    solver: { label: "Solver", show: ({ solver }) => button(String(solver), () => onPick(String(solver))) },
    unmet: { label: "Demands not met", digits: 0 },
    notOptimal: { label: "Worse than the optimum", digits: 0 },
    rmsShortfall: { label: "RMS shortfall", show: rounded("rmsShortfall", 3) },
    worstShortfall: { label: "Worst shortfall", show: rounded("worstShortfall", 3) },
    worstAngle: { label: "Worst change of direction", unit: "°", digits: 1 },
    meanIterations: { label: "Mean iterations", digits: 1 },
    ...(rows.some(({ error }) => error !== null) && { error: { label: "Error" } }),
  })}</div>`;
}
