import * as Plot from "@observablehq/plot";
import { labelOf, type LiveRun, type Row } from "wrenchbench/findings";
import { chart, colors, figures } from "wrenchbench/page";
import { SWEPT } from "./findings.js";

const stroke = colors.series[0];

/** A chart of each of the probe's results. A click on a point calls `onPick` with its row. */
export function resultCharts(run: LiveRun, pageWidth: number, onPick: (row: Row) => void): HTMLElement {
  const results = Object.keys(run.provenance.probe.columns);
  return figures(
    pageWidth,
    results.map((y) => (width: number) =>
      chart({
        width,
        x: { label: run.label(SWEPT) },
        y: { label: run.label(y), zero: true },
        marks: [Plot.line(run.rows, { x: SWEPT, y, stroke, marker: true, tip: true })],
        onPick,
      }),
    ),
  );
}

/** A chart of each column of one flight's trace, against time. */
export function traceCharts(run: LiveRun, trace: readonly Row[], pageWidth: number): HTMLElement {
  const columns = Object.entries(run.provenance.probe.trace ?? {}).filter(([name]) => name !== "time");
  return figures(
    pageWidth,
    columns.map(([y, column]) => (width: number) =>
      chart({
        width,
        x: { label: "Time (s)" },
        y: { label: labelOf(column) },
        marks: [Plot.line(trace, { x: "time", y, stroke, tip: true })],
      }),
    ),
  );
}
