import { cellText } from "../../data/text/cell-text.js";
import type { Column, Row } from "../../sim/probe/probe.js";
import { html } from "./dom.js";

export interface TableColumn extends Partial<Column> {
  /** Draws the cell, in place of its rounded text. */
  show?(row: Row): unknown;
}

const MAX_ROWS = 500;

/** A table that scrolls within the page. With no `columns`, it shows every key of the rows. */
export function table(
  rows: readonly Row[],
  columns: Readonly<Record<string, TableColumn>> | readonly string[] = Object.keys(rows[0] ?? {}),
): HTMLElement {
  const entries: [string, TableColumn][] = Array.isArray(columns)
    ? columns.map((name) => [name, {}])
    : Object.entries(columns);
  const shown = rows.slice(0, MAX_ROWS);
  const align = entries.map(([name, { digits }]) =>
    digits !== undefined || shown.some((row) => typeof row[name] === "number") ? "wb-number" : null,
  );
  const heads = entries.map(
    ([name, { label = name, unit }], j) =>
      html`<th class=${align[j]}>${label}${unit ? html`<small>${unit}</small>` : ""}</th>`,
  );
  const text = (row: Row, name: string, column: TableColumn): string =>
    row[name] === null && column.digits !== undefined && typeof row.error === "string"
      ? "failed"
      : cellText(row[name], column);
  const cells = (row: Row): HTMLElement[] =>
    entries.map(
      ([name, column], j) => html`<td class=${align[j]}>${column.show?.(row) ?? text(row, name, column)}</td>`,
    );
  const more =
    rows.length > shown.length ? `The first ${shown.length} of ${rows.length.toLocaleString("en")} rows.` : null;
  return html`<div class="wb-table" tabindex="0">
    <table>
      <thead><tr>${heads}</tr></thead>
      <tbody>${shown.map((row) => html`<tr>${cells(row)}</tr>`)}</tbody>
    </table>
    ${more && html`<p class="wb-aside">${more}</p>`}
  </div>`;
}
