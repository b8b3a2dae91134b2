import { degrees, hypot } from "../../core/math/portable.js";
import { defineProbe } from "../../probe/probe.js";
import { createMeter, meterColumns, readMeter } from "../hull/meter.js";
import { traceColumns, traceRow } from "../hull/trace.js";
import { createWant, wantToReach } from "./objective.js";
import { plannerParams } from "./options.js";
import { steerByPlan } from "./planner.js";
import { point } from "./point.js";
import { flyTrip, plannerFor, rangeLeft, startTrip, timeLimit, tripParams } from "./trip.js";

export default defineProbe({
  name: "reach",
  doc: "How long an AI pilot takes to fly a ship to within 10 m of a point.",
  params: {
    pilot: { type: "choice", options: ["planner", "point"], default: "planner", label: "Pilot" },
    ...tripParams,
    seconds: timeLimit,
    ...plannerParams,
  },
  columns: {
    arriveTime: { label: "Time to arrive", unit: "s", digits: 2, doc: "The first tick that ends within 10 m." },
    closest: { label: "Closest approach", unit: "m", digits: 1 },
    finalRange: { label: "Final range", unit: "m", digits: 1 },
    speed: { label: "Final speed", unit: "m/s", digits: 1 },
    swept: { label: "Angle turned", unit: "°", digits: 1, doc: "Clockwise, counting whole turns." },
    replans: { label: "Replans", digits: 0 },
    solves: {
      label: "Solves spent planning",
      digits: 0,
      doc: "The ticks flown ahead, each of which is one solve under the allocator.",
    },
    ...meterColumns,
  },
  trace: { ...traceColumns, rangeLeft: { label: "Range left", unit: "m", digits: 1 } },
  run(values, trace) {
    const trip = startTrip(values);
    const { ship, inputs, objective, start } = trip;
    const planner = values.pilot === "planner" ? plannerFor(trip, values) : null;
    const want = createWant();
    const meter = createMeter();
    let closest = Infinity;

    const pilot = (): void => {
      if (planner) return steerByPlan(planner, inputs, trip.dt);
      wantToReach(ship, objective, want);
      point(ship, want, inputs);
    };
    const observe = (): void => {
      if (trip.ticks > 0) readMeter(meter, ship);
      closest = Math.min(closest, rangeLeft(trip));
      trace?.({ ...traceRow(ship, inputs, trip.time, start), rangeLeft: rangeLeft(trip) });
    };
    observe();
    const arriveTime = flyTrip(trip, values.seconds, pilot, observe);
    return {
      arriveTime,
      closest,
      finalRange: rangeLeft(trip),
      speed: hypot(ship.vx, ship.vy),
      swept: degrees(ship.heading - start.heading),
      replans: planner?.replans ?? 0,
      solves: planner?.ahead.ticks ?? 0,
      ...meter,
    };
  },
});
