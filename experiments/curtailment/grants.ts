/** Who gets the power: over time in one flight, and over a sweep of supplies. */
import * as Plot from "@observablehq/plot";
import type { LiveRun, Row } from "wrenchbench/findings";
import { chart, colors, figures, html, legend } from "wrenchbench/page";

export interface Timeline {
  readonly title: string;
  readonly trace: readonly Row[];
}

/** A trace's thrusters and aether drive are one consumer here, as they are to the pool's priorities. */
const propulsion = (what: string) => (row: Row) => Number(row[`${what}:thrusters`]) + Number(row[`${what}:drive`]);
const shields = (what: string) => (row: Row) => Number(row[`${what}:shields`]);

const [THRUST, SHIELDS, POOL] = colors.series;

/** For each flight, a column: thrust's request and grant, the shields', and the pool. All share their scales. */
export function timelineFigures(width: number, timelines: readonly Timeline[]): HTMLElement {
  const all = timelines.flatMap(({ trace }) => trace);
  const top = (value: (row: Row) => number): number => Math.max(0.1, ...all.map(value));
  const column = ({ title, trace }: Timeline, each: number): Node => {
    const strip = (label: string, height: number, most: number, marks: Plot.Markish[], last = false): Node =>
      chart({
        width: each,
        height: height + (last ? 60 : 32),
        marginTop: 24,
        marginBottom: last ? 36 : 8,
        marginLeft: 30,
        marginRight: 8,
        ariaLabel: `${title}: ${label}`,
        x: last ? { label: "Time (s)", ticks: 6 } : { axis: null },
        y: { label, domain: [0, most], nice: true, ticks: 3 },
        marks,
      });
    // A row holds what the tick that ended at its time asked and got.
    const curve = "step-before";
    const consumer = (of: typeof shields, fill: string): Plot.Markish[] => [
      Plot.areaY(trace, { x: "time", y: of("grant"), fill, fillOpacity: 0.55, curve }),
      Plot.line(trace.slice(1), { x: "time", y: of("request"), strokeWidth: 1.5, strokeDasharray: "4 3", curve }),
    ];
    const pool = Plot.areaY(trace, { x: "time", y: "pool", fill: POOL, fillOpacity: 0.55 });
    return html`<div>
      <b class="wb-power-title">${title}</b>
      ${strip("Thrust (MW)", 90, top(propulsion("request")), consumer(propulsion, THRUST))}
      ${strip("Shields (MW)", 50, top(shields("request")), consumer(shields, SHIELDS))}
      ${strip(
        "Store (MJ)",
        50,
        top((row) => Number(row.pool)),
        [pool],
        true,
      )}
    </div>`;
  };
  const key = legend([
    { label: "Asked for", mark: "dashed" },
    { label: "Given to thrust", color: THRUST, mark: "area" },
    { label: "Given to shields", color: SHIELDS, mark: "area" },
    { label: "In store", color: POOL, mark: "area" },
  ]);
  const columns = timelines.map((timeline) => (each: number) => column(timeline, each));
  return html`<div data-figure="timeline">${key}${figures(width, columns, { least: 220 })}</div>`;
}

/** What each way to grant costs the ship and its shields, against the supply. */
export function grantFigures(width: number, run: LiveRun): HTMLElement {
  const cases = [...new Set(run.rows.map((row) => String(row.case)))];
  const range = [colors.neutral, THRUST, SHIELDS];
  const labels = {
    alignTime: "Time for the turn (s)",
    energy: "Energy to thrust (MJ)",
    shieldEnergy: run.label("shieldEnergy"),
  };
  const panels = Object.entries(labels).map(([y, label]) => (each: number) => {
    const title = (row: Row): string => `${row.case}, ${run.text("supply", row.supply)}\n${run.text(y, row)}`;
    return chart({
      width: each,
      height: 210,
      marginLeft: 34,
      marginRight: 8,
      ariaLabel: label,
      x: { label: run.label("supply") },
      y: { label, zero: true, nice: true, ticks: 5 },
      color: { domain: cases, range },
      marks: [
        Plot.line(run.rows, { x: "supply", y, stroke: "case", strokeWidth: 2 }),
        Plot.tip(run.rows, Plot.pointer({ x: "supply", y, title })),
      ],
    });
  });
  const key = legend(cases.map((name, i) => ({ label: name[0].toUpperCase() + name.slice(1), color: range[i] })));
  return html`<div data-figure="grants">${key}${figures(width, panels, { least: 220 })}</div>`;
}
