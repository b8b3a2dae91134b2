/** The blind trial: its setup, then its rounds, then the run that they make. */
import { counted } from "../../../data/text/words.js";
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
import { clearPlanInUrl, isPlanInUrl, planText, type TrialPlan, trialSetup } from "./setup.js";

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

  /** The stamp of the stored trial, as this tab last knew it. */
  let stamp = stored.value?.stamp;
  /** Counts what has been shown, so that work for an earlier view can tell that it is no longer wanted. */
  let views = 0;
  let stopFlying = (): void => {};

  function show(run: LiveRun | null, ...content: (Node | null)[]): number {
    stopFlying();
    element.replaceChildren(...content.filter((node) => node !== null));
    element.value = run;
    announce(element);
    return ++views;
  }

  /** Stores a trial, unless another tab has stored one since: then this tab takes up that one. Says whether it stored. */
  async function save(trial: Trial | undefined): Promise<boolean> {
    const [known, next] = [stamp, trial && { ...trial, stamp: Math.random() }];
    stamp = next?.stamp;
    // With nothing stored there is nothing to lose.
    const now = await stored.update((kept) => (kept === undefined || kept.stamp === known ? next : kept));
    if (now?.stamp === next?.stamp && (now === undefined) === (next === undefined)) return true;
    stamp = now?.stamp;
    void hold(
      now as Trial,
      html`<p role="status">Another tab has gone on with a trial, so this one has caught up with it.</p>`,
    );
    return false;
  }

  const mayDiscard = (): boolean =>
    !stored.value ||
    stored.value.downloaded ||
    stored.value.done.length === 0 ||
    confirm("The trial that this browser kept has not been downloaded. Discard it?");

  async function begin(plan: TrialPlan): Promise<void> {
    const trial = newTrial(plan);
    if (!mayDiscard()) return;
    void hold(trial);
    await save(trial);
  }

  const setUp = (): void => void show(null, trialSetup(begin));
  const discard = async (): Promise<void> => void ((await save(undefined)) && setUp());
  const another = (): HTMLElement => button("Start another trial", () => void (mayDiscard() && discard()));

  async function finish(trial: Trial, notice: Node | null): Promise<void> {
    const view = show(null, html`<p role="status">Flying every round again from its inputs…</p>`);
    const run = await trialRun(trial.done);
    if (view !== views) return;
    const file = runFileName(`${run.name}-${shortHash(run.provenance.digest)}`);
    const download = downloadButton(`Download ${file}`, file, () => {
      void save({ ...trial, downloaded: true });
      return encodeRun(run);
    });
    const about =
      "The trial is over. Its file holds every flight's inputs, so anyone can fly them again with this command.";
    show(
      run,
      notice,
      html`<div><div class="wb-row">${download}${another()}</div><p>${about}</p>${command("verify", file)}</div>`,
    );
  }

  async function hold(trial: Trial, notice: Node | null = null): Promise<void> {
    try {
      if (trial.over || trial.done.length === trial.plan.rounds) return await finish(trial, notice);
      let stop = (): void => {};
      const stopped = new Promise<void>((resolve) => (stop = resolve));
      const rounds = flyRounds(trial, (progress) => void save(progress), Promise.race([invalidation, stopped]));
      const view = show(null, notice, rounds.element);
      stopFlying = stop;
      // After a reload the browser would hold the text below the trial in place, and so push the flight out of sight.
      void onPage(element).then(rounds.focus);
      const flown = { ...(await rounds.finished), over: true };
      if (view !== views) return;
      if (flown.done.length === 0) await discard();
      else if (await save(flown)) await finish(flown, null);
    } catch (error) {
      show(null, errorBox(error), another());
    }
  }

  // A link that asks for another trial wins, and the kept one is offered.
  const [last, setup] = [stored.value, trialSetup(begin)];
  if (!last) show(null, setup);
  else if (!isPlanInUrl() || planText(setup.value) === planText(last.plan)) void hold(last);
  else {
    const about = `This browser kept another trial: ${planText(last.plan)}, with ${counted(last.done.length, "round")} done.`;
    const takeUp = button("Take it up", () => {
      clearPlanInUrl();
      void hold(last);
    });
    show(
      null,
      html`<div class="wb-row" data-kept><span class="wb-aside wb-grow">${about}</span>${takeUp}</div>`,
      setup,
    );
  }
  return element;
}
