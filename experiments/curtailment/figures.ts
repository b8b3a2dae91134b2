/** How handling falls off with the reactor's supply and with the size of its pool. */
import * as Plot from "@observablehq/plot";
import type { LiveRun, Row } from "wrenchbench/findings";
import { chart, colors, controllerColor, figures, html, legend } from "wrenchbench/page";

const MEASURES = [
  { case: "turn", column: "alignTime", label: "Time for the turn (s)" },
  { case: "strafe", column: "gainRight", label: "Sideways speed gained (m/s)" },
  { case: "strafe", column: "worstError", label: "Nose strays in the strafe (°)" },
  { case: "trip", column: "arriveTime", label: "Time for the trip (s)" },
] as const;

export interface Curtailment {
  readonly width: number;
  /** The parameter along the x axis, and the reader's value of it. */
  readonly x: "supply" | "pool";
  readonly yours: number;
  /** Runs of `hold` and of `reach`. */
  readonly held: LiveRun;
  readonly trips: LiveRun;
  onPick(row: Row): void;
}

export const colorOf = ({ controller }: Row): string => controllerColor(String(controller));

/** A legend's entry for each controller in a run. */
export function controllerKeys({ rows }: LiveRun): { label: string; color: string }[] {
  return [...new Set(rows.map(({ controller }) => String(controller)))].map((label) => ({
    label,
    color: controllerColor(label),
  }));
}

/** The mixer's line is the wider, so that it shows where the other lies on top of it. */
const lineWidth = ({ controller }: Row): number => (controller === "mixer" ? 3.5 : 1.75);

function panel(
  measure: (typeof MEASURES)[number],
  width: number,
  { x, yours, held, trips, onPick }: Curtailment,
): Node {
  const { column, label } = measure;
  const run = measure.case === "trip" ? trips : held;
  const rows = run.rows.filter((row) => run === trips || row.case === measure.case);
  const title = (row: Row): string => `${row.controller}, ${run.text(x, row[x])}\n${run.text(column, row)}`;
  const never = rows.every((row) => row[column] === null);
  return chart<Row>({
    width,
    height: 200,
    marginLeft: 34,
    marginRight: 8,
    ariaLabel: `${label} against ${run.label(x)}`,
    x: { label: run.label(x), zero: true, ticks: 5 },
    y: { label, zero: true, nice: true, ticks: 5 },
    marks: [
      // This keeps a flat zero at the foot of the chart, and rounding errors from filling it.
      Plot.ruleY([0, 0.1], { strokeOpacity: 0 }),
      Plot.ruleX(yours < 0 ? [] : [yours], { strokeOpacity: 0.35 }),
      Plot.line(rows, { x, y: column, z: "controller", stroke: colorOf, strokeWidth: lineWidth }),
      never ? Plot.text(["none in time"], { frameAnchor: "middle" }) : null,
      Plot.tip(rows, Plot.pointer({ x, y: column, title })),
    ],
    onPick,
  });
}

/** Four measures against one parameter of the reactor, for both controllers. */
export function curtailmentFigures(view: Curtailment): HTMLElement {
  const key = legend([
    ...controllerKeys(view.held),
    {
      label: `Your ${view.x === "pool" ? "store" : "supply"}, ${view.held.text(view.x, view.yours)}`,
      color: colors.neutral,
    },
  ]);
  const panels = MEASURES.map((measure) => (width: number) => panel(measure, width, view));
  const columns = view.width >= 880 ? 4 : 2;
  return html`<div data-figure=${view.x}>${key}${figures(view.width, panels, { least: 200, columns })}</div>`;
}
