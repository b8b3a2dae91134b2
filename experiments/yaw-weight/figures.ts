/** The figures of one ship. */
import * as Plot from "@observablehq/plot";
import { labelOf, type Row, valueText } from "wrenchbench/findings";
import { chart, colors, figures, html, legend, publishedDots, table, type TableColumn } from "wrenchbench/page";
import { limitsText, type Option, type ShipEvidence } from "./findings.js";
import { type Handling, spansMeeting, turnLimit } from "./limits.js";
import { type NameOf, rateText } from "./strafe.js";

/** What the page measures, and in which manoeuvre. */
const MEASURES = {
  strafeGain: { case: "strafe", label: "Sideways speed from the strafe", unit: "m/s", digits: 1 },
  forwardGain: { case: "strafe", label: "Unwanted forward speed gained", unit: "m/s", digits: 1 },
  headingError: { case: "strafe", label: "Worst heading error in the strafe", unit: "°", digits: 1 },
  turnTime: { case: "turn", label: "Time for a 90° turn", unit: "s", digits: 2 },
  mainPeak: { case: "turn", label: "Peak main throttle in the turn", unit: "", digits: 2 },
  turnSpeed: { case: "turn", label: "Unwanted speed after the turn", unit: "m/s", digits: 1 },
} as const;
type Measure = keyof typeof MEASURES;

const WEIGHTS = [0.5, 100];
/** A log axis has no place for 0°, so smaller errors are drawn here. */
const MIN_ERROR = 0.01;
const ERROR_AXIS = {
  type: "log",
  ticks: [0.01, 0.1, 1, 10, 100],
  tickFormat: String,
  domain: [MIN_ERROR, 200],
  clamp: true,
} as const;
const drawnError = (error: Row[string]): number | null => (error === null ? null : Math.max(MIN_ERROR, Number(error)));

export const WEIGHT_SCALE: Plot.ScaleOptions = { type: "log", domain: WEIGHTS, axis: null };

/** A log scale's own axis would leave some of these weights without a label. */
export function weightAxis(width: number, label: string | null = "Yaw weight, w", ticks?: number[]): Plot.Markish {
  const usual = width > 600 ? [0.5, 1, 2, 3, 5, 8, 12, 20, 50, 100] : [1, 3, 10, 30, 100];
  return Plot.axisX(ticks ?? usual, { text: String, label, labelAnchor: "center", labelArrow: "none" });
}

export interface YawFigures extends ShipEvidence {
  readonly width: number;
  /** Another ship's handling, to compare. It may be empty. */
  readonly other: readonly Handling[];
  /** The handling at the reader's own weight. */
  readonly yours: Handling;
  /** Empty where the conditions are not the published ones. */
  readonly published: readonly Row[];
  readonly nameOf: NameOf;
  onPick(w: number, manoeuvre: string, ship: string): void;
}

function panel(measure: Measure, width: number, view: YawFigures): Node {
  const { rows, other, yours, mixer, limits, options } = view;
  const column = MEASURES[measure];
  const isError = measure === "headingError";
  const y = (row: Row): Row[string] => (isError ? drawnError(row[measure]) : row[measure]);
  const bounds = { headingError: limits.error, turnTime: turnLimit(limits, mixer), strafeGain: limits.gain };
  const limit = (bounds as Partial<Record<Measure, number>>)[measure];
  const title = (row: Handling): string => `${view.nameOf(row.ship)}, w = ${row.w}\n${valueText(row[measure], column)}`;
  return chart<Handling>({
    width,
    height: 215,
    marginTop: 38,
    marginLeft: 38,
    marginRight: 12,
    ariaLabel: column.label,
    x: WEIGHT_SCALE,
    y: { label: labelOf(column), ...(isError ? ERROR_AXIS : { zero: true, nice: true, ticks: 5 }) },
    marks: [
      weightAxis(width),
      // A little wider than the weights themselves, so that a single weight shows.
      Plot.rect(spansMeeting(rows, limits, mixer), {
        x1: ([from]) => from / 1.015,
        x2: ([, to]) => to * 1.015,
        fill: colors.good,
        fillOpacity: 0.11,
      }),
      Plot.ruleX(options, { x: "w", strokeOpacity: 0.25 }),
      Plot.text(options, { x: "w", text: "option", frameAnchor: "top", dy: -14, fontWeight: 600 }),
      limit !== undefined && Number.isFinite(limit)
        ? Plot.ruleY([limit], { stroke: colors.good, strokeWidth: 1.5 })
        : null,
      Plot.ruleY([mixer], { y, stroke: colors.mixer, strokeWidth: 2, strokeDasharray: "5 4" }),
      Plot.line(other, { x: "w", y, stroke: colors.series[1], strokeWidth: 2 }),
      Plot.line(rows, { x: "w", y, stroke: colors.allocator, strokeWidth: 2 }),
      publishedDots(
        view.published.filter((row) => measure in row),
        { x: "w", y },
      ),
      Plot.dot(
        [yours].filter(({ w }) => w >= WEIGHTS[0] && w <= WEIGHTS[1]),
        { x: "w", y, r: 4, fill: colors.allocator, stroke: "var(--theme-background)" },
      ),
      Plot.tip([...rows, ...other], Plot.pointer({ x: "w", y, title })),
    ],
    onPick: (row) => view.onPick(row.w, column.case, row.ship),
  });
}

/** Six measures against w, under one legend. */
export function yawFigures(view: YawFigures): HTMLElement {
  const { name, other, yours, published } = view;
  const key = legend([
    { label: name, color: colors.allocator },
    ...other.slice(0, 1).map(({ ship }) => ({ label: view.nameOf(ship), color: colors.series[1] })),
    { label: `${name}, with the old mixer`, color: colors.mixer, mark: "dashed" },
    ...(published.length > 0 ? [{ label: "The proposal's figures for the Longinus", mark: "published" } as const] : []),
    { label: "Your limit", color: colors.good },
    { label: "Meets all your limits", color: colors.good, mark: "area" },
    { label: `Your w, ${yours.w}`, color: colors.allocator, mark: "dot" },
  ]);
  const panels = (Object.keys(MEASURES) as Measure[]).map((measure) => (width: number) => panel(measure, width, view));
  return html`<div data-figure="yaw">${key}${figures(view.width, panels, { least: 280 })}</div>`;
}

/** The options, the reader's own weight and the mixer, side by side. */
export function optionsTable(evidence: ShipEvidence, yours: Handling): HTMLElement {
  const { rows, options, mixer } = evidence;
  const verdict = (row: Row): HTMLElement => {
    const { met, text } = limitsText(row as Handling, evidence);
    return html`<span class=${met ? "wb-good" : "wb-bad"}>${text}</span>`;
  };
  const choices = [
    ...options.map(({ option, w }) => ({ ...rows.find((row) => row.w === w), choice: option })),
    { ...yours, choice: "Yours" },
    { ...mixer, choice: "Mixer", w: null },
  ];
  return table(choices, { choice: { label: "" }, w: {}, ...MEASURES, limits: { label: "Your limits", show: verdict } });
}

export function tickRateFigure(rows: readonly Row[], limit: number, options: readonly Option[], width: number): Node {
  const title = (row: Row): string =>
    `${rateText(row)}, w = ${row.w}\n${valueText(row.worstError, MEASURES.headingError)}`;
  return chart({
    width: Math.min(width, 720),
    marginTop: 38,
    x: WEIGHT_SCALE,
    y: { label: labelOf(MEASURES.headingError), ...ERROR_AXIS },
    color: { label: "Tick rate", domain: [...new Set(rows.map(rateText))], legend: true },
    marks: [
      weightAxis(width),
      Plot.ruleX(options, { x: "w", strokeOpacity: 0.25 }),
      Plot.text(options, { x: "w", text: "option", frameAnchor: "top", dy: -14, fontWeight: 600 }),
      Plot.ruleY([limit], { stroke: colors.good, strokeWidth: 1.5 }),
      Plot.text([limit], { y: (d) => d, text: () => "your limit", frameAnchor: "right", dy: -8, fill: colors.good }),
      Plot.line(rows, {
        x: "w",
        y: (row) => drawnError(row.worstError),
        stroke: rateText,
        strokeWidth: 2,
        title,
        tip: true,
      }),
    ],
  });
}

/** `rows` are the ruling's table of options, which has each of our figures beside the proposal's. */
export function publishedTable(rows: readonly Row[]): HTMLElement {
  const pair = (ours: Measure, theirs: string, label: string): Record<string, TableColumn> => ({
    [ours]: { ...MEASURES[ours], label },
    // The proposal gives large errors in whole degrees.
    [theirs]: { label: "proposal", digits: ours === "headingError" ? undefined : MEASURES[ours].digits },
  });
  return table(rows, {
    option: { label: "" },
    w: {},
    ...pair("strafeGain", "publishedGain", "Sideways speed"),
    ...pair("headingError", "publishedError", "Heading error"),
    ...pair("turnTime", "publishedTime", "90° turn"),
    ...pair("mainPeak", "publishedPeak", "Main throttle"),
  });
}
