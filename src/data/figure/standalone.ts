/** A figure as one SVG file: its title, its keys, the drawing, its notes, and where its rows came from. */
import { drawPicture, type DrawOptions } from "./draw.js";
import { framed, layerOf } from "./frame.js";
import type { Picture } from "./picture.js";

/** In pixels, unless another is asked for. */
export const FIGURE_WIDTH = 720;

export function pictureSvg(picture: Picture, options: Omit<DrawOptions, "tips"> & { readonly title?: string }): string {
  const { keys, notes, sheet } = picture;
  const layers = [layerOf(drawPicture(picture, options))];
  return framed({ titles: options.title ? [options.title] : [], keys, layers, notes, stamp: sheet.stamp });
}
