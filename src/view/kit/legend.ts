/** Keys on a page, and how a chart that is being saved finds its own. */
import type { Key, LegendItem, Ramp } from "../../data/figure/key.js";
import { html } from "./dom.js";

export type { LegendItem };

const keys = new WeakMap<Element, Key>();

function rampView({ colors, ticks }: Ramp): HTMLElement {
  return html`<span class="wb-ramp" style=${{ backgroundImage: `linear-gradient(to right, ${colors.join()})` }}>
    ${ticks.map(({ at, text }) => html`<span style=${{ left: `${100 * at}%` }}>${text}</span>`)}
  </span>`;
}

export function keyView(key: Key): HTMLElement {
  const item = ({ label, color = "currentColor", mark = "line" }: LegendItem): HTMLElement =>
    html`<span><i class=${`wb-key-${mark}`} style=${{ color }}></i>${label}</span>`;
  const view = html`<div class="wb-legend">
    ${key.label ? html`<b>${key.label}</b>` : null}${"items" in key ? key.items.map(item) : rampView(key)}
  </div>`;
  keys.set(view, key);
  return view;
}

/** One legend for several figures. A saved chart takes the legend that stands before it, or else just after it. */
export function legend(items: readonly LegendItem[]): HTMLElement {
  return keyView({ items });
}

/** Ours, and the two kinds that Plot makes. */
const LEGENDS = '.wb-legend, [class*="-swatches"], svg[class$="-ramp"]';
const CHARTS = ".wb-chart";

/** The legends that an element is or holds, unless it holds a chart too, whose own they then are. */
function legendsIn(element: Element): Element[] {
  if (element.matches(LEGENDS)) return [element];
  return element.matches(CHARTS) || element.querySelector(CHARTS) ? [] : [...element.querySelectorAll(LEGENDS)];
}

/** The nearest legends on one side of an element. Prose between them ends the search. */
function beside(element: Element, way: "previousElementSibling" | "nextElementSibling"): Element[] {
  const found: Element[] = [];
  for (let other = element[way]; other; other = other[way]) {
    const legends = legendsIn(other);
    const isProse = other.matches("p, h1, h2, h3") && legends.length === 0 && !other.querySelector(CHARTS);
    if (legends.length === 0 && (found.length > 0 || (isProse && other.parentElement?.matches("main")))) break;
    found.push(...legends);
  }
  return way === "previousElementSibling" ? found.reverse() : found;
}

/** The legends that go with a chart: its own, the nearest around it, or an earlier one that has its colours. */
export function legendsOf(chart: Element): Element[] {
  const near = legendsNear(chart);
  if (near.length > 0) return near;
  const marks = [...chart.querySelectorAll("[fill], [stroke]")];
  const used = new Set(marks.flatMap((mark) => [mark.getAttribute("fill"), mark.getAttribute("stroke")]));
  const suits = (legend: Element): boolean => {
    const key = keys.get(legend);
    const colors = new Set(key && "items" in key ? key.items.flatMap(({ color }) => color ?? []) : []);
    return [...colors].filter((color) => used.has(color)).length >= Math.max(3, colors.size / 2);
  };
  const isBefore = (legend: Element): boolean =>
    (legend.compareDocumentPosition(chart) & Node.DOCUMENT_POSITION_FOLLOWING) > 0;
  return [...document.querySelectorAll(LEGENDS)].filter(isBefore).slice(-1).filter(suits);
}

function legendsNear(chart: Element): Element[] {
  const own = [...chart.querySelectorAll(LEGENDS)];
  if (own.length > 0) return own;
  for (let level: Element | null = chart; level && !level.matches("main"); level = level.parentElement) {
    const isTop = level.parentElement?.matches("main");
    const before = beside(level, "previousElementSibling");
    // Among a page's blocks, a legend belongs to what follows it, up to the next chart.
    if (isTop) return level.previousElementSibling && legendsIn(level.previousElementSibling).length > 0 ? before : [];
    const found = before.length > 0 ? before : beside(level, "nextElementSibling");
    if (found.length > 0) return found;
  }
  return [];
}

/** What a legend says. Undefined for one of Plot's ramps, which is a drawing already. */
export function keyOf(legend: Element): Key | undefined {
  if (legend.matches("svg")) return undefined;
  const items = [...legend.querySelectorAll('[class$="-swatch"]')].map((swatch): LegendItem => {
    const sample = swatch.querySelector("svg");
    const color = ["fill", "stroke"]
      .map((paint) => sample?.getAttribute(paint))
      .find((paint) => paint && paint !== "none");
    return { label: swatch.textContent ?? "", color: color ?? undefined, mark: "dot" };
  });
  return keys.get(legend) ?? { items };
}
