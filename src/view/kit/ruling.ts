import { facts } from "wrenchbench:site";
import { type Ruling, rulingKind } from "../../data/catalog/ruling.js";
import { decisionsOf } from "../../data/ledger/entries.js";
import { catalog } from "../live/catalog.js";
import { followingFacts } from "../live/follow-server.js";
import { html } from "./dom.js";
import { foldedInDraft } from "./draft.js";
import { badge, decisionHistory } from "./ledger.js";
import { decideForm, type DecideOptions } from "./ledger-forms.js";

/** Where a ruling stands, with what its option means: as the catalog has it, unless the ledger holds a decision. */
export function stateBadge(id: string, { state, chosen = "", options }: Ruling): HTMLElement {
  const decided = decisionsOf(facts.ledger, id).at(-1)?.option;
  const option = decided ?? chosen;
  const meaning = Object.hasOwn(options, option) ? `${option} (${options[option]})` : decided;
  if (decided) return badge("decided", `decided: ${meaning}`);
  if (state === "dissolved") return badge(state, "no longer a question");
  // A letter would tell a reader nothing without the option that it stands for.
  return badge(state, meaning ? `${state}: ${meaning}` : state);
}

function quote(id: string, decide: DecideOptions): HTMLElement {
  const quoted = catalog.read(rulingKind, id);
  const { title, says, options, recommended, source, state } = quoted;
  const choices = Object.entries(options).map(
    ([option, text]) =>
      html`<span><b>${option}:</b> ${text}${option === recommended ? html` <i>(recommended${source ? " by the source" : ""})</i>` : null}</span>`,
  );
  return html`<blockquote class="wb-ruling" data-ruling=${id}>
    <div class="wb-row"><b>${id}: ${title}</b>${stateBadge(id, quoted)}</div>
    <p>${says}</p>
    ${choices.length > 0 ? html`<div class="wb-options">${choices}</div>` : null} ${decisionHistory(id)}
    <div class="wb-aside">
      This is a <i>ruling</i>: a design question, with its answer once it has one. Commands and checks call it ${id}.
      ${source && `Source: ${source}`}
    </div>
    ${state === "open" ? foldedInDraft(`decide ${id}`, "Decide it", decideForm(id, decide)) : null}
  </blockquote>`;
}

/** A ruling, quoted from the catalog. An open one offers the command that decides it. */
export function ruling(id: string, decide: DecideOptions = {}): HTMLElement {
  return followingFacts(() => quote(id, decide));
}

/** The SQL of one of a ruling's tables. */
export function rulingSql(id: string, name: string): string {
  const found = catalog.read(rulingKind, id).tables.find((table) => table.name === name);
  if (!found) throw new Error(`${id} has no table named ${name}`);
  return found.sql;
}
