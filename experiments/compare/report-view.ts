import type { Summary } from "wrenchbench/findings";
import { command, downloadButton, errorBox, html, table } from "wrenchbench/page";
import { type Outcome, verdictText } from "./findings.js";

export function verdictView(summary: Omit<Summary, "csv">): HTMLElement {
  return html`<div>
    <p role="status"><b class=${summary.passed ? "wb-good" : "wb-bad"}>${verdictText(summary)}</b></p>
    ${summary.notes.length > 0 ? html`<p class="wb-caption">${summary.notes.join(" ")}</p>` : null}
  </div>`;
}

export function tablesView({ sections }: Pick<Summary, "sections">): HTMLElement {
  return html`<div class="wb-compared">${sections.map(({ title, rows, columns }) => html`<section><h3>${title}</h3>${table(rows, columns)}</section>`)}</div>`;
}

/** `words` are those of the command that prints the same. */
export function outcomeView({ fault, summary }: Outcome, words: readonly string[]): HTMLElement {
  if (fault) return errorBox(fault);
  if (!summary)
    return html`<p>The CSV has a time column, so it is taken as a trace. Choose below which row of the run it flew.</p>`;
  return html`<div>
    ${verdictView(summary)}${tablesView(summary)}
    <div class="wb-row">${downloadButton("Every value, as CSV", "comparison.csv", summary.csv)}</div>
    <p>This command prints the same report as Markdown, for a pull request:</p>
    ${command(...words)}
  </div>`;
}
