import * as Plot from "@observablehq/plot";
import { colors } from "./colors.js";
import { html } from "./dom.js";
import { listenForPicks } from "./pick.js";
import { withPlainTips } from "./tips.js";

export interface ChartOptions<T> extends Plot.PlotOptions {
  /** Called on a click, with the datum under the pointer. The chart needs a mark with `tip` or `Plot.pointer`. */
  readonly onPick?: (datum: T) => void;
}

const GAP = 20;
/** A page that is hidden or being resized has a width of 0 for a moment. */
const MIN_WIDTH = 160;

const sharedStyles = new Set<string | null>();

/** Plot puts a style sheet in every chart, and a sheet that comes or goes restyles them all. One copy serves the page. */
function shareStyles(plot: Element): void {
  for (const style of plot.querySelectorAll("style")) {
    if (sharedStyles.has(style.textContent)) style.remove();
    else document.head.append(style);
    sharedStyles.add(style.textContent);
  }
}

/** `Plot.plot`, in the site's manner. */
export function chart<T>({ onPick, ...options }: ChartOptions<T>): HTMLElement | SVGSVGElement {
  const isOrdinal = Array.isArray(options.color?.domain) && typeof options.color.domain[0] === "string";
  const plot = Plot.plot({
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
  });
  plot.classList.add("wb-chart");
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

export interface LegendItem {
  readonly label: string;
  readonly color?: string;
  /** "line" if left out. */
  readonly mark?: "line" | "dashed" | "area" | "dot" | "published";
}

/** One legend for several figures. */
export function legend(items: readonly LegendItem[]): HTMLElement {
  return html`<div class="wb-legend">
    ${items.map(
      ({ label, color = "currentColor", mark = "line" }) =>
        html`<span><i class=${`wb-key-${mark}`} style=${{ color }}></i>${label}</span>`,
    )}
  </div>`;
}
