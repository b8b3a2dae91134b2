import * as Plot from "@observablehq/plot";
import { extent, sort } from "d3";
import { ARRIVAL_RADIUS } from "wrenchbench/models";
import { chart, colors, figures } from "wrenchbench/page";
import type { Point, Prediction, Replan } from "./findings.js";
import { PILOT_COLORS } from "./race.js";

const MARGINS = { marginLeft: 46, marginRight: 20, marginTop: 26, marginBottom: 40 };
const MIN_HEIGHT = 380;

const colorOf = ({ winner }: Prediction): string => (winner ? PILOT_COLORS.planner : colors.neutral);
const describe = ({ label, score }: Prediction): string => `${label}\nScore: ${score.toFixed(3)} s`;

function paths(predictions: readonly Prediction[], target: Point, width: number, height: number): Node {
  const points = predictions.flatMap(({ path }) => path);
  const room = [width - MARGINS.marginLeft - MARGINS.marginRight, height - MARGINS.marginTop - MARGINS.marginBottom];
  const spans = [0, 1].map((axis) => extent(points, (point) => point[axis]) as [number, number]);
  const metres = 1.15 * Math.max(...spans.map(([low, high], axis) => Math.max(high - low, 2) / room[axis]));
  const [x, y] = spans.map(([low, high], axis) => [-1, 1].map((side) => (low + high + side * metres * room[axis]) / 2));
  const end = (axis: number) => (d: Prediction) => d.path[d.path.length - 1][axis];
  const ordered = sort(predictions, ({ winner }) => winner);
  return chart({
    width,
    height,
    ...MARGINS,
    x: { domain: x, label: "To starboard of the start (m)", grid: true },
    y: { domain: y, label: "Ahead of the start (m)" },
    marks: [
      Plot.line([points[0], target], { stroke: colors.good, strokeDasharray: "4 4", clip: true }),
      Plot.dot([target], { r: ARRIVAL_RADIUS / metres, stroke: colors.good, clip: true }),
      ordered.map((d) => Plot.line(d.path, { stroke: colorOf(d), strokeWidth: d.winner ? 3 : 1 })),
      Plot.dot(ordered, { x: end(0), y: end(1), fill: colorOf, r: 3.5, title: describe, tip: true }),
      Plot.dot([points[0]], { fill: "currentColor", symbol: "square" }),
    ],
  });
}

function scores(predictions: readonly Prediction[], width: number, height: number): Node {
  const ranked = sort(predictions, ({ score }) => score);
  const rank = (_: Prediction, i: number): number => i;
  return chart({
    width,
    height,
    marginLeft: 176,
    x: { label: "Score (s; lower is better)", grid: true, inset: 8, ticks: 4 },
    y: { type: "point", label: null, tickFormat: (i: number) => ranked[i].label, tickSize: 0 },
    marks: [Plot.dot(ranked, { x: "score", y: rank, fill: colorOf, r: 4.5, title: describe, tip: true })],
  });
}

/** One replan, close up: where each candidate would lead, and how each scored. */
export function fanFigures(width: number, { predictions }: Replan, target: Point): HTMLElement {
  const height = Math.max(MIN_HEIGHT, 66 + 15 * predictions.length);
  return figures(width, [
    (each) => paths(predictions, target, each, height),
    (each) => scores(predictions, each, height),
  ]);
}
