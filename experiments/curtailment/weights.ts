/** What a brownout does to the choice of yaw weight. */
import * as Plot from "@observablehq/plot";
import type { Row } from "../../src/sim/probe/probe.js";
import { chart, figures, legend } from "../../src/view/kit/chart.js";
import { colors } from "../../src/view/kit/colors.js";
import { html } from "../../src/view/kit/dom.js";
import type { LiveRun } from "../../src/data/run/live-run.js";
import { handlingOf } from "../yaw-weight/figures.js";
import { type Handling, type Span, spansMeeting } from "../yaw-weight/limits.js";

/** The published bounds: a strafe stays within 2°, and a turn is no slower than the mixer's. */
const LIMITS = { error: 2, slower: 0, strafe: 0 };

export interface Brownout {
  readonly label: string;
  readonly color: string;
  readonly rows: readonly Handling[];
  readonly mixerTurn: number | null;
  /** The allocator's quickest turn at any weight. */
  readonly bestTurn: number | null;
  /** The least weight that keeps the heading bound. */
  readonly leastW: number | null;
  /** The weights that keep both bounds. */
  readonly spans: readonly Span[];
}

/** One summary for each supply in the run. `fitted` names the supply that the ship's own file gives. */
export function brownoutsOf(run: LiveRun, fitted: string): Brownout[] {
  return [...new Set(run.rows.map(({ supply }) => Number(supply)))].map((supply, i) => {
    const rows = handlingOf({ ...run, rows: run.rows.filter((row) => row.supply === supply) });
    const mixerTurn = (run.row({ case: "mixer", supply })?.alignTime ?? null) as number | null;
    const times = rows.flatMap(({ turnTime }) => turnTime ?? []);
    return {
      label: supply < 0 ? fitted : `${supply} MW`,
      color: i === 0 ? colors.neutral : colors.series[i - 1],
      rows,
      mixerTurn,
      bestTurn: times.length > 0 ? Math.min(...times) : null,
      leastW: rows.find(({ headingError }) => headingError < LIMITS.error)?.w ?? null,
      spans: spansMeeting(rows, LIMITS, mixerTurn),
    };
  });
}

export function weightFigures(width: number, brownouts: readonly Brownout[]): HTMLElement {
  const panel =
    (y: (row: Row, brownout: Brownout) => number | null, scale: Plot.ScaleOptions, limit: number) => (each: number) => {
      const points = brownouts.flatMap((one) => one.rows.map((row) => ({ ...one, w: row.w, y: y(row, one) })));
      const title = (point: (typeof points)[number]): string =>
        `${point.label}, w = ${point.w}\n${point.y?.toFixed(2)}`;
      return chart({
        width: each,
        height: 240,
        ariaLabel: String(scale.label),
        x: { label: "Yaw weight, w" },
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
      ({ headingError }) => Math.max(0.01, Number(headingError)),
      {
        label: "Heading error in the strafe (°)",
        type: "log",
        domain: [0.01, 200],
        ticks: [0.01, 0.1, 1, 10, 100],
        tickFormat: "~g",
      },
      LIMITS.error,
    ),
    panel(
      ({ turnTime }, { mixerTurn }) => (turnTime === null || mixerTurn === null ? null : Number(turnTime) / mixerTurn),
      { label: "Turn time, over the mixer's on the same supply", zero: true, nice: true },
      1,
    ),
  ];
  const key = legend([...brownouts, { label: "Published bound", color: colors.good, mark: "dashed" }]);
  return html`<div data-figure="weights">${key}${figures(width, panels)}</div>`;
}
