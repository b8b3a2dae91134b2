import type { LiveRun } from "../../data/run/live-run.js";
import { html } from "./dom.js";
import { runCard } from "./run-card.js";
import { sqlBox } from "./sql-box.js";

/** How a page ends: the SQL behind its figures, then a card for each run. `runs` are keyed by their names in SQL. */
export function evidence(
  runs: Readonly<Record<string, LiveRun>>,
  queries: Readonly<Record<string, string>>,
): HTMLElement {
  return html`<div class="wb-evidence">
    ${sqlBox(queries, { tables: runs })}${Object.entries(runs).map(([name, run]) => runCard(run, name))}
  </div>`;
}
