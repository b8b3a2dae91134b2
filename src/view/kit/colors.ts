import { NAMED_COLORS, SERIES_COLORS } from "../../data/figure/key.js";

/** Colours that read on both the light and the dark page. Orange is the mixer and blue the allocator, everywhere. */
export const colors = {
  ...NAMED_COLORS,
  /** For anything else that needs telling apart. None is the mixer's or the allocator's. */
  series: SERIES_COLORS,
} as const;

/** A Plot colour scale for the `controller` column. */
export const controllerScale = {
  domain: ["mixer", "allocator"],
  range: [colors.mixer, colors.allocator],
  legend: true,
};

/** The page's own colours, as a canvas needs them. They follow the light or dark theme. */
export function themeOf(element: Element): { ink: string; paper: string } {
  const style = getComputedStyle(element);
  return { ink: style.color, paper: style.getPropertyValue("--theme-background").trim() };
}
