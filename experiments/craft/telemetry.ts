/** One flight of the craft: chosen values against time, and every value at any moment. */
import * as Plot from "@observablehq/plot";
import { bisector, format } from "d3";
import { type Cell, type Column, csvText, labelOf, type LiveRun, type Row, valueText } from "wrenchbench/findings";
import { chart, colors, downloadButton, figures, html, legend, player } from "wrenchbench/page";

/** Telemetry values that share an axis. One alone takes its own label. */
export type Panel = string | { readonly label: string; readonly lines: readonly string[] };

type Columns = Readonly<Record<string, Column>>;

/** The label and unit of each telemetry value, from the declaration of the run's probe. */
const telemetryOf = (run: LiveRun): Columns => run.provenance.probe.trace ?? {};

const POWER = { label: "Power (kW)", lines: ["request", "grant"] };
const FORCES = { label: "Force (N)", lines: ["thrust", "drag", "lift"] };

/** What is worth seeing first, for each flight. */
export const PANELS = {
  hover: [
    "altitude",
    "pool",
    "verticalSpeed",
    POWER,
    { label: "Gravity (m/s²)", lines: ["gravity", "effectiveGravity"] },
    FORCES,
  ],
  ascent: [
    "altitude",
    "speed",
    "dynamicPressure",
    POWER,
    { label: "Share of full", lines: ["derate", "couplerC"] },
    FORCES,
  ],
  reentry: ["altitude", "speed", "heatFlux", "skinTemperature", "dynamicPressure", "gLoad"],
  orbit: ["altitude", "speed", "gravity"],
  lock: ["phaseError", { label: "Share of full", lines: ["lockQuality", "couplerC"] }, "altitude"],
} satisfies Record<string, readonly Panel[]>;

/** A chart has no more pixels than this, so a longer trace is thinned for drawing. */
const MAX_POINTS = 1500;

/** Noise in the last digits of a steady value must not fill the chart. */
function domainOf(rows: readonly Row[], lines: readonly string[]): [number, number] {
  const values = rows.flatMap((row) => lines.map((name) => Number(row[name])));
  const [low, high] = [Math.min(0, ...values), Math.max(0, ...values)];
  return high - low < 0.1 ? [Math.min(0, Math.round(low)), 1] : [low, high];
}

function panelChart(columns: Columns, panel: Panel, rows: readonly Row[], width: number): Node {
  const { label, lines } = typeof panel === "string" ? { label: labelOf(columns[panel]), lines: [panel] } : panel;
  const warned = rows.slice(1).flatMap((row, i) => (row.warnings ? [[rows[i].time, row.time]] : []));
  const title = (row: Row): string =>
    [...["time", ...lines].map((name) => `${labelOf(columns[name])}: ${shown(columns[name], row[name])}`), row.warnings]
      .join("\n")
      .trim();
  const domain = domainOf(rows, lines);
  const plot = chart({
    width,
    height: 190,
    marginRight: 10,
    ariaLabel: label,
    x: { label: "Time (s)" },
    y: { label, domain, nice: true, ticks: 4, tickFormat: domain[1] >= 1e4 ? format("~s") : undefined },
    marks: [
      Plot.rect(warned, { x1: "0", x2: "1", fill: colors.bad, fillOpacity: 0.1, shapeRendering: "crispEdges" }),
      ...lines.map((y, i) =>
        Plot.line(rows, { x: "time", y, stroke: colors.series[i], strokeWidth: i === 0 ? 2.5 : 1.5 }),
      ),
      Plot.tip(rows, Plot.pointerX({ x: "time", y: lines[0], title })),
    ],
  });
  const key = lines.map((name, i) => ({ label: columns[name].label, color: colors.series[i] }));
  return html`<div>${plot}${lines.length > 1 ? legend(key) : null}</div>`;
}

export function telemetryCharts(
  width: number,
  run: LiveRun,
  trace: readonly Row[],
  panels: readonly Panel[],
): HTMLElement {
  const stride = Math.ceil(trace.length / MAX_POINTS);
  const rows = trace.filter((_, i) => i % stride === 0 || i === trace.length - 1);
  return figures(
    width,
    panels.map((panel) => (each: number) => panelChart(telemetryOf(run), panel, rows, each)),
    { least: 280 },
  );
}

function shown({ digits = 0 }: Column, value: Cell): string {
  return typeof value === "number" && digits > 6 ? value.toExponential(3) : valueText(value, { digits }) || "none";
}

/** Every telemetry value under a scrubber, and the whole trace as a download. */
export function telemetryPanel(run: LiveRun, trace: readonly Row[]): HTMLElement {
  const columns = telemetryOf(run);
  const names = Object.keys(columns);
  const outputs = names.map(() => html`<b></b>`);
  const stage = html`<div class="wb-dials">
    ${names.map((key, i) => html`<div title=${key}><span>${labelOf(columns[key])}</span>${outputs[i]}</div>`)}
  </div>`;
  const byTime = bisector((row: Row) => Number(row.time));
  const draw = (time: number): void => {
    const row = trace[byTime.center(trace, time)];
    names.forEach((key, i) => (outputs[i].textContent = shown(columns[key], row[key])));
  };
  return html`<details class="wb-telemetry">
    <summary>All ${names.length} values, at each of ${trace.length.toLocaleString("en")} moments</summary>
    ${player(stage, Number(trace[trace.length - 1].time), draw, { autoplay: false, speed: 4 })}
    ${downloadButton("Download as CSV", `${run.provenance.probe.name}-telemetry.csv`, () => csvText(trace, names))}
  </details>`;
}
