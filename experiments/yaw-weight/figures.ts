import * as Plot from "@observablehq/plot";
import { flatGroup } from "d3";
import { cellText } from "../../src/data/cell-text.js";
import type { Row } from "../../src/sim/probe/probe.js";
import { chart, figures, legend, publishedDots } from "../../src/view/kit/chart.js";
import { colors } from "../../src/view/kit/colors.js";
import { html } from "../../src/view/kit/dom.js";
import type { LiveRun } from "../../src/data/run/live-run.js";
import { shipDesign } from "../../src/view/replay/fly.js";
import { type Handling, type Limits, type Span, turnLimit } from "./limits.js";

/** What the page measures, and in which manoeuvre. */
export const MEASURES = {
  strafeGain: { case: "strafe", label: "Strafe gain", unit: "m/s", digits: 1 },
  forwardGain: { case: "strafe", label: "Forward speed that the strafe costs", unit: "m/s", digits: 1 },
  headingError: { case: "strafe", label: "Worst heading error in the strafe", unit: "°", digits: 1 },
  turnTime: { case: "turn", label: "Time for a 90° turn", unit: "s", digits: 2 },
  mainPeak: { case: "turn", label: "Peak main throttle in the turn", unit: "", digits: 2 },
  turnSpeed: { case: "turn", label: "Speed at the end of the turn", unit: "m/s", digits: 1 },
} as const;
type Measure = keyof typeof MEASURES;

/** A log axis has no place for 0°, so smaller errors are drawn here. */
const MIN_ERROR = 0.01;

/** Sets each strafe of a run beside the turn of the same hull and weight. */
export function handlingOf({ rows }: LiveRun): Handling[] {
  return flatGroup(
    rows,
    (row) => row.ship,
    (row) => row.w,
  ).map(([ship, w, pair]) => {
    const [strafe, turn] = ["strafe", "turn"].map((name) => pair.find((row) => row.case === name) as Row);
    return {
      ship,
      w,
      strafeGain: strafe.gainRight,
      forwardGain: strafe.gainForward,
      headingError: strafe.worstError,
      turnTime: turn.alignTime,
      mainPeak: turn.mainPeak,
      turnSpeed: turn.speed,
    } as Handling;
  });
}

export interface YawFigures {
  readonly width: number;
  /** The hull that the limits and the mixer's lines are for. */
  readonly ship: string;
  readonly rows: readonly Handling[];
  readonly mixer: Handling;
  /** Empty where the conditions are not the published ones. */
  readonly published: readonly Row[];
  readonly options: readonly Row[];
  readonly limits: Limits;
  readonly spans: readonly Span[];
  readonly w: number;
  onPick(w: number, manoeuvre: string, ship: string): void;
}

function panel(measure: Measure, width: number, view: YawFigures): Node {
  const { ship, rows, mixer, limits, w } = view;
  const { label, unit, digits, case: manoeuvre } = MEASURES[measure];
  const isLog = measure === "headingError";
  const y = (row: Row): number | null =>
    isLog ? Math.max(MIN_ERROR, Number(row[measure])) : (row[measure] as number | null);
  const bounds = { headingError: limits.error, turnTime: turnLimit(limits, mixer.turnTime), strafeGain: limits.strafe };
  const limit = (bounds as Partial<Record<Measure, number>>)[measure];
  const title = (row: Handling): string =>
    `${shipDesign(row.ship).name}, w = ${row.w}\n${cellText(row[measure], { digits })} ${unit}`;
  return chart<Handling>({
    width,
    height: 215,
    marginTop: 38,
    marginLeft: 38,
    marginRight: 8,
    ariaLabel: label,
    x: { label: "Yaw weight, w", domain: [0.5, 8] },
    y: {
      label: unit ? `${label} (${unit})` : label,
      ...(isLog
        ? { type: "log", ticks: [0.01, 0.1, 1, 10, 100], tickFormat: "~g", domain: [MIN_ERROR, 200] }
        : { zero: true, nice: true, ticks: 5 }),
    },
    marks: [
      Plot.rect(view.spans, {
        x1: ([from]) => Math.max(0.5, from - 0.05),
        x2: ([, to]) => Math.min(8, to + 0.05),
        fill: colors.good,
        fillOpacity: 0.11,
      }),
      Plot.ruleX(view.options, { x: "w", strokeOpacity: 0.25 }),
      Plot.text(view.options, { x: "w", text: "option", frameAnchor: "top", dy: -14, fontWeight: 600 }),
      limit && Number.isFinite(limit) ? Plot.ruleY([limit], { stroke: colors.good, strokeWidth: 1.5 }) : null,
      Plot.ruleY([mixer], { y, stroke: colors.mixer, strokeWidth: 2, strokeDasharray: "5 4" }),
      Plot.line(rows, {
        x: "w",
        y,
        z: "ship",
        stroke: (row) => (row.ship === ship ? colors.allocator : colors.series[1]),
        strokeWidth: 2,
      }),
      publishedDots(
        view.published.filter((row) => measure in row),
        { x: "w", y },
      ),
      Plot.dot(
        rows.filter((row) => row.ship === ship && row.w === w),
        { x: "w", y, r: 4, fill: colors.allocator, stroke: "var(--theme-background)" },
      ),
      Plot.tip(rows, Plot.pointer({ x: "w", y, title })),
    ],
    onPick: (row) => view.onPick(row.w, manoeuvre, row.ship),
  });
}

/** Six measures against w, under one legend. */
export function yawFigures(view: YawFigures): HTMLElement {
  const name = shipDesign(view.ship).name;
  const other = view.rows.find((row) => row.ship !== view.ship);
  const key = legend([
    { label: `${name}, allocator`, color: colors.allocator },
    ...(other ? [{ label: `${shipDesign(other.ship).name}, allocator`, color: colors.series[1] }] : []),
    { label: `${name}, mixer`, color: colors.mixer, mark: "dashed" },
    ...(view.published.length > 0 ? [{ label: "Published, Longinus", mark: "published" } as const] : []),
    { label: "Your limit", color: colors.good },
    { label: "Meets them all", color: colors.good, mark: "area" },
    { label: `Your w, ${view.w}`, color: colors.allocator, mark: "dot" },
  ]);
  const panels = (Object.keys(MEASURES) as Measure[]).map((measure) => (width: number) => panel(measure, width, view));
  return html`<div data-figure="yaw">${key}${figures(view.width, panels, { least: 280 })}</div>`;
}
