/** One pilot's flight to a point, as the probes set it up. */
import { hypot } from "../../core/math/portable.js";
import type { Params, Values } from "../../probe/param.js";
import { fly } from "../../flight/flight.js";
import { type ShipFlight, startFlight } from "../manoeuvre/flight.js";
import { bearingVector } from "../physics/frame.js";
import { shipParams } from "../manoeuvre/params.js";
import { createInputs, type Inputs } from "../physics/ship.js";
import { Arrival } from "./arrival.js";
import { ARRIVED, type Objective } from "./objective.js";
import { includes, type PlannerOptions } from "./options.js";
import { createPlanner, type Planner } from "./planner.js";

const angle = { type: "number", default: 0, min: -360, max: 360, slider: [-180, 180, 5], unit: "°" } as const;

export const tripParams = {
  ...shipParams,
  bearing: {
    ...angle,
    label: "Bearing of the target",
    doc: "Clockwise from the direction in which the ship starts facing.",
  },
  range: {
    type: "number",
    default: 300,
    min: 0,
    max: 1e6,
    slider: [20, 1000, 10],
    label: "Distance to the target",
    unit: "m",
  },
  speedLimit: {
    type: "flag",
    default: true,
    label: "Speed limit",
    doc: "false lifts the ship's speed limit but keeps the drag. The pilot then aims for 100 m/s.",
  },
  startSpeed: {
    type: "number",
    default: 0,
    min: 0,
    max: 1e4,
    slider: [0, 100, 5],
    label: "Starting speed",
    unit: "m/s",
  },
  startCourse: {
    ...angle,
    label: "Starting course",
    doc: "The direction of the starting velocity, clockwise from the nose.",
  },
} as const satisfies Params;

export const timeLimit = {
  type: "number",
  default: 120,
  above: 0,
  max: 600,
  slider: [5, 120, 5],
  label: "Time limit",
  unit: "s",
} as const;

export interface Trip extends ShipFlight {
  readonly objective: Objective;
  readonly inputs: Inputs;
}

export function startTrip(values: Values<typeof tripParams>): Trip {
  const flight = startFlight(values, { speedLimit: values.speedLimit });
  const { ship, start } = flight;
  [ship.vx, ship.vy] = bearingVector(start, values.startCourse).map((part) => part * values.startSpeed);
  const [x, y] = bearingVector(start, values.bearing);
  return {
    ...flight,
    objective: { x: ship.x + x * values.range, y: ship.y + y * values.range },
    inputs: createInputs(),
  };
}

export function plannerFor({ ship, objective }: Trip, options: PlannerOptions): Planner {
  return createPlanner(ship, new Arrival(objective, includes(options.recipe, "arrival")), options);
}

export function rangeLeft({ ship, objective }: Trip): number {
  return hypot(objective.x - ship.x, objective.y - ship.y);
}

/** Flies until a tick ends within `ARRIVED`, and gives that time, or null at the limit. `pilot` writes `trip.inputs`. */
export function flyTrip(trip: Trip, seconds: number, pilot: () => void, afterTick?: () => void): number | null {
  const arrived = (): boolean => !(rangeLeft(trip) > ARRIVED);
  const steer = (): Inputs => {
    pilot();
    return trip.inputs;
  };
  const watch = (): boolean => {
    afterTick?.();
    return arrived();
  };
  if (!arrived()) fly(trip, seconds, steer, watch);
  return arrived() ? trip.time : null;
}
