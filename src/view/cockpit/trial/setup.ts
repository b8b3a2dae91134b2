/** What a trial is to be, settled before its first flight. */
import * as Inputs from "@observablehq/inputs";
import { counted } from "../../../data/text/words.js";
import { messageOf } from "../../../sim/probe/input-error.js";
import { scenarioKind } from "../../../sim/ships/scenario/scenario-file.js";
import { changed, type Setting, settingText } from "../../../sim/ships/scenario/setting.js";
import { power, winsNeeded } from "../../../sim/ships/trial/binomial.js";
import { button, errorBox, html, type View } from "../../kit/dom.js";
import { numberInput } from "../../kit/number-input.js";
import { inUrl, writeUrl } from "../../kit/url-state.js";
import { catalog } from "../../live/catalog.js";
import type { Scheme } from "../hands.js";
import { schemeInput } from "../key-guide.js";
import { menuItems } from "../menu.js";
import { difference, keepSettingInUrl, settingInput, settingInUrl } from "../setting-input.js";

const COURSE = "yaw-weight";
const MAX_ROUNDS = 40;
/** The preference that the advice on length is worked out for. */
const STRONG = 0.9;

export interface TrialPlan {
  /** A scenario's name. */
  readonly course: string;
  readonly settings: readonly [Setting, Setting];
  readonly scheme: Scheme;
  readonly rounds: number;
}

function advice(rounds: number): string {
  const wins = winsNeeded(rounds);
  if (wins === null) return "So few rounds can't rule out chance, however they fall. It takes six.";
  const found = Math.round(100 * power(rounds, STRONG));
  return `It takes ${wins} of ${rounds} picks to rule out chance. If you would pick one setting ${100 * STRONG} % of the time, a trial this long finds that ${found} % of the time.`;
}

/** One of the two settings. In the address its weight is `key`, and its other parts are such as `key.controller`. */
function contender(key: string, whose: string, w: number): View<Setting> {
  const keyOf = (part: string): string => (part === "w" ? key : `${key}.${part}`);
  const opening = { controller: "allocator", w };
  const input = settingInput(opening, whose);
  try {
    input.value = changed(opening, settingInUrl(keyOf));
  } catch (error) {
    input.append(errorBox(`Left out of this link: ${messageOf(error)}`));
  }
  input.addEventListener("input", () => keepSettingInUrl(difference(opening, input.value), keyOf));
  return input;
}

/** A plan in words. Two plans with the same words are the same trial. */
export function planText({ settings, rounds, course }: TrialPlan): string {
  return `${settings.map(settingText).join(" against ")}, over ${counted(rounds, "round")} of “${course}”`;
}

const planKeys = (): string[] =>
  [...new URLSearchParams(location.search).keys()].filter((key) => /^(one|other|rounds|course)(\.|$)/.test(key));

/** Whether the address says anything of what the trial is to be. */
export const isPlanInUrl = (): boolean => planKeys().length > 0;

export function clearPlanInUrl(): void {
  for (const key of planKeys()) writeUrl(key, null);
}

/** The form, whose value is the plan that it shows. */
export function trialSetup(begin: (plan: TrialPlan) => void): View<TrialPlan> {
  const courses = menuItems().filter(({ id, faults }) => faults.length === 0 && catalog.read(scenarioKind, id).course);
  const [one, other] = [contender("one", "Setting X:", 3), contender("other", "Setting Y:", 1)];
  const scheme = schemeInput();
  const rounds = inUrl("rounds", numberInput({ label: "Rounds", value: 10, min: 1, max: MAX_ROUNDS, integer: true }));
  const course = inUrl(
    "course",
    Inputs.select<string>(new Map(courses.map(({ id, name }) => [name, id])), { label: "Course", value: COURSE }),
  );
  const note = html`<span class="wb-aside wb-grow" role="status"></span>`;
  const get = (): TrialPlan => ({
    course: course.value,
    settings: [one.value, other.value],
    scheme: scheme.value,
    rounds: rounds.value,
  });
  const start = button("Start the trial", () => begin(get()));
  const element = html<View<TrialPlan>>`<div>
    <div class="wb-controls">${one}${other}${rounds}${course}${scheme}</div>
    <div class="wb-row">${start}${note}</div>
  </div>`;
  const update = (): void => {
    const [a, b] = [one, other].map(({ value }) => settingText(value));
    const fault =
      (element.querySelector('[aria-invalid="true"]') !== null && "Correct the marked value first.") ||
      (a === b && "Choose two different settings.") ||
      (!course.value && "Choose a course.");
    start.disabled = fault !== false;
    note.textContent = fault || `You will compare ${a} with ${b}. ${advice(rounds.value)}`;
  };
  // A refused number changes no value, and so tells no one: look again after every edit.
  element.addEventListener("input", () => setTimeout(update), { capture: true });
  update();
  return Object.defineProperty(element, "value", { get });
}
