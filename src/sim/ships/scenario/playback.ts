import type { Methods } from "../../probe/method.js";
import { worldDigest } from "./digest.js";
import type { Recording } from "./recording.js";
import { flyTick, makeChange, type Sortie, startSortie } from "./sortie.js";

export interface Playback {
  readonly sortie: Sortie;
  /** Flies the next tick. Once the recording has run out, it flies nothing and gives false. */
  step(): boolean;
}

/** Stages a recording's scenario again, to be flown by its inputs. */
export function startPlayback({ scenario, tape, changes }: Recording, methods?: Methods): Playback {
  const sortie = startSortie(scenario, methods);
  let [stretch, flown, made] = [0, 0, 0];
  const makeChangesDue = (): void => {
    while (changes[made]?.tick <= sortie.ticks) makeChange(sortie, changes[made++]);
  };
  makeChangesDue();
  return {
    sortie,
    step() {
      if (stretch === tape.length) return false;
      flyTick(sortie, tape[stretch].stick);
      if (++flown === tape[stretch].ticks) [stretch, flown] = [stretch + 1, 0];
      makeChangesDue();
      return true;
    },
  };
}

/** Flies a whole recording. */
export function playThrough(recording: Recording, methods?: Methods): Sortie {
  const { sortie, step } = startPlayback(recording, methods);
  while (step());
  return sortie;
}

/** Whether a replay ended on the recorded bits. Null if the recording does not say where it ended. */
export function isExact({ digest }: Recording, { world }: Sortie): boolean | null {
  return digest === null ? null : digest === worldDigest(world);
}
