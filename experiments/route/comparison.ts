/** The three published runs beside ours. The reports gave a few moments of each flight, and no track. */
import * as Plot from "@observablehq/plot";
import type { Row } from "wrenchbench/findings";
import { routeRules } from "wrenchbench/models";
import { chart, colors, figures, html, legend, publishedDots, type Traced } from "wrenchbench/page";
import { gainText } from "./findings.js";

interface TracedPair {
  readonly ours: Traced;
  readonly theirs: Row;
}

export function runName({ gain, deadline }: Row): string {
  return `Gain ${gainText(gain)}, limit ${String(deadline)} s`;
}

/** The reported moments, as seconds since the crossing began and metres still to go. */
function moments({ deadline, remaining, translateTime, holdError, routeTime, finalError, outcome }: Row): Row[] {
  if (outcome === "failed") return [{ since: deadline, toGo: remaining }];
  return [
    { since: translateTime, toGo: holdError },
    { since: routeTime, toGo: finalError },
  ];
}

function progressChart(pairs: readonly TracedPair[], width: number): Node {
  return chart({
    width,
    height: 280,
    x: { label: "Time since the crossing began (s)", domain: [0, 180] },
    y: { label: "Distance to go (m)", domain: [0, 21] },
    // The short run is the first part of the next, so it is drawn wide.
    marks: pairs.flatMap(({ ours: { trace, result, point }, theirs }, i) => {
      const stroke = colors.series[i];
      const since = (row: Row): number => Number(row.time) - Number(result.hoverEnd);
      const track = trace.filter((row) => since(row) >= 0);
      const reported = moments(theirs);
      const line = { strokeWidth: i === 0 ? 7 : 2, strokeOpacity: i === 0 ? 0.4 : 1, stroke };
      return [
        Plot.line(track, { x: since, y: (row) => Number(point.length) - row.x, ...line }),
        Plot.line([{ since: 0, toGo: theirs.distance }, reported[0]], {
          x: "since",
          y: "toGo",
          stroke,
          strokeDasharray: "3 4",
        }),
        publishedDots(reported, { x: "since", y: "toGo", stroke, tip: true }),
      ];
    }),
  });
}

function planChart(pairs: readonly TracedPair[], width: number): Node {
  const length = Number(pairs[0].ours.point.length);
  const lane = (i: number): number => -4 * i;
  return chart({
    width,
    height: 280,
    marginLeft: 12,
    x: { label: "Along the route, seen from above (m)", domain: [-1.5, length + 1.5] },
    y: { axis: null, grid: false, domain: [-10, 2] },
    marks: pairs.flatMap(({ ours: { trace }, theirs }, i) => {
      const stroke = colors.series[i];
      const y = (row: Row): number => Number(row.y) + lane(i);
      return [
        Plot.dot([0, length], {
          x: (x) => x,
          y: lane(i),
          r: (routeRules.padRadius * width) / (length + 3),
          fill: colors.neutral,
          fillOpacity: 0.2,
        }),
        Plot.text([runName(theirs)], { x: 1, y: lane(i), dy: -14, textAnchor: "start" }),
        Plot.line(trace, { x: "x", y, stroke, strokeWidth: 2, markerEnd: "dot" }),
        publishedDots(moments(theirs).slice(-1), { x: ({ toGo }) => length - toGo, y: lane(i), stroke }),
      ];
    }),
  });
}

const STAGES = ["cross and hold still", "descend", "touch down and stop"];
const STAGE_COLORS = [colors.neutral, colors.series[3], colors.series[5]];

function stagesOf(row: Row, name: string): Row[] {
  if (row.outcome === "failed") return [{ name, stage: STAGES[0], from: 0, to: row.deadline, failed: true }];
  const [held, falling, total] = [row.translateTime, row.descentTime, row.routeTime].map(Number);
  const edges = [0, held, held + falling, total];
  return STAGES.map((stage, i) => ({ name, stage, from: edges[i], to: edges[i + 1] }));
}

function timeline(pairs: readonly TracedPair[], width: number): Node {
  const bars = pairs.flatMap(({ ours, theirs }) =>
    [...stagesOf(theirs, "published"), ...stagesOf({ ...ours.point, ...ours.result }, "ours")].map((bar): Row => ({
      ...bar,
      run: runName(theirs).replace(", ", "\n"),
    })),
  );
  const place = { y: "name", fy: "run" };
  return chart({
    width,
    height: 200,
    marginTop: 4,
    marginLeft: 66,
    marginRight: 74,
    x: { label: "Time since the crossing began (s)", domain: [0, 180], grid: true },
    y: { label: null, grid: false, domain: ["published", "ours"], tickSize: 0 },
    fy: { label: null, domain: [...new Set(bars.map(({ run }) => run))], padding: 0.25 },
    color: { label: "Stage", domain: STAGES, range: STAGE_COLORS },
    marks: [
      Plot.barX(bars, { ...place, x1: "from", x2: "to", fill: "stage", tip: true }),
      Plot.text(bars, {
        ...place,
        filter: "failed",
        x: "to",
        text: () => "out of time",
        textAnchor: "start",
        dx: 5,
        fill: colors.bad,
      }),
    ],
  });
}

export function comparison(width: number, pairs: readonly TracedPair[]): HTMLElement {
  return html`<div data-figure="runs">
    ${legend([
      ...pairs.map(({ theirs }, i) => ({ label: `${runName(theirs)}, ours`, color: colors.series[i] })),
      { label: "Published", mark: "published" },
    ])}
    ${figures(width, [(each) => progressChart(pairs, each), (each) => planChart(pairs, each)])}
    ${legend(STAGES.map((label, i) => ({ label, color: STAGE_COLORS[i], mark: "dot" })))} ${timeline(pairs, width)}
  </div>`;
}
