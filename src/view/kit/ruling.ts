import { facts } from "wrenchbench:site";
import { type Ruling, rulingKind } from "../../data/catalog/ruling.js";
import { decisionsOf } from "../../data/ledger/entries.js";
import type { Row } from "../../sim/probe/probe.js";
import { catalog } from "../live/catalog.js";
import { catalogSession, type Tables } from "../live/sql-session.js";
import { html } from "./dom.js";
import { badge, decisionHistory } from "./ledger.js";
import { decideForm, type DecideOptions } from "./ledger-forms.js";

/** Where a ruling stands: as the catalog has it, unless the ledger holds a decision. */
export function stateBadge(id: string, { state, chosen }: Ruling): HTMLElement {
  const decided = decisionsOf(facts.ledger, id).at(-1)?.option;
  return decided ? badge("decided", `decided: ${decided}`) : badge(state, chosen ? `${state}: ${chosen}` : state);
}

/** A ruling, quoted from the catalog. An open one offers the command that decides it, citing `runs`. */
export function ruling(id: string, decide: DecideOptions = {}): HTMLElement {
  const quoted = catalog.read(rulingKind, id);
  const { title, says, options, recommended, source, state } = quoted;
  const choices = Object.entries(options).map(
    ([option, text]) =>
      html`<span><b>${option}</b> ${text}${option === recommended ? html` <i>(recommended)</i>` : null}</span>`,
  );
  return html`<blockquote class="wb-ruling" data-ruling=${id}>
    <div class="wb-row"><b>${id}: ${title}</b>${stateBadge(id, quoted)}</div>
    <p>${says}</p>
    ${choices.length > 0 ? html`<div class="wb-options">${choices}</div>` : null} ${decisionHistory(id)}
    ${source && html`<div class="wb-aside">${source}</div>`}
    ${state === "open" ? html`<details><summary>Decide it</summary>${decideForm(id, decide)}</details>` : null}
  </blockquote>`;
}

/** The SQL of one of a ruling's tables. */
export function rulingSql(id: string, name: string): string {
  const found = catalog.read(rulingKind, id).tables.find((table) => table.name === name);
  if (!found) throw new Error(`${id} has no table named ${name}`);
  return found.sql;
}

/** One of a ruling's tables, as `report` prints it: from the build, or from DuckDB over the `live` runs given. */
export async function rulingTable(id: string, name: string, live?: Tables): Promise<readonly Row[]> {
  return (!live && facts.tables[id]?.[name]) || (await catalogSession.query(rulingSql(id, name), live)).rows;
}
