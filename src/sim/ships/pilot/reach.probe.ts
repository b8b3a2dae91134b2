import { degrees, hypot } from "../../core/math/portable.js";
import { defineProbe } from "../../probe/probe.js";
import { createMeter, meterColumns, readMeter } from "../manoeuvre/meter.js";
import { traceColumns, traceRow } from "../manoeuvre/trace.js";
import { createWant, wantToReach } from "./objective.js";
import { plannerParams } from "./options.js";
import { steerByPlan } from "./planner.js";
import { point } from "./point.js";
import { flyTrip, plannerFor, rangeLeft, startTrip, timeLimit, tripParams } from "./trip.js";

export default defineProbe({
  name: "reach",
  doc: "How long a computer pilot takes to fly a ship to within 10 m of a target.",
  params: {
    pilot: {
      type: "choice",
      options: ["planner", "point"],
      default: "planner",
      label: "Pilot",
      doc: "planner simulates its options and takes the best; point turns toward where it wants to go and thrusts.",
    },
    ...tripParams,
    seconds: timeLimit,
    ...plannerParams,
  },
  columns: {
    arriveTime: {
      label: "Time to arrive",
      unit: "s",
      digits: 2,
      doc: "When the ship first comes within 10 m. Never, if it does not within the time limit.",
    },
    closest: { label: "Closest approach", unit: "m", digits: 1 },
    finalRange: { label: "Final distance", unit: "m", digits: 1 },
    speed: { label: "Final speed", unit: "m/s", digits: 1 },
    swept: { label: "Angle turned", unit: "°", digits: 1, doc: "Clockwise, counting whole turns." },
    replans: { label: "Replans", digits: 0 },
    solves: {
      label: "Ticks flown ahead",
      digits: 0,
      doc: "The planner's work: the ticks that it simulated. With the allocator, each is one solve.",
    },
    ...meterColumns,
  },
  trace: { ...traceColumns, rangeLeft: { label: "Distance left", unit: "m", digits: 1 } },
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
