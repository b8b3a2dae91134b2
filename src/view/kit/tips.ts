/** Plot labels a line of a tooltip with its channel's name, such as "stroke" or "z", when it has nothing better. */
import type { Markish, PlotOptions, RenderFunction, ScaleName } from "@observablehq/plot";

/** Channels that only say how a mark is drawn, each with the scale whose label would make it worth a line. */
const STYLING: Readonly<Record<string, ScaleName | undefined>> = {
  z: undefined,
  text: undefined,
  rotate: undefined,
  fontSize: undefined,
  strokeWidth: undefined,
  r: "r",
  length: "length",
  symbol: "symbol",
  opacity: "opacity",
  fillOpacity: "opacity",
  strokeOpacity: "opacity",
};

interface Tipped {
  tip?: boolean | string | { format?: object; pointer?: string };
}

/** Draws nothing. It gives each scale that has no label an empty one, so that its line shows the value alone. */
const blankLabels: RenderFunction = (_index, scales) => {
  for (const scale of Object.values(scales))
    if (typeof scale === "function") (scale as { label?: string }).label ??= "";
  return null;
};

/** A chart's marks, whose tooltips now name only what has a label. A mark's own `tip.format` stands. */
export function withPlainTips({ marks = [], ...options }: PlotOptions): Markish[] {
  const unlabelled = Object.entries(STYLING).filter(([, scale]) => !(scale && options[scale]?.label));
  for (const mark of (marks as unknown[]).flat(Infinity) as (Tipped | null | undefined)[]) {
    if (!mark?.tip) continue;
    const tip = mark.tip === true ? {} : typeof mark.tip === "string" ? { pointer: mark.tip } : mark.tip;
    mark.tip = { ...tip, format: { ...Object.fromEntries(unlabelled.map(([name]) => [name, false])), ...tip.format } };
  }
  return [...marks, blankLabels];
}
