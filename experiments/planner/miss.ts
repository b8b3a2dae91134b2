import * as Plot from "@observablehq/plot";
import { groups } from "d3";
import type { LiveRun, Row } from "wrenchbench/findings";
import { chart, colors, html, legend, shipDesign } from "wrenchbench/page";

/** How far a prediction misses, against its number of steps, beside the published range. */
export function missFigure(width: number, forecast: LiveRun, report: Row): HTMLElement {
  const ships = groups(forecast.rows, ({ ship }) => shipDesign(String(ship)).name).map(([label, rows], i) => ({
    label,
    rows,
    color: colors.series[2 + i],
  }));
  const place = { x: "substeps", y: "miss" };
  const plot = chart({
    width: Math.min(width, 720),
    x: { type: "log", label: "Steps in a one-second prediction", ticks: [3, 5, 10, 20, 50], tickFormat: String },
    y: { label: forecast.label("miss"), zero: true },
    marks: [
      ships.map(({ rows, color }) => [
        Plot.areaY(
          rows,
          Plot.groupX(
            { y1: "min", y2: "max" },
            { x: "substeps", y1: "miss", y2: "miss", fill: color, fillOpacity: 0.15 },
          ),
        ),
        Plot.line(
          rows,
          Plot.groupX({ y: "mean" }, { ...place, stroke: color, strokeWidth: 2, marker: "dot", tip: true }),
        ),
      ]),
      Plot.ruleX([report], { x: "substeps", y1: "least", y2: "most", strokeWidth: 2, marker: "tick" }),
    ],
  });
  return html`<div>${legend([...ships, { label: "Published range" }])}${plot}</div>`;
}
