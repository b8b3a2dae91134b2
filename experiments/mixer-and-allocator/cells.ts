import * as Plot from "@observablehq/plot";
import { group } from "d3";
import { cellText } from "../../src/data/cell-text.js";
import type { Row } from "../../src/sim/probe/probe.js";
import { chart, publishedDots } from "../../src/view/kit/chart.js";
import { colors } from "../../src/view/kit/colors.js";
import { html } from "../../src/view/kit/dom.js";

/** A row of Q1's table of cells. */
export interface Difference extends Row {
  ship: string;
  input: string;
  measure: string;
  mixer: number;
  allocator: number;
  /** In per cent of full scale. */
  difference: number;
  class: string;
}

export const UNCOVERED = "not covered by the ruling";

/** Each class has a sign as well as a colour, for readers who cannot tell the colours apart. */
const CLASSES = new Map<string, { color: string; sign: string }>([
  ["within 2 %", { color: "transparent", sign: "" }],
  ["accepted divergence", { color: colors.good, sign: "✓" }],
  ["intended fix", { color: colors.series[1], sign: "+" }],
  [UNCOVERED, { color: colors.bad, sign: "!" }],
]);

export const AXES: Readonly<Record<string, string>> = {
  accelRight: "To starboard (m/s²)",
  accelForward: "Forward (m/s²)",
  yawRate: "Yaw rate (°/s)",
};

const tint = (name: string): { background: string } => ({
  background: `color-mix(in srgb, ${CLASSES.get(name)?.color} 24%, transparent)`,
});

/** How many cells fall in each class, as the tables' key. */
export function classKey(cells: readonly Difference[]): HTMLElement {
  return html`<div class="wb-legend">${[...CLASSES].map(
    ([name, { sign }]) =>
      html`<span><span class="wb-class" style=${tint(name)}>${sign}</span> ${name}: <b>${cells.filter((cell) => cell.class === name).length}</b></span>`,
  )}</div>`;
}

/** One ship's two tables, interleaved: each allocator cell stands beside the mixer's, with its class. */
export function cellTable(cells: readonly Difference[], onPick: (input: string) => void): HTMLElement {
  const pair = (cell: Difference): HTMLElement[] => [
    html`<td class="wb-number wb-first">${cellText(cell.mixer, { digits: 2 })}</td>`,
    html`<td class="wb-number" style=${tint(cell.class)}>${cellText(cell.allocator, { digits: 2 })}</td>`,
    html`<td class="wb-number" style=${tint(cell.class)} title=${cell.class}><span class="wb-aside">${cellText(cell.difference, { digits: 1 })}</span><span class="wb-sign">${CLASSES.get(cell.class)?.sign}</span></td>`,
  ];
  const heads = (): HTMLElement[] => [
    html`<th class="wb-number wb-first" style=${{ color: colors.mixer }}>mixer</th>`,
    html`<th class="wb-number" style=${{ color: colors.allocator }}>allocator</th>`,
    html`<th class="wb-number">Δ %</th>`,
  ];
  return html`<div class="wb-table wb-differences" tabindex="0"><table>
    <thead>
      <tr><th></th>${Object.values(AXES).map((label) => html`<th class="wb-first" colspan="3">${label}</th>`)}</tr>
      <tr><th>Input</th>${Object.keys(AXES).flatMap(heads)}</tr>
    </thead>
    <tbody>${[...group(cells, ({ input }) => input)].map(
      ([input, three]) =>
        html`<tr><td><button type="button" onclick=${() => onPick(input)}>${input}</button></td>${three.flatMap(pair)}</tr>`,
    )}</tbody>
  </table></div>`;
}

/** An arrow from the mixer's value to the allocator's for each input, on one axis. */
export function shiftChart(
  cells: readonly Difference[],
  published: readonly Row[],
  width: number,
  onPick: (input: string) => void,
): Node {
  const { measure } = cells[0];
  const place = { y: "input" };
  return chart<Difference>({
    width,
    height: 240,
    marginTop: 4,
    marginLeft: 124,
    x: { label: AXES[measure], grid: true, nice: true, ticks: 4 },
    y: { label: null, domain: cells.map(({ input }) => input), grid: false, tickSize: 0 },
    marks: [
      Plot.ruleY(cells, {
        ...place,
        x1: "mixer",
        x2: "allocator",
        stroke: (cell) => CLASSES.get(cell.class)?.color,
        strokeWidth: 7,
        strokeOpacity: 0.45,
      }),
      Plot.dot(cells, { ...place, x: "mixer", fill: colors.mixer, r: 4 }),
      Plot.dot(cells, { ...place, x: "allocator", fill: colors.allocator, r: 3 }),
      publishedDots(published, { ...place, x: measure, r: 6, strokeWidth: 1 }),
      Plot.tip(
        cells,
        Plot.pointerY({
          ...place,
          x: "allocator",
          title: (cell) => `mixer ${cell.mixer}, allocator ${cell.allocator}\n${cell.class}`,
        }),
      ),
    ],
    onPick: ({ input }) => onPick(input),
  });
}
