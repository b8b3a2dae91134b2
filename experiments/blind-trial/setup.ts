/** What a trial is to be, settled before its first flight. */
import * as Inputs from "@observablehq/inputs";
import { type SourcedScenario, sourceScenario } from "../../src/data/catalog/scenario-source.js";
import { scenarioKind } from "../../src/sim/ships/scenario/scenario-file.js";
import { shipParams } from "../../src/sim/ships/hull/params.js";
import { power, winsNeeded } from "../../src/sim/ships/trial/binomial.js";
import { menuItems } from "../../src/view/cockpit/menu.js";
import { button, html } from "../../src/view/kit/dom.js";
import { inUrl } from "../../src/view/kit/url-state.js";
import { catalog } from "../../src/view/live/catalog.js";

const COURSE = "yaw-weight";
const [LEAST, MOST, STEP] = shipParams.w.slider;
const MAX_ROUNDS = 40;
/** The preference that the advice on length is worked out for. */
const STRONG = 0.9;

export interface TrialPlan {
  readonly staged: SourcedScenario;
  readonly weights: readonly [number, number];
  readonly rounds: number;
}

function advice(rounds: number): string {
  const wins = winsNeeded(rounds);
  if (wins === null) return "So few rounds can't rule out chance, however they fall. It takes six.";
  const found = Math.round(100 * power(rounds, STRONG));
  return `It takes ${wins} of ${rounds} picks to rule out chance. If you would pick one weight ${100 * STRONG} % of the time, a trial this long finds that ${found} % of the time.`;
}

export function trialSetup(begin: (plan: TrialPlan) => void): HTMLElement {
  const courses = menuItems().filter(({ id, faults }) => faults.length === 0 && catalog.read(scenarioKind, id).course);
  const weight = (label: string, value: number): Inputs.Input<number> =>
    Inputs.range([LEAST, MOST], { label, value, step: STEP });
  const inputs = {
    one: inUrl("one", weight("One weight", 3)),
    other: inUrl("other", weight("The other", 1)),
    rounds: inUrl("rounds", Inputs.range([1, MAX_ROUNDS], { label: "Rounds", value: 10, step: 1 })),
    course: inUrl(
      "course",
      Inputs.select<string>(new Map(courses.map(({ id, name }) => [name, id])), { label: "Course", value: COURSE }),
    ),
  };
  const note = html`<span class="wb-aside wb-grow" role="status"></span>`;
  const start = button("Start the trial", () =>
    begin({
      staged: sourceScenario(catalog, inputs.course.value),
      weights: [inputs.one.value, inputs.other.value],
      rounds: Math.round(inputs.rounds.value),
    }),
  );
  const update = (): void => {
    // A link can hold anything, so the inputs' own bounds are not enough.
    const { one, other, rounds, course } = inputs;
    const inBounds = [one, other].every(({ value }) => value >= LEAST && value <= MOST);
    const fault =
      (!(inBounds && one.value !== other.value) && `Choose two different weights, from ${LEAST} to ${MOST}.`) ||
      (!(rounds.value >= 1 && rounds.value <= MAX_ROUNDS) && `Choose 1 to ${MAX_ROUNDS} rounds.`) ||
      (!course.value && "Choose a course.");
    start.disabled = fault !== false;
    note.textContent = fault || advice(Math.round(rounds.value));
  };
  update();
  return html`<div oninput=${update}>
    <div class="wb-controls">${Object.values(inputs)}</div>
    <div class="wb-row">${start}${note}</div>
  </div>`;
}
