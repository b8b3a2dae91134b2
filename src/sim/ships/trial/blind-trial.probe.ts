import { InputError } from "../../probe/input-error.js";
import { type Methods, methodsIn } from "../../probe/method.js";
import { defineProbe } from "../../probe/probe.js";
import { isExact, playThrough } from "../scenario/playback.js";
import { type Recording, recordingKind } from "../scenario/recording.js";
import { settingText, usesWeight } from "../scenario/setting.js";
import { courseTime, meanError, type Sortie } from "../scenario/sortie.js";

export const PICKS = ["first", "second", "neither"] as const;

const flight = { type: "file", kind: recordingKind, default: "dead-side-turn" } as const;
const weight = { doc: "None for a controller that has no yaw weight." } as const;
const setting = { type: "text", doc: "The controller, yaw weight and solver, where they matter." } as const;
const time = { unit: "s", digits: 2, doc: "When the last gate was passed." } as const;
const error = {
  unit: "°",
  digits: 1,
  doc: "The mean angle between the nose and the direction that the pilot asked it to face.",
} as const;

/** The setting is read from the flight itself, so a round can't claim one that was not flown. */
function fly(name: string, recording: Recording, methods: Methods): Sortie {
  const sortie = playThrough(recording, methods);
  if (sortie.changes.some(({ tick }) => tick > 0)) {
    throw new InputError(`${name}: a trial's flight must keep to one setting, with no change in flight`);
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
    firstSetting: { ...setting, label: "First setting" },
    secondSetting: { ...setting, label: "Second setting" },
    pickedSetting: { ...setting, label: "Setting picked" },
  },
  run(values) {
    const { first, second, picked } = values;
    const [a, b] = [fly("first", first, methodsIn(values)), fly("second", second, methodsIn(values))];
    const [firstW, secondW] = [a, b].map(({ setting: { controller, w } }) => (usesWeight(controller) ? w : null));
    const [firstSetting, secondSetting] = [a, b].map(({ setting }) => settingText(setting));
    const ticks = a.ticks + b.ticks;
    return {
      firstW,
      secondW,
      pickedW: { first: firstW, second: secondW, neither: null }[picked],
      firstTime: courseTime(a),
      secondTime: courseTime(b),
      firstError: meanError(a),
      secondError: meanError(b),
      strafeTime: ticks > 0 ? (100 * (a.strafeTicks + b.strafeTicks)) / ticks : null,
      exact: isExact(first, a) && isExact(second, b),
      firstSetting,
      secondSetting,
      pickedSetting: { first: firstSetting, second: secondSetting, neither: null }[picked],
    };
  },
});
