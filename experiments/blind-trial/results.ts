/** The tally, how far it can be trusted, and the command that puts it on record. */
import * as Plot from "@observablehq/plot";
import type { LiveRun, Row } from "wrenchbench/findings";
import { chart, colors, decideForm, html, table } from "wrenchbench/page";
import { cautions, reason, score, type Tally, tally, trust } from "./findings.js";

const SHOWN = [
  "firstSetting",
  "secondSetting",
  "pickedSetting",
  "firstTime",
  "secondTime",
  "firstError",
  "secondError",
  "strafeTime",
];

function intervalFigure({ settings, wins, interval }: Tally, width: number): Element {
  const point = [{ low: 100 * interval.low, high: 100 * interval.high, share: (100 * wins[0]) / (wins[0] + wins[1]) }];
  return chart({
    width: Math.min(width, 640),
    height: 100,
    marginTop: 22,
    marginLeft: 20,
    x: { domain: [0, 100], label: `How often you pick ${settings[0]} (%), with its 95 % interval` },
    marks: [
      Plot.ruleX([50], { strokeDasharray: "3 3" }),
      Plot.text(["chance"], { x: 50, frameAnchor: "top", dy: -14 }),
      Plot.ruleY(point, { y: null, x1: "low", x2: "high", stroke: colors.allocator, strokeWidth: 4 }),
      Plot.dot(point, { x: "share", fill: colors.allocator, r: 7 }),
    ],
  });
}

export function trialResults(width: number, run: LiveRun): HTMLElement {
  const counts = tally(run.rows);
  const columns = Object.fromEntries(SHOWN.map((name) => [name, run.columns[name]]));
  const pickedSetting = { ...columns.pickedSetting, show: (row: Row) => row.pickedSetting ?? "neither" };
  const round = { label: "Round", show: (row: Row) => run.rows.indexOf(row) + 1 };
  return html`<div data-results>
    <h2 data-tally role="status">${score(counts)}</h2>
    <p>${trust(counts)}</p>
    ${counts.ties < run.rows.length ? intervalFigure(counts, width) : null}
    ${cautions(run.rows).map((caution) => html`<p class="wb-why">${caution}</p>`)}
    ${table(run.rows, { round, ...columns, pickedSetting })}
    <h3>Put it on record</h3>
    <p>If this settles the yaw weight for you, the command below records your decision and keeps the trial with it.</p>
    ${decideForm("Q6", { runs: [run], because: reason(counts) })}
  </div>`;
}
