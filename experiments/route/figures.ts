/** The sweeps' charts: gain in still air, gain in wind, and the moment of cancelling. */
import * as Plot from "@observablehq/plot";
import type { LiveRun, Row } from "wrenchbench/findings";
import { routeRules } from "wrenchbench/models";
import { chart, colors, figures, html, legend, publishedDots } from "wrenchbench/page";
import { gainText, impliedDemand, OVERSHOOT, type Pairs, type WindCell, worstFlight } from "./findings.js";

type OnPick = (flight: Row) => void;

export function gainFigures(width: number, gains: LiveRun, pairs: Pairs, onPick: OnPick): HTMLElement {
  const completed = [pairs.baseline.theirs, pairs.candidate.theirs];
  const curve =
    (x: string, y: string, scale: Plot.ScaleOptions, marks: Plot.Markish[] = []) =>
    (each: number) =>
      chart({
        width: each,
        height: 220,
        marginRight: 14,
        x: { label: x === "gain" ? "Gain" : gains.label(x), ticks: 4, ...scale },
        y: { label: gains.label(y), zero: true, nice: true, ticks: 5 },
        marks: [Plot.line(gains.rows, { x, y, stroke: colors.series[0], strokeWidth: 2, tip: true }), ...marks],
        onPick,
      });
  const place = { x: impliedDemand, y: "cruiseSpeed" };
  const panels = [
    curve("cruiseDemand", "cruiseSpeed", { domain: [0.01, routeRules.topDemand] }, [
      publishedDots(completed, place),
      Plot.text(completed, {
        ...place,
        text: (row) => `gain ${gainText(row.gain)}`,
        textAnchor: "start",
        dx: 8,
        dy: 8,
      }),
    ]),
    curve("gain", "translateTime", { zero: true }, [publishedDots(completed, { x: "gain", y: "translateTime" })]),
    curve("gain", "overshoot", { zero: true }),
  ];
  const key = legend([
    { label: "Our model, in still air", color: colors.series[0] },
    { label: "Published", mark: "published" },
  ]);
  return html`<div>${key}${figures(width, panels, { least: 280 })}</div>`;
}

export function windFigures(width: number, winds: LiveRun, cells: readonly WindCell[], onPick: OnPick): HTMLElement {
  const windName = ({ wind }: WindCell): string => `${wind} m/s`;
  const names = [...new Set(cells.map(windName))];
  const share =
    (y: keyof WindCell, label: string, worstBy: string, marks: Plot.Markish[] = []) =>
    (each: number) =>
      chart<WindCell>({
        width: each,
        marginRight: 14,
        x: { label: "Gain", type: "log", ticks: [0.05, 0.07, 0.1, 0.2, 0.4], tickFormat: "~f" },
        y: { label, percent: true, domain: [0, 100] },
        color: { label: "Wind", domain: names },
        marks: [
          ...marks,
          Plot.line(cells, { x: "gain", y, stroke: windName, strokeWidth: 2, marker: "dot", tip: true }),
        ],
        onPick: (cell) => onPick(worstFlight(winds, cell, worstBy)),
      });
  const band = Plot.areaY(cells, { x: "gain", y1: "low", y2: "high", z: "wind", fill: windName, fillOpacity: 0.1 });
  return html`<div>
    ${legend(names.map((name, i) => ({ label: `Wind of ${name}`, color: colors.series[i] })))}
    ${figures(width, [
      share("finished", "Completed in time (%)", "translateTime", [band]),
      share("overshot", `Overshot the pad by more than ${OVERSHOOT} m (%)`, "overshoot"),
    ])}
  </div>`;
}

export function cancelFigures(width: number, cancels: LiveRun, onPick: OnPick): HTMLElement {
  const cancelled = cancels.rows.filter((row) => row.outcome === "cancelled");
  const gainName = (row: Row): string => gainText(row.gain);
  const [domain, range] = [[...new Set(cancelled.map(gainName))], colors.series.slice(1)];
  const panel = (y: string, label: string, limit?: number) => (each: number) =>
    chart({
      width: each,
      height: 220,
      x: { label: cancels.label("cancelAt") },
      y: { label, zero: true, nice: true, ticks: 5 },
      color: { label: "Gain", domain, range },
      marks: [
        limit ? Plot.ruleY([limit], { stroke: colors.bad }) : null,
        Plot.line(cancelled, { x: "cancelAt", y, stroke: gainName, strokeWidth: 2, tip: true }),
      ],
      onPick,
    });
  return html`<div>
    ${legend(domain.map((gain, i) => ({ label: `Gain ${gain}`, color: range[i] })))}
    ${figures(width, [
      panel("remaining", "Distance from the end pad (m)"),
      panel("finalError", "Distance from the landing point (m)", routeRules.padRadius),
    ])}
  </div>`;
}
