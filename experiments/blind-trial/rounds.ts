/** Flies a trial's rounds. Until the last is over, nothing on the page tells which weight is which. */
import { facts } from "wrenchbench:site";
import { recordingText } from "../../src/sim/ships/scenario/recording.js";
import { courseTime, flyTick, makeChange, type Sortie, startSortie } from "../../src/sim/ships/scenario/sortie.js";
import type { Round } from "../../src/sim/ships/trial/tally.js";
import { createArena } from "../../src/view/cockpit/arena.js";
import { keyGuide } from "../../src/view/cockpit/key-guide.js";
import { setText } from "../../src/view/cockpit/readouts.js";
import { button, html } from "../../src/view/kit/dom.js";
import type { TrialPlan } from "./setup.js";

const MAX_FLIGHT = 90;
/** After a flight, keys are ignored for this long, so that one meant for it can't start the next or pick a winner. */
const BREATHER_MS = 700;
const ANSWERS: Partial<Record<string, Round["picked"]>> = { Digit1: "first", Digit2: "second", Digit0: "neither" };

/** A round, with the recordings of its two flights. */
export interface FlownRound extends Round {
  readonly first: string;
  readonly second: string;
}

/** A fresh coin for each round. A balanced deck would let the pilot count cards, and the test assumes a coin. */
function tossed([one, other]: TrialPlan["weights"]): [number, number] {
  return Math.random() < 0.5 ? [one, other] : [other, one];
}

/** `finished` settles when the last round is picked, or when the pilot stops early. */
export function flyRounds(
  { staged, weights, rounds }: TrialPlan,
  invalidation: Promise<unknown>,
): { element: HTMLElement; focus(): void; finished: Promise<FlownRound[]> } {
  const done: FlownRound[] = [];
  let [order, flights]: [[number, number], string[]] = [tossed(weights), []];
  let sortie: Sortie;
  let phase: "flight" | "breather" | "question" = "flight";
  let finish: (flown: FlownRound[]) => void = () => {};
  const finished = new Promise<FlownRound[]>((resolve) => (finish = resolve));

  // The heading error is left out: it would give the weight away as a number, and the question is one of feel.
  const arena = createArena({
    readouts: ["Time", "Speed", "Gate"],
    invalidation: Promise.race([invalidation, finished]),
    command,
    drawn,
  });
  const progress = html`<b class="wb-grow" data-progress></b>`;
  const pause = button("Fly", () => arena.toggle());
  const again = button("Restart this flight", startFlight);
  const end = button("End this flight", endFlight);
  const stop = button("Stop the trial", () => finish(done));

  function startFlight(): void {
    phase = "flight";
    sortie = startSortie(staged.scenario);
    makeChange(sortie, { controller: "allocator", w: order[flights.length] });
    const step = (stick: Sortie["stick"]): void => {
      flyTick(sortie, stick);
      if (courseTime(sortie) !== null || sortie.world.time >= MAX_FLIGHT) endFlight();
    };
    const which = flights.length === 0 ? "first" : "second";
    progress.textContent = `Round ${done.length + 1} of ${rounds}: the ${which} flight`;
    arena.load({ sortie, step }, html`<b>${progress.textContent}</b>`);
  }

  function endFlight(): void {
    if (phase !== "flight") return;
    phase = "breather";
    flights.push(recordingText(sortie, staged.source, facts.revision));
    arena.hold(courseTime(sortie) === null ? "Flight ended" : "Course flown");
    setTimeout(flights.length === 1 ? startFlight : ask, BREATHER_MS);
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

  function pick(picked: Round["picked"]): void {
    done.push({ firstW: order[0], secondW: order[1], first: flights[0], second: flights[1], picked });
    [order, flights] = [tossed(weights), []];
    if (done.length === rounds) return finish(done);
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
  const element = html`<div>
    <div class="wb-row">${progress}${stop}</div>
    ${arena.element}
    <div class="wb-row" onclick=${({ detail }: MouseEvent) => detail > 0 && arena.focus()}>${pause}${again}${end}</div>
    ${keyGuide()}
  </div>`;
  return { element, focus: () => arena.focus(true), finished };
}
