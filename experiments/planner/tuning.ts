/** What each of the planner's settings buys, and what it costs. */
import * as Plot from "@observablehq/plot";
import { format, groups, mean } from "d3";
import { PLANNER_DEFAULTS } from "../../src/sim/ships/pilot/options.js";
import { chart, figures } from "../../src/view/kit/chart.js";
import { colors } from "../../src/view/kit/colors.js";
import { html } from "../../src/view/kit/dom.js";
import type { LiveRun } from "../../src/data/run/live-run.js";
import { PILOT_COLORS } from "./race.js";

const SETTINGS = ["headings", "horizon", "substeps", "cadence"] as const;

export function tuningFigures(width: number, run: LiveRun): HTMLElement {
  const means = SETTINGS.map((setting) =>
    groups(
      run.rows.filter((row) => row.case === setting),
      (row) => Number(row[setting]),
    ).map(([value, rows]) => ({
      value,
      time: mean(rows, ({ arriveTime, seconds }) => Number(arriveTime ?? seconds)) ?? 0,
      solves: mean(rows, ({ solves }) => Number(solves)) ?? 0,
      never: rows.filter(({ arriveTime }) => arriveTime === null).length,
    })),
  );
  const draws = SETTINGS.map((setting, i) => (each: number) => {
    const curve = (y: "time" | "solves", label: string, stroke: string): Node =>
      chart({
        width: each,
        height: 180,
        marginRight: 12,
        marginTop: 34,
        x: { label: run.label(setting), ticks: 4 },
        y: {
          label,
          domain: [0, Math.max(...means.flat().map((d) => d[y]))],
          nice: true,
          ticks: 4,
          tickFormat: format("~s"),
        },
        marks: [
          Plot.ruleX([PLANNER_DEFAULTS[setting]], { strokeOpacity: 0.3, strokeDasharray: "3 3" }),
          Plot.line(means[i], { x: "value", y, stroke, strokeWidth: 2 }),
          Plot.dot(means[i], {
            x: "value",
            y,
            fill: (d) => (d.never > 0 ? colors.bad : stroke),
            title: (d) =>
              `${setting} = ${d.value}\n${d.time.toFixed(2)} s, ${Math.round(d.solves)} solves\n${d.never} never arrive`,
            tip: true,
          }),
        ],
      });
    return html`<div>${curve("time", "Time to arrive (s)", PILOT_COLORS.planner)}${curve("solves", "Solves a flight", colors.neutral)}</div>`;
  });
  return figures(width, draws, { least: 160, columns: width < 720 ? 2 : 4 });
}
