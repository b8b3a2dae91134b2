import { isMapping } from "../../sim/probe/mapping.js";
import type { Row } from "../../sim/probe/probe.js";
import { announce, html, type View } from "./dom.js";
import { readUrl, writeUrl } from "./url-state.js";

export interface Picked extends View<Row | null> {
  /** Picks a row, as a chart's `onPick` does. */
  pick(row: Row): void;
}

function linked(key: string, names: readonly string[]): Row | null {
  try {
    const row: unknown = JSON.parse(readUrl(key) ?? "null");
    return isMapping(row) && names.every((name) => Object.hasOwn(row, name)) ? (row as Row) : null;
  } catch {
    // A link that was cut short picks nothing.
    return null;
  }
}

/**
 * What the reader has picked in a figure, kept in the address under `key`. Its value is the picked row's cells in the
 * columns `names`, or null until there is a pick.
 *
 * @example
 * const cell = picked("cell", ["ship", "w"]);
 * const place = Generators.input(cell); // and chart({ onPick: cell.pick, … })
 */
export function picked(key: string, names: readonly string[]): Picked {
  const view = html<Picked>`<span hidden></span>`;
  view.value = linked(key, names);
  view.pick = (row): void => {
    view.value = Object.fromEntries(names.map((name) => [name, row[name] ?? null]));
    writeUrl(key, JSON.stringify(view.value));
    announce(view);
  };
  return view;
}
