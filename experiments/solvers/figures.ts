import * as Plot from "@observablehq/plot";
import { sort } from "d3";
import type { LiveRun, Row } from "wrenchbench/findings";
import { chart, colors, figures, html, legend, publishedDots, table } from "wrenchbench/page";
import { costText, type Standing, type Timing } from "./findings.js";
import { styleOf } from "./palette.js";

export interface StudyFigure {
  readonly width: number;
  readonly rows: readonly Row[];
  /** The solvers, in the order to draw them. */
  readonly standings: readonly Standing[];
  /** Empty where the conditions are not the published ones. */
  readonly published: readonly Row[];
  onPick(row: Row): void;
}

/** A log axis has no place for 0, and below this a cost is rounding, so smaller ones are drawn here. */
const MIN_EXCESS = 1e-16;
const PUBLISHED = "published";

/** A band for each solver, and within it a line for each ship and one for the published figure. */
function panel(
  view: StudyFigure,
  width: number,
  x: Plot.ScaleOptions,
  value: (row: Row) => number,
  marks: Plot.Markish,
): Node {
  const { published, onPick } = view;
  const rows = view.rows.filter(({ error }) => !error);
  const labels = view.standings.map(({ label }) => label);
  const ships = [...new Set(rows.map((row) => String(row.case)))];
  const place = { x: value, y: "case", fy: (row: Row) => styleOf(row.solver).label };
  const title = (row: Row): string =>
    `${styleOf(row.solver).label} on the ${row.case}, ${row.actuators} thrusters\nWorst excess cost: ${costText(row.worstExcess)}\nNot optimal for ${row.notOptimal} of ${row.demands} demands`;
  return chart<Row>({
    width,
    height: 46 + 70 * labels.length,
    marginTop: 6,
    marginLeft: 10,
    marginRight: 16,
    ariaLabel: String(x.label),
    x: { grid: true, inset: 8, ...x },
    y: { axis: null, grid: false, domain: [...ships, ...(published.length > 0 ? [PUBLISHED] : [])], insetTop: 18 },
    fy: { axis: null, domain: labels, padding: 0.06 },
    marks: [
      Plot.frame({ anchor: "top", strokeOpacity: 0.2 }),
      Plot.text(labels, { fy: (label) => label, frameAnchor: "top-left", dy: 4, fontWeight: 600 }),
      marks,
      Plot.dot(rows, { ...place, r: 3.5, fill: (row) => styleOf(row.solver).color }),
      Plot.tip(rows, Plot.pointer({ ...place, title })),
    ],
    onPick,
  });
}

/** How far from the optimum each solver lands, and how often. */
export function studyFigure(view: StudyFigure): HTMLElement {
  const { width, rows, published } = view;
  const theirs = { y: () => PUBLISHED, fy: (row: Row) => styleOf(row.solver).label };
  const excess = (row: Row): number => Math.max(MIN_EXCESS, Number(row.worstExcess));
  const powers = [1e-16, 1e-12, 1e-8, 1e-4, 1, 1e4];
  const key = legend([
    { label: "One ship", mark: "dot" },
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

export function timeFigure(width: number, timings: readonly Timing[], published: readonly Row[]): HTMLElement {
  const times = timings.map(({ micros }) => micros);
  const panel = (warm: boolean) => (each: number) => {
    const rows = timings.filter((row) => row.warm === warm);
    const place = { x: "thrusters", y: "micros", z: "solver" };
    const color = (row: Timing): string => styleOf(row.solver).color;
    const title = (row: Timing): string =>
      `${styleOf(row.solver).label}, ${row.thrusters} thrusters\n${row.micros.toPrecision(2)} µs`;
    return chart({
      width: each,
      height: 300,
      x: { label: "Thrusters", domain: [2, 17], ticks: [3, 4, 5, 8, 12, 16], tickFormat: "d" },
      y: {
        type: "log",
        label: `${warm ? "Smooth demands, warm" : "Random demands, cold"} (µs a solve)`,
        domain: [Math.min(0.1, ...times), Math.max(100, ...times)],
        ticks: [0.1, 1, 10, 100],
        tickFormat: "~g",
      },
      marks: [
        Plot.rect(warm ? [] : published, {
          x1: "fewestColumns",
          x2: "mostColumns",
          y1: "fastest",
          y2: "slowest",
          fill: colors.neutral,
          fillOpacity: 0.4,
          inset: -2,
        }),
        Plot.line(rows, { ...place, stroke: color, strokeWidth: 2 }),
        Plot.dot(rows, { ...place, fill: color }),
        Plot.tip(rows, Plot.pointer({ ...place, title })),
      ],
    });
  };
  const key = legend([
    ...[...new Set(timings.map(({ solver }) => solver))].map(styleOf),
    { label: "Published, active set in C#", color: colors.neutral, mark: "area" },
  ]);
  return html`<div data-figure="times">${key}${figures(width, [panel(false), panel(true)])}</div>`;
}

export function startFigure(width: number, starts: LiveRun): HTMLElement {
  const startColors: Record<string, string> = { cold: colors.neutral, warm: colors.allocator };
  const bar = { x: "meanIterations", y: "start", fy: (row: Row) => `${row.case}, ${row.stream}` };
  const key = legend(
    Object.entries(startColors).map(([start, color]) => ({ label: `From a ${start} start`, color, mark: "dot" })),
  );
  const bars = chart({
    width: Math.max(280, Math.min(width, 720)),
    height: 280,
    marginTop: 0,
    marginLeft: 150,
    marginRight: 34,
    x: { label: "Mean iterations of the active set", grid: true, ticks: 5 },
    y: { axis: null, grid: false },
    fy: { label: null, padding: 0.2, domain: sort(starts.rows, (row) => row.stream === "random").map(bar.fy) },
    marks: [
      Plot.barX(starts.rows, { ...bar, fill: (row) => startColors[row.start] }),
      Plot.text(starts.rows, { ...bar, text: (row) => starts.text("meanIterations", row), textAnchor: "start", dx: 4 }),
    ],
  });
  return html`<div>${key}${bars}</div>`;
}

/** The solvers in their order, and below them what each does. */
export function rankingTable(standings: readonly Standing[], { columns }: LiveRun): HTMLElement {
  const ranking = table(standings, {
    rank: { label: "Rank", show: ({ rank }) => rank ?? "–" },
    label: { label: "Solver" },
    notOptimalShare: columns.notOptimalShare,
    meanExcess: { ...columns.meanExcess, show: (row) => costText(row.meanExcess) },
    worstExcess: { ...columns.worstExcess, show: (row) => costText(row.worstExcess) },
  });
  const docs = standings.map(({ label, doc }) => html`<li><b>${label}.</b> ${doc}</li>`);
  return html`<div>${ranking}<ul class="wb-caption">${docs}</ul></div>`;
}

/** A row for each solver, with these columns of the run. */
export function solverTable(rows: readonly Row[], { columns }: LiveRun, shown: readonly string[]): HTMLElement {
  const entries = shown.map((name) => {
    if (name === "settling") return [name, { label: "Time to turn" }];
    return [name, { ...columns[name], ...(name.endsWith("Excess") && { show: (row: Row) => costText(row[name]) }) }];
  });
  return table(rows, {
    solver: { label: "Solver", show: (row) => styleOf(row.solver).label },
    ...Object.fromEntries(entries),
  });
}
