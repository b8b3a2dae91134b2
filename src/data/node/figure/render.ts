/** Figures with no browser. */
import { createRequire } from "node:module";
import { parseHTML } from "linkedom";
import type { Picture } from "../../figure/picture.js";
import { FIGURE_WIDTH, pictureSvg } from "../../figure/standalone.js";

/** A PNG has this many pixels for each of the SVG's, so that it stays sharp in print. */
const PNG_ZOOM = 2;

export function renderSvg(picture: Picture, options: Partial<Parameters<typeof pictureSvg>[1]> = {}): string {
  const { document } = parseHTML("<!doctype html><html><body></body></html>");
  return pictureSvg(picture, { ...options, document, width: options.width ?? FIGURE_WIDTH });
}

/** The font is our own copy, since a server may have none. */
export async function renderPng(svg: string): Promise<Uint8Array> {
  const { Resvg } = await import("@resvg/resvg-js");
  const { resolve } = createRequire(import.meta.url);
  const fontFiles = ["DejaVuSans", "DejaVuSans-Bold"].map((name) => resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`));
  const font = { fontFiles, defaultFontFamily: "DejaVu Sans", sansSerifFamily: "DejaVu Sans" };
  return new Resvg(svg, { font, fitTo: { mode: "zoom", value: PNG_ZOOM } }).render().asPng();
}
