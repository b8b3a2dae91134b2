/** Draws a picture with Observable Plot, in a page's document or in one made for the purpose. */
import * as Plot from "@observablehq/plot";
import { NAMED_COLORS } from "./key.js";
import { type Gap, type Picture, type Spot, spotText } from "./picture.js";
import type { Scale, Tick } from "./scale.js";
import { clipped, FONT_SIZE, textWidth } from "./svg.js";

export interface DrawOptions {
  readonly document: Document;
  /** In pixels. */
  readonly width: number;
  /** Of the whole drawing, in pixels. By default it suits the width and the number of panels. */
  readonly height?: number;
  /** Whether pointing at a spot shows its values. It does not by default. */
  readonly tips?: boolean;
  /** Rows of the whole table, from 0, whose spots get a ring. */
  readonly ringed?: readonly number[];
  /** A value of x to mark with a rule. */
  readonly rule?: { readonly at: number; readonly label: string };
}

/** In pixels. */
const [LEAST_PANEL, GAP_ACROSS, GAP_DOWN, MARGIN_BAND, MAX_TICK_WIDTH] = [200, 22, 34, 22, 170];
/** A line of more points than this has no dots on it. */
const FEW_POINTS = 40;

interface Axis {
  readonly domain: [number, number];
  readonly ticks: readonly Tick[];
  /** Where a spot goes. */
  at(spot: Spot): number;
  /** Where the values end and the margin starts, if there is one. */
  readonly edge?: number;
}

/** A scale, with a margin past its end for each kind of spot that has no place on it. */
function axisOf(
  scale: Scale,
  spots: readonly Spot[],
  side: "x" | "y",
  pixels: number,
  ticks: Tick[],
  pad: number,
): Axis {
  const gaps = (["missing", "failed"] as const).filter((gap) =>
    spots.some((spot) => spot.gap === gap && Number.isNaN(spot[side])),
  );
  const band = side === "x" ? 2 * MARGIN_BAND : MARGIN_BAND;
  const perPixel = (scale.high - scale.low) / Math.max(band, pixels - gaps.length * band - 2 * pad);
  const edge = scale.high + pad * perPixel;
  const middle = (gap?: Gap): number => edge + (gaps.indexOf(gap as Gap) + 0.5) * band * perPixel;
  return {
    domain: [scale.low - pad * perPixel, edge + gaps.length * band * perPixel],
    ticks: [...ticks, ...gaps.map((gap) => ({ at: middle(gap), text: gap === "failed" ? gap : scale.missing }))],
    at: (spot) => (Number.isNaN(spot[side]) ? middle(spot.gap) + 0.7 * spot.shift * band * perPixel : spot[side]),
    edge: gaps.length > 0 ? edge : undefined,
  };
}

const widest = (ticks: readonly Tick[]): number =>
  Math.min(MAX_TICK_WIDTH, Math.max(0, ...ticks.map(({ text }) => textWidth(text))));

/** As many ticks as fit side by side. Names may be slanted, and so need little room. */
function ticksAcross(scale: Scale, pixels: number): Tick[] {
  if (scale.names) return scale.ticks(Math.max(2, Math.floor(pixels / 20)));
  for (let count = Math.max(2, Math.floor(pixels / 60)); ; count--) {
    const ticks = scale.ticks(count);
    if (count <= 2 || ticks.length * (widest(ticks) + 16) <= pixels) return ticks;
  }
}

function axisOptions({ ticks }: Axis): { ticks: number[]; tickFormat: (at: number) => string } {
  const texts = new Map(ticks.map(({ at, text }) => [at, clipped(text, MAX_TICK_WIDTH)]));
  return { ticks: [...texts.keys()], tickFormat: (at) => texts.get(at) ?? "" };
}

type Place = Readonly<Record<"x" | "y", (spot: Spot) => number>>;

function spotMarks({ layout: { mark }, spots, sheet }: Picture, facet: object, place: Place): Plot.Markish[] {
  const at = { ...facet, ...place };
  const valued = spots.filter(({ gap }) => !gap);
  const box = Object.fromEntries(["x1", "x2", "y1", "y2"].map((key, i) => [key, (spot: Spot) => spot.box?.[i]]));
  const partial = valued.filter(({ isPartial }) => isPartial);
  if (mark === "heat") {
    return [
      Plot.rect(spots, { ...facet, ...box, fill: "color", shapeRendering: "crispEdges" }),
      Plot.dot(partial, { ...at, symbol: "times", r: 2, stroke: "white", strokeWidth: 1 }),
    ];
  }
  const gaps = spots.filter(({ gap }) => gap);
  const crosses = Plot.dot(gaps, { ...at, symbol: "times", r: 3, stroke: "color", strokeWidth: 1.5 });
  if (mark === "bar") {
    const fillOpacity = ({ isPartial }: Spot): number => (isPartial ? 0.45 : 1);
    // The outline keeps a bar of no height in sight.
    return [
      Plot.rect(valued, { ...facet, ...box, fill: "color", stroke: "color", strokeWidth: 0.5, fillOpacity }),
      crosses,
    ];
  }
  const joined = spots.filter(({ line }) => line !== undefined);
  const lines = new Set(joined.map(({ line }) => line)).size;
  const isSparse = mark === "dot" || (!sheet.isTrace && lines <= 60 && joined.length <= FEW_POINTS * lines);
  const r = mark === "line" ? 2.5 : valued.length > 1000 ? 2 : 3;
  return [
    Plot.line(joined, { ...facet, x: "x", y: "y", z: "line", stroke: "color", strokeWidth: lines > 24 ? 1 : 1.8 }),
    Plot.dot(isSparse ? valued.filter(({ isPartial }) => !isPartial) : [], {
      ...at,
      fill: "color",
      fillOpacity: mark === "dot" ? 0.8 : 1,
      r,
    }),
    Plot.dot(partial, { ...at, stroke: "color", fill: "var(--theme-background, white)", r: 3 }),
    crosses,
  ];
}

export function drawPicture(picture: Picture, options: DrawOptions): SVGSVGElement & Plot.Plot {
  const { document, width, tips, ringed = [], rule } = options;
  const { x, y, panels, spots, layout, sheet } = picture;
  const isHeat = layout.mark === "heat";
  const hasTitles = layout.facets.length > 0;
  const fitting = Math.max(1, Math.floor((width - 40) / LEAST_PANEL));
  const across = panels.across ?? Math.ceil(panels.count / Math.ceil(panels.count / fitting));
  const down = Math.ceil(panels.count / across);
  const marginTop = hasTitles ? 44 : 26;
  const named = Math.min(900, 15 * (y.names?.length ?? 0));
  const tall = (marginBottom: number): number =>
    options.height
      ? Math.max(40, (options.height - marginTop - marginBottom - GAP_DOWN * (down - 1)) / down)
      : Math.max(named, down > 1 ? 170 : Math.max(200, Math.min(330, (0.5 * width) / Math.sqrt(across))));

  const yTicks = y.ticks(Math.max(2, Math.floor(tall(42) / (y.names ? 14 : 45))));
  const up = axisOf(y, spots, "y", tall(42), yTicks, isHeat || y.names || layout.mark === "bar" ? 0 : 6);
  const [marginLeft, marginRight] = [Math.min(width / 3, 14 + widest(up.ticks)), 18];
  const wide = Math.max(10, (width - marginLeft - marginRight - GAP_ACROSS * (across - 1)) / across);
  const along = axisOf(x, spots, "x", wide, ticksAcross(x, wide), isHeat || x.names ? 0 : 7);
  const isSlanted = x.names !== undefined && widest(along.ticks) + 6 > wide / along.ticks.length;
  const marginBottom = 42 + (isSlanted ? 0.72 * widest(along.ticks) : 0);
  const overhangs = along.ticks.map((tick, i) => 0.72 * widest([tick]) - (wide * i) / along.ticks.length);
  const slantLeft = isSlanted ? Math.max(...overhangs) : 0;

  const isFaceted = panels.count > 1;
  const facet = isFaceted && {
    fx: ({ panel }: { panel: number }) => panel % across,
    fy: ({ panel }: { panel: number }) => Math.floor(panel / across),
  };
  const each = panels.titles.map((title, panel) => ({ panel, title: clipped(title, wide + GAP_ACROSS / 2) }));
  const place = { x: along.at, y: up.at };
  const rings = spots.filter(({ row }) => ringed.includes(sheet.origin(row)));
  const dashed = { ...facet, strokeDasharray: "3 3", strokeOpacity: 0.5 };
  const ruled = rule && !x.names ? each.filter(() => x.place(rule.at) >= x.low && x.place(rule.at) <= x.high) : [];
  const ruleAt = (): number => x.place(rule?.at ?? NaN);
  return Plot.plot({
    document,
    width,
    height: Math.round(marginTop + marginBottom + tall(marginBottom) * down + GAP_DOWN * (down - 1)),
    marginTop,
    marginRight,
    marginBottom,
    marginLeft: Math.max(marginLeft, slantLeft),
    ariaLabel: `${y.label} against ${x.label}`,
    style: { fontSize: `${FONT_SIZE}px`, overflow: "visible" },
    x: { type: "linear", domain: along.domain },
    y: { type: "linear", domain: up.domain },
    color: { type: "identity" },
    opacity: { type: "identity" },
    ...(isFaceted && {
      fx: { axis: null, paddingInner: GAP_ACROSS / (wide + GAP_ACROSS), paddingOuter: 0 },
      fy: { axis: null, paddingInner: GAP_DOWN / (tall(marginBottom) + GAP_DOWN), paddingOuter: 0 },
    }),
    marks: [
      !isHeat && Plot.gridY(yTicks.map(({ at }) => at)),
      Plot.axisX({
        ...axisOptions(along),
        label: clipped(x.label, width),
        labelAnchor: "center",
        labelArrow: "none",
        tickRotate: isSlanted ? -45 : 0,
      }),
      Plot.axisY({ ...axisOptions(up), label: clipped(y.label, width), labelArrow: "none" }),
      hasTitles && Plot.text(each, { ...facet, text: "title", frameAnchor: "top-left", dy: -17, fontWeight: 600 }),
      up.edge !== undefined && Plot.ruleY(each, { ...dashed, y: up.edge }),
      along.edge !== undefined && Plot.ruleX(each, { ...dashed, x: along.edge }),
      Plot.ruleX(ruled, { ...facet, x: ruleAt, stroke: NAMED_COLORS.good, strokeWidth: 1.5 }),
      Plot.text(ruled, {
        ...facet,
        x: ruleAt,
        text: () => rule?.label,
        frameAnchor: "top",
        textAnchor: "start",
        dx: 4,
        fill: NAMED_COLORS.good,
      }),
      spotMarks(picture, facet || {}, place),
      Plot.dot(rings, { ...facet, ...place, r: 7, stroke: "currentColor", strokeWidth: 1.5 }),
      tips && Plot.tip(spots, Plot.pointer({ ...facet, ...place, title: (spot: Spot) => spotText(picture, spot) })),
    ].map((mark) => mark || null),
  }) as SVGSVGElement & Plot.Plot;
}
