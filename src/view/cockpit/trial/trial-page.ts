/** The blind trial: its setup, then its rounds, then the run that they make. */
import { shortHash } from "../../../data/run/hash.js";
import type { LiveRun } from "../../../data/run/live-run.js";
import { encodeRun } from "../../../data/run/run-file.js";
import { runFileName } from "../../../data/run/run-name.js";
import { recordingKind } from "../../../sim/ships/scenario/recording.js";
import { command } from "../../kit/command.js";
import { announce, button, downloadButton, errorBox, html, onPage, type View } from "../../kit/dom.js";
import { restored } from "../../live/catalog.js";
import { kept } from "../../live/kept.js";
import { loadMethods } from "../../live/methods.js";
import { sweep } from "../../live/sweep.js";
import { type FlownRound, flyRounds, newTrial, type Trial } from "./rounds.js";
import { trialSetup } from "./setup.js";

/** A trial as a run like any other: a case for each round, with every flight's recording among the run's files. */
function trialRun(rounds: readonly FlownRound[]): Promise<LiveRun> {
  const nameOf = (i: number, which: string): string => `round-${i + 1}-${which}`;
  const cases = rounds.map(({ picked }, i) => ({
    name: `round ${i + 1}`,
    settings: { first: nameOf(i, "first"), second: nameOf(i, "second"), picked },
  }));
  const files = rounds.flatMap((round, i) =>
    (["first", "second"] as const).map((which) => ({
      folder: recordingKind.folder,
      name: nameOf(i, which),
      text: round[which],
    })),
  );
  return sweep({ probe: "blind-trial", name: "blind_trial", cases }, {}, { files });
}

export async function trialPage(invalidation: Promise<unknown>): Promise<View<LiveRun | null>> {
  const [stored] = await Promise.all([kept<Trial | undefined>("trial", undefined), restored, loadMethods()]);
  const element = html<View<LiveRun | null>>`<div class="wb-trial"></div>`;

  function show(run: LiveRun | null, ...content: Node[]): void {
    element.replaceChildren(...content);
    element.value = run;
    announce(element);
  }

  function setUp(): void {
    void stored.set(undefined);
    show(
      null,
      trialSetup((plan) => void hold(newTrial(plan))),
    );
  }

  const another = (): HTMLElement =>
    button("Start another trial", () => {
      if (stored.value?.downloaded || confirm("This trial has not been downloaded. Discard it?")) setUp();
    });

  async function finish(trial: Trial): Promise<void> {
    void stored.set({ ...trial, over: true });
    show(null, html`<p role="status">Flying every round again from its inputs…</p>`);
    const run = await trialRun(trial.done);
    const file = runFileName(`${run.name}-${shortHash(run.provenance.digest)}`);
    const save = downloadButton(`Download ${file}`, file, () => {
      void stored.set({ ...trial, over: true, downloaded: true });
      return encodeRun(run);
    });
    const about =
      "The trial is over. Its file holds every flight's inputs, so anyone can fly them again with this command.";
    show(run, html`<div><div class="wb-row">${save}${another()}</div><p>${about}</p>${command("verify", file)}</div>`);
  }

  async function hold(trial: Trial): Promise<void> {
    try {
      if (trial.over) return await finish(trial);
      const rounds = flyRounds(trial, (progress) => void stored.set(progress), invalidation);
      show(null, rounds.element);
      // After a reload the browser would hold the text below the trial in place, and so push the flight out of sight.
      void onPage(element).then(rounds.focus);
      const flown = await rounds.finished;
      await (flown.done.length > 0 ? finish(flown) : setUp());
    } catch (error) {
      show(null, errorBox(error), another());
    }
  }

  if (stored.value) void hold(stored.value);
  else setUp();
  return element;
}
