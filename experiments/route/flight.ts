/** Replays one flight of the route, from above and from the side. */
import * as Plot from "@observablehq/plot";
import { bisector } from "d3";
import type { Row } from "wrenchbench/findings";
import { routeRules } from "wrenchbench/models";
import { chart, colors, figures, html, player, svg, type Traced } from "wrenchbench/page";

const MARGINS = { marginLeft: 36, marginRight: 10, marginTop: 26, marginBottom: 40 };
/** Metres shown beyond each pad, and to either side of the route. */
const BEYOND = 2;
const ABEAM = 5;

/** A chart of the whole track with both axes to one scale, and a way to put the aircraft on it. */
function view({ trace, point }: Traced, column: "y" | "height", width: number, movers: ((row: Row) => void)[]): Node {
  const length = Number(point.length);
  const perMetre = Math.max(1, width - MARGINS.marginLeft - MARGINS.marginRight) / (length + 2 * BEYOND);
  const isPlan = column === "y";
  const last = trace[trace.length - 1];
  const pads = [0, length].map((x) => ({ x }));
  const plot = chart({
    ...MARGINS,
    width,
    height: 2 * ABEAM * perMetre + MARGINS.marginTop + MARGINS.marginBottom,
    x: { label: "Along the route (m)", domain: [-BEYOND, length + BEYOND] },
    y: isPlan
      ? { label: "From above: left of the route (m)", domain: [-ABEAM, ABEAM], ticks: 5 }
      : { label: "From the side: height (m)", domain: [0, 2 * ABEAM], ticks: 5 },
    marks: [
      isPlan
        ? [
            Plot.dot(pads, {
              x: "x",
              y: 0,
              r: routeRules.padRadius * perMetre,
              fill: colors.neutral,
              fillOpacity: 0.25,
            }),
            Plot.dot([last], { x: "goalX", y: "goalY", r: routeRules.padRadius * perMetre, stroke: colors.good }),
          ]
        : Plot.ruleY(pads, {
            y: 0,
            x1: ({ x }) => x - routeRules.padRadius,
            x2: ({ x }) => x + routeRules.padRadius,
            stroke: colors.neutral,
            strokeWidth: 5,
          }),
      Plot.line(trace, { x: "x", y: column, stroke: colors.series[0], strokeWidth: 2, clip: true }),
    ],
  }) as SVGSVGElement & Plot.Plot;
  const aircraft = plot.appendChild(svg`<circle r="5" fill="currentColor" />`);
  const [x, y] = [plot.scale("x"), plot.scale("y")];
  movers.push((row) => aircraft.setAttribute("transform", `translate(${x?.apply(row.x)},${y?.apply(row[column])})`));
  return plot;
}

export function flightReplay(width: number, flown: Traced): HTMLElement {
  const { trace } = flown;
  const movers: ((row: Row) => void)[] = [];
  const views = (["y", "height"] as const).map((column) => (each: number) => view(flown, column, each, movers));
  const readout = html`<div></div>`;
  const byTime = bisector((row: Row) => Number(row.time));
  const draw = (time: number): void => {
    const row = trace[byTime.center(trace, time)];
    for (const move of movers) move(row);
    readout.textContent = `Phase: ${String(row.phase)}. Speed ${Number(row.speed).toFixed(2)} m/s, demand ${Number(row.demand).toFixed(4)}.`;
  };
  const stage = html`<div>${figures(width, views)}${readout}</div>`;
  return player(stage, Number(trace[trace.length - 1].time), draw, { speed: 30 });
}
