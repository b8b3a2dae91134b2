import { TAU } from "../core/math/portable.js";
import { dot, norm, sub, vec } from "../core/math/vec3.js";
import { defineProbe } from "../probe/probe.js";
import { craftParams } from "./params.js";
import { planetNamed } from "./planets.js";
import { flyAndSum, SUMMARY } from "./summary.js";
import { TELEMETRY } from "./telemetry.js";

export default defineProbe({
  name: "orbit",
  doc: "The craft coasts for whole Keplerian periods, so that the gap to its starting point is the integrator's error.",
  params: {
    ...craftParams({ dt: 10, neighbours: false }),
    height: {
      type: "number",
      label: "Starting height",
      unit: "m",
      default: 400e3,
      above: 0,
      max: 5e7,
      slider: [100e3, 2000e3, 10e3],
    },
    speedRatio: {
      type: "number",
      label: "Speed over circular speed",
      default: 1,
      min: 0,
      max: 1.3,
      slider: [0.95, 1.3, 0.005],
    },
    laps: { type: "number", label: "Laps", default: 1, min: 1, max: 100, integer: true, slider: [1, 10, 1] },
  },
  columns: {
    ...SUMMARY,
    period: { label: "Keplerian period", unit: "s", digits: 2 },
    closure: { label: "Gap to the start", unit: "m", digits: 6, doc: "None if the flight ended early." },
    energyDrift: { label: "Change in orbital energy", digits: 14, doc: "As a share of its size at the start." },
    lowest: { label: "Lowest altitude", unit: "m", digits: 1 },
    highest: { label: "Highest altitude", unit: "m", digits: 1 },
  },
  trace: TELEMETRY,
  run(values, trace) {
    const { height, speedRatio, laps } = values;
    const { gm, radius } = planetNamed(values.planet);
    const start = vec(radius + height, 0, 0);
    const semiMajor = start.x / (2 - speedRatio * speedRatio);
    const period = TAU * semiMajor * Math.sqrt(semiMajor / gm);
    const energy = -gm / (2 * semiMajor);

    let [gap, energyDrift, lowest, highest] = [0, 0, height, height];
    const plan = { altitude: height, speed: speedRatio * Math.sqrt(gm / start.x), seconds: laps * period };
    const summary = flyAndSum(values, plan, trace, ({ state: { position, velocity }, loads }) => {
      gap = norm(sub(position, start));
      energyDrift = (dot(velocity, velocity) / 2 - gm / norm(position) - energy) / -energy;
      lowest = Math.min(lowest, Math.max(0, loads.altitude));
      highest = Math.max(highest, loads.altitude);
    });
    return { ...summary, period, closure: summary.outcome === "flying" ? gap : null, energyDrift, lowest, highest };
  },
});
