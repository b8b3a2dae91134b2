import * as Plot from "@observablehq/plot";
import type { Row } from "wrenchbench/findings";
import { chart, colors, figures, html, legend, publishedDots } from "wrenchbench/page";
import type { Fit, Published } from "./findings.js";

const [OURS, LOGGED] = colors.series;
const WORLD_SPEED = "Speed from position (world units/s)";
const PHASE_NAMES: Readonly<Record<string, string>> = {
  RT: "right",
  LT: "left",
  "no trigger": "none",
  released: "none",
};

function readingTip(row: Row): string {
  return `Published speed: ${row.speed}`;
}

/** The left trigger's pull runs to the left. */
function signedPull(row: Row): number {
  return "pull" in row ? Number(row.pull) * (row.trigger === "LT" ? -1 : 1) : Number(row.rt) - Number(row.lt);
}

/**
 * The law beside the measured speeds, and the unit factor that each set of readings gives. `law` is the rows of the
 * `throttle` probe, and the first of `fits` scales it.
 */
export function speedFigures(
  width: number,
  law: readonly Row[],
  published: Published,
  fits: readonly Fit[],
): HTMLElement {
  const { speeds: means, windows, top_speeds: topSpeeds } = published;
  const [low, high] = [Number(published.law[0].factorLow), Number(published.law[0].factorHigh)];
  const line = law.toSorted((a, b) => signedPull(a) - signedPull(b));
  const times = (factor: number | null) => (row: Row) => Number(row.speed) * Number(factor);
  const others = topSpeeds.slice(1);
  const byTrigger = (width: number): Node =>
    chart({
      width,
      height: 320,
      marginRight: 30,
      x: {
        label: "Trigger, and how far it is pulled",
        ticks: [-1, -0.5, 0, 0.5, 1],
        tickFormat: (pull: number) => (pull === 0 ? "none" : `${pull < 0 ? "left" : "right"} ${Math.abs(pull)}`),
      },
      y: { label: WORLD_SPEED, zero: true, nice: true },
      marks: [
        Plot.areaY(line, { x: signedPull, y1: times(fits[0].low), y2: times(fits[0].high), fill: OURS, opacity: 0.2 }),
        Plot.line(line, { x: signedPull, y: "speed", stroke: colors.neutral, strokeDasharray: "4 3" }),
        Plot.line(line, { x: signedPull, y: times(fits[0].factor), stroke: OURS, strokeWidth: 2 }),
        Plot.dot(windows, { x: signedPull, y: "speed", r: 2, fill: colors.neutral }),
        publishedDots(means, { x: signedPull, y: "speed", tip: true, title: readingTip }),
        publishedDots(others, { x: 1, y: "speed" }),
        Plot.text(others, { x: 1, y: "speed", text: () => "another flight", textAnchor: "end", dx: -10, dy: -4 }),
      ],
    });
  const byReadings = (width: number): Node =>
    chart({
      width,
      height: 320,
      marginLeft: 10,
      x: { label: "Unit factor, with its 95 % interval", grid: true, nice: true, ticks: 6 },
      y: { axis: null, grid: false, domain: fits.map(({ name }) => name) },
      marks: [
        Plot.rectX([0], { x1: low, x2: high, fill: colors.neutral, fillOpacity: 0.2 }),
        Plot.text([(low + high) / 2], { x: Plot.identity, text: () => "published range", frameAnchor: "top", dy: -16 }),
        Plot.ruleY(fits, { y: "name", x1: "low", x2: "high", stroke: OURS, strokeWidth: 2, dy: 8 }),
        Plot.dot(fits, { y: "name", x: "factor", fill: OURS, r: 4, dy: 8 }),
        Plot.text(fits, {
          y: "name",
          text: ({ name, factor, count }) => `${name} (${count}): ${factor.toFixed(2)}`,
          frameAnchor: "left",
          dy: -6,
        }),
      ],
    });
  const key = legend([
    { label: "the law × the fitted factor", color: OURS },
    { label: "the law in display units", color: colors.neutral, mark: "dashed" },
    { label: "published mean", mark: "published" },
    { label: "published window", color: colors.neutral, mark: "dot" },
  ]);
  return html`<div>${key}${figures(width, [byTrigger, byReadings])}</div>`;
}

/** The five-phase flight: the law's speed, our logged windows over several seeds, and the published ones. */
export function stepsFigure(width: number, law: readonly Row[], ours: readonly Row[], published: Published): Node {
  const theirs = published.steps;
  const start = (row: Row): number => (Number(row.leg) - 1) * Number(published.law[0].phaseSeconds);
  const middle = (row: Row): number => start(row) + Number(row.second) + 0.5;
  const phases = theirs.filter(({ second }) => second === 0);
  const range = Plot.groupX({ y1: "min", y2: "max" }, { x: middle, y: "speed" });
  const key = legend([
    { label: "the law", color: OURS },
    { label: "our logged windows, over several random flights", color: LOGGED, mark: "area" },
    { label: "published window", mark: "published" },
  ]);
  const plot = chart({
    width,
    height: 300,
    x: { label: "Time (s), with the trigger that is held" },
    y: { label: WORLD_SPEED, zero: true, insetTop: 24 },
    marks: [
      Plot.ruleX(phases, { x: start, strokeOpacity: 0.25 }),
      Plot.text(phases, {
        x: start,
        text: ({ phase }) => PHASE_NAMES[phase],
        fontSize: width < 500 ? 9 : 12,
        frameAnchor: "top",
        textAnchor: "start",
        dx: 3,
        dy: 2,
      }),
      Plot.line(law, { x: "time", y: "speed", stroke: OURS, strokeWidth: 2 }),
      Plot.ruleX(ours, { ...range, stroke: LOGGED, strokeWidth: 5, strokeOpacity: 0.7, strokeLinecap: "round" }),
      publishedDots(theirs, { x: middle, y: "speed", r: width < 500 ? 2.5 : 4, tip: true, title: readingTip }),
    ],
  });
  return html`<div>${key}${plot}</div>`;
}
