import { facts } from "wrenchbench:site";
import { labelOf } from "../../src/data/declaration.js";
import type { ShippedRun } from "../../src/data/site-facts.js";
import { quoteName } from "../../src/data/sql.js";
import { sweepKind } from "../../src/data/sweep/spec.js";
import { counted } from "../../src/data/words.js";
import { button, errorBox, html } from "../../src/view/kit/dom.js";
import { runCard } from "../../src/view/kit/evidence.js";
import { sqlBox } from "../../src/view/kit/sql-box.js";
import { table } from "../../src/view/kit/table.js";
import { readUrl, writeUrl } from "../../src/view/kit/url-state.js";
import { catalog } from "../../src/view/live/catalog.js";
import { siteRuns, typedTables } from "../../src/view/live/site-tables.js";
const tableNames = [...siteRuns().map(({ name }) => name), ...typedTables()];
import { liveRun } from "../../src/data/run/live-run.js";
import { fetchRun } from "../../src/view/live/shipped-run.js";

const EXAMPLE = `SELECT ship, w, gainRight, gainForward, worstError
FROM yaw_weight
WHERE "case" = 'strafe' AND w IN (1, 3, 5)
ORDER BY ship DESC, w`;

const selectAll = (name: string): string =>
  `SELECT * FROM ${/^[a-z]+(_[a-z\d]+)+$/.test(name) ? name : quoteName(name)} LIMIT 100`;

async function aboutRun(shipped: ShippedRun): Promise<HTMLElement> {
  const run = liveRun(shipped.name, await fetchRun(shipped));
  const columns = Object.entries(run.columns).map(([column, about]) => ({ column, meaning: labelOf(about) }));
  return html`<div>${runCard(run)}${table(columns)}</div>`;
}

/** An editor over every table that the site carries, with a list of them. */
export function tableBrowser(): HTMLElement {
  const editor = html`<div></div>`;
  const open = (title: string, sql: string): void =>
    editor.replaceChildren(sqlBox({ [title]: sql }, { urlKey: "sql" }));
  const pick = (name: string, label: string): HTMLElement =>
    button(label, () => {
      open(name, selectAll(name));
      writeUrl("sql", selectAll(name));
      editor.scrollIntoView({ behavior: "smooth" });
    });
  const entry = (run: ShippedRun): HTMLElement => {
    const doc = run.saved ? "A saved run." : (catalog.read(sweepKind, run.name).doc ?? "");
    const size = `${counted(run.rows, "row")} of ${run.probe}.`;
    const details = html`<details class="wb-run"><summary><code>${run.name}</code> <span class="wb-aside">${size} ${doc}</span></summary><div class="wb-row">${pick(run.name, "Query it")}</div></details>`;
    details.addEventListener("toggle", async () => details.append(await aboutRun(run).catch(errorBox)), { once: true });
    return details;
  };
  const typed = tableNames.filter((name) => !facts.runs.some((run) => run.name === name));
  open("Your query", readUrl("sql") ?? (tableNames.includes("yaw_weight") ? EXAMPLE : selectAll(tableNames[0])));
  return html`<div>
    ${editor}
    <h2>Runs</h2>
    ${facts.runs.toSorted((a, b) => Number(b.saved) - Number(a.saved)).map(entry)}
    <h2>Published and typed tables</h2>
    <div class="wb-row">${typed.map((name) => pick(name, name))}</div>
  </div>`;
}
