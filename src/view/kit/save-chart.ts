/** Saving any chart as SVG or PNG, with its legend and the digests of its runs, on white. */
import type { Plot } from "@observablehq/plot";
import { facts } from "wrenchbench:site";
import { framed, layerOf } from "../../data/figure/frame.js";
import { runStamp } from "../../data/figure/sheet.js";
import { runsBehind } from "../live/runs-behind.js";
import { download, errorBox, html, resultButton, svg } from "./dom.js";
import { keyOf, legendsOf } from "./legend.js";

/** A PNG has this many pixels for each of the SVG's, so that it stays sharp in print. */
const PNG_ZOOM = 2;
const BUTTONS = { width: 76, height: 20 };

async function pngOf(text: string): Promise<Uint8Array> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(text)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * PNG_ZOOM, image.height * PNG_ZOOM);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}

/** `make` gives the figure, and a few words for its file's name. */
export function saveButtons(make: () => { svg: string; name: string }): HTMLElement {
  let fault: HTMLElement | undefined;
  const save = (kind: "svg" | "png"): HTMLButtonElement => {
    const element = resultButton(kind.toUpperCase(), async () => {
      fault?.remove();
      try {
        const { svg: text, name } = make();
        const stem =
          name
            .toLowerCase()
            .match(/[\p{L}\p{N}]+/gu)
            ?.slice(0, 10)
            .join("-") ?? "figure";
        download(`${stem}.${kind}`, kind === "svg" ? text : await pngOf(text));
      } catch (error) {
        buttons.closest(".wb-chart")?.after((fault = errorBox(error)));
      }
    });
    element.title = `Save this figure as ${kind.toUpperCase()}`;
    return element;
  };
  const buttons: HTMLElement = html`<div class="wb-save" role="group" aria-label="Save this figure">${save("svg")}${save("png")}</div>`;
  return buttons;
}

/** The chart's own title and subtitle, or else the short heading that a page has put just above it. */
function titlesOf(chart: Element): string[] {
  const own = [...chart.querySelectorAll(":scope > :is(h2, h3)")];
  const above = chart.previousElementSibling;
  const isHeading = above?.matches("b, h3, h4, .wb-row, .wb-aside") && !above.querySelector("button, input, select");
  return (own.length > 0 ? own : isHeading ? [above as Element] : []).map(
    (heading) => heading.textContent?.trim() ?? "",
  );
}

const axisLabel = (chart: Element, axis: string): string | undefined =>
  chart.querySelector(`[aria-label="${axis}-axis label"]`)?.textContent ?? undefined;

/** Charts that are stacked on one x axis label it only once, on the lowest. */
function sharedLabel(chart: Element): string | undefined {
  const domainOf = (one: Element): string => String((one as Partial<Plot>).scale?.("x")?.domain);
  const block = chart.closest("main > *");
  if (axisLabel(chart, "x") !== undefined || domainOf(chart) === "undefined" || !block) return undefined;
  const twins = [...block.querySelectorAll(".wb-chart")].filter((other) => domainOf(other) === domainOf(chart));
  return twins.map((twin) => axisLabel(twin, "x")).find(Boolean);
}

function stampOf(chart: Element): string {
  const runs = runsBehind(chart).map(({ name, provenance }) => runStamp(name, provenance.digest));
  const from = runs.length > 0 ? `${runs.length > 1 ? "Runs" : "Run"} ${runs.join("; ")}. ` : "";
  return `${from}${document.title}, at revision ${facts.revision}`;
}

function chartFile(chart: Element, drawing: SVGSVGElement): { svg: string; name: string } {
  const style = getComputedStyle(chart);
  const lookUp = (variable: string): string => style.getPropertyValue(variable).trim();
  const legends = legendsOf(chart);
  const drawings = [...legends.filter((legend) => !keyOf(legend)), drawing] as SVGSVGElement[];
  const [titles, caption] = [titlesOf(chart), chart.querySelector("figcaption")?.textContent];
  const [labels, shared] = [["y", "x"].flatMap((axis) => axisLabel(drawing, axis) ?? []), sharedLabel(chart)];
  return {
    svg: framed({
      titles,
      keys: legends.flatMap((legend) => keyOf(legend) ?? []),
      layers: drawings.map((one) => layerOf(one, one.getBBox(), lookUp)),
      notes: [shared ? `Across: ${shared}.` : [], caption ?? []].flat(),
      stamp: stampOf(chart),
    }),
    name: titles[0] ?? drawing.getAttribute("aria-label") ?? (labels.join(" by ") || document.title),
  };
}

/**
 * Gives a drawing the buttons that every chart has. It is an `<svg>` with a `viewBox` and its looks in attributes, or
 * a `<figure>` that ends in one. They go under it, or with `inCorner`, in its bottom right corner.
 */
export function saveable<T extends Element>(chart: T, { inCorner = false }: { inCorner?: boolean } = {}): T {
  const drawing = (chart.matches("svg") ? chart : [...chart.querySelectorAll(":scope > svg")].at(-1)) as SVGSVGElement;
  const { x, y, width, height } = drawing.viewBox.baseVal;
  // They are inside the drawing, so that it stays the element that a page was given.
  const place = svg`<foreignObject x=${x + width - BUTTONS.width} y=${y + height - (inCorner ? BUTTONS.height : 0)} ${BUTTONS} />`;
  const make = (): ReturnType<typeof chartFile> => {
    place.style.display = "none";
    try {
      return chartFile(chart, drawing);
    } finally {
      place.style.display = "";
    }
  };
  drawing.appendChild(place).append(saveButtons(make));
  drawing.classList.toggle("wb-buttons-under", !inCorner);
  // An image hides its contents from a screen reader.
  if (drawing.role === "img") drawing.role = "group";
  chart.classList.add("wb-chart");
  return chart;
}
