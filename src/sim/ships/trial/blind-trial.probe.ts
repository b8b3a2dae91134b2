import { InputError } from "../../probe/input-error.js";
import { defineProbe } from "../../probe/probe.js";
import { isExact, playThrough } from "../scenario/playback.js";
import { type Recording, recordingKind } from "../scenario/recording.js";
import { courseTime, meanError, type Sortie } from "../scenario/sortie.js";
import { pickedWeight, PICKS } from "./tally.js";

const flight = { type: "file", kind: recordingKind, default: "dead-side-turn" } as const;
const weight = { digits: 1 } as const;
const time = { unit: "s", digits: 2, doc: "When the last gate was passed." } as const;
const error = { unit: "°", digits: 1, doc: "The mean angle between the nose and the look." } as const;

/** The weight is read from the flight itself, so a round can't claim one that was not flown. */
function fly(name: string, recording: Recording): Sortie {
  const sortie = playThrough(recording);
  if (sortie.player.ship.controller !== "allocator" || sortie.changes.some(({ tick }) => tick > 0)) {
    throw new InputError(`${name}: a trial's flight must keep to the allocator, with no change in flight`);
  }
  return sortie;
}

export default defineProbe({
  name: "blind-trial",
  doc: "One round of a blind trial: two recorded flights, flown again from their inputs, and the pilot's pick.",
  params: {
    first: { ...flight, label: "First flight" },
    second: { ...flight, label: "Second flight" },
    picked: {
      type: "choice",
      options: PICKS,
      default: "neither",
      label: "Picked",
      doc: "The flight that the pilot liked better. It is the pilot's word: nothing can compute it.",
    },
  },
  columns: {
    firstW: { ...weight, label: "First yaw weight" },
    secondW: { ...weight, label: "Second yaw weight" },
    pickedW: { ...weight, label: "Yaw weight picked" },
    firstTime: { ...time, label: "First course time" },
    secondTime: { ...time, label: "Second course time" },
    firstError: { ...error, label: "First heading error" },
    secondError: { ...error, label: "Second heading error" },
    strafeTime: { label: "Time spent strafing", unit: "%", digits: 0, doc: "Over both flights." },
    exact: { label: "Exact", type: "flag", doc: "Whether both flights ended on their recorded bits." },
  },
  run({ first, second, picked }) {
    const [a, b] = [fly("first", first), fly("second", second)];
    const [firstW, secondW] = [a, b].map(({ player }) => player.ship.allocator.w);
    const ticks = a.ticks + b.ticks;
    return {
      firstW,
      secondW,
      pickedW: pickedWeight({ firstW, secondW, picked }),
      firstTime: courseTime(a),
      secondTime: courseTime(b),
      firstError: meanError(a),
      secondError: meanError(b),
      strafeTime: ticks > 0 ? (100 * (a.strafeTicks + b.strafeTicks)) / ticks : null,
      exact: isExact(first, a) && isExact(second, b),
    };
  },
});
