import * as Plot from "@observablehq/plot";
import type { Row } from "../../src/sim/probe/probe.js";
import { chart, figures, legend, publishedDots } from "../../src/view/kit/chart.js";
import { colors } from "../../src/view/kit/colors.js";
import { html } from "../../src/view/kit/dom.js";

const [BLEND, SWITCH] = colors.series;
const SHORT = colors.neutral;

const KEY = [
  { label: "published, after 5 s", mark: "published" },
  { label: "published, after 1.5 to 2 s", color: SHORT, mark: "dot" },
] as const;

function spaced(axis: unknown): string {
  return String(axis).replace("-", " ");
}

function readings(measured: readonly Row[], place: Plot.DotOptions): Plot.Markish[] {
  const after = (settling: string): Row[] => measured.filter((row) => row.settling === settling);
  return [Plot.dot(after("short"), { ...place, fill: SHORT, r: 3.5 }), publishedDots(after("long"), place)];
}

/** A chart an axis: the cap against speed under each rule, and the measured rates, each with its `displaySpeed`. */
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
    { label: "caps blend", color: BLEND },
    { label: "caps switch", color: SWITCH, mark: "dashed" },
    ...KEY,
  ]);
  const axes = [...new Set(law.map(({ axis }) => axis))];
  return html`<div>${key}${figures(width, axes.map(panel), { least: 160, columns: width < 760 ? 2 : 4 })}</div>`;
}

/** Each measured rate as a `ratio` to its cap, between what the two explanations predict. */
export function claimFigure(width: number, measured: readonly Row[], clock: number): HTMLElement {
  const name = (row: Row): string => `${spaced(row.axis)}, ${row.pace}`;
  const claims = [
    { ratio: 1, label: "only the units differ", color: BLEND },
    { ratio: clock, label: "the clock runs fast", color: colors.bad },
  ];
  const plot = chart({
    width: Math.min(width, 720),
    height: 240,
    marginLeft: 110,
    x: { label: "Measured rate ÷ the law's cap", domain: [0.9, 2], ticks: 6 },
    y: { label: null, domain: measured.map(name) },
    marks: [
      Plot.ruleX(claims, { x: "ratio", stroke: "color", strokeWidth: 2 }),
      ...readings(measured, { x: "ratio", y: name }),
    ],
  });
  return html`<div>${legend([...claims.map(({ label, color }) => ({ label: `if ${label}`, color })), ...KEY])}${plot}</div>`;
}
