import { button, errorBox, html } from "../../src/view/kit/dom.js";
import { trialResults } from "./results.js";
import { flyRounds } from "./rounds.js";
import { type TrialPlan, trialSetup } from "./setup.js";

/** The blind trial: its setup, then its rounds, then its results. `invalidation` is the cell's own. */
export function blindTrial(invalidation: Promise<unknown>): HTMLElement {
  const element = html`<div class="wb-trial"></div>`;
  // Minutes of flying live only in this page until the run is downloaded.
  let unsaved = false;
  const warn = (event: Event): void => void (unsaved && event.preventDefault());
  addEventListener("beforeunload", warn);
  void invalidation.then(() => removeEventListener("beforeunload", warn));

  function setUp(): void {
    unsaved = false;
    element.replaceChildren(trialSetup((plan) => void hold(plan)));
  }

  async function hold(plan: TrialPlan): Promise<void> {
    const trial = flyRounds(plan, invalidation);
    unsaved = true;
    element.replaceChildren(trial.element);
    trial.focus();
    const rounds = await trial.finished;
    if (rounds.length === 0) return setUp();
    element.replaceChildren(html`<p role="status">Flying every round again from its inputs…</p>`);
    const results = await trialResults(rounds, element.clientWidth, () => (unsaved = false)).catch(errorBox);
    const another = button("Start another trial", () => {
      if (!unsaved || confirm("This trial has not been downloaded. Discard it?")) setUp();
    });
    element.replaceChildren(results, html`<div class="wb-row">${another}</div>`);
    results.querySelector("h2")?.focus();
  }

  setUp();
  return element;
}
