import { hypot } from "../core/math/portable.js";
import { READINGS } from "../core/measure/columns.js";
import { measure, METHOD } from "../core/measure/measure.js";
import { defineProbe } from "../probe/probe.js";
import { holding } from "./fighter.js";
import { AXES, targetSpeed, turnCap } from "./law.js";
import { TIME, TRIGGERS, TUNING } from "./params.js";
import { sampleFlight, SAMPLER } from "./sampler.js";

const SPEED = { unit: "world units/s", digits: 1 } as const;
const RATE = { unit: "°/s", digits: 1 } as const;

export default defineProbe({
  name: "logged-flight",
  doc: "What `measure` reads from a game-like log of the fighter with its controls held, beside what the law settles on.",
  params: {
    axis: { type: "choice", label: "Stick held", options: ["none", ...AXES], default: "none" },
    ...TRIGGERS,
    window: { ...METHOD.window, min: 0.01, max: 10 },
    settle: { ...METHOD.settle, max: 60 },
    seconds: {
      type: "number",
      label: "Time measured",
      unit: "s",
      doc: "How long the log runs on after settling; never less than two windows.",
      default: 3,
      min: 1,
      max: 120,
    },
    ...SAMPLER,
    ...TUNING,
  },
  columns: {
    ...READINGS,
    speed: { ...READINGS.speed, ...SPEED },
    speedSpread: { ...READINGS.speedSpread, ...SPEED },
    chordSpeed: { ...READINGS.chordSpeed, ...SPEED },
    turnRate: { ...READINGS.turnRate, ...RATE },
    rollRate: { ...READINGS.rollRate, ...RATE },
    stepSpread: { label: "Spread from sample to sample", ...SPEED, doc: "Of speed, with no window." },
    lawSpeed: { label: "The law's settled speed", ...SPEED },
    lawRate: { label: "The law's settled rate", ...RATE, doc: "About the axis that the stick is held on." },
  },
  trace: {
    ...TIME,
    trueSpeed: { label: "True speed", ...SPEED },
    trueRate: { label: "True rate", ...RATE },
    middle: { label: "Middle of the window that starts here", unit: "s", digits: 2 },
    speed: { label: "Speed over the window", ...SPEED },
    chordSpeed: { label: "Straight-line speed over the window", ...SPEED },
    turnRate: { label: "Turn rate over the window", ...RATE },
    rollRate: { label: "Roll rate over the window", ...RATE },
    counted: { label: "Counted", type: "flag" },
  },
  run(values, trace) {
    const { rt, lt, axis, settle, window, clock } = values;
    const seconds = settle + Math.max(values.seconds, 2 * window) + 2 / values.sampleRate;
    const { log, truth } = sampleFlight([{ label: axis, seconds, controls: holding(rt, lt, axis) }], values);
    const { rows, phases, windows } = measure(log, values);
    const read = (value: number): number | null => (Number.isFinite(value) ? value : null);
    for (let i = 0; trace && i < truth.length; i++) {
      trace({
        time: log.time[i],
        trueSpeed: truth[i].speed,
        trueRate: hypot(truth[i].turnRate, truth[i].rollRate),
        middle: read((log.time[i] + windows.end[i]) / 2),
        speed: read(windows.speed[i]),
        chordSpeed: read(windows.chordSpeed[i]),
        turnRate: read(windows.turnRate[i]),
        rollRate: read(windows.rollRate[i]),
        counted: log.time[i] >= phases[0].from,
      });
    }
    const { speed, speedSpread, turnRate, turnSpread, rollRate, rollSpread, chordSpeed, repeats } = rows[0];
    const target = targetSpeed(rt, lt);
    return {
      ...{ speed, speedSpread, turnRate, turnSpread, rollRate, rollSpread, chordSpeed, repeats },
      stepSpread: measure(log, { window: Number.MIN_VALUE, settle }).rows[0].speedSpread,
      lawSpeed: target * values.unitFactor * clock,
      lawRate: axis === "none" ? 0 : turnCap(axis, target, values.caps) * clock,
    };
  },
});
