import * as Plot from "@observablehq/plot";
import type { Row } from "wrenchbench/findings";
import { chart, colors, figures, html, legend, publishedDots } from "wrenchbench/page";
import { rateName } from "./findings.js";

const [BLEND, SWITCH] = colors.series;
const SHORT = colors.neutral;

const KEY = [
  { label: "published, after a long wait", mark: "published" },
  { label: "published, after a short wait", color: SHORT, mark: "dot" },
] as const;

function spaced(axis: unknown): string {
  return String(axis).replace("-", " ");
}

function readings(measured: readonly Row[], place: Plot.DotOptions): Plot.Markish[] {
  const after = (settling: string): Row[] => measured.filter((row) => row.settling === settling);
  return [Plot.dot(after("short"), { ...place, fill: SHORT, r: 3.5 }), publishedDots(after("long"), place)];
}

/** A chart an axis: the limit against speed under each rule, and the measured rates, each with its `displaySpeed`. */
export function turnFigures(width: number, law: readonly Row[], measured: readonly Row[]): HTMLElement {
  const panel = (axis: unknown) => (width: number) => {
    const under = (caps: string): Row[] => law.filter((row) => row.axis === axis && row.caps === caps);
    const line = { x: "speed", y: "rate", sort: "speed", strokeWidth: 2 };
    const own = measured.filter((row) => row.axis === axis);
    return chart({
      width,
      height: 220,
      marginLeft: 34,
      x: { label: "Speed (display units/s)", ticks: [100, 650, 1200], inset: 8 },
      y: { label: `${spaced(axis).replace(/^./, (first) => first.toUpperCase())} (°/s)`, domain: [0, 180], ticks: 4 },
      marks: [
        Plot.line(under("blend"), { ...line, stroke: BLEND }),
        Plot.line(under("switch"), { ...line, stroke: SWITCH, strokeDasharray: "5 4" }),
        ...readings(own, { x: "displaySpeed", y: "rate" }),
        Plot.tip(own, Plot.pointer({ x: "displaySpeed", y: "rate", title: (row) => `${row.rate}°/s` })),
        own.length === 0 ? Plot.text(["never measured"], { frameAnchor: "middle" }) : null,
      ],
    });
  };
  const key = legend([
    { label: "if the limit changes gradually", color: BLEND },
    { label: "if it jumps", color: SWITCH, mark: "dashed" },
    ...KEY,
  ]);
  const axes = [...new Set(law.map(({ axis }) => axis))];
  return html`<div>${key}${figures(width, axes.map(panel), { least: 160, columns: width < 760 ? 2 : 4 })}</div>`;
}

/** Each measured rate as a `ratio` to its limit, between what the two explanations predict. */
export function claimFigure(width: number, rates: readonly Row[], clock: number): HTMLElement {
  const measured = rates.filter(({ ratio }) => ratio !== null);
  const name = (row: Row): string => rateName(row).replace(" at ", "\nat ");
  const claims = [
    { ratio: 1, label: "only the units differ", color: BLEND },
    { ratio: clock, label: "the clock runs fast", color: colors.bad },
  ];
  const plot = chart({
    width: Math.min(width, 720),
    height: 280,
    marginLeft: 132,
    x: { label: "Measured rate ÷ the law's limit", domain: [0.9, 2], ticks: 6 },
    y: { label: null, domain: measured.map(name) },
    marks: [
      Plot.ruleX(claims, { x: "ratio", stroke: "color", strokeWidth: 2 }),
      ...readings(measured, { x: "ratio", y: name }),
    ],
  });
  return html`<div>${legend([...claims.map(({ label, color }) => ({ label: `if ${label}`, color })), ...KEY])}${plot}</div>`;
}
