import { interpolateViridis, range, sort } from "d3";
import type { ShipDesign } from "wrenchbench/models";
import type { LiveRun, Row } from "wrenchbench/findings";
import { colors, html, saveable, svg } from "wrenchbench/page";
import { lostText } from "./losses.js";

/** An atlas of more actuators than this has too many cells to read. */
export const MAX_IN_ATLAS = 10;

function subsets(names: readonly string[]): string[][] {
  const all = range(2 ** names.length).map((bits) => names.filter((_, j) => (bits >> j) & 1));
  return sort(all, (subset) => subset.length);
}

export interface AtlasView {
  readonly width: number;
  readonly run: LiveRun;
  readonly ship: string;
  readonly design: ShipDesign;
  /** The column that colours the cells, a percentage. */
  readonly measure: string;
  /** The set of losses to outline. */
  readonly current?: string;
  onPick(lost: string): void;
}

const [PITCH, LABEL] = [13, 86];

/** A cell for every set of losses. Its row gives the losses among the first half of the thrusters, its column the rest. */
export function atlas({ width, run, ship, design, measure, current, onPick }: AtlasView): HTMLElement {
  const rows = new Map(run.rows.filter((row) => row.ship === ship).map((row) => [row.lost, row]));
  const half = Math.floor(design.actuators.length / 2);
  const [first, second] = [design.actuators.slice(0, half), design.actuators.slice(half)];
  const [down, across] = [subsets(first), subsets(second)];
  const [left, top] = [LABEL + 4, second.length * PITCH + 4];
  const cell = Math.max(8, Math.min(30, (width - left) / across.length));
  const [right, bottom] = [left + cell * across.length, top + cell * down.length];
  const short = (name: string): string => (name.length > 15 ? `${name.slice(0, 14)}…` : name);
  const dot = (x: number, y: number, lost: boolean): SVGElement =>
    svg`<circle cx=${x} cy=${y} r=${Math.min(cell / 2.4, lost ? 4 : 2)} fill=${lost ? colors.bad : colors.neutral} opacity=${lost ? 1 : 0.45} />`;
  const stubX = (j: number): number => left - 4 - (first.length - j - 0.5) * PITCH;

  const square = (above: string[], k: number, beside: string[], i: number): SVGElement => {
    const lost = lostText([...beside, ...above]);
    const row = rows.get(lost) as Row;
    const [x, y, share] = [left + k * cell, top + i * cell, Number(row[measure]) / 100];
    const figures = ["pushShare", "turnShare", "volumeShare"].map(
      (name) => `${run.columns[name].label}: ${row[name] === null ? "not measured" : run.text(name, row[name])}`,
    );
    const arm = cell / 5;
    return svg`<g data-lost=${lost} onclick=${() => onPick(lost)}>
      <title>${[`Lost: ${lost.replaceAll("+", ", ")}`, ...figures, row.verdict].join("\n")}</title>
      <rect x=${x + 1} y=${y + 1} width=${cell - 2} height=${cell - 2} fill=${interpolateViridis(share)} stroke=${lost === current ? colors.bad : null} stroke-width="2.5" />
      ${row.crippled ? svg`<path d=${`M${x + cell / 2 - arm} ${y + cell / 2 - arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`} stroke=${share > 0.55 ? "black" : "white"} stroke-width="1.5" />` : null}
    </g>`;
  };

  return html`<div data-figure="atlas" data-ship=${ship}>
    <div class="wb-row"><b>${design.name}</b></div>
    ${saveable(svg`<svg class="wb-atlas" width=${right} viewBox=${`0 0 ${right} ${bottom + LABEL}`} fill="currentColor" role="img" aria-label=${`Every set of losses of the ${design.name}`}>
      ${second.map((name, j) => svg`<text x=${left - 4} y=${(j + 0.5) * PITCH} dy="0.35em" text-anchor="end">${short(name)}</text>`)}
      ${across.flatMap((lost, k) => second.map((name, j) => dot(left + (k + 0.5) * cell, (j + 0.5) * PITCH, lost.includes(name))))}
      ${first.map((name, j) => svg`<text transform=${`translate(${stubX(j)} ${bottom + 2}) rotate(-90)`} dy="0.35em" text-anchor="end">${short(name)}</text>`)}
      ${down.flatMap((lost, i) => first.map((name, j) => dot(stubX(j), top + (i + 0.5) * cell, lost.includes(name))))}
      ${down.flatMap((beside, i) => across.map((above, k) => square(above, k, beside, i)))}
    </svg>`)}
  </div>`;
}
