/** What a figure's colours and marks mean, as plain data. A page draws it in HTML, and a saved figure in SVG. */

/** For anything that needs telling apart. They read on a light page and on a dark one. */
export const SERIES_COLORS = ["#18a5a0", "#a767e8", "#d9589b", "#9a9a1f", "#8b93a1", "#a9714b"] as const;
export const NAMED_COLORS = {
  mixer: "#e07b26",
  allocator: "#4f7fe8",
  good: "#2f9e62",
  bad: "#e0524d",
  neutral: "#8b93a1",
} as const;

export interface LegendItem {
  readonly label: string;
  readonly color?: string;
  /** "line" if left out. */
  readonly mark?: "line" | "dashed" | "area" | "dot" | "published";
}

export interface Swatches {
  readonly label?: string;
  readonly items: readonly LegendItem[];
}

export interface Ramp {
  readonly label: string;
  /** Evenly spaced, from the low end. */
  readonly colors: readonly string[];
  /** `at` runs from 0 to 1. */
  readonly ticks: readonly { readonly at: number; readonly text: string }[];
}

export type Key = Swatches | Ramp;
