import { degrees, hypot } from "../../core/math/portable.js";
import { InputError } from "../../probe/input-error.js";
import { methodsIn } from "../../probe/method.js";
import { defineProbe } from "../../probe/probe.js";
import { withRotation } from "../design/design.js";
import { type Frame, frameOf, toFrame } from "../physics/frame.js";
import { shipParams, type ShipValues } from "../manoeuvre/params.js";
import { CONTROLLERS } from "../physics/ship.js";
import { traceColumns, traceRow } from "../manoeuvre/trace.js";
import { worldDigest } from "./digest.js";
import { isExact, startPlayback } from "./playback.js";
import { type Recording, recordingKind } from "./recording.js";
import type { Setting } from "./setting.js";
import { courseTime, meanError } from "./sortie.js";

const AS_RECORDED = -1;

/** The same inputs, with a setting that holds from the first tick to the last. */
function under(recording: Recording, setting: Partial<Setting>, rotation: ShipValues["rotation"]): Recording {
  const { scenario, changes } = recording;
  const { preset } = scenario.player;
  const flown = { preset: { ...preset, design: withRotation(preset.design, rotation) } };
  return {
    ...recording,
    scenario: { ...scenario, player: { ...scenario.player, ...flown, ...setting } },
    changes: changes.map((change) => ({ ...change, ...(setting.controller && { params: undefined }), ...setting })),
  };
}

export default defineProbe({
  name: "replay",
  doc: "Flies a recorded flight again from its inputs, as it was or under another setting.",
  params: {
    recording: { type: "file", kind: recordingKind, default: "dead-side-turn", label: "Recording" },
    controller: { ...shipParams.controller, options: ["recorded", ...CONTROLLERS], default: "recorded" },
    w: {
      ...shipParams.w,
      slider: undefined,
      log: undefined,
      default: AS_RECORDED,
      min: AS_RECORDED,
      doc: "-1 is as it was recorded.",
    },
    rotation: {
      ...shipParams.rotation,
      doc: "Of the player's ship: kinematic, momentum, or fitted for as it was recorded.",
    },
  },
  columns: {
    scenario: { label: "Scenario", type: "text" },
    seconds: { label: "Duration", unit: "s", digits: 2 },
    x: traceColumns.x,
    y: traceColumns.y,
    swept: { label: "Angle turned", unit: "°", digits: 1, doc: "Clockwise, counting whole turns." },
    speed: { label: "Final speed", unit: "m/s", digits: 1 },
    meanError: {
      label: "Mean heading error",
      unit: "°",
      digits: 1,
      doc: "Between the nose and the direction that the pilot asked it to face.",
    },
    courseTime: { label: "Course time", unit: "s", digits: 2, doc: "When the last gate was passed." },
    hull: { label: "Hull left", digits: 1 },
    dealt: { label: "Damage dealt", digits: 1 },
    digest: { label: "Digest", type: "text", doc: "Of every ship's state at the end." },
    exact: { label: "Exact", type: "flag", doc: "Whether that is the digest in the recording, if it has one." },
  },
  trace: traceColumns,
  run(values, trace) {
    const { recording, controller, w } = values;
    if (w < 0 && w !== AS_RECORDED) throw new InputError(`w: expected at least 0, or -1 for as recorded, not ${w}`);
    const setting = { ...(controller !== "recorded" && { controller }), ...(w !== AS_RECORDED && { w }) };
    const { sortie, step } = startPlayback(under(recording, setting, values.rotation), methodsIn(values));
    const { world, player } = sortie;
    const { ship } = player;
    const start: Frame = frameOf(ship);
    do trace?.(traceRow(ship, player.inputs, world.time, start));
    while (step());
    const [x, y] = toFrame(start, ship.x - start.x, ship.y - start.y);
    return {
      scenario: sortie.scenario.name,
      seconds: world.time,
      x,
      y,
      swept: degrees(ship.heading - start.heading),
      speed: hypot(ship.vx, ship.vy),
      meanError: meanError(sortie),
      courseTime: courseTime(sortie),
      hull: player.hull,
      dealt: player.dealt,
      digest: worldDigest(world),
      exact: isExact(recording, sortie),
    };
  },
});
