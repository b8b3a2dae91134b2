import * as Plot from "@observablehq/plot";
import type { Point } from "../../sim/core/attainable/set.js";
import { colors } from "./colors.js";

/** What is attainable, on the damage and vehicle pages alike. */
export const SET_COLOR: string = colors.series[0];

/** A convex outline. One that has shrunk to a segment is drawn thick, and a point as a dot, so that neither is lost. */
export function outline(corners: readonly Point[], color: string, options: Plot.LineOptions = {}): Plot.Markish {
  if (corners.length === 1) return Plot.dot(corners, { r: 3.5, fill: color });
  const thick = corners.length === 2 && options.fill !== undefined && { strokeWidth: 4 };
  return Plot.line([...corners, ...corners.slice(0, 1)], { stroke: color, strokeWidth: 1.5, ...options, ...thick });
}

export function filled(corners: readonly Point[], color: string = SET_COLOR): Plot.Markish {
  return outline(corners, color, { fill: color, fillOpacity: 0.4, strokeWidth: 2 });
}

export function shaded(corners: readonly Point[]): Plot.Markish {
  return outline(corners, colors.neutral, {
    fill: colors.neutral,
    fillOpacity: 0.16,
    strokeOpacity: 0.5,
    strokeWidth: 1,
  });
}

export function ghost(corners: readonly Point[]): Plot.Markish {
  return outline(corners, "currentColor", { strokeDasharray: "4 4", strokeWidth: 1, strokeOpacity: 0.7 });
}
