import * as Plot from "@observablehq/plot";
import { chart, colors, type DesignFile, html, legend, svg, table } from "wrenchbench/page";
import { designLink } from "./designs.js";
import { type Best, type Fit, marginText } from "./findings.js";
import { COUNTS } from "./problems.js";

const SERIES = [
  { survive: false, label: "Built for no loss, and intact", color: colors.series[0] },
  { survive: true, label: "Built for a loss, after the worst one", color: colors.series[1] },
];

export function marginFigure(bests: readonly Best[], width: number): HTMLElement {
  const marks = SERIES.flatMap(({ survive, color }) => {
    const [own, place] = [bests.filter((best) => best.survive === survive), { x: "count", y: "margin" }];
    const title = ({ count, margin }: Best): string => `${count} thrusters: ${marginText(margin)}`;
    return [
      Plot.line(own, { ...place, stroke: color }),
      Plot.dot(own, { ...place, fill: color, r: survive ? 3.5 : 5, title, tip: true }),
    ];
  });
  return html`<div>
    ${legend(SERIES.map(({ label, color }) => ({ label, color, mark: "line" })))}
    ${chart({ width: Math.min(width, 720), height: 300, x: { label: "Thrusters", ticks: COUNTS, tickFormat: "d", inset: 10 }, y: { label: "Best margin found" }, marks: [Plot.ruleY([0]), ...marks] })}
  </div>`;
}

/** A design from above, with forward up. Each arrow is the way that a thruster pushes. */
function sketch(file: DesignFile): SVGElement {
  const arrow = ([x, y]: readonly number[], [right, forward]: readonly number[], length: number): SVGElement =>
    svg`<g transform=${`translate(${x} ${-y}) rotate(${(Math.atan2(right, forward) * 180) / Math.PI}) scale(${length})`}>
      <circle r="0.13" fill="currentColor" /><path d="M0 0V-1M-.25-.7L0-1L.25-.7" fill="none" stroke="currentColor" stroke-width="1.5" vector-effect="non-scaling-stroke" />
    </g>`;
  const drawing = (box: number[], body: string, arrows: SVGElement[]): SVGElement =>
    svg`<svg viewBox=${box.join(" ")} role="img" aria-label=${`${arrows.length} thrusters, from above`}><path d=${body} fill="var(--theme-foreground-faintest)" />${arrows}</svg>`;
  if (file.folder === "vehicles") {
    const arrows = (file.model.thrusters ?? []).map(({ position: at, direction: way }) =>
      arrow([at.y, at.x], [way.y, way.x], 0.55),
    );
    return drawing([-1.6, -1.6, 3.2, 3.2], "M-1-1h2v2h-2z", arrows);
  }
  const { cells, size, mounts } = file.model;
  const arrows = mounts.map(({ at, size: span, push }) => arrow([at[0] + span[0] / 2, at[1] + span[1] / 2], push, 2.2));
  return drawing(
    [-3, -size[1] - 2, size[0] + 6, size[1] + 4],
    cells.map(([x, y]) => `M${x} ${-y - 1}h1v1h-1z`).join(""),
    arrows,
  );
}

/** Small drawings, each of which opens on the Design page. */
export function gallery(designs: readonly { file: DesignFile; label: string }[]): HTMLElement {
  return html`<div class="wb-gallery">${designs.map(({ file, label }) => html`<div>${sketch(file)}${designLink(file, label)}</div>`)}</div>`;
}

export function fitTable(fits: readonly Fit[]): HTMLElement {
  const [push, turn] = [
    { unit: "m/s²", digits: 1 },
    { unit: "°/s", digits: 0 },
  ];
  return table(fits as never, {
    label: { label: "Longinus" },
    mass: { label: "Mass", unit: "kg", digits: 0 },
    forward: { ...push, label: "Forward" },
    weakest: { ...push, label: "Weakest direction" },
    weakestAfterLoss: { ...push, label: "After the worst loss" },
    turn: { ...turn, label: "Slower turn" },
    turnAfterLoss: { ...turn, label: "After the worst loss" },
  });
}
