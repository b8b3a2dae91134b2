import * as Plot from "@observablehq/plot";
import { isFlat } from "../../data/figure/layout.js";
import { colors } from "./colors.js";
import { html } from "./dom.js";
import { listenForPicks } from "./pick.js";
import { saveable } from "./save-chart.js";
import { withPlainTips } from "./tips.js";

export interface ChartOptions<T> extends Plot.PlotOptions {
  /** Called on a click, with the datum under the pointer. The chart needs a mark with `tip` or `Plot.pointer`. */
  readonly onPick?: (datum: T) => void;
}

const GAP = 20;
/** In a narrower chart, the buttons would lie on the axis's label. */
const NARROW = 480;
/** A page that is hidden or being resized has a width of 0 for a moment. */
export const MIN_WIDTH = 160;

const sharedStyles = new Set<string | null>();

/** Plot puts a style sheet in every chart, and a sheet that comes or goes restyles them all. One copy serves the page. */
export function shareStyles(plot: Element): void {
  for (const style of plot.querySelectorAll("style")) {
    if (sharedStyles.has(style.textContent)) style.remove();
    else document.head.append(style);
    sharedStyles.add(style.textContent);
  }
}

/** Below this, all of an axis is taken for rounding error. */
const NOISE = 1e-10;

/** For each linear axis that spans only noise, a domain on which its marks lie flat. */
function calmed(plot: Plot.Plot, options: Plot.PlotOptions): Plot.PlotOptions {
  const changes = (["x", "y"] as const).flatMap((axis) => {
    const scale = plot.scale(axis);
    const [low, high] = [...(scale?.domain ?? [])].sort((a, b) => a - b) as number[];
    if (scale?.type !== "linear" || options[axis]?.domain || low === high) return [];
    const isZero = Math.max(Math.abs(low), Math.abs(high)) < NOISE;
    const half = isZero ? 1 : Math.abs(high) / 2;
    const domain = isZero ? [-half, half] : [options[axis]?.zero ? 0 : high - half, high + half];
    return isZero || isFlat(low, high) ? [[axis, { ...options[axis], domain }]] : [];
  });
  return Object.fromEntries(changes);
}

/** `Plot.plot`, in the site's manner, with buttons that save it. */
export function chart<T>({ onPick, ...options }: ChartOptions<T>): HTMLElement | SVGSVGElement {
  const isOrdinal = Array.isArray(options.color?.domain) && typeof options.color.domain[0] === "string";
  const full: Plot.PlotOptions = {
    height: 260,
    marginTop: 26,
    marginBottom: 40,
    marginLeft: 46,
    ...options,
    marks: withPlainTips(options),
    width: Math.max(MIN_WIDTH, options.width ?? 640),
    style: { fontSize: "12px", overflow: "visible", ...(options.style as object) },
    x: { labelAnchor: "center", labelArrow: "none", ...options.x },
    y: { grid: true, labelArrow: "none", ...options.y },
    color: options.color && {
      ...(isOrdinal && !options.color.scheme && { range: [...colors.series] }),
      ...options.color,
    },
  };
  const first = Plot.plot(full);
  const calm = calmed(first, full);
  const inCorner = Number(full.width) >= NARROW && Number(full.marginBottom) >= 36;
  const plot = saveable(Object.keys(calm).length > 0 ? Plot.plot({ ...full, ...calm }) : first, { inCorner });
  shareStyles(plot);
  if (onPick) listenForPicks(plot, onPick);
  return plot;
}

/** The mark for published values, the same on every page: a hollow diamond. */
export function publishedDots(data: Plot.Data, options: Plot.DotOptions): Plot.Dot {
  return Plot.dot(data, { symbol: "diamond2", r: 4.5, stroke: "currentColor", strokeWidth: 1.5, ...options });
}

/** Lays figures out in as many columns as fit the page's `width`, and draws each at its own width. */
export function figures(
  width: number,
  draws: readonly ((width: number) => Node)[],
  { least = 320, columns = 3 }: { least?: number; columns?: number } = {},
): HTMLElement {
  const across = Math.max(1, Math.min(columns, draws.length, Math.floor((width + GAP) / (least + GAP))));
  const each = Math.floor((width - GAP * (across - 1)) / across);
  return html`<div class="wb-figures" style=${{ gridTemplateColumns: `repeat(${across}, minmax(0, 1fr))`, columnGap: `${GAP}px` }}>
    ${draws.map((draw) => html`<div>${draw(each)}</div>`)}
  </div>`;
}
