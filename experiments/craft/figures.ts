/** The sweeps' charts. One flight's own are in telemetry.ts. */
import * as Plot from "@observablehq/plot";
import { format, least } from "d3";
import type { LiveRun, Row } from "wrenchbench/findings";
import { chart, colors, figures, html, legend, publishedDots } from "wrenchbench/page";
import { megajoules, typicalHover } from "./findings.js";

type OnPick = (flight: Row) => void;

const keyOf = (labels: readonly string[]): HTMLElement =>
  legend(labels.map((label, i) => ({ label, color: colors.series[i] })));
const CURVE = { strokeWidth: 2, tip: true } as const;
const SMALL = { height: 190, marginRight: 10 } as const;
const POLICIES: Readonly<Record<string, string>> = { proportional: "Shared alike", priority: "Lift served first" };

export function hoverFigures(width: number, drains: LiveRun, shares: LiveRun, onPick: OnPick): HTMLElement {
  const { hoverPower, seconds, height } = typicalHover(drains);
  const poolName = (row: Row): string => `Store of ${megajoules(row.pool)}`;
  const pools = [...new Set(drains.rows.map(poolName))];
  const marked = drains.rows.some(({ supply }) => Number(supply) >= Number(hoverPower)) ? [hoverPower] : [];
  const endurance = (each: number): Node =>
    html`<div>${keyOf(pools)}${chart({
      width: each,
      x: { label: drains.label("supply") },
      y: { label: drains.label("endurance"), domain: [0, seconds] },
      color: { domain: pools },
      marks: [
        Plot.ruleX(marked, { strokeDasharray: "4 3" }),
        Plot.text(marked, { x: Number, text: () => "power to hover", frameAnchor: "top", textAnchor: "end", dx: -5 }),
        Plot.line(drains.rows, { x: "supply", y: "endurance", stroke: poolName, marker: "dot", ...CURVE }),
      ],
      onPick,
    })}</div>`;
  const stroke = ({ policy }: Row): string => POLICIES[String(policy)];
  const sinking = (each: number): Node =>
    html`<div>${keyOf(Object.values(POLICIES))}${chart({
      width: each,
      x: { label: shares.label("supply") },
      y: { label: "Height lost with the shield on (m)", domain: [0, height] },
      color: { domain: Object.values(POLICIES) },
      marks: [Plot.line(shares.rows, { x: "supply", y: "heightLost", stroke, marker: "dot", ...CURVE })],
      onPick,
    })}</div>`;
  return html`<div data-figure="curtailment">${figures(width, [endurance, sinking])}</div>`;
}

export function lockFigures(width: number, locks: LiveRun, detuning: number, onPick: OnPick): HTMLElement {
  const panel = (y: string) => (each: number) =>
    chart({
      ...SMALL,
      width: each,
      x: { label: locks.label("detuning") },
      y: { label: locks.label(y), zero: true, nice: true, ticks: 4 },
      marks: [
        Plot.ruleX([detuning], { strokeOpacity: 0.4 }),
        Plot.line(locks.rows, { x: "detuning", y, stroke: colors.series[0], ...CURVE }),
      ],
      onPick,
    });
  return figures(width, ["leastLock", "leastCoupling", "heightLost"].map(panel), { least: 280 });
}

export function entryFigures(width: number, entries: LiveRun, onPick: OnPick): HTMLElement {
  const shields = ["Shield off", "Shield on"];
  const broken = entries.rows.filter(({ outcome }) => outcome === "broke up");
  const panel = (y: string) => (each: number) =>
    chart({
      ...SMALL,
      width: each,
      x: { label: entries.label("entryAngle") },
      y: { label: entries.label(y), zero: true, nice: true, ticks: 4, tickFormat: format("~s") },
      color: { domain: shields },
      marks: [
        Plot.line(entries.rows, { x: "entryAngle", y, stroke: ({ plasma }) => shields[plasma], ...CURVE }),
        Plot.dot(broken, { x: "entryAngle", y, fill: colors.bad }),
      ],
      onPick,
    });
  const key = legend([
    ...shields.map((label, i) => ({ label, color: colors.series[i] })),
    { label: "Broke up", color: colors.bad, mark: "dot" },
  ]);
  return html`<div>${key}${figures(width, ["peakTemperature", "peakPressure", "peakLoad"].map(panel), { least: 280 })}</div>`;
}

/** The atmospheres beside the published standard, and an orbit's error against the integrator's step. */
export function referenceFigures(
  width: number,
  air: LiveRun,
  orbits: LiveRun,
  standard: { source: string; rows: readonly Row[] },
): HTMLElement {
  const aloft = air.rows.filter(({ temperature }) => temperature !== null);
  const kilometres = ({ altitude }: Row): number => Number(altitude) / 1000;
  const profile = (x: string, scale: Plot.ScaleOptions) => (each: number) =>
    chart({
      width: each,
      marginRight: 10,
      x: { label: air.label(x), ...scale },
      y: { label: "Geopotential altitude (km)" },
      color: { label: "Planet", domain: ["earth", "mars", "venus"] },
      marks: [
        Plot.line(aloft, { x, y: kilometres, stroke: "planet", ...CURVE }),
        publishedDots(standard.rows, { x, y: kilometres }),
      ],
    });
  const finest = least(orbits.rows, ({ dt }) => dt) as Row;
  const fourthOrder = ({ dt }: Row): number => Number(finest.closure) * (Number(dt) / Number(finest.dt)) ** 4;
  const steps = orbits.rows.map(({ dt }) => dt);
  const convergence = (each: number): Node =>
    chart({
      width: each,
      marginRight: 10,
      x: { label: orbits.label("dt"), type: "log" },
      y: { label: "Gap after one circular orbit (m)", type: "log", nice: true, ticks: 4, tickFormat: "~g" },
      marks: [
        Plot.axisX(steps, { text: String, labelAnchor: "center", labelArrow: "none" }),
        Plot.line(orbits.rows, { x: "dt", y: fourthOrder, strokeDasharray: "4 3" }),
        Plot.dot(orbits.rows, { x: "dt", y: "closure", r: 4, fill: colors.series[0], tip: true }),
      ],
    });
  const key = legend([
    ...["Earth", "Mars", "Venus"].map((label, i) => ({ label, color: colors.series[i] })),
    { label: standard.source, mark: "published" },
    { label: "Error of a fourth-order method", mark: "dashed" },
  ]);
  const panels = [
    profile("temperature", { zero: true }),
    profile("pressure", { type: "log", ticks: [1e-6, 1e-3, 1, 1e3, 1e6], tickFormat: "~e" }),
    convergence,
  ];
  return html`<div>${key}${figures(width, panels, { least: 280 })}</div>`;
}
