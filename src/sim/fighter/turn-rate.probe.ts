import { hypot, radians } from "../core/math/portable.js";
import { defineProbe } from "../probe/probe.js";
import { createFighter, holding, stepFighter } from "./fighter.js";
import { AXES } from "./law.js";
import { TIME, TRIGGERS, TUNING } from "./params.js";

const TICKS_A_SECOND = 50;
const PLACE = { unit: "world units", digits: 1 } as const;
const STATE = {
  rate: { label: "Turn rate", unit: "°/s", digits: 1, doc: "About the axis that the stick is held on." },
  speed: { label: "Speed", unit: "display units/s", digits: 1 },
  bank: { label: "Bank", unit: "°", digits: 1, doc: "The hull's lean into a yaw." },
} as const;

export default defineProbe({
  name: "turn-rate",
  doc: "The fighter's rate of pitch, roll or yaw after the stick and the triggers have been held.",
  params: {
    axis: { type: "choice", label: "Axis", options: AXES, default: "pitch-down" },
    stick: { type: "number", label: "Stick", doc: "The share of its full travel.", default: 1, min: 0, max: 1 },
    ...TRIGGERS,
    seconds: { type: "number", label: "Time held", unit: "s", default: 10, min: 0, max: 120, slider: [0, 10, 0.1] },
    ...TUNING,
  },
  columns: {
    ...STATE,
    radius: { label: "Turn radius", ...PLACE, doc: "None if the path is straight, as in a roll." },
  },
  trace: { ...TIME, ...STATE, x: { label: "x", ...PLACE }, y: { label: "y", ...PLACE }, z: { label: "z", ...PLACE } },
  run(values, trace) {
    const craft = createFighter(values.startSpeed);
    const controls = holding(values.rt, values.lt, values.axis, values.stick);
    const state = (): Record<keyof typeof STATE, number> => ({
      rate: hypot(craft.pitchRate, craft.yawRate, craft.rollRate),
      speed: craft.speed,
      bank: craft.bank,
    });
    for (let tick = 0; tick <= Math.round(values.seconds * TICKS_A_SECOND); tick++) {
      if (tick > 0) stepFighter(craft, controls, values, 1 / TICKS_A_SECOND);
      trace?.({ time: tick / TICKS_A_SECOND, ...state(), ...craft.position });
    }
    const radius = (craft.speed * values.unitFactor) / radians(hypot(craft.pitchRate, craft.yawRate));
    return { ...state(), radius: Number.isFinite(radius) ? radius : null };
  },
});
