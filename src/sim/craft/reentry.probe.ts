import { atan2 } from "../core/math/portable.js";
import { cross, dot, norm, vec } from "../core/math/vec3.js";
import { defineProbe } from "../probe/probe.js";
import { craftParams, duration, lever } from "./params.js";
import { flyAndSum, SUMMARY } from "./summary.js";
import { TELEMETRY } from "./telemetry.js";

export default defineProbe({
  name: "reentry",
  doc: "The craft falls into the air unpowered but for its plasma, until it hits the ground or breaks up.",
  params: {
    ...craftParams({ dt: 0.5, supply: 500 }),
    height: {
      type: "number",
      label: "Starting height",
      unit: "m",
      default: 120e3,
      above: 0,
      max: 1e7,
      slider: [1e3, 200e3, 1e3],
    },
    entrySpeed: {
      type: "number",
      label: "Entry speed",
      unit: "m/s",
      default: 7600,
      min: 0,
      max: 30e3,
      slider: [0, 12e3, 100],
    },
    entryAngle: {
      type: "number",
      label: "Entry angle",
      unit: "°",
      default: 2,
      min: 0,
      max: 90,
      slider: [0, 20, 0.25],
      doc: "Below the horizon.",
    },
    seconds: duration(6000),
    plasma: lever("Plasma shield", 0),
  },
  columns: {
    ...SUMMARY,
    downrange: { label: "Distance over the ground", unit: "m", digits: 0 },
    peakStress: { label: "Peak pilot stress", digits: 3 },
    finalFatigue: { label: "Fatigue", digits: 4 },
  },
  trace: TELEMETRY,
  run(values, trace) {
    const { height, entrySpeed, entryAngle, seconds, plasma } = values;
    const plan = { altitude: height, speed: entrySpeed, climbAngle: -entryAngle, seconds, controls: { plasma } };
    let [downrange, peakStress, finalFatigue] = [0, 0, 0];
    let last = vec(1, 0, 0);
    const summary = flyAndSum(values, plan, trace, ({ state, planet, loads: { up } }) => {
      downrange += planet.radius * atan2(norm(cross(last, up)), dot(last, up));
      last = up;
      peakStress = Math.max(peakStress, state.pilotStress);
      finalFatigue = state.fatigue;
    });
    return { ...summary, downrange, peakStress, finalFatigue };
  },
});
