/** Arrival time over bearing and damage. */
import * as Plot from "@observablehq/plot";
import { groups } from "d3";
import { chart, colors, figures, html } from "wrenchbench/page";
import { arrivalText, countLost, lostText, type Race } from "./findings.js";
import { PILOT_COLORS } from "./race.js";

const MAX_LABELLED = 32;

/** Arriving where the other does not counts as the end of the scale. */
function ratioOf({ planner, point }: Race): number | null {
  return planner === null ? (point === null ? null : 4) : point === null ? 1 / 4 : planner / point;
}

export function arrivalMaps(width: number, races: readonly Race[], onPick: (race: Race) => void): HTMLElement {
  const damages = [...new Set(races.map(({ lost }) => lost))];
  const labelled = damages.length <= MAX_LABELLED;
  const firsts = new Map(groups(races, countLost).map(([count, [first]]) => [first.lost, count]));
  const title = ({ lost, bearing, planner, point, row }: Race): string =>
    `Target at ${bearing}°, ship ${lostText(lost)}\nPlanner: ${arrivalText(planner, row)}\nSimple pilot: ${arrivalText(point, row)}`;
  const marginLeft = labelled ? 12 + 7.4 * Math.max(...damages.map(({ length }) => length)) : 52;
  const times: Plot.ScaleOptions = { type: "log", domain: [3, 30], scheme: "viridis", reverse: true, clamp: true };
  const ratios: Plot.ScaleOptions = {
    type: "log",
    domain: [1 / 4, 1, 4],
    range: [PILOT_COLORS.planner, "#eeeeee", colors.bad],
    interpolate: "lab",
    clamp: true,
  };
  const draw =
    (label: string, value: (race: Race) => number | null, color: Plot.ScaleOptions, ticks: number[]) =>
    (each: number) => {
      const map = chart({
        width: Math.max(each, marginLeft + 60),
        height: 46 + damages.length * (labelled ? 17 : 2),
        marginLeft,
        marginTop: 6,
        marginRight: 6,
        padding: 0,
        x: { label: "Bearing of the target (°)", ticks: [-90, 0, 90, 180] },
        y: labelled
          ? { domain: damages, label: null, grid: false, tickSize: 0 }
          : {
              domain: damages,
              label: null,
              grid: false,
              round: false,
              ticks: [...firsts.keys()].slice(2, -2),
              tickFormat: (lost: string) => `${firsts.get(lost)} lost`,
            },
        color,
        onPick,
        marks: [
          Plot.frame({ strokeOpacity: 0.2 }),
          Plot.cell(races, { x: "bearing", y: "lost", fill: value, shapeRendering: "crispEdges" }),
          Plot.tip(races, Plot.pointer({ x: "bearing", y: "lost", title })),
        ],
      });
      const key = Plot.legend({
        color,
        label,
        ticks,
        tickFormat: String,
        width: Math.max(160, Math.min(each, 260)),
        marginLeft: 12,
        marginRight: 12,
      });
      return html`<div style="margin-top: 8px">${key}${map}</div>`;
    };
  return figures(
    width,
    [
      draw("Planner: time to arrive (s)", (d) => d.planner, times, [3, 5, 10, 20, 30]),
      draw("Simple pilot: time to arrive (s)", (d) => d.point, times, [3, 5, 10, 20, 30]),
      draw("Planner's time ÷ simple pilot's", ratioOf, ratios, [0.25, 0.5, 1, 2, 4]),
    ],
    { least: marginLeft + 120 },
  );
}
