/** What a figure shows, as plain data. A link, the options of `plot` and a page's code all spell this one thing. */
import { matchName } from "../../sim/probe/names.js";

export const MARKS = ["line", "dot", "bar", "heat"] as const;
export const REDUCERS = ["mean", "max", "min", "none"] as const;
export const CHANNELS = ["x", "y", "color"] as const;
/** In place of a column, it turns off a colour or a facet that would otherwise be chosen. */
export const NONE = "none";

export type Mark = (typeof MARKS)[number];
export type Reducer = (typeof REDUCERS)[number];
export type Channel = (typeof CHANNELS)[number];

/** Whatever is left out is chosen from the data. */
export interface FigureSpec {
  /** The column across. */
  readonly x?: string;
  /** The column up. */
  readonly y?: string;
  /** The column that gives the colour, or "none". */
  readonly color?: string;
  /** A panel for each value of this column. Two, as "ship,physics", give columns and rows. Or "none". */
  readonly facet?: string;
  /** "line", "dot", "bar" or "heat". */
  readonly mark?: string;
  /** The scales that are logarithmic, as "x" or "x,y,color". Or "none". */
  readonly log?: string;
  /** Keeps only some rows, as "worstError < 2 and ship = longinus,djinni". All are kept by default. */
  readonly where?: string;
  /** What to draw of the rows that share a place: their "mean", their worst as "max" or "min", or with "none" each. */
  readonly reduce?: string;
  /** A line above the figure. There is none by default. */
  readonly title?: string;
}

export const FIGURE_KEYS = ["x", "y", "color", "facet", "mark", "log", "where", "reduce", "title"] as const;

/** The figure's own keys of a wider object, without those that are empty. */
export function figureSpecOf(given: FigureSpec): FigureSpec {
  return Object.fromEntries(FIGURE_KEYS.flatMap((key) => (given[key] ? [[key, given[key]]] : [])));
}

/** The items of a list such as "x,y". "none" has none. */
export function itemsOf(list: string): string[] {
  const items = list.split(",").map((item) => item.trim());
  return items.filter((item) => item !== "" && item.toLowerCase() !== NONE);
}

export function logChannels(list: string): Channel[] {
  return itemsOf(list).map((item) => matchName("scale", item.replace(/^colour$/i, "color"), CHANNELS));
}
