/** Lays a drawing out on white paper, with all that a reader needs beside it. Every saved figure is made here. */
import type { Key, LegendItem, Ramp, Swatches } from "./key.js";
import {
  attributesOf,
  clipped,
  contentsOf,
  escaped,
  FONT_SIZE,
  INK,
  MUTED,
  onPaper,
  textWidth,
  wrapped,
} from "./svg.js";

/** A piece of SVG, with its size in pixels. */
export interface Layer {
  readonly markup: string;
  readonly width: number;
  readonly height: number;
}

export interface Framing {
  /** The first is bold. */
  readonly titles: readonly string[];
  readonly keys: readonly Key[];
  /** One under another. */
  readonly layers: readonly Layer[];
  readonly notes: readonly string[];
  readonly stamp: string;
}

/** In pixels. */
const [PADDING, LINE, LEAST_WIDTH, RAMP_WIDTH] = [16, 18, 360, 240];
const FONTS = "system-ui, 'Segoe UI', Helvetica, 'DejaVu Sans', sans-serif";
const ROOT_ONLY = /^(width|height|viewBox|font-family|font-size|style|role|aria-.*)$/i;

type Box = Readonly<Record<"x" | "y" | "width" | "height", number>>;

/** An `<svg>` as a layer. `reach` is how far its marks extend, if that may be past its edges. */
export function layerOf(svg: Element, reach?: Box, lookUp?: (variable: string) => string): Layer {
  const view = svg.getAttribute("viewBox") ?? `0 0 ${svg.getAttribute("width")} ${svg.getAttribute("height")}`;
  const [x, y, width, height] = view.split(/[ ,]+/).map(Number);
  const box = reach ?? { x, y, width, height };
  // A mark that runs far off the chart is cut, and a label that overhangs is kept.
  const [left, top] = [Math.max(x - 80, Math.min(x, box.x)), Math.max(y - 20, Math.min(y, box.y))];
  const right = Math.min(x + width + 120, Math.max(x + width, box.x + box.width));
  const bottom = Math.min(y + height + 20, Math.max(y + height, box.y + box.height));
  const size = /font-size:\s*([\d.]+)px/.exec(svg.getAttribute("style") ?? "")?.[1] ?? svg.getAttribute("font-size");
  const own = `${attributesOf(svg, lookUp, ROOT_ONLY)} font-size="${Number(size) || 11}"`;
  return {
    markup: `<g transform="translate(${-left} ${-top})"${own}>${contentsOf(svg, lookUp)}</g>`,
    width: right - left,
    height: bottom - top,
  };
}

function text(x: number, y: number, content: string, more: string = ""): string {
  return `<text x="${x.toFixed(1)}" y="${y}"${more}>${escaped(content)}</text>`;
}

function paragraph(content: string, width: number, size: number, more: string): Layer {
  const lines = wrapped(content, width, size).map((line, i) => text(0, size + i * (size + 4), line));
  return {
    markup: `<g font-size="${size}"${more}>${lines.join("")}</g>`,
    width,
    height: lines.length * (size + 4) + 2,
  };
}

function swatch({ mark = "line", color = INK }: LegendItem, x: number, y: number): string {
  const paint = escaped(onPaper(color));
  const shapes = {
    line: `<path d="M0 0H18" stroke="${paint}" stroke-width="2.5"/>`,
    dashed: `<path d="M0 0H18" stroke="${paint}" stroke-width="2" stroke-dasharray="4 3"/>`,
    area: `<rect y="-6" width="18" height="12" fill="${paint}" fill-opacity="0.25"/>`,
    dot: `<circle cx="12" r="4.5" fill="${paint}"/>`,
    published: `<path d="M12 -5l5 5l-5 5l-5 -5z" fill="none" stroke="${paint}" stroke-width="1.5"/>`,
  };
  return `<g transform="translate(${x.toFixed(1)} ${y})">${shapes[mark]}</g>`;
}

function swatches({ label, items }: Swatches, width: number): Layer {
  let [x, y] = [label ? textWidth(label) * 1.1 + 10 : 0, FONT_SIZE];
  const parts = items.map((item) => {
    const words = clipped(item.label, width - 24);
    if (x > 0 && x + 24 + textWidth(words) > width) [x, y] = [0, y + LINE];
    const markup = swatch(item, x, y - 4) + text(x + 24, y, words);
    x += 24 + textWidth(words) + 10;
    return markup;
  });
  const heading = label ? text(0, FONT_SIZE, clipped(label, width / 1.1), ' font-weight="600"') : "";
  return { markup: `<g aria-label="legend">${heading}${parts.join("")}</g>`, width, height: y + 10 };
}

function ramp({ label, colors, ticks }: Ramp, width: number): Layer {
  const [left, step] = [12, RAMP_WIDTH / colors.length];
  const strips = colors.map(
    (color, i) => `<rect x="${left + i * step}" y="18" width="${step}" height="10" fill="${color}"/>`,
  );
  const marks = ticks.map(({ at, text: words }) => {
    const x = left + at * RAMP_WIDTH;
    return `<path d="M${x.toFixed(1)} 28v4" stroke="${INK}"/>${text(x, 43, words, ' text-anchor="middle" font-size="11"')}`;
  });
  const heading = text(0, FONT_SIZE, clipped(label, width / 1.1), ' font-weight="600"');
  const markup = `<g aria-label="legend">${heading}<g shape-rendering="crispEdges">${strips.join("")}</g>${marks.join("")}</g>`;
  return { markup, width, height: 52 };
}

/** The text of an SVG file. */
export function framed({ titles, keys, layers, notes, stamp }: Framing): string {
  const width = Math.ceil(Math.max(LEAST_WIDTH, ...layers.map((layer) => layer.width)));
  const stack = [
    ...titles.map((title, i) =>
      paragraph(title, width / 1.1, i === 0 ? 15 : FONT_SIZE, i === 0 ? ' font-weight="600"' : ""),
    ),
    ...keys.map((key) => ("items" in key ? swatches(key, width) : ramp(key, width))),
    ...layers,
    { markup: "", width, height: 2 },
    ...(notes.length > 0 ? [paragraph(notes.join(" "), width, FONT_SIZE, "")] : []),
    paragraph(stamp, width, 10, ` fill="${MUTED}"`),
  ];
  let top = PADDING;
  const placed = stack.map(({ markup, height }) => {
    const moved = `<g transform="translate(${PADDING} ${top})">${markup}</g>`;
    top += Math.ceil(height) + 2;
    return moved;
  });
  const [w, h] = [width + 2 * PADDING, top + PADDING / 2];
  return `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="${w}" height="${h}" viewBox="0 0 ${w} ${h}" role="img" font-family="${FONTS}" font-size="${FONT_SIZE}" color="${INK}" fill="${INK}"><rect width="${w}" height="${h}" fill="white"/>${placed.join("")}</svg>\n`;
}
