import * as Plot from "@observablehq/plot";
import { cellText } from "../../data/text/cell-text.js";
import type { Sensitivity } from "../../data/sensitivity/sensitivity.js";
import { chart } from "./chart.js";
import { colors } from "./colors.js";
import { html } from "./dom.js";
import { legend } from "./legend.js";

const KINDS = [
  { key: "first", label: "By itself (first-order index)", color: colors.series[0] },
  { key: "total", label: "With its interactions (total index)", color: colors.series[1] },
] as const;

/** In pixels. */
const [ROW_HEIGHT, CHARACTER_WIDTH, AXES_HEIGHT] = [40, 7, 60];

/** Two bars for each parameter, with their 95 % intervals, and under them any note on failed points. */
export function sensitivityFigure(
  { of, rows, columns, notes }: Sensitivity,
  { width = 640 }: { /** In pixels. 640 by default. */ width?: number } = {},
): HTMLElement {
  const others = Object.keys(columns).slice(0, Object.keys(columns).indexOf("parameter"));
  const bars = rows
    .filter((row) => row.first !== null)
    .flatMap((row) =>
      KINDS.map(({ key, label, color }) => {
        const name = [row.parameter, ...others.map((other) => `${other}=${cellText(row[other])}`)].join(", ");
        const [value, low, high] = [row[key], row[`${key}Low`], row[`${key}High`]].map(Number);
        const text = (index: number): string => cellText(index, columns[key]);
        return {
          name,
          key,
          color,
          value,
          low,
          high,
          title: `${name}\n${label}: ${text(value)} (${text(low)} to ${text(high)})`,
        };
      }),
    );
  const names = [...new Set(bars.map(({ name }) => name))];
  const figure = chart({
    width,
    height: AXES_HEIGHT + ROW_HEIGHT * names.length,
    marginTop: 10,
    marginLeft: Math.min(width / 2, 20 + CHARACTER_WIDTH * Math.max(0, ...names.map(({ length }) => length))),
    ariaLabel: `Sobol indices of ${of}`,
    x: { label: `Share of the variance of ${of}`, grid: true, zero: true, nice: true },
    y: { axis: null, grid: false },
    fy: { domain: names, axis: "left", label: null },
    marks: [
      Plot.barX(bars, { fy: "name", y: "key", x: "value", fill: "color", title: "title", tip: true }),
      Plot.ruleY(bars, { fy: "name", y: "key", x1: "low", x2: "high", strokeWidth: 1.5 }),
      Plot.ruleX([0]),
    ],
  });
  const key = legend([
    ...KINDS.map(({ label, color }) => ({ label, color, mark: "dot" as const })),
    { label: "95 % interval" },
  ]);
  return html`<div data-figure="sensitivity">
    ${bars.length > 0 ? [key, figure] : null} ${notes.map((note) => html`<p class="wb-caption wb-bad">${note}</p>`)}
  </div>`;
}
