import { measure } from "../core/measure/measure.js";
import { defineProbe } from "../probe/probe.js";
import { holding } from "./fighter.js";
import { SPEED } from "./law.js";
import { STRAIGHT, TIME, TUNING } from "./params.js";
import { sampleFlight, SAMPLER } from "./sampler.js";

const PHASE_SECONDS = 8;
const LEGS = [
  { label: "no trigger", controls: holding(0, 0) },
  { label: "RT", controls: holding(1, 0) },
  { label: "released", controls: holding(0, 0) },
  { label: "LT", controls: holding(0, 1) },
  { label: "released", controls: holding(0, 0) },
].map((leg) => ({ ...leg, seconds: PHASE_SECONDS }));

export default defineProbe({
  name: "trigger-flight",
  doc: "One 1 s window of the published flight (8 s each of no trigger, the right one, none, the left one, none), flown again and logged.",
  params: {
    leg: {
      type: "number",
      label: "Phase",
      doc: "Counted from 1.",
      default: 2,
      min: 1,
      max: LEGS.length,
      integer: true,
    },
    second: {
      type: "number",
      label: "Start of the window",
      unit: "s",
      doc: "Within the phase.",
      default: 0,
      min: 0,
      max: 6,
    },
    ...SAMPLER,
    unitFactor: TUNING.unitFactor,
  },
  columns: {
    phase: { label: "Trigger", type: "text", doc: "RT is the right trigger, and LT the left." },
    speed: {
      label: "Speed over the window",
      unit: "world units/s",
      digits: 0,
      doc: "In a straight line, as published.",
    },
  },
  trace: { ...TIME, speed: { label: "True speed", unit: "world units/s", digits: 0 } },
  run(values, trace) {
    const { log, truth } = sampleFlight(LEGS, { ...values, ...STRAIGHT, startSpeed: SPEED.cruise });
    if (trace) truth.forEach(({ speed }, i) => trace({ time: log.time[i], speed }));
    const { phases, windows } = measure(log, { window: 1, settle: 0 });
    const speed = windows.chordSpeed[phases[values.leg - 1].first + Math.round(values.second * values.sampleRate)];
    return { phase: LEGS[values.leg - 1].label, speed: Number.isFinite(speed) ? speed : null };
  },
});
