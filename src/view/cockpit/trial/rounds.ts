/** Flies a trial's rounds. Until the last is over, nothing on the page tells which setting is which. */
import { facts } from "wrenchbench:site";
import { sourceScenario } from "../../../data/catalog/scenario-source.js";
import { recordingText } from "../../../sim/ships/scenario/recording.js";
import { courseTime, flyTick, makeChange, type Sortie, startSortie } from "../../../sim/ships/scenario/sortie.js";
import { loadedMethods } from "../../live/methods.js";
import { button, html } from "../../kit/dom.js";
import { catalog } from "../../live/catalog.js";
import { createArena } from "../arena.js";
import { keyGuide } from "../key-guide.js";
import { setText } from "../readouts.js";
import type { TrialPlan } from "./setup.js";

/** A flight is ended after this many seconds. */
const MAX_FLIGHT = 90;
/** After a flight, keys are ignored for this long, so that one meant for it can't start the next or pick a winner. */
const BREATHER_MS = 700;

type Picked = "first" | "second" | "neither";
const ANSWERS: Partial<Record<string, Picked>> = { Digit1: "first", Digit2: "second", Digit0: "neither" };

/** The recordings of a round's two flights, and the one that felt better. */
export interface FlownRound {
  readonly first: string;
  readonly second: string;
  readonly picked: Picked;
}

/** All that is needed to take a trial up again after a reload. */
export interface Trial {
  readonly plan: TrialPlan;
  readonly done: readonly FlownRound[];
  /** Which of the plan's settings goes first in the round under way, and that round's recordings so far. */
  readonly opener: number;
  readonly flights: readonly string[];
  readonly over?: boolean;
  readonly downloaded?: boolean;
  /** New at each save, so that a tab can tell when another has saved since it did. */
  readonly stamp?: number;
}

/** A fresh coin for each round. A balanced deck would let the pilot count cards, and the test assumes a coin. */
function newRound(): { opener: number; flights: string[] } {
  return { opener: Math.random() < 0.5 ? 0 : 1, flights: [] };
}

export function newTrial(plan: TrialPlan): Trial {
  return { plan, done: [], ...newRound() };
}

/** `onProgress` is called after each flight and each pick. `finished` settles after the last, or if the pilot stops. */
export function flyRounds(
  trial: Trial,
  onProgress: (trial: Trial) => void,
  invalidation: Promise<unknown>,
): { element: HTMLElement; focus(): void; finished: Promise<Trial> } {
  const { course, settings, scheme, rounds } = trial.plan;
  const staged = sourceScenario(catalog, course);
  let sortie: Sortie;
  let phase: "flight" | "breather" | "question" = "flight";
  let finish: (flown: Trial) => void = () => {};
  const finished = new Promise<Trial>((resolve) => (finish = resolve));
  const ended = Promise.race([invalidation, finished]);

  // The heading error is left out: it would give the setting away as a number, and the question is one of feel.
  const arena = createArena({
    readouts: ["Time", "Speed", "Gate"],
    invalidation: ended,
    scheme: () => scheme,
    command,
    drawn,
  });
  const progress = html`<b class="wb-grow" data-progress></b>`;
  const pause = button("Fly", () => arena.toggle());
  const again = button("Restart this flight", startFlight);
  const end = button("End this flight", endFlight);
  const stop = button("Stop the trial", () => {
    if (arena.state === "flying") arena.pause();
    const loss =
      trial.done.length > 0
        ? `Stop after ${trial.done.length} of ${rounds} rounds? You will see the tally, and the trial can then not go on.`
        : "Stop the trial? No round is finished, so nothing will be kept.";
    if ((trial.done.length === 0 && trial.flights.length === 0) || confirm(loss)) finish(trial);
  });

  function startFlight(): void {
    phase = "flight";
    sortie = startSortie(staged.scenario, loadedMethods);
    makeChange(sortie, settings[(trial.opener + trial.flights.length) % 2]);
    const step = (stick: Sortie["stick"]): void => {
      flyTick(sortie, stick);
      if (courseTime(sortie) !== null || sortie.world.time >= MAX_FLIGHT) endFlight();
    };
    const which = trial.flights.length === 0 ? "first" : "second";
    progress.textContent = `Round ${trial.done.length + 1} of ${rounds}: the ${which} flight`;
    arena.load({ sortie, step, blind: true }, html`<b>${progress.textContent}</b>`);
  }

  function endFlight(): void {
    if (phase !== "flight") return;
    phase = "breather";
    onProgress(
      (trial = { ...trial, flights: [...trial.flights, recordingText(sortie, staged.source, facts.revision)] }),
    );
    arena.hold(courseTime(sortie) === null ? "Flight ended" : "Course flown");
    const next = setTimeout(trial.flights.length === 1 ? startFlight : ask, BREATHER_MS);
    void ended.then(() => clearTimeout(next));
  }

  function ask(): void {
    phase = "question";
    const answers = [
      button("The first", () => pick("first")),
      button("The second", () => pick("second")),
      button("Can't tell", () => pick("neither")),
    ];
    arena.hold(html`<b>Which flight felt better?</b>
      <div class="wb-row">${answers}</div>
      <small class="wb-fine">Or press 1, 2 or 0</small>`);
  }

  function pick(picked: Picked): void {
    const [first, second] = trial.flights;
    onProgress((trial = { ...trial, done: [...trial.done, { first, second, picked }], ...newRound() }));
    if (trial.done.length === rounds) return finish(trial);
    startFlight();
    arena.focus();
  }

  function command(code: string, repeat: boolean): boolean {
    const answer = ANSWERS[code.replace("Numpad", "Digit")];
    if (phase === "question" && answer) pick(answer);
    else if (phase === "flight" && code === "KeyR" && !repeat) startFlight();
    else return false;
    return true;
  }

  function drawn(): void {
    setText(pause, arena.state === "flying" ? "Pause" : "Fly");
    pause.disabled = phase !== "flight";
    again.disabled = end.disabled = phase !== "flight" || sortie.ticks === 0;
  }

  startFlight();
  if (trial.flights.length === 2) ask();
  const element = html`<div>
    <div class="wb-row">${progress}${stop}</div>
    <p data-brief>${staged.scenario.brief} A flight ends at the last gate, or after ${MAX_FLIGHT} s.</p>
    ${arena.element}
    <div class="wb-row" onclick=${({ detail }: MouseEvent) => detail > 0 && arena.focus()}>${pause}${again}${end}</div>
    ${keyGuide(scheme)}
  </div>`;
  return { element, focus: () => arena.focus(true), finished };
}
