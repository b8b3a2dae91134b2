/** What the ledger says. */
import { facts } from "wrenchbench:site";
import { rulingKind } from "../../data/catalog/ruling.js";
import { type Decision, decisionsOf, resultsOf, type Since } from "../../data/ledger/entries.js";
import { encodeRun } from "../../data/run/run-file.js";
import { runFileName } from "../../data/run/run-name.js";
import { catalog } from "../live/catalog.js";
import { fetchRun } from "../live/shipped-run.js";
import { downloadButton, html } from "./dom.js";
import { exploreLink } from "./explore-link.js";

const SINCE: Record<Since, string> = {
  same: "the code has not changed since",
  changed: "the code has changed since",
  unknown: "whether the code has changed since is not known",
};
const TONES: Record<string, string> = {
  pass: "good",
  holds: "good",
  fail: "bad",
  fails: "bad",
  differs: "warn",
  partial: "warn",
  blocked: "warn",
  open: "open",
};

/** A small coloured label. `word` gives its colour: pass, fail, differs, open, or any other for grey. */
export function badge(word: string, text: string = word): HTMLElement {
  return html`<span class=${`wb-badge wb-${TONES[word] ?? "plain"}`}>${text}</span>`;
}

function entryView(
  head: unknown,
  text: string,
  entry: { by: string; time: string; revision: string; since: Since },
): HTMLElement {
  const when = `${new Date(entry.time).toISOString().slice(0, 16).replace("T", " ")} UTC`;
  return html`<div class="wb-entry">
    ${head} <span class="wb-note">${text}</span>
    <div class="wb-aside">${entry.by}, ${when}, at ${entry.revision}; ${SINCE[entry.since]}.</div>
  </div>`;
}

/** The latest entry, with the earlier ones folded under it. */
function history(entries: HTMLElement[]): HTMLElement | null {
  const [latest, ...earlier] = entries.toReversed();
  if (!latest) return null;
  return html`<div>${latest}${earlier.length > 0 ? html`<details><summary>${earlier.length} earlier</summary>${earlier}</details>` : null}</div>`;
}

export function resultHistory(slug: string): HTMLElement | null {
  return history(resultsOf(facts.ledger, slug).map((entry) => entryView(badge(entry.result), entry.note, entry)));
}

/** A link to the very run that was cited: in Explore or, on a site without that page, to its file. */
function citedRun({ name, digest }: Decision["runs"][number]): HTMLElement {
  const same = facts.runs.filter((run) => run.digest === digest);
  const shipped = same.find((run) => run.name === name) ?? same[0];
  if (!shipped) return html`<span>${name}, which this site does not have as it was cited</span>`;
  const isHidden = facts.runs.findLast((run) => run.name === shipped.name) !== shipped;
  const file = async (): Promise<Uint8Array> => encodeRun(await fetchRun(shipped));
  return (isHidden ? null : exploreLink({ run: shipped.name }, name)) ?? downloadButton(name, runFileName(name), file);
}

export function decisionHistory(id: string): HTMLElement | null {
  const { options } = catalog.read(rulingKind, id);
  return history(
    decisionsOf(facts.ledger, id).map((entry) => {
      const links = entry.runs.flatMap((run, i) => [i > 0 ? ", " : "", citedRun(run)]);
      const runs = links.length > 0 ? html`<span> (rests on ${links})</span>` : null;
      const meaning = Object.hasOwn(options, entry.option) ? `: ${options[entry.option].replace(/\.$/, "")}` : "";
      return entryView(html`<b>Decided ${entry.option}${meaning}${runs}.</b>`, entry.because, entry);
    }),
  );
}
