import * as Plot from "@observablehq/plot";
import type { Row } from "../../src/sim/probe/probe.js";
import { chart, figures, legend, publishedDots } from "../../src/view/kit/chart.js";
import { html } from "../../src/view/kit/dom.js";
import { costText, methodOf, METHODS } from "./methods.js";

export interface StudyFigure {
  readonly width: number;
  readonly rows: readonly Row[];
  /** Empty where the conditions are not the published ones. */
  readonly published: readonly Row[];
  onPick(row: Row): void;
}

/** A log axis has no place for 0, and below this a cost is rounding, so smaller ones are drawn here. */
const MIN_EXCESS = 1e-16;
const LABELS = Object.values(METHODS).map(({ label }) => label);
const PUBLISHED = "published";

/** A band for each solver, and within it a line for each matrix and one for the published figure. */
function panel(
  view: StudyFigure,
  width: number,
  x: Plot.ScaleOptions,
  value: (row: Row) => number,
  marks: Plot.Markish,
): Node {
  const { rows, published, onPick } = view;
  const matrices = [...new Set(rows.map((row) => String(row.case)))];
  const place = { x: value, y: "case", fy: (row: Row) => methodOf(row).label };
  const title = (row: Row): string =>
    `${methodOf(row).label} on the ${row.case}, ${row.actuators} columns\nworst excess ${costText(Number(row.worstExcess))}\nnot optimal for ${row.notOptimal} of ${row.demands}`;
  return chart<Row>({
    width,
    height: 400,
    marginTop: 6,
    marginLeft: 10,
    marginRight: 16,
    ariaLabel: String(x.label),
    x: { grid: true, inset: 8, ...x },
    y: { axis: null, grid: false, domain: [...matrices, ...(published.length > 0 ? [PUBLISHED] : [])], insetTop: 18 },
    fy: { axis: null, domain: LABELS, padding: 0.06 },
    marks: [
      Plot.frame({ anchor: "top", strokeOpacity: 0.2 }),
      Plot.text(LABELS, { fy: (label) => label, frameAnchor: "top-left", dy: 4, fontWeight: 600 }),
      marks,
      Plot.dot(rows, { ...place, r: 3.5, fill: (row) => methodOf(row).color }),
      Plot.tip(rows, Plot.pointer({ ...place, title })),
    ],
    onPick,
  });
}

/** How far from the optimum each solver lands, and how often. */
export function studyFigure(view: StudyFigure): HTMLElement {
  const { width, rows, published } = view;
  const theirs = { y: () => PUBLISHED, fy: (row: Row) => methodOf(row).label };
  const excess = (row: Row): number => Math.max(MIN_EXCESS, Number(row.worstExcess));
  const powers = [1e-16, 1e-12, 1e-8, 1e-4, 1, 1e4];
  const key = legend([
    { label: "One matrix", mark: "dot" },
    ...(published.length > 0 ? [{ label: "Published", mark: "published" } as const] : []),
  ]);
  const panels = [
    (each: number) =>
      panel(
        view,
        each,
        {
          type: "log",
          label: "Worst excess cost",
          domain: [MIN_EXCESS, Math.max(1e4, ...rows.map(excess))],
          ticks: powers,
          tickFormat: (power: number) => (power === 1 ? "1" : power.toExponential().replace("+", "")),
        },
        excess,
        publishedDots(published, { ...theirs, x: "worstExcess" }),
      ),
    (each: number) =>
      panel(
        view,
        each,
        {
          label: `Demands not optimal, of ${rows[0].demands}`,
          domain: [0, Number(rows[0].demands)],
          ticks: 4,
          tickFormat: "d",
        },
        (row) => Number(row.notOptimal),
        [
          Plot.ruleY(published, { ...theirs, x1: "fewestNotOptimal", x2: "mostNotOptimal", inset: 6 }),
          ["fewestNotOptimal", "mostNotOptimal"].map((end) => publishedDots(published, { ...theirs, x: end })),
        ],
      ),
  ];
  return html`<div data-figure="solvers">${key}${figures(width, panels)}</div>`;
}
