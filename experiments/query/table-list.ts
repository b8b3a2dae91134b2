import { counted } from "wrenchbench/findings";
import { button, errorBox, html, runCard, type SiteRun, type SqlBox, table } from "wrenchbench/page";
import { columnGuide, firstRows } from "./findings.js";

function queryButton(label: string, name: string, editor: SqlBox): HTMLElement {
  return button(label, () => {
    editor.run(firstRows(name));
    editor.scrollIntoView({ behavior: "smooth", block: "center" });
  });
}

async function aboutRun(listed: SiteRun): Promise<HTMLElement> {
  const run = await listed.open();
  const columns = { name: { label: "Column" }, role: { label: "Kind" }, meaning: { label: "Meaning" } };
  return html`<div>${table(columnGuide(run), columns)}${runCard(run)}</div>`;
}

/** A line for each run, which unfolds to its columns and downloads. */
export function runList(runs: readonly SiteRun[], editor: SqlBox): HTMLElement {
  const entry = (run: SiteRun): HTMLElement => {
    const about = `${counted(run.rows, "row")} from the probe ${run.probe}. ${run.saved ? "A saved run." : (run.doc ?? "")}`;
    const details = html`<details class="wb-run">
      <summary><code>${run.name}</code> <span class="wb-aside">${about}</span></summary>
      <div class="wb-row">${queryButton("Query it", run.name, editor)}</div>
    </details>`;
    details.addEventListener("toggle", async () => details.append(await aboutRun(run).catch(errorBox)), { once: true });
    return details;
  };
  return html`<div>${runs.length > 0 ? runs.map(entry) : html`<p class="wb-aside">No run matches.</p>`}</div>`;
}

export function typedList(names: readonly string[], editor: SqlBox): HTMLElement {
  return html`<div class="wb-row">${names.length > 0 ? names.map((name) => queryButton(name, name, editor)) : "There are none."}</div>`;
}
