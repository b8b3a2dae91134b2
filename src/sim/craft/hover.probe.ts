import { clamp } from "../core/math/portable.js";
import { defineProbe } from "../probe/probe.js";
import { FULL_THRUST } from "./dynamics.js";
import type { CraftFlight } from "./flight.js";
import { craftParams, duration, lever } from "./params.js";
import { gravityAt, planetNamed } from "./planets.js";
import { couplingStrength, lockQuality, settledResonator } from "./resonator.js";
import { flyAndSum, SUMMARY } from "./summary.js";
import { TELEMETRY } from "./telemetry.js";

/** The pilot's gains on height (1/s²) and on vertical speed (1/s). */
const STIFFNESS = 0.16;
const DAMPING = 0.8;
/** A craft that has sunk this far, in m, is no longer hovering. */
const SAG = 10;

export default defineProbe({
  name: "hover",
  doc: "The craft holds its height on the coupler or the engine, until its stored energy or its resonator gives out.",
  params: {
    ...craftParams({}),
    height: { type: "number", label: "Height", unit: "m", default: 500, min: 20, max: 1e6, slider: [50, 3000, 50] },
    seconds: duration(120),
    lifter: { type: "choice", label: "Held up by", options: ["coupler", "thrust"], default: "coupler" },
    plasma: lever("Plasma shield", 0),
    detuning: {
      type: "number",
      label: "Oscillator knocked off by",
      unit: "Hz",
      default: 0,
      min: -20,
      max: 20,
      slider: [0, 4, 0.05],
    },
    detuneAt: { type: "number", label: "Knocked at", unit: "s", default: 10, min: 0, max: 1e5, slider: [0, 60, 1] },
    detuneFor: { type: "number", label: "Knocked for", unit: "s", default: 5, min: 0, max: 1e5, slider: [0, 30, 0.5] },
  },
  columns: {
    ...SUMMARY,
    endurance: {
      label: "Hover lost at",
      unit: "s",
      digits: 2,
      doc: `A hover is lost once the craft has sunk ${SAG} m.`,
    },
    heightLost: { label: "Most height lost", unit: "m", digits: 1 },
    hoverPower: { label: "Power to hover", unit: "kW", digits: 1, doc: "All that is requested at the start." },
    leastLock: { label: "Least lock quality", digits: 3 },
    leastCoupling: { label: "Least effect of the coupler", digits: 3 },
  },
  trace: TELEMETRY,
  run(values, trace) {
    const { height, seconds, lifter, plasma, detuning, detuneAt, detuneFor } = values;
    const planet = planetNamed(values.planet);
    const drive = lifter === "coupler" ? 1 : 0;
    const axis = lifter === "coupler" ? "amplitude" : "throttle";
    const strength = values.couplerGain * couplingStrength(settledResonator(values, drive));

    // The pilot knows what a healthy craft can do, and learns of lost lock or power only by sinking.
    const leverFor = (altitude: number, climb: number): number => {
      const gravity = gravityAt(planet, altitude);
      const full = lifter === "coupler" ? strength * gravity : FULL_THRUST / values.mass;
      return full > 0 ? clamp((gravity + STIFFNESS * (height - altitude) - DAMPING * climb) / full, 0, 1) : 1;
    };
    const steer = ({ target, loads, time }: CraftFlight): void => {
      target[axis] = leverFor(loads.altitude, loads.verticalSpeed);
      target.tuning = time >= detuneAt && time < detuneAt + detuneFor ? detuning : 0;
    };

    let endurance: number | null = null;
    let [heightLost, hoverPower, leastLock, leastCoupling] = [0, 0, 1, 1];
    const plan = { altitude: height, seconds, controls: { drive, plasma, [axis]: leverFor(height, 0) }, steer };
    const summary = flyAndSum(values, plan, trace, ({ time, state, loads, pool }) => {
      if (time === 0) hoverPower = pool.request.reduce((a, b) => a + b);
      heightLost = Math.max(heightLost, height - loads.altitude);
      if (heightLost > SAG) endurance ??= time;
      leastLock = Math.min(leastLock, lockQuality(state));
      leastCoupling = Math.min(leastCoupling, loads.coupling);
    });
    return { ...summary, endurance, heightLost, hoverPower, leastLock, leastCoupling };
  },
});
