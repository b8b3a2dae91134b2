import { rollups } from "d3";
import { facts } from "wrenchbench:site";
import { rulingKind } from "../../data/catalog/ruling.js";
import { decisionsOf } from "../../data/ledger/entries.js";
import { catalog } from "../live/catalog.js";
import { followingFacts } from "../live/follow-server.js";
import { checkList, standing } from "./checks.js";
import { html } from "./dom.js";
import { badge, decisionHistory } from "./ledger.js";
import { pageLink } from "./links.js";
import { stateBadge } from "./ruling.js";

const PLURALS: Record<string, string> = {
  holds: "hold",
  fails: "fail",
  differs: "differ",
  "awaits a pilot": "await a pilot",
};

function card(id: string): HTMLElement {
  const ruling = catalog.read(rulingKind, id);
  const checks = facts.checks.filter(({ source }) => source === id);
  const tally = rollups(checks, (group) => group.length, standing).map(([word, count]) =>
    badge(word, `${count} ${count > 1 ? (PLURALS[word] ?? word) : word}`),
  );
  return html`<div class="wb-card" data-ruling=${id}>
    <div class="wb-row"><b class="wb-grow">${pageLink(ruling.page, `${id}: ${ruling.title}`)}</b>${stateBadge(id, ruling)}</div>
    <p>${ruling.says}</p>
    ${decisionHistory(id)}
    ${checks.length === 0 ? html`<div class="wb-aside">No checks.</div>` : html`<details><summary>Checks ${tally}</summary>${checkList(checks)}</details>`}
  </div>`;
}

/** Every ruling with its state and its checks' verdicts, the open questions first. */
export function board(): HTMLElement {
  const isOpen = (id: string): boolean =>
    catalog.read(rulingKind, id).state === "open" && decisionsOf(facts.ledger, id).length === 0;
  const ids = catalog.names(rulingKind).toSorted((a, b) => Number(isOpen(b)) - Number(isOpen(a)));
  return followingFacts(() => html`<div class="wb-board">${ids.map(card)}</div>`);
}
