import * as Plot from "@observablehq/plot";
import { capital, type Row, spansText, valueText } from "wrenchbench/findings";
import { button, chart, colors, figures, html, legend, table } from "wrenchbench/page";
import { weightAxis } from "./figures.js";
import type { UnderPhysics } from "./physics.js";
import { hullName, type NameOf, type StrafeLimits } from "./strafe.js";

/** A log axis has no place for 0°, so smaller errors are drawn here. */
const MIN_ERROR = 0.01;

export interface PhysicsView {
  readonly width: number;
  readonly all: readonly UnderPhysics[];
  /** The weight under test. */
  readonly w: number;
  readonly limits: StrafeLimits;
  readonly nameOf: NameOf;
  onPick(row: Row): void;
}

const errorText = (row?: Row): string => (row?.error ? "failed" : valueText(row?.worstError, { unit: "°", digits: 2 }));

function panel({ name, curve }: UnderPhysics, width: number, { all, w, limits, nameOf, onPick }: PhysicsView): Node {
  const at = {
    x: "w",
    y: ({ worstError }: Row) => (worstError === null ? null : Math.max(MIN_ERROR, Number(worstError))),
  };
  const title = (row: Row): string => `w = ${row.w}: ${errorText(row)}\n${hullName(row, nameOf)}`;
  return chart<Row>({
    width,
    height: 190,
    title: capital(name),
    x: { type: "log", inset: 6 },
    y: {
      label: "Worst heading error (°)",
      type: "log",
      domain: [MIN_ERROR, 200],
      ticks: [0.1, 1, 10, 100],
      tickFormat: "~g",
    },
    marks: [
      weightAxis(width, undefined, [1, 3, 10, 30, 100]),
      Plot.ruleY([limits.error], { stroke: colors.good, strokeDasharray: "5 4" }),
      Plot.ruleX([w], { strokeOpacity: 0.3 }),
      Plot.line(all[0].curve, { ...at, stroke: colors.neutral }),
      Plot.line(curve, { ...at, stroke: colors.allocator, strokeWidth: 2, marker: "dot" }),
      Plot.tip(curve, Plot.pointerX({ ...at, title })),
    ],
    onPick,
  });
}

/** A table of each kind of physics at the weight under test, and a chart of each against the weight. */
export function physicsFigures(view: PhysicsView): HTMLElement {
  const { all, w, width, nameOf, onPick } = view;
  if (all.length === 0) return html`<div></div>`;
  const rows = all.map(({ name, kept, conditions, worst, worstIntact, spans, most }, i) => ({
    i,
    name: capital(name),
    kept: `${kept} of ${conditions}`,
    intact: errorText(worstIntact),
    worst: `${errorText(worst)}, ${hullName(worst, nameOf)}`,
    weights: spansText(spans) || `none: ${most} at most`,
  }));
  const columns = {
    name: { label: "Physics" },
    kept: { label: `Headings kept at w = ${w}` },
    intact: { label: "Worst error, intact" },
    worst: { label: "Worst error of all" },
    weights: { label: "Weights that keep all" },
    i: { label: "", show: ({ i }: Row) => button("Replay", () => onPick(all[Number(i)].worst)) },
  };
  const key = legend([
    { label: "The fleet's worst flight", color: colors.allocator },
    { label: `The same, under ${all[0].name}`, color: colors.neutral },
    { label: "Your limit", color: colors.good, mark: "dashed" },
  ]);
  const panels = all.map((one) => (each: number) => panel(one, each, view));
  return html`<div data-figure="physics">${table(rows, columns)}${key}${figures(width, panels, { least: 210 })}</div>`;
}
