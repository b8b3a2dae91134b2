/** Under `serve`, new verdicts and ledger entries reach an open page without a reload, which would interrupt its reader. */
import { facts, urls } from "wrenchbench:site";
import type { SiteFacts } from "../../data/catalog/site-facts.js";

const POLL_MS = 2000;

type Update = Pick<SiteFacts, "checks" | "ledger" | "runs">;

const drawings = new Map<HTMLElement, () => HTMLElement>();

/** The element that `draw` makes. Its contents are drawn again whenever the verdicts or the ledger change. */
export function followingFacts(draw: () => HTMLElement): HTMLElement {
  const element = draw();
  if (urls.updates) drawings.set(element, draw);
  return element;
}

function apply({ checks, ledger }: Update): void {
  // A server that is making its results again has not withdrawn the old ones.
  const merged = facts.checks.map((check) => ({
    ...check,
    verdict: checks.find(({ slug }) => slug === check.slug)?.verdict ?? check.verdict,
  }));
  if (JSON.stringify([merged, ledger]) === JSON.stringify([facts.checks, facts.ledger])) return;
  Object.assign(facts, { checks: merged, ledger });
  for (const [element, draw] of drawings) {
    const [fresh, folds] = [draw(), element.querySelectorAll("details")];
    fresh.querySelectorAll("details").forEach((fold, i) => (fold.open = folds[i]?.open ?? false));
    if (!element.isConnected) drawings.delete(element);
    else if (fresh.textContent !== element.textContent) element.replaceChildren(...fresh.childNodes);
  }
}

/** A page's tables are fixed when it loads, so one that shows them can only say that there are newer ones. */
function announceRuns({ runs }: Update): void {
  const isNew = runs.some((run) => !facts.runs.some(({ name, digest }) => name === run.name && digest === run.digest));
  if (!isNew || document.querySelector(".wb-news")) return;
  const text = "There are new runs. Reload the page to see them.";
  document.body.append(
    Object.assign(document.createElement("div"), { className: "wb-news", role: "status", textContent: text }),
  );
}

async function poll(url: string): Promise<void> {
  if (document.hidden) return;
  const update = (await (await fetch(`${url}?page=${encodeURIComponent(location.pathname)}`)).json()) as Update;
  apply(update);
  announceRuns(update);
}

const { updates } = urls;
// The server may have been stopped, and the page works without it.
if (updates) setInterval(() => poll(updates).catch(() => {}), POLL_MS);
