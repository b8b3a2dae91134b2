import * as Plot from "@observablehq/plot";
import type { Fit } from "../../src/sim/fighter/unit-factor.js";
import type { Row } from "../../src/sim/probe/probe.js";
import { chart, figures, legend, publishedDots } from "../../src/view/kit/chart.js";
import { colors } from "../../src/view/kit/colors.js";
import { html } from "../../src/view/kit/dom.js";

const [OURS, LOGGED] = colors.series;
const WORLD_SPEED = "Speed from position (world units/s)";
const PUBLISHED_RANGE = { x1: 1.2, x2: 1.3 };

/** The left trigger's pull runs to the left. */
function signedPull(row: Row): number {
  return "pull" in row ? Number(row.pull) * (row.trigger === "LT" ? -1 : 1) : Number(row.rt) - Number(row.lt);
}

export interface SpeedEvidence {
  /** Rows of the `throttle` probe. */
  readonly law: readonly Row[];
  readonly means: readonly Row[];
  readonly windows: readonly Row[];
  readonly topSpeeds: readonly Row[];
  /** The first is the one that scales the law. */
  readonly fits: readonly (Required<Fit> & { readonly name: string })[];
}

/** The law at the fitted unit factor beside the measured speeds, and the factor that each set of readings gives. */
export function speedFigures(width: number, { law, means, windows, topSpeeds, fits }: SpeedEvidence): HTMLElement {
  const line = law.toSorted((a, b) => signedPull(a) - signedPull(b));
  const times = (factor: number | null) => (row: Row) => Number(row.speed) * Number(factor);
  const others = topSpeeds.slice(1);
  const byTrigger = (width: number): Node =>
    chart({
      width,
      height: 320,
      marginRight: 30,
      x: {
        label: "Trigger",
        ticks: [-1, -0.5, 0, 0.5, 1],
        tickFormat: (pull: number) => (pull === 0 ? "none" : `${pull < 0 ? "LT" : "RT"} ${Math.abs(pull)}`),
      },
      y: { label: WORLD_SPEED, zero: true, nice: true },
      marks: [
        Plot.areaY(line, { x: signedPull, y1: times(fits[0].low), y2: times(fits[0].high), fill: OURS, opacity: 0.2 }),
        Plot.line(line, { x: signedPull, y: "speed", stroke: colors.neutral, strokeDasharray: "4 3" }),
        Plot.line(line, { x: signedPull, y: times(fits[0].factor), stroke: OURS, strokeWidth: 2 }),
        Plot.dot(windows, { x: signedPull, y: "speed", r: 2, fill: colors.neutral }),
        publishedDots(means, { x: signedPull, y: "speed", tip: true }),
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
        Plot.rectX([PUBLISHED_RANGE], { x1: "x1", x2: "x2", fill: colors.neutral, fillOpacity: 0.2 }),
        Plot.text([1.25], { x: Plot.identity, text: () => "published range", frameAnchor: "top", dy: -16 }),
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

const PHASE_SECONDS = 8;

/** The five-phase flight: the law's speed, our logged windows over several seeds, and the published ones. */
export function stepsFigure(width: number, law: readonly Row[], ours: readonly Row[], theirs: readonly Row[]): Node {
  const start = (row: Row): number => (Number(row.leg) - 1) * PHASE_SECONDS;
  const middle = (row: Row): number => start(row) + Number(row.second) + 0.5;
  const phases = theirs.filter(({ second }) => second === 0);
  const range = Plot.groupX({ y1: "min", y2: "max" }, { x: middle, y: "speed" });
  const key = legend([
    { label: "the law", color: OURS },
    { label: "our logged windows, over the seeds", color: LOGGED, mark: "area" },
    { label: "published window", mark: "published" },
  ]);
  const plot = chart({
    width,
    height: 300,
    x: { label: "Time (s)" },
    y: { label: WORLD_SPEED, zero: true, insetTop: 24 },
    marks: [
      Plot.ruleX(phases, { x: start, strokeOpacity: 0.25 }),
      Plot.text(phases, {
        x: start,
        text: "phase",
        fontSize: width < 500 ? 9 : 12,
        frameAnchor: "top",
        textAnchor: "start",
        dx: 3,
        dy: 2,
      }),
      Plot.line(law, { x: "time", y: "speed", stroke: OURS, strokeWidth: 2 }),
      Plot.ruleX(ours, { ...range, stroke: LOGGED, strokeWidth: 5, strokeOpacity: 0.7, strokeLinecap: "round" }),
      publishedDots(theirs, { x: middle, y: "speed", r: width < 500 ? 2.5 : 4, tip: true }),
    ],
  });
  return html`<div>${key}${plot}</div>`;
}
