import { degrees } from "../../core/math/portable.js";
import { defineProbe } from "../../probe/probe.js";
import { angleTo, toFrame } from "../physics/frame.js";
import { plannerParams } from "./options.js";
import { type Prediction, steerByPlan } from "./planner.js";
import { flyTrip, plannerFor, startTrip, timeLimit, tripParams } from "./trip.js";

export default defineProbe({
  name: "plans",
  doc: "What the planner considers on the way to a target. Its trace is every predicted path of every replan.",
  params: { ...tripParams, seconds: { ...timeLimit, default: 30, max: 120 }, ...plannerParams },
  columns: {
    arriveTime: { label: "Time to arrive", unit: "s", digits: 2 },
    replans: { label: "Replans", digits: 0 },
    longLooks: { label: "Replans that looked farther", digits: 0 },
    switches: { label: "Changes of plan", digits: 0 },
  },
  trace: {
    time: { label: "Time of the replan", unit: "s", digits: 2 },
    candidate: { label: "Candidate", digits: 0, doc: "Its place among the replan's predictions." },
    kind: {
      label: "Way of steering",
      type: "text",
      doc: "heading (a fixed one), track (along the velocity error) or point (as the simple pilot does).",
    },
    lookHeading: { label: "Direction to face", unit: "°", digits: 1, doc: "For a candidate with a fixed heading." },
    kept: { label: "The current plan", type: "flag" },
    lookSpan: { label: "Flown ahead for", unit: "s", digits: 2 },
    score: { label: "Score", unit: "s", digits: 3, doc: "The estimated time to arrive. Lower is better." },
    winner: { label: "Flown next", type: "flag" },
    path: {
      label: "Path",
      type: "text",
      unit: "m",
      doc: "x,y pairs, to starboard and ahead of the start, with spaces between.",
    },
  },
  run(values, trace) {
    const trip = startTrip(values);
    const { start } = trip;
    const planner = plannerFor(trip, values);
    const log: Prediction[] = (planner.log = []);
    let [longLooks, switches] = [0, 0];

    const arriveTime = flyTrip(trip, values.seconds, () => {
      const before = { ...planner.plan };
      steerByPlan(planner, trip.inputs, trip.dt);
      if (log.length === 0) return;
      // A long look's plan may stand through a replan that has flown it only to the short horizon.
      const winner = log.find(({ best, horizon }) => best && horizon === planner.chosenOver) ?? log[0];
      if (log.some(({ horizon }) => horizon > values.horizon)) longLooks++;
      if (planner.replans > 1 && JSON.stringify(before) !== JSON.stringify(planner.plan)) switches++;
      log.forEach((prediction, candidate) => {
        const { plan, kept, horizon, score, path } = prediction;
        const points = (): string[] =>
          path.map(([x, y]) =>
            toFrame(start, x - start.x, y - start.y)
              .map((part) => part.toFixed(1))
              .join(),
          );
        trace?.({
          time: trip.time,
          candidate,
          kind: plan.kind,
          lookHeading: plan.kind === "heading" ? degrees(angleTo(start, plan.lookX, plan.lookY)) : null,
          kept,
          lookSpan: horizon,
          score,
          winner: prediction === winner,
          path: points().join(" "),
        });
      });
      log.length = 0;
    });
    return { arriveTime, replans: planner.replans, longLooks, switches };
  },
});
