import type { Choice } from "../../data/choose/choice.js";
import { html } from "./dom.js";
import { table } from "./table.js";

/** What `choose` found: the verdict, any warnings, the candidates, and the conditions that rule some out. */
export function choiceView({ headline, notes, sections, nearest }: Choice): HTMLElement {
  const [candidates, ...others] = sections;
  return html`<div data-choice>
    <p><b class=${nearest ? "wb-bad" : null}>${headline}</b> ${notes.join(" ")}</p>
    ${table(candidates.rows, candidates.columns)}
    ${others.map(({ title, rows, columns }) => html`<details><summary>${title}</summary>${table(rows, columns)}</details>`)}
  </div>`;
}
