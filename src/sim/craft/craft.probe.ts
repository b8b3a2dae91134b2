import { atan2, hypot } from "../core/math/portable.js";
import type { NumberParam } from "../probe/param.js";
import { defineProbe } from "../probe/probe.js";
import { craftParams, duration, lever } from "./params.js";
import type { State } from "./state.js";
import { flyAndSum, SUMMARY } from "./summary.js";
import { TELEMETRY } from "./telemetry.js";

function angle(label: string, start: number, most: number, doc?: string): NumberParam {
  return { type: "number", label, unit: "°", default: start, min: -most, max: most, doc };
}

export default defineProbe({
  name: "craft",
  doc: "The craft flies from any start, with every one of its inputs held.",
  params: {
    ...craftParams({}),
    height: {
      type: "number",
      label: "Starting height",
      unit: "m",
      default: 2000,
      min: 0,
      max: 5e7,
      slider: [0, 1e5, 500],
    },
    startSpeed: {
      type: "number",
      label: "Starting speed",
      unit: "m/s",
      default: 0,
      min: 0,
      max: 30e3,
      doc: "Eastward.",
    },
    climbAngle: angle("Starting climb angle", 0, 90),
    seconds: duration(60),
    amplitude: lever("Coupler amplitude", 0),
    phase: angle("Coupler phase", 0, 180),
    yaw: angle("Yaw", 0, 180, "Clockwise from east."),
    pitch: angle("Pitch", 90, 90, "Above the horizon."),
    drive: lever("Oscillator drive", 1),
    tuning: { type: "number", label: "Oscillator offset", unit: "Hz", default: 0, min: -20, max: 20 },
    plasma: lever("Plasma", 0),
    throttle: lever("Throttle", 0),
    em: lever("EM", 0),
  },
  columns: {
    ...SUMMARY,
    east: { label: "Moved east", unit: "m", digits: 2, doc: "Along the starting point's east." },
    north: { label: "Moved north", unit: "m", digits: 2, doc: "Along the starting point's north." },
    turnRadius: {
      label: "Turn radius",
      unit: "m",
      digits: 2,
      doc: "Seen from above the start: the path's length over the angle it turned. None under a milliradian.",
    },
  },
  trace: TELEMETRY,
  run(values, trace) {
    const { height, startSpeed, climbAngle, seconds, amplitude, phase, yaw, pitch, drive, tuning } = values;
    const { plasma, throttle, em } = values;
    const controls = { amplitude, phase, yaw, pitch, drive, tuning, plasma, throttle, em };
    const plan = { altitude: height, speed: startSpeed, climbAngle, seconds, controls };

    let last: State | undefined;
    let [east, north, path, turned] = [0, 0, 0, 0];
    const summary = flyAndSum(values, plan, trace, ({ state, step }) => {
      if (last) {
        const [a, b] = [last.velocity, state.velocity];
        path += (step * (hypot(a.y, a.z) + hypot(b.y, b.z))) / 2;
        turned += atan2(a.y * b.z - a.z * b.y, a.y * b.y + a.z * b.z);
      }
      ({ y: east, z: north } = state.position);
      last = state;
    });
    return { ...summary, east, north, turnRadius: Math.abs(turned) > 1e-3 ? path / Math.abs(turned) : null };
  },
});
