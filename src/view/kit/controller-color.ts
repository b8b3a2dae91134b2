import { controllers } from "../live/methods.js";
import { colors } from "./colors.js";

const OWN_COLORS = new Map<unknown, string>([
  ["mixer", colors.mixer],
  ["allocator", colors.allocator],
]);

/** A controller's colour, by its name. It is the same on every page of a site. */
export function controllerColor(name: string): string {
  const place = controllers.filter((other) => !OWN_COLORS.has(other.name)).findIndex((other) => other.name === name);
  return OWN_COLORS.get(name) ?? (place < 0 ? colors.neutral : colors.series[place % colors.series.length]);
}
