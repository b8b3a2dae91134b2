/** Means over seeded duels, with their 95 % intervals. */
import * as Plot from "@observablehq/plot";
import { type Interval, mean, meanInterval, wilsonInterval } from "../../src/sim/core/math/statistics.js";
import type { Row } from "../../src/sim/probe/probe.js";
import { chart } from "../../src/view/kit/chart.js";

export interface Sample {
  readonly label: string;
  readonly color: string;
  readonly rows: readonly Row[];
}

type Measure = (row: Row) => unknown;

export function estimate(rows: readonly Row[], measure: Measure): Partial<Interval> & { mean: number | null } {
  const values = rows.map(measure).filter((value) => typeof value === "number");
  return { mean: mean(values), ...meanInterval(values) };
}

export const lead = ({ dealt, taken }: Row): number => Number(dealt) - Number(taken);

export function signed(value: unknown): string {
  return typeof value === "number" ? value.toFixed(1).replace("-0.0", "0.0").replace("-", "−") : "none";
}

export function intervalText({ mean: centre, low, high }: Partial<Interval> & { mean: number | null }): string {
  return centre === null ? "none" : `${signed(centre)} (${signed(low)}\u00a0to\u00a0${signed(high)})`;
}

/** Wins, draws and losses, and the share of the decided duels that were won. */
export function tally(rows: readonly Row[]): Row {
  const [wins, draws, losses] = ["win", "draw", "loss"].map(
    (word) => rows.filter(({ outcome }) => outcome === word).length,
  );
  const share = wilsonInterval(wins, wins + losses);
  const won = share && { mean: (100 * wins) / (wins + losses), low: 100 * share.low, high: 100 * share.high };
  return { wins, draws, losses, won: won ? intervalText(won) : "none decided" };
}

interface Strips {
  readonly width: number;
  readonly label: string;
  readonly samples: readonly Sample[];
  readonly measure: Measure;
  onPick(row: Row): void;
}

/** A strip for each sample: a dot for each duel, and under them the mean with its interval. */
export function strips({ width, label, samples, measure, onPick }: Strips): Node {
  const dots = samples.flatMap(({ rows, color }, i) =>
    rows.map((row, k) => ({ row, color, x: measure(row), y: i + 0.3 + (0.3 * k) / rows.length })),
  );
  const means = samples.map(({ rows, label }, i) => ({ ...estimate(rows, measure), label, top: i, y: i + 0.75 }));
  return chart<(typeof dots)[number]>({
    width,
    height: 50 + 68 * samples.length,
    marginLeft: 14,
    marginTop: 10,
    x: { label, grid: true, inset: 6, ticks: Math.floor(width / 70) },
    y: { domain: [samples.length, 0], axis: null, grid: false },
    onPick: ({ row }) => onPick(row),
    marks: [
      Plot.ruleX([0], { strokeOpacity: 0.5 }),
      Plot.text(means, {
        y: "top",
        text: "label",
        frameAnchor: "left",
        dy: 6,
        fontWeight: 600,
        fill: "currentColor",
        stroke: "var(--theme-background)",
      }),
      Plot.ruleY(means, { y: "y", x1: "low", x2: "high", strokeWidth: 2, marker: "tick" }),
      Plot.dot(means, { x: "mean", y: "y", fill: "currentColor", r: 3.5 }),
      Plot.dot(dots, {
        x: "x",
        y: "y",
        fill: "color",
        fillOpacity: 0.65,
        title: ({ row, x }) => `seed ${row.seed}: ${row.outcome}\n${signed(x)}`,
        tip: true,
      }),
    ],
  });
}
