import { defineProbe } from "wrenchbench";

// Keep `run` pure, and anyone can make its rows again to the bit. Math.sin, Math.exp, ** and Math.random differ
// between engines, so import sin, exp, pow and seeded from "wrenchbench" instead. The ships are there too.
export default defineProbe({
  name: "__NAME__",
  doc: "How a height-hold controller answers an order to climb one metre.",
  params: {
    damping: { type: "number", default: 0.5, min: 0, max: 2, slider: [0, 2, 0.05], label: "Damping ratio" },
    frequency: { type: "number", default: 3, min: 0.5, max: 10, label: "Natural frequency", unit: "rad/s" },
    dt: { type: "number", default: 0.01, min: 0.001, max: 0.05, label: "Tick", unit: "s" },
    seconds: { type: "number", default: 10, min: 1, max: 60, label: "Duration", unit: "s" },
  },
  columns: {
    overshoot: { label: "Overshoot", unit: "%", digits: 1 },
    settleTime: { label: "Time to stay within 2 cm", unit: "s", digits: 2 },
  },
  trace: {
    time: { label: "Time", unit: "s", digits: 2 },
    height: { label: "Height", unit: "m", digits: 3 },
  },
  run({ damping, frequency, dt, seconds }, trace) {
    let height = 0;
    let climb = 0;
    let highest = 1;
    // A result of null reads "never".
    let settleTime: number | null = null;
    trace?.({ time: 0, height });
    for (let tick = 1; tick <= Math.round(seconds / dt); tick++) {
      climb += (frequency * frequency * (1 - height) - 2 * damping * frequency * climb) * dt;
      height += climb * dt;
      highest = Math.max(highest, height);
      settleTime = Math.abs(height - 1) > 0.02 ? null : (settleTime ?? tick * dt);
      trace?.({ time: tick * dt, height });
    }
    return { overshoot: 100 * (highest - 1), settleTime };
  },
});
