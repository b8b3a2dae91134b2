/** What each of the planner's settings buys, and what it costs. */
import * as Plot from "@observablehq/plot";
import { format, groups, max } from "d3";
import { type LiveRun, valueText } from "wrenchbench/findings";
import { chart, colors, figures, html } from "wrenchbench/page";
import { type Tuned, tuningMeans } from "./findings.js";
import { PILOT_COLORS } from "./race.js";

export function tuningFigures(width: number, run: LiveRun): HTMLElement {
  const means = tuningMeans(run.rows);
  const draws = groups(means, ({ setting }) => setting).map(([setting, points]) => (each: number) => {
    // While another setting is varied, this one is at its default.
    const usual = run.rows.find((row) => row.case !== setting)?.[setting];
    const title = ({ value, time, solves, unfinished }: Tuned): string =>
      `${run.label(setting)}: ${value}\nMean time: ${valueText(time, { unit: "s", digits: 2 })}\nTicks flown ahead: ${Math.round(solves)}\nDid not arrive: ${unfinished}`;
    const curve = (y: "time" | "solves", label: string, stroke: string): Node =>
      chart({
        width: each,
        height: 180,
        marginRight: 12,
        marginTop: 34,
        x: { label: run.label(setting), ticks: 4 },
        y: { label, domain: [0, max(means, (d) => d[y]) || 1], nice: true, ticks: 4, tickFormat: format("~s") },
        marks: [
          Plot.ruleX([usual], { strokeOpacity: 0.3, strokeDasharray: "3 3" }),
          Plot.line(points, { x: "value", y, stroke, strokeWidth: 2 }),
          Plot.dot(points, { x: "value", y, fill: (d) => (d.unfinished > 0 ? colors.bad : stroke), title, tip: true }),
        ],
      });
    return html`<div>${curve("time", "Time to arrive (s)", PILOT_COLORS.planner)}${curve("solves", "Ticks flown ahead", colors.neutral)}</div>`;
  });
  return figures(width, draws, { least: 160, columns: width < 720 ? 2 : 4 });
}
