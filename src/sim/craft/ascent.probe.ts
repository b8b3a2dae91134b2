import { defineProbe } from "../probe/probe.js";
import { craftParams, duration, lever } from "./params.js";
import { flyAndSum, SUMMARY } from "./summary.js";
import { TELEMETRY } from "./telemetry.js";

export default defineProbe({
  name: "ascent",
  doc: "The craft climbs from the ground with its levers held, cut back only by its safety limits and by a shortage of power.",
  params: {
    ...craftParams({ supply: 8000, pool: 200_000 }),
    goal: {
      type: "number",
      label: "Goal altitude",
      unit: "m",
      default: 100e3,
      above: 0,
      max: 1e7,
      slider: [5e3, 200e3, 5e3],
    },
    seconds: duration(600),
    amplitude: lever("Coupler amplitude", 1),
    throttle: lever("Throttle", 1),
    plasma: lever("Plasma shield", 0),
    pitch: {
      type: "number",
      label: "Pitch",
      unit: "°",
      default: 90,
      min: 0,
      max: 90,
      doc: "Above the horizon, facing east.",
    },
  },
  columns: {
    ...SUMMARY,
    climbTime: { label: "Time to the goal", unit: "s", digits: 2, doc: "None if it never got there." },
  },
  trace: TELEMETRY,
  run(values, trace) {
    const { goal, seconds, amplitude, throttle, plasma, pitch } = values;
    let climbTime: number | null = null;
    let below = 0;
    const summary = flyAndSum(
      values,
      {
        altitude: 0,
        seconds,
        controls: { amplitude, drive: amplitude > 0 ? 1 : 0, throttle, plasma, pitch },
        arrived: ({ loads }) => loads.altitude >= goal,
      },
      trace,
      ({ outcome, time, step, loads: { altitude } }) => {
        if (outcome === "arrived") climbTime = time - (step * (altitude - goal)) / (altitude - below);
        below = altitude;
      },
    );
    return { ...summary, climbTime };
  },
});
