import * as Plot from "@observablehq/plot";
import type { Comparison } from "../../src/data/compare/compare.js";
import { referenceOf, type Side, varying } from "../../src/data/compare/side.js";
import type { TraceComparison } from "../../src/data/compare/traces.js";
import { labelOf } from "../../src/data/declaration.js";
import { chart, figures, legend } from "../../src/view/kit/chart.js";
import { colors } from "../../src/view/kit/colors.js";
import { html } from "../../src/view/kit/dom.js";

type Pair = NonNullable<TraceComparison["first"]>;

/** The mixer's and the allocator's own colours if that is what the two runs are, and otherwise two that mean neither. */
export function sideColors(comparison?: Comparison): readonly string[] {
  const own = (side: Side): string | undefined => {
    const controller =
      side.params.includes("controller") && !varying(side).includes("controller") && side.cells("controller")[0];
    return controller === "mixer" || controller === "allocator" ? colors[controller] : undefined;
  };
  const [a, b] = comparison ? [own(comparison.a), own(comparison.b)] : [];
  return a && b && a !== b ? [a, b] : colors.series;
}

/** The columns that can be drawn, those that part first leading. */
export function drawable({ comparison, parting }: Pair): string[] {
  const { columns } = referenceOf(comparison.a, comparison.b);
  const names = new Set([...(parting?.columns ?? []), ...comparison.verdicts.map(({ name }) => name)]);
  return [...names].filter((name) => (columns[name].type ?? "number") === "number");
}

/** One column of two traces, overlaid, and beside that their difference against its tolerance. */
export function overlay(
  { comparison, parting }: Pair,
  name: string,
  width: number,
  strokes: readonly string[],
): HTMLElement {
  const { a, b, inA, inB, verdicts } = comparison;
  const column = referenceOf(a, b).columns[name];
  const allowed = verdicts.find((verdict) => verdict.name === name)?.allowed ?? 0;
  const points = (side: Side): { time: number; value: number }[] =>
    side
      .cells(name)
      .map((cell, i) => ({ time: Number(side.cells("time")[i]), value: cell === null ? NaN : Number(cell) }));
  const [ofA, ofB] = [points(a), points(b)];
  const gaps = inA.map((i, k) => ({ time: ofA[i].time, value: ofB[inB[k]].value - ofA[i].value }));
  const [along, x] = [{ x: "time", y: "value", sort: "time", strokeWidth: 2, tip: true }, { label: "Time (s)" }];
  const mark = (): Plot.Markish[] =>
    parting
      ? [
          Plot.ruleX([parting.time], { stroke: colors.bad, ariaLabel: "parting" }),
          Plot.text([parting.time], {
            x: (time) => time,
            text: () => `part at tick ${parting.tick}`,
            frameAnchor: "top",
            textAnchor: parting.time > (ofA.at(-1)?.time ?? 0) / 2 ? "end" : "start",
            dy: -16,
            fill: colors.bad,
          }),
        ]
      : [];
  const frame = { x, marginTop: 40, marginLeft: 56 };
  const both = (each: number): Node =>
    chart({
      ...frame,
      width: each,
      y: { label: labelOf(column) },
      marks: [
        Plot.line(ofA, { ...along, stroke: strokes[0] }),
        Plot.line(ofB, { ...along, stroke: strokes[1], strokeDasharray: "5 3", tip: false }),
        mark(),
      ],
    });
  const apart = (each: number): Node =>
    chart({
      ...frame,
      width: each,
      y: { label: labelOf({ ...column, label: "B − A" }) },
      marks: [
        Plot.rect([allowed], { y1: -allowed, y2: allowed, fill: colors.good, fillOpacity: 0.2 }),
        Plot.ruleY([0], { strokeOpacity: 0.3 }),
        Plot.line(gaps, along),
        mark(),
      ],
    });
  const keys = legend([
    { label: `A: ${a.name}`, color: strokes[0] },
    { label: `B: ${b.name}`, color: strokes[1], mark: "dashed" },
    ...(allowed > 0 ? [{ label: "Within tolerance", color: colors.good, mark: "area" as const }] : []),
  ]);
  return html`<div>${keys}${figures(width, [both, apart])}</div>`;
}
