import type { Comparison } from "../../src/data/compare/compare.js";
import { flatNames, flatRows } from "../../src/data/compare/flat.js";
import type { Report } from "../../src/data/compare/report.js";
import { csvHeader, csvRows } from "../../src/data/cell-text.js";
import { button, download, html } from "../../src/view/kit/dom.js";
import { table } from "../../src/view/kit/table.js";

export function headlineView({ headline, notes }: Report, passed: boolean): HTMLElement {
  return html`<div>
    <p role="status"><b class=${passed ? "wb-good" : "wb-bad"}>${headline[0].toUpperCase()}${headline.slice(1)}.</b></p>
    ${notes.length > 0 ? html`<p class="wb-caption">${notes.join(" ")}</p>` : null}
  </div>`;
}

export function sectionsView(sections: Report["sections"]): HTMLElement {
  return html`<div class="wb-compared">${sections.map(({ title, rows, columns }) => html`<section><h3>${title}</h3>${table(rows, columns)}</section>`)}</div>`;
}

export function flatDownload(comparison: Comparison): HTMLElement {
  const names = flatNames(comparison);
  const text = (): string =>
    csvHeader(names) + Array.from(flatRows(comparison), (rows) => csvRows(names, rows)).join("");
  return button("Every value, as CSV", () => download("comparison.csv", text()));
}
