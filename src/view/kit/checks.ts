import { facts } from "wrenchbench:site";
import { valueText } from "../../data/text/cell-text.js";
import { resultsOf } from "../../data/ledger/entries.js";
import type { SiteFacts } from "../../data/catalog/site-facts.js";
import { expectationText } from "../../data/catalog/verdict.js";
import { followingFacts } from "../live/follow-server.js";
import { html } from "./dom.js";
import { foldedInDraft } from "./draft.js";
import { badge, resultHistory } from "./ledger.js";
import { recordForm } from "./ledger-forms.js";
import { pageLink } from "./links.js";

export type SiteCheck = SiteFacts["checks"][number];

const WORDS = { pass: "holds", fail: "fails", differs: "differs" } as const;

/** A check of our own code says nothing about a source, so the two are listed apart. */
const GROUPS: readonly { tests?: SiteCheck["tests"]; title?: string }[] = [
  {},
  { tests: "source", title: "Do we reproduce the source?" },
  { tests: "implementation", title: "Does our code do what it should?" },
];

/** One word for where a check stands: its computed verdict, or the latest result of playing it. */
export function standing({ slug, kind, verdict, retired }: SiteCheck): string {
  if (retired) return "retired";
  if (kind === "played") return resultsOf(facts.ledger, slug).at(-1)?.result ?? "awaits a pilot";
  return verdict ? WORDS[verdict.result] : "not run";
}

function automatic({ verdict, expect, unit, differs, ours, sql, slug }: SiteCheck): HTMLElement {
  const { value = null, error, change, result } = verdict ?? {};
  // A value that is within a fine tolerance must not be rounded out of it.
  const digits = expect?.tolerance && expect.tolerance < 1e-3 * Math.abs(Number(value)) ? 7 : 4;
  const rounded = typeof value === "number" && !Number.isInteger(value) ? Number(value.toPrecision(digits)) : value;
  const measure = value === null && expect?.equals === null ? "never" : valueText(rounded, { unit });
  return html`<div>
    <details>
      <summary>${error ?? `${verdict ? `Found ${measure}; expected` : "Expected"} ${expectationText(expect ?? {})}`}</summary>
      <code>${slug}</code>
      <pre>${sql?.trim()}</pre>
      ${ours ? html`<p>The check fails if our own value leaves ${expectationText(ours)}, or if the claim starts to hold.</p>` : null}
      ${resultHistory(slug)}
    </details>
    ${change ? html`<div class="wb-why">${change}.</div>` : null}
    ${result === "differs" ? html`<div class="wb-why">${differs}</div>` : null}
  </div>`;
}

function played({ slug, scenario, setup }: SiteCheck): HTMLElement {
  return html`<div>
    <div class="wb-aside">${scenario ? pageLink("fly", `Fly the scenario ${scenario}`, { scenario }) : setup}</div>
    ${resultHistory(slug)}
    ${foldedInDraft(`record ${slug}`, "Record a result", recordForm(slug))}
  </div>`;
}

export function checkList(list: readonly SiteCheck[]): HTMLElement {
  const detail = (check: SiteCheck): HTMLElement => {
    if (check.retired) return html`<div class="wb-aside">${check.retired}${resultHistory(check.slug)}</div>`;
    return check.kind === "played" ? played(check) : automatic(check);
  };
  return html`<div class="wb-checks">
    ${list.map(
      (check) => html`<div class="wb-check" data-check=${check.slug}>
        <div>${badge(standing(check))}</div>
        <div>${check.statement}${detail(check)}</div>
      </div>`,
    )}
  </div>`;
}

function groupedChecks(page: string, rulings: readonly string[]): HTMLElement {
  const list = facts.checks.filter((check) => check.page === page || rulings.includes(check.source));
  const sorted = list.toSorted(
    (a, b) => a.kind.localeCompare(b.kind) || Number(b.page === page) - Number(a.page === page),
  );
  const groups = GROUPS.map(({ tests, title }) => ({
    title,
    members: sorted.filter((check) => check.tests === tests),
  }));
  return html`<div>
    ${groups
      .filter(({ members }) => members.length > 0)
      .map(({ title, members }) => [title && html`<h3>${title}</h3>`, checkList(members)])
      .flat()}
  </div>`;
}

/** A page's checks, and those that other pages hold for the rulings given. Verdicts are those of the build. */
export function checks(page: string, ...rulings: string[]): HTMLElement {
  return followingFacts(() => groupedChecks(page, rulings));
}
