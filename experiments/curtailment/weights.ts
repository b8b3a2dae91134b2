/** What a brownout does to the choice of yaw weight. */
import * as Plot from "@observablehq/plot";
import { spansText, valueText } from "wrenchbench/findings";
import { chart, colors, figures, html, legend, table } from "wrenchbench/page";
import type { Brownout, Weighted } from "./findings.js";

/** A log axis has no place for 0°, so smaller errors are drawn here. */
const MIN_ERROR = 0.01;

export function weightFigures(width: number, summaries: readonly Brownout[], maxError: number): HTMLElement {
  const brownouts = summaries.map((one, i) => ({ ...one, color: i === 0 ? colors.neutral : colors.series[i - 1] }));
  const panel =
    (y: (row: Weighted, brownout: Brownout) => number | null, scale: Plot.ScaleOptions, limit: number) =>
    (each: number) => {
      const points = brownouts.flatMap((one) => one.rows.map((row) => ({ ...one, w: row.w, y: y(row, one) })));
      const title = (point: (typeof points)[number]): string =>
        `${point.label}, w = ${point.w}\n${valueText(point.y, { digits: 2 })}`;
      return chart({
        width: each,
        height: 240,
        ariaLabel: String(scale.label),
        x: { label: "Yaw weight, w", type: "log", tickFormat: "~g" },
        y: scale,
        marks: [
          Plot.ruleY([limit], { stroke: colors.good, strokeWidth: 1.5, strokeDasharray: "5 4" }),
          // Ample power is drawn wide, so that it shows beneath the curves that coincide with it.
          Plot.line(points, {
            x: "w",
            y: "y",
            z: "label",
            stroke: "color",
            strokeWidth: ({ label }) => (label === brownouts[0].label ? 5 : 1.75),
          }),
          Plot.tip(points, Plot.pointer({ x: "w", y: "y", title })),
        ],
      });
    };
  const panels = [
    panel(
      ({ headingError }) => (headingError === null ? null : Math.max(MIN_ERROR, headingError)),
      {
        label: "How far the nose strays in the strafe (°)",
        type: "log",
        domain: [MIN_ERROR, 200],
        ticks: [0.01, 0.1, 1, 10, 100],
        tickFormat: "~g",
      },
      maxError,
    ),
    panel(
      ({ turnTime }, { mixerTurn }) => (turnTime === null || mixerTurn === null ? null : turnTime / mixerTurn),
      { label: "Turn time, as a multiple of the mixer's", zero: true, nice: true },
      1,
    ),
  ];
  const key = legend([...brownouts, { label: "The proposal's limit", color: colors.good, mark: "dashed" }]);
  return html`<div data-figure="weights">${key}${figures(width, panels)}</div>`;
}

export function weightTable(brownouts: readonly Brownout[]): HTMLElement {
  const rows = brownouts.map(({ label, leastW, bestTurn, mixerTurn, spans }) => ({
    label,
    leastW,
    bestTurn,
    mixerTurn,
    meets: spansText(spans),
  }));
  return table(rows, {
    label: { label: "Supply" },
    leastW: { label: "Least w that holds a strafe", show: ({ leastW }) => leastW ?? "none" },
    bestTurn: { label: "Allocator's quickest turn", unit: "s", digits: 2 },
    mixerTurn: { label: "Mixer's turn", unit: "s", digits: 2 },
    meets: {
      label: "Weights that meet both limits",
      show: ({ meets }) => html`<span class=${meets ? "wb-good" : "wb-bad"}>${meets || "none"}</span>`,
    },
  });
}
