/** A flight on the Fly page: flown by hand or from a recording, with a ghost beside it if one is wanted. */
import { facts } from "wrenchbench:site";
import type { SourcedScenario } from "../../data/catalog/scenario-source.js";
import { createGhost, flyGhost, matchGhost } from "../../sim/ships/scenario/ghost.js";
import { isExact, type Playback, startPlayback } from "../../sim/ships/scenario/playback.js";
import { type Recording, recordingText } from "../../sim/ships/scenario/recording.js";
import type { Setting } from "../../sim/ships/scenario/setting.js";
import { courseTime, flyTick, type Sortie, startSortie } from "../../sim/ships/scenario/sortie.js";
import { loadedMethods } from "../live/methods.js";
import { MAX_TICKS, type Stick } from "../../sim/ships/scenario/tape.js";
import type { Ship } from "../../sim/ships/physics/ship.js";
import { html } from "../kit/dom.js";
import type { Arena, ArenaFlight } from "./arena.js";
import { keyName } from "./key-names.js";

/** A recording, with the text that it was read from. */
export interface Replay {
  readonly recording: Recording;
  readonly text: string;
}

function verdict(recording: Recording, sortie: Sortie): HTMLElement {
  const exact = isExact(recording, sortie);
  if (exact === null) return html`<b>The script has run out.</b> You can fly on from here.`;
  if (exact)
    return html`<b>Replayed exactly:</b> it ended just where the recorded flight did. You can fly on from here.`;
  const { revision } = recording;
  const cause =
    revision === null || revision === facts.revision
      ? "The file may have been edited."
      : `It was flown at revision ${revision}, and this site is ${facts.revision}.`;
  return html`<b>The replay ended somewhere else.</b> ${cause}`;
}

export class LiveFlight implements ArenaFlight {
  readonly sortie: Sortie;
  ghost: Ship | null = null;
  ghostSetting: Setting | null = null;
  pace: number = 1;
  #replaying?: Replay & Playback;

  constructor(
    readonly arena: Arena,
    readonly staged: SourcedScenario,
    replay?: Replay,
  ) {
    this.#replaying = replay && { ...replay, ...startPlayback(replay.recording, loadedMethods) };
    this.sortie = this.#replaying?.sortie ?? startSortie(staged.scenario, loadedMethods);
  }

  get isReplay(): boolean {
    return this.#replaying !== undefined;
  }

  /** The file of this flight: all of a replay, or what has been flown so far. */
  get text(): string {
    return this.#replaying?.text ?? recordingText(this.sortie, this.staged.source, facts.revision);
  }

  /** Jumps to the end of a replay, from where the player can fly on. */
  skipToEnd(): void {
    while (this.#replaying?.step());
    this.#replaying = undefined;
  }

  /** Starts a ghost from where the player is now. */
  setGhost(setting: Setting | null): void {
    this.ghostSetting = setting;
    this.ghost = setting && createGhost(this.sortie.player, setting);
    this.arena.redraw();
  }

  step(stick: Stick): void {
    const { sortie, ghost, arena } = this;
    const { player } = sortie;
    const [wasRacing, wasAlive] = [courseTime(sortie) === null, player.hull > 0];
    if (ghost) matchGhost(ghost, player);
    if (this.#replaying && !this.#replaying.step()) {
      arena.pause(verdict(this.#replaying.recording, sortie));
      [this.#replaying, this.pace] = [undefined, 1];
      return;
    }
    if (!this.#replaying) {
      if (sortie.ticks >= MAX_TICKS)
        return arena.hold(`A flight lasts an hour at most. Press ${keyName("KeyR")} to restart.`);
      flyTick(sortie, stick);
    }
    if (ghost && !flyGhost(ghost, player)) this.setGhost(this.ghostSetting);
    const time = courseTime(sortie);
    if (wasRacing && time !== null) arena.notify(`Course flown in ${time.toFixed(2)} s`);
    if (wasAlive && player.hull === 0) arena.notify(`You are wrecked. Press ${keyName("KeyR")} to restart.`);
  }
}
