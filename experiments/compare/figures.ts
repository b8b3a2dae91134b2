import * as Plot from "@observablehq/plot";
import { type Comparable, labelOf } from "wrenchbench/findings";
import {
  chart,
  colors,
  controllerColor,
  figures,
  html,
  legend,
  type TracedColumn,
  type TraceSummary,
} from "wrenchbench/page";
import { rivalControllers } from "./findings.js";

const LINE = { x: "time", y: "value", sort: "time", strokeWidth: 2, tip: true };
const FRAME = { x: { label: "Time (s)" }, marginTop: 40, marginLeft: 56 };

function partingMarks({ parting }: TraceSummary, { a }: TracedColumn): Plot.Markish[] {
  if (!parting) return [];
  const textAnchor = parting.time > (a.at(-1)?.time ?? 0) / 2 ? "end" : "start";
  const text = (): string => `past tolerance from tick ${parting.tick}`;
  return [
    Plot.ruleX([parting], { x: "time", stroke: colors.bad }),
    Plot.text([parting], { x: "time", text, frameAnchor: "top", textAnchor, dy: -16, fill: colors.bad }),
  ];
}

/** One column of two traces, overlaid, and beside that their difference against its tolerance. */
export function overlay(
  width: number,
  traces: TraceSummary,
  column: TracedColumn,
  [a, b]: readonly Comparable[],
): HTMLElement {
  const { label, unit, allowed } = column;
  const [colorA, colorB] = rivalControllers(a, b)?.map(controllerColor) ?? colors.series;
  const both = (width: number): Node =>
    chart({
      ...FRAME,
      width,
      y: { label },
      marks: [
        Plot.line(column.a, { ...LINE, stroke: colorA }),
        Plot.line(column.b, { ...LINE, stroke: colorB, strokeDasharray: "5 3" }),
        partingMarks(traces, column),
      ],
    });
  const apart = (width: number): Node =>
    chart({
      ...FRAME,
      width,
      y: { label: labelOf({ label: "B − A", unit }) },
      marks: [
        Plot.rect([allowed], { y1: -allowed, y2: allowed, fill: colors.good, fillOpacity: 0.2 }),
        Plot.ruleY([0], { strokeOpacity: 0.3 }),
        Plot.line(column.difference, LINE),
        partingMarks(traces, column),
      ],
    });
  const keys = legend([
    { label: `A: ${a.name}`, color: colorA },
    { label: `B: ${b.name}`, color: colorB, mark: "dashed" },
    ...(allowed > 0 ? [{ label: "Within tolerance", color: colors.good, mark: "area" as const }] : []),
  ]);
  return html`<div>${keys}${figures(width, [both, apart])}</div>`;
}
