import * as Plot from "@observablehq/plot";
import { group } from "d3";
import { type Row, valueText } from "wrenchbench/findings";
import { chart, colors, controllerColor, html, publishedDots } from "wrenchbench/page";
import * as findings from "./findings.js";
import { AXES, type Difference, INPUTS, type Namer, type Pair } from "./findings.js";

/** Each class has a sign as well as a colour, for readers who cannot tell the colours apart. */
const CLASSES: Readonly<Record<string, { color: string; sign: string; label?: string }>> = {
  [findings.WITHIN]: { color: "transparent", sign: "" },
  [findings.ACCEPTED]: { color: colors.good, sign: "✓", label: "allowed by the ruling" },
  [findings.FIX]: { color: colors.series[1], sign: "+" },
  [findings.UNCOVERED]: { color: colors.bad, sign: "!", label: "not allowed by the ruling" },
  [findings.DIFFERS]: { color: colors.bad, sign: "!" },
  [findings.FAILED]: { color: colors.neutral, sign: "×" },
};

const classLabel = (name: string): string => CLASSES[name].label ?? name;

const tint = (name: string): { background: string } => ({
  background: `color-mix(in srgb, ${CLASSES[name].color} 24%, transparent)`,
});

/** Rounded first, so that the last bits of a zero are not shown. */
const numberText = (value: number | null, digits: number): string =>
  value === null ? "failed" : valueText(Number(value.toFixed(digits)), { digits });

/** How many results fall in each class, as the tables' key. */
export function classKey(all: readonly Difference[], pair: Pair): HTMLElement {
  return html`<div class="wb-legend">${findings
    .classesFor(pair, all)
    .map(
      (name) =>
        html`<span><span class="wb-class" style=${tint(name)}>${CLASSES[name].sign}</span> ${classLabel(name)}: <b>${all.filter((each) => each.class === name).length}</b></span>`,
    )}</div>`;
}

/** One ship's results under both controllers, side by side, each pair with its class. */
export function differenceTable(
  some: readonly Difference[],
  pair: Pair,
  label: Namer,
  onPick: (input: string) => void,
): HTMLElement {
  const cells = (each: Difference): HTMLElement[] => [
    html`<td class="wb-number wb-first">${numberText(each.before, 2)}</td>`,
    html`<td class="wb-number" style=${tint(each.class)}>${numberText(each.after, 2)}</td>`,
    html`<td class="wb-number" style=${tint(each.class)} title=${classLabel(each.class)}><span class="wb-aside">${numberText(each.difference, 1)}</span><span class="wb-sign">${CLASSES[each.class].sign}</span></td>`,
  ];
  const heads = (): HTMLElement[] => [
    html`<th class="wb-number wb-first" style=${{ color: controllerColor(pair.before) }}>${label(pair.before)}</th>`,
    html`<th class="wb-number" style=${{ color: controllerColor(pair.after) }}>${label(pair.after)}</th>`,
    html`<th class="wb-number">Δ %</th>`,
  ];
  return html`<div class="wb-table wb-differences" tabindex="0"><table>
    <thead>
      <tr><th></th>${AXES.map((axis) => html`<th class="wb-first" colspan="3">${axis.label}</th>`)}</tr>
      <tr><th>Input</th>${AXES.flatMap(heads)}</tr>
    </thead>
    <tbody>${[...group(some, ({ input }) => input)].map(
      ([input, three]) =>
        html`<tr><td><button type="button" onclick=${() => onPick(input)}>${INPUTS[input]}</button></td>${three.flatMap(cells)}</tr>`,
    )}</tbody>
  </table></div>`;
}

/** For each input, on one axis: a bar from one controller's value to the other's. */
export function shiftChart(
  width: number,
  some: readonly Difference[],
  published: readonly Row[],
  { pair, label, onPick }: { pair: Pair; label: Namer; onPick: (input: string) => void },
): Node {
  const { measure } = some[0];
  const title = (each: Difference): string =>
    `${INPUTS[each.input]}\n${label(pair.before)}: ${numberText(each.before, 2)}\n${label(pair.after)}: ${numberText(each.after, 2)}\n${classLabel(each.class)}`;
  const y = "input";
  return chart<Difference>({
    width,
    height: 240,
    marginTop: 4,
    marginLeft: 140,
    x: { label: AXES.find((axis) => axis.measure === measure)?.label, grid: true, nice: true, ticks: 4 },
    y: {
      label: null,
      domain: some.map(({ input }) => input),
      tickFormat: (input: string) => INPUTS[input].replace(/ \(.*/, ""),
      grid: false,
      tickSize: 0,
    },
    marks: [
      Plot.ruleY(some, {
        y,
        x1: "before",
        x2: "after",
        stroke: (each: Difference) => CLASSES[each.class].color,
        strokeWidth: 7,
        strokeOpacity: 0.45,
      }),
      Plot.dot(some, { y, x: "before", fill: controllerColor(pair.before), r: 4.5 }),
      Plot.dot(some, { y, x: "after", fill: controllerColor(pair.after), r: 3 }),
      publishedDots(published, { y, x: measure, r: 6, strokeWidth: 1 }),
      Plot.tip(some, Plot.pointerY({ y, x: "after", title })),
    ],
    onPick: ({ input }) => onPick(input),
  });
}

/** Throttles against time. The first line is wide, so that one that lies on top of it leaves it visible. */
export function throttleChart(width: number, throttles: readonly Row[]): Node | string {
  if (throttles.length === 0) return "";
  const names = [...new Set(throttles.map(({ thruster }) => thruster))];
  return chart({
    width: Math.min(width, 720),
    height: 220,
    x: { label: "Time (s)" },
    y: { label: "Throttle", domain: [0, 1] },
    color: { label: "Thruster", domain: names, legend: true },
    marks: [
      Plot.line(throttles, {
        x: "time",
        y: "throttle",
        stroke: "thruster",
        strokeWidth: (row: Row) => (row.thruster === names[0] ? 6 : 2),
        tip: true,
      }),
    ],
  });
}
