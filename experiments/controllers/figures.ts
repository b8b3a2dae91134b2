import * as Plot from "@observablehq/plot";
import { labelOf, type LiveRun, type Row, valueText } from "wrenchbench/findings";
import {
  chart,
  colors,
  controllerColor,
  figures,
  html,
  legend,
  type Panel,
  publishedDots,
  type Scene,
  table,
} from "wrenchbench/page";
import { type Answer, FLEET_MEASURES, flightRow, type Flights, type Namer, stateName } from "./findings.js";

/** The controllers on show, and how to name them and the ships. */
export interface Cast {
  readonly names: readonly string[];
  readonly label: Namer;
  readonly shipName: Namer;
}

const colorOf = (row: Row): string => controllerColor(String(row.controller));

export function controllerKey({ names, label }: Cast): HTMLElement {
  return legend(names.map((name) => ({ label: label(name), color: controllerColor(name), mark: "dot" })));
}

export function bullets(lines: readonly string[]): HTMLElement {
  return html`<ul>${lines.map((line) => html`<li>${line}</li>`)}</ul>`;
}

export function tradeLists({ gains, losses }: Answer): HTMLElement {
  const list = (title: string, lines: readonly string[]): HTMLElement | null =>
    lines.length > 0 ? html`<div><b>${title}</b>${bullets(lines)}</div>` : null;
  return html`<div data-trade>${list("What turn-first gains", gains)}${list("What it gives up", losses)}</div>`;
}

/** A table whose rows are controllers. `columns` follow the controller's own. */
export function controllerTable(
  rows: readonly Row[],
  { label }: Cast,
  columns: Parameters<typeof table>[1],
): HTMLElement {
  const show = (row: Row): HTMLElement =>
    html`<b style=${{ color: colorOf(row) }}>${label(String(row.controller))}</b>`;
  return table(rows, { controller: { label: "Controller", show }, ...(columns as object) });
}

interface DotOptions {
  readonly x: (row: Row) => number | null;
  readonly xLabel: string;
  readonly y: (row: Row) => string;
  readonly text: (row: Row) => string;
  readonly onPick: (row: Row) => void;
}

/** A line for each `y`, with a dot for each controller. A row with no value gets a cross past the right-hand end. */
function dotChart(width: number, rows: readonly Row[], { names, label }: Cast, options: DotOptions): Node {
  const { x, xLabel, y, text, onPick } = options;
  const lines = [...new Set(rows.map(y))];
  const beyond = 1.08 * Math.max(1e-3, ...rows.map((row) => x(row) ?? 0));
  const at = { x: (row: Row): number => x(row) ?? beyond, y };
  const marginLeft = Math.min(260, width / 2);
  const title = (row: Row): string => `${y(row)}\n${label(String(row.controller))}: ${text(row)}`;
  // Each controller has a lane of its own, so that equal values do not hide each other.
  const dots = names.map((name, lane) =>
    Plot.dot(
      rows.filter((row) => row.controller === name),
      {
        ...at,
        dy: 4 * (lane - (names.length - 1) / 2),
        r: 3,
        symbol: (row: Row) => (x(row) === null ? "times" : "circle"),
        fill: controllerColor(name),
        stroke: controllerColor(name),
      },
    ),
  );
  return chart<Row>({
    width: Math.min(width, 860),
    height: 50 + lines.length * Math.max(20, 5 * names.length),
    marginTop: 6,
    marginLeft,
    x: { label: xLabel, grid: true, zero: true, ticks: width < 500 ? 3 : 8 },
    y: { domain: lines },
    marks: [
      Plot.axisY({ label: null, tickSize: 0, lineWidth: marginLeft / 12.5, textOverflow: "ellipsis-middle" }),
      Plot.gridY(),
      ...dots,
      Plot.tip(rows, Plot.pointer({ ...at, title })),
    ],
    onPick,
  });
}

export function fleetChart(
  width: number,
  fleet: readonly Row[],
  measure: keyof typeof FLEET_MEASURES,
  cast: Cast,
  onPick: (row: Row) => void,
): Node {
  const column = FLEET_MEASURES[measure];
  const x = (row: Row): number | null => (row.failed ? null : (row[measure] as number | null));
  const text = (row: Row): string =>
    row.failed ? "failed" : x(row) === null ? "a turn was not finished" : valueText(Number(x(row)?.toFixed(4)), column);
  return dotChart(width, fleet, cast, {
    x,
    xLabel: labelOf(column),
    y: (row) => stateName(row, cast.shipName),
    text,
    onPick,
  });
}

export function raceName({ lost, bearing }: Row): string {
  const side = Number(bearing) < 0 ? "port" : "starboard";
  return `${lost === "none" ? "Intact" : `Without ${lost}`}, ${Math.abs(Number(bearing))}° to ${side}`;
}

/** A replay's panel for a race, with a ring of the 10 m within which the ship has arrived. */
export function withTarget(panel: Panel, { bearing, range }: Row): Panel {
  const angle = (Number(bearing) * Math.PI) / 180;
  const target = [Number(range) * Math.sin(angle), Number(range) * Math.cos(angle)] as const;
  const overlay = ({ context, toPixels, scale }: Scene): void => {
    context.strokeStyle = colors.good;
    context.beginPath();
    context.arc(...toPixels(...target), Math.max(4, 10 * scale), 0, 2 * Math.PI);
    context.stroke();
  };
  return { ...panel, include: [target], overlay };
}

export function raceCharts(width: number, run: LiveRun, cast: Cast, onPick: (row: Row) => void): HTMLElement {
  const draws = ["arriveTime", "energy"].map((column) => (each: number) => {
    const x = (row: Row): number | null => (row.arriveTime === null ? null : Number(row[column]));
    const text = (row: Row): string =>
      x(row) === null && row.error === null ? "did not arrive" : run.text(column, row);
    return dotChart(each, run.rows, cast, { x, xLabel: run.label(column), y: raceName, text, onPick });
  });
  return figures(width, draws, { least: 420 });
}

/** For each controller, every thruster's throttle against the turn. */
export function joinCharts(
  width: number,
  run: LiveRun,
  { names, label }: Cast,
  published: readonly Row[],
): HTMLElement {
  const thrusters = [...new Set(run.rows.map(({ thruster }) => String(thruster)))];
  const palette = [...colors.series, colors.bad, colors.good, colors.mixer, colors.allocator];
  const range = thrusters.map((_, j) => palette[j % palette.length]);
  const lowest = run.rows.some(({ throttle }) => Number(throttle) < 0) ? -1 : 0;
  const draws = names.map((name) => (each: number) => {
    const rows = run.rows.filter(({ controller }) => controller === name);
    const plot = chart({
      width: each,
      height: 220,
      x: { label: "Turn asked for (1 is the fastest, clockwise)", domain: [-1, 1], ticks: 5 },
      y: { label: "Throttle", domain: [lowest, 1] },
      color: { label: "Thruster", domain: thrusters, range },
      marks: [
        Plot.line(rows, { x: "turn", y: "throttle", stroke: "thruster", strokeWidth: 2, tip: true }),
        publishedDots(name === "turn-first" ? published : [], { x: "turn", y: () => 0 }),
      ],
    });
    return html`<div><b style=${{ color: controllerColor(name) }}>${label(name)}</b>${plot}</div>`;
  });
  const key = legend([
    ...thrusters.map((thruster, j) => ({ label: thruster, color: range[j] })),
    ...(published.length > 0 ? [{ label: "Joins here in the game's tests", mark: "published" as const }] : []),
  ]);
  return html`<div>${key}${figures(width, draws, { least: 280 })}</div>`;
}

/** The allocator's results against its yaw weight, each with turn-first's as a level line. */
export function weightCharts(width: number, weights: LiveRun, flights: Flights): HTMLElement {
  const panels = [
    ["turn", "alignTime", "Time for a turn (s)"],
    ["strafe", "worstError", "Heading error in a strafe (°)"],
    ["strafe", "gainForward", "Forward speed from a strafe (m/s)"],
  ];
  const draws = panels.map(([flight, column, label]) => (each: number) => {
    const rows = weights.rows.filter((row) => row.case === flight);
    const level = flightRow(flights, flight, "turn-first")[column];
    return chart({
      width: each,
      height: 220,
      x: { label: "Yaw weight, w", type: "log", ticks: [1, 3, 10, 30, 100, 1000], tickFormat: String },
      y: { label, zero: true },
      marks: [
        Plot.ruleY([level], { stroke: controllerColor("turn-first"), strokeWidth: 2, strokeDasharray: "5 4" }),
        Plot.line(rows, { x: "w", y: column, stroke: controllerColor("allocator"), marker: "dot", tip: true }),
      ],
    });
  });
  const key = legend([
    { label: "Allocator", color: controllerColor("allocator") },
    { label: "Turn-first, which has no weight", color: controllerColor("turn-first"), mark: "dashed" },
  ]);
  return html`<div>${key}${figures(width, draws, { least: 280 })}</div>`;
}
