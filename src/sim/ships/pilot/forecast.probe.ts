import { degrees, hypot } from "../../core/math/portable.js";
import { defineProbe } from "../../probe/probe.js";
import { fly, ticksIn } from "../../flight/flight.js";
import { bearingVector } from "../physics/frame.js";
import { inputParams } from "../manoeuvre/params.js";
import { Arrival } from "./arrival.js";
import { createLookahead, createSpan, flyAhead } from "./lookahead.js";
import { createWant, wantToReach } from "./objective.js";
import { plannerParams } from "./options.js";
import { createPlan, follow } from "./plan.js";
import { startTrip, tripParams } from "./trip.js";

export default defineProbe({
  name: "forecast",
  doc: "How far the planner's prediction for one heading lands from where the ship really ends up.",
  params: {
    ...tripParams,
    look: { ...inputParams.look, doc: "The heading to hold, clockwise from the starting nose." },
    horizon: plannerParams.horizon,
    substeps: plannerParams.substeps,
  },
  columns: {
    miss: { label: "Miss in position", unit: "m", digits: 2 },
    speedMiss: { label: "Miss in velocity", unit: "m/s", digits: 2 },
    headingMiss: { label: "Miss in heading", unit: "°", digits: 1 },
  },
  run(values) {
    const trip = startTrip(values);
    const { ship, objective, inputs } = trip;
    const plan = createPlan("heading");
    [plan.lookX, plan.lookY] = bearingVector(trip.start, values.look);
    const ticks = ticksIn(values.horizon, trip.dt);
    const ahead = createLookahead(ship, new Arrival(objective, false));
    const span = createSpan(ship, ticks * trip.dt, values.substeps);
    flyAhead(ahead, plan, span);

    const want = createWant();
    fly(trip, values.horizon, () => {
      wantToReach(ship, objective, want);
      follow(plan, ship, want, inputs);
      return inputs;
    });
    const { ghost } = span;
    return {
      miss: hypot(ghost.x - ship.x, ghost.y - ship.y),
      speedMiss: hypot(ghost.vx - ship.vx, ghost.vy - ship.vy),
      headingMiss: Math.abs(degrees(ghost.heading - ship.heading)),
    };
  },
});
