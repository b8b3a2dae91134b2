import * as Plot from "@observablehq/plot";
import { format } from "d3";
import { type Row, valueText } from "wrenchbench/findings";
import { button, chart, colors, figures, html, legend, table, type TableColumn } from "wrenchbench/page";
import { type Result, resultOf, RESULTS, SHIP_LIMIT, worstByWeight } from "./findings.js";

const RESULT_COLORS: Readonly<Record<Result, string>> = {
  "Kept its place and heading": colors.good,
  "Kept its place, lost its heading": colors.series[3],
  "Lost its place, or is losing it": colors.bad,
  "Tested nothing": colors.neutral,
  "Failed to run": colors.series[5],
};

const short = (value: unknown, digits: number): string => valueText(Number(Number(value).toPrecision(digits)));
const drift = ({ worstDrift }: Row): string =>
  typeof worstDrift !== "number" ? "failed" : worstDrift < 0.001 ? "< 0.001" : short(worstDrift, 2);

function resultLegend(rows: readonly Row[]): HTMLElement {
  const shown = RESULTS.filter((result, k) => k < 3 || rows.some((row) => resultOf(row) === result));
  return legend(shown.map((label) => ({ label, color: RESULT_COLORS[label], mark: "dot" })));
}

function failureTable(rows: readonly Row[], onPick?: (row: Row) => void): HTMLElement {
  const margin = (name: string) => (row: Row) =>
    typeof row[name] === "number" ? short(row[name], 4) : row.marginError === null ? "no limit" : "failed";
  const flight: Record<string, TableColumn> = {
    outcome: {
      label: "Flight",
      show: (row) =>
        html`<span title=${row.error}><span style=${{ color: RESULT_COLORS[resultOf(row)] }}>●</span> ${row.outcome ?? "failed"}</span>`,
    },
    attitude: { label: "Attitude" },
    worstDrift: { label: "Worst drift", unit: "m", show: drift },
  };
  return html`<div class="wb-failures">${table(rows, {
    failure: {
      label: "Failure",
      show: (row) => (onPick ? button(String(row.failure), () => onPick(row)) : row.failure),
    },
    margin: { label: "Margin", show: margin("margin") },
    weakestAxis: { label: "Weakest axis" },
    ...(rows.some(({ headless }) => headless !== undefined) && {
      headless: { label: "Margin without the heading", show: margin("headless") },
    }),
    ...(onPick && flight),
  })}</div>`;
}

/** The single failures and then the double ones, each ranked. With `onPick`, the vehicle has flown, and a failure's name is a button. */
export function failureTables(rows: readonly Row[], onPick?: (row: Row) => void): HTMLElement {
  const singles = rows.filter(({ sort }) => sort !== "double");
  const doubles = rows.filter((row) => !singles.includes(row));
  return html`<div>${failureTable(singles, onPick)}${doubles.length > 0 ? html`<h3>Two lost at once</h3>${failureTable(doubles, onPick)}` : ""}</div>`;
}

/** A cell for each detection delay and yaw weight, which shows the worst drift. The one at `settings` is outlined. */
export function delayMap(width: number, rows: readonly Row[], settings: Row, onPick: (row: Row) => void): HTMLElement {
  const at = { x: "yawWeight", y: "detect" };
  return html`<div data-figure="map">${resultLegend(rows)}${chart<Row>({
    width: Math.min(width, 620),
    height: 250,
    x: { type: "band", label: "Yaw weight", tickFormat: String },
    y: { type: "band", label: "Detection delay (s)", grid: false, tickFormat: String },
    color: { type: "identity" },
    marks: [
      Plot.cell(rows, { ...at, fill: (row: Row) => RESULT_COLORS[resultOf(row)], fillOpacity: 0.45, rx: 3 }),
      Plot.text(rows, { ...at, text: drift, fontSize: width < 480 ? 10 : 12 }),
      Plot.cell([settings], { ...at, stroke: "currentColor", strokeDasharray: "3 2", rx: 3 }),
      Plot.cell(rows, Plot.pointer({ ...at, stroke: "currentColor", strokeWidth: 2, rx: 3 })),
    ],
    onPick,
  })}</div>`;
}

/** Each flight's worst drift against its margin. */
export function predictionFigure(width: number, rows: readonly Row[]): HTMLElement {
  const drawn = rows.filter(({ margin, worstDrift }) => typeof margin === "number" && typeof worstDrift === "number");
  return html`<div data-figure="prediction">${resultLegend(drawn)}${chart({
    width: Math.min(width, 620),
    inset: 10,
    x: {
      label: "Margin",
      grid: true,
      ticks: 6,
      tickFormat: (value: number) => (Math.abs(value) >= 1e4 ? format("~s")(value) : short(value, 6)),
    },
    y: {
      type: "log",
      domain: [0.001, Math.max(1, ...drawn.map(({ worstDrift }) => Number(worstDrift)))],
      label: "Worst drift (m), drawn at 0.001 if less",
      ticks: 4,
      tickFormat: "~g",
    },
    color: { type: "identity" },
    marks: [
      Plot.ruleX([0]),
      Plot.dot(drawn, {
        x: "margin",
        y: ({ worstDrift }: Row) => Math.max(0.001, Number(worstDrift)),
        fill: (row: Row) => RESULT_COLORS[resultOf(row)],
        fillOpacity: 0.7,
        r: 5,
        title: (row: Row) => `${row.failure}\nMargin ${short(row.margin, 4)}\nWorst drift ${drift(row)} m`,
        tip: true,
      }),
    ],
  })}</div>`;
}

/** What each vehicle most needs to keep small, against the yaw weight. */
export function contrastFigures(width: number, hexarotor: readonly Row[], ships: readonly Row[]): HTMLElement {
  const x = { type: "log", label: "Yaw weight", tickFormat: "~g", ticks: [0.01, 0.1, 1, 10] } as const;
  const told = ({ detect }: Row): string => (detect === 0 ? "Told at once" : `Told after ${detect} s`);
  const flights = hexarotor.filter(({ detect }) => detect === 0 || detect === 0.2);
  const worst = worstByWeight(ships);
  const named = ({ ship }: Row): string => String(ship).replace(/^./, (first) => first.toUpperCase());
  return figures(width, [
    (each) =>
      chart({
        width: each,
        subtitle: "The hexarotor, with a rotor lost",
        x,
        y: { type: "log", label: "Worst drift (m)", ticks: 5, tickFormat: "~g" },
        color: { domain: [...new Set(flights.map(told))], legend: true },
        marks: [Plot.line(flights, { x: "yawWeight", y: "worstDrift", stroke: told, marker: "circle" })],
      }),
    (each) =>
      chart({
        width: each,
        subtitle: "Two ships moving sideways, each after its worst loss",
        x,
        y: { label: "Worst heading error (°)", zero: true },
        color: { domain: [...new Set(worst.map(named))], range: [colors.series[2], colors.series[5]], legend: true },
        marks: [
          Plot.ruleY([SHIP_LIMIT], { strokeDasharray: "4 4", strokeOpacity: 0.5 }),
          Plot.line(worst, { x: "w", y: "worstError", stroke: named, marker: "circle" }),
        ],
      }),
  ]);
}

/** One flight's drift, tilt and heading over time. */
export function traceFigures(width: number, trace: readonly Row[], failAt: number | undefined): HTMLElement {
  const stride = Math.ceil(trace.length / 1000);
  const rows = trace.filter((_, k) => k % stride === 0);
  const panel = (y: string, label: string, least: number) => (each: number) =>
    chart({
      width: each,
      height: 170,
      x: { label: "Time (s)", ticks: 5 },
      y: { label, ticks: 4 },
      marks: [
        // An unseen rule sets the least span, so that rounding noise is not drawn as motion.
        Plot.ruleY([0, least], { strokeOpacity: 0 }),
        Plot.ruleX(failAt === undefined ? [] : [failAt], { stroke: colors.bad, strokeDasharray: "4 4" }),
        Plot.line(rows, { x: "time", y, stroke: colors.series[0] }),
      ],
    });
  return figures(
    width,
    [
      panel("drift", "Distance from its place (m)", 0.01),
      panel("tilt", "Tilt (°)", 1),
      panel("heading", "Heading (°)", 1),
    ],
    { least: 220 },
  );
}
