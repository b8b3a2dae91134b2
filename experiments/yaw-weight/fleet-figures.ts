import * as Plot from "@observablehq/plot";
import { groups, sort, sum } from "d3";
import { capital, valueText } from "wrenchbench/findings";
import { chart, colors, figures, html, legend, table } from "wrenchbench/page";
import type { Cost, Point } from "./costs.js";
import { WEIGHT_SCALE, weightAxis } from "./figures.js";
import { changeText, flightText, hardestText, type Option, shareText } from "./findings.js";
import type { MapCell, Tally } from "./fleet.js";
import { hullName, type NameOf, type Outcome, rateText, settingText, type StrafeLimits } from "./strafe.js";

const OUTCOMES: Readonly<Record<Outcome, { label: string; color: string }>> = {
  held: { label: "Holds the strafe", color: colors.good },
  still: { label: "Keeps its heading, but strafes too weakly", color: colors.neutral },
  strays: { label: "× Strays from its heading", color: colors.bad },
  failed: { label: "Could not be flown", color: colors.series[1] },
};

/** A ship with many thrusters has thousands of pairs, which no one could read. */
const MAX_HULLS_DRAWN = 150;
/** In pixels. */
const [ROW_HEIGHT, MAX_LABEL_WIDTH] = [15, 250];

export interface FleetMap {
  readonly width: number;
  readonly cells: readonly MapCell[];
  readonly tallies: readonly Tally[];
  readonly limits: StrafeLimits;
  readonly options: readonly Option[];
  readonly nameOf: NameOf;
  /** Whether this is the quick first picture, of a few weights. */
  readonly isRough: boolean;
  onPick(cell: MapCell): void;
}

/** Each weight's column reaches halfway to its neighbours, on the log scale. */
function edgesOf(weights: readonly number[], [low, high]: readonly number[]): Map<number, [number, number]> {
  const between = (i: number): number => Math.sqrt(weights[i] * weights[i + 1]);
  return new Map(
    weights.map((w, i) => [w, [i === 0 ? low : between(i - 1), i === weights.length - 1 ? high : between(i)]]),
  );
}

/** The ships and damage to draw: all of them, or those that stray most. */
function hullsDrawn(cells: readonly MapCell[]): { drawn: MapCell[][]; total: number } {
  const hulls = groups(cells, ({ hull }) => hull).map(([, row]) => row);
  const worst = new Set(
    sort(hulls, (row) => -sum(row, (cell) => Number(cell.outcome === "strays"))).slice(0, MAX_HULLS_DRAWN),
  );
  return { drawn: hulls.filter((row) => worst.has(row)), total: hulls.length };
}

function countsChart({ tallies, options, width }: FleetMap, frame: Plot.PlotOptions): Node {
  const [{ conditions }] = tallies;
  const title = ({ w, headingKept, held }: Tally): string =>
    `w = ${w}\nHeading kept: ${headingKept} of ${conditions}\nStrafe held: ${held} of ${conditions}`;
  return chart({
    ...frame,
    height: 150,
    marginBottom: 22,
    ariaLabel: "Conditions met at each yaw weight",
    y: {
      label: `Conditions, of ${conditions}`,
      domain: [0, conditions],
      ticks: [0, Math.round(conditions / 2), conditions],
      tickFormat: "d",
    },
    marks: [
      weightAxis(width, null),
      Plot.ruleX(options, { x: "w", strokeOpacity: 0.3 }),
      Plot.text(options, { x: "w", text: "option", frameAnchor: "top", dy: -14, fontWeight: 600 }),
      Plot.line(tallies, { x: "w", y: "headingKept", strokeWidth: 2, strokeDasharray: "5 4" }),
      Plot.line(tallies, { x: "w", y: "held", stroke: colors.good, strokeWidth: 2 }),
      Plot.tip(tallies, Plot.pointerX({ x: "w", y: "held", title })),
    ],
  });
}

function mapChart(view: FleetMap, rows: readonly MapCell[][], frame: Plot.PlotOptions): Node {
  const { limits, nameOf, tallies, width } = view;
  const cells = rows.flat();
  const edges = edgesOf(
    tallies.map(({ w }) => w),
    [...(frame.x?.domain ?? [])],
  );
  const edge = (side: number) => (cell: MapCell) => edges.get(cell.w)?.[side];
  // A narrow page has room for a ship's name or its damage, and not for both.
  const label = ({ worst }: MapCell, i: number): string =>
    width > 600 || i === 0 || rows[i - 1][0].worst.ship !== worst.ship ? hullName(worst, nameOf) : `no ${worst.lost}`;
  const title = ({ worst, w, count, flights }: MapCell): string =>
    `${hullName(worst, nameOf)}, w = ${w}\nIt ${flightText(worst, limits)} with ${settingText(worst)}.\nThat is the worst of ${count} such flights, out of ${flights}.`;
  const firsts = rows.map(([first]) => first);
  return chart<MapCell>({
    ...frame,
    height: ROW_HEIGHT * rows.length + 44,
    marginTop: 4,
    ariaLabel: "Each ship and its damage, at each yaw weight",
    y: { domain: firsts.map(({ hull }) => hull), axis: null, grid: false, padding: 0.08 },
    marks: [
      weightAxis(width),
      Plot.barX(cells, {
        x1: edge(0),
        x2: edge(1),
        y: "hull",
        fill: ({ outcome }: MapCell) => OUTCOMES[outcome].color,
        fillOpacity: ({ count, flights }: MapCell) => (count < flights ? 0.4 : 0.85),
        insetRight: width > 600 ? 1 : 0,
      }),
      Plot.text(
        cells.filter(({ outcome }) => outcome === "strays"),
        { x: "w", y: "hull", text: () => "×", fontSize: 10 },
      ),
      Plot.text(firsts, {
        y: "hull",
        text: label,
        frameAnchor: "left",
        textAnchor: "end",
        dx: -6,
        lineWidth: Number(frame.marginLeft) / 11.5,
        textOverflow: "ellipsis-middle",
        fontSize: 11,
      }),
      Plot.tip(cells, Plot.pointer({ x: "w", y: "hull", title, lineWidth: 28 })),
    ],
    opacity: { type: "identity" },
    onPick: view.onPick,
  });
}

/** How many conditions each weight meets, over a map of which ones. */
export function fleetMap(view: FleetMap): HTMLElement {
  const { width, cells, isRough } = view;
  const { drawn, total } = hullsDrawn(cells);
  const frame = {
    width,
    marginLeft: Math.min(MAX_LABEL_WIDTH, 0.34 * width),
    marginRight: 4,
    x: { ...WEIGHT_SCALE, domain: [0.42, 130] },
  };
  const outcomes = Object.entries(OUTCOMES).filter(
    ([name]) => name !== "failed" || cells.some(({ outcome }) => outcome === name),
  );
  return html`<div data-figure="fleet" data-rough=${isRough}>
    ${legend([
      { label: "Heading kept", mark: "dashed" },
      { label: "Strafe held: heading kept, and the ship moves", color: colors.good },
      ...(isRough
        ? [{ label: "A first picture, from a few weights. The rest are being flown.", color: "transparent" }]
        : []),
    ])}
    ${countsChart(view, frame)}
    ${legend(outcomes.map(([, item]) => ({ ...item, mark: "dot" })))}
    ${mapChart(view, drawn, frame)}
    ${total > drawn.length ? html`<p class="wb-aside">The ${drawn.length} rows that stray most, of ${total}. The counts cover all.</p>` : null}
  </div>`;
}

function costPanel({ measure, mean, hardest }: Cost, width: number, nameOf: NameOf): Node {
  const name = hardest && `${hullName(hardest.first, nameOf)}, ${rateText(hardest.first)}`;
  const line = (points: readonly Point[], stroke: string, who?: string): Plot.Markish =>
    Plot.line(points, {
      x: "w",
      y: "value",
      z: null,
      stroke,
      strokeWidth: 2,
      marker: "dot",
      tip: true,
      title: ({ w, value }: Point) => `${who}\nw = ${w}: ${valueText(value, measure)}`,
    });
  return chart({
    width,
    height: 170,
    title: capital(measure.label),
    subtitle: name,
    x: { ...WEIGHT_SCALE, domain: [mean[0].w, mean[mean.length - 1].w] },
    y: { label: measure.unit || null, zero: true, nice: true, ticks: 4 },
    marks: [
      weightAxis(
        width,
        undefined,
        mean.map(({ w }) => w),
      ),
      line(mean, colors.allocator, "The fleet's mean"),
      hardest && line(hardest.points, colors.bad, name),
    ],
  });
}

/** A table of everything that was tried, and a chart of each measure in which some ship loses. */
export function costFigures(costs: readonly Cost[], width: number, nameOf: NameOf): HTMLElement {
  const rows = costs.map((cost) => ({
    measure: `${capital(cost.measure.label)} (${cost.measure.better} is better)`,
    mean: changeText(cost.mean, cost.measure),
    share: shareText(cost.mean),
    hardest: hardestText(cost, nameOf),
    leftOut: cost.leftOut || null,
  }));
  const columns = {
    measure: { label: "Measure" },
    mean: { label: "The fleet's mean" },
    share: { label: "Change" },
    hardest: { label: "Hardest hit" },
    leftOut: { label: "Left out" },
  };
  const panels = costs.filter(({ hardest }) => hardest).map((cost) => (each: number) => costPanel(cost, each, nameOf));
  const key = legend([
    { label: "The fleet's mean", color: colors.allocator },
    { label: "The condition that loses most", color: colors.bad },
  ]);
  return html`<div data-figure="costs">
    ${table(rows, columns)}${panels.length > 0 ? [key, figures(width, panels, { least: 260 })] : null}
  </div>`;
}
