/** Colours that read on both the light and the dark page. Orange is the mixer and blue the allocator, everywhere. */
export const colors = {
  mixer: "#e07b26",
  allocator: "#4f7fe8",
  good: "#2f9e62",
  bad: "#e0524d",
  neutral: "#8b93a1",
  /** For anything else that needs telling apart. None is the mixer's or the allocator's. */
  series: ["#18a5a0", "#a767e8", "#d9589b", "#9a9a1f", "#8b93a1", "#a9714b"],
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
