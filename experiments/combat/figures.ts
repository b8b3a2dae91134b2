import * as Plot from "@observablehq/plot";
import { type Row, valueText } from "wrenchbench/findings";
import { chart } from "wrenchbench/page";
import { DUEL_COLORS } from "./duel.js";
import { estimate, type Measure, outcomeText } from "./findings.js";

interface Sample {
  readonly label: string;
  readonly rows: readonly Row[];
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
  const dots = samples.flatMap(({ rows }, i) =>
    rows.map((row, k) => ({ row, x: measure(row), y: i + 0.3 + (0.3 * k) / rows.length })),
  );
  const means = samples.map(({ rows, label }, i) => ({ ...estimate(rows, measure), label, top: i, y: i + 0.75 }));
  return chart<(typeof dots)[number]>({
    width: Math.min(width, 860),
    height: 50 + 68 * samples.length,
    marginLeft: 14,
    marginTop: 10,
    x: { label, grid: true, inset: 6, ticks: Math.floor(Math.min(width, 860) / 70) },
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
        fill: DUEL_COLORS.own,
        fillOpacity: 0.65,
        title: ({ row, x }) => `${outcomeText(row)}\n${label}: ${valueText(Number(x), { digits: 1 })}`,
        tip: true,
      }),
    ],
  });
}
