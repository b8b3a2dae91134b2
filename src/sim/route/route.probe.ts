import { hypot } from "../core/math/portable.js";
import { add, vec } from "../core/math/vec3.js";
import type { NumberParam } from "../probe/param.js";
import { defineProbe, type Row } from "../probe/probe.js";
import { RouteController, RULES } from "./controller.js";
import { Logbook, MEASURES } from "./logbook.js";
import { FITTED, Plant, type PlantConstants } from "./plant.js";
import { qualify } from "./qualify.js";
import { fieldOf } from "./site.js";

function event(label: string): NumberParam {
  const doc = `Since the start. No flight may last over ${RULES.lease} s, so that or more means never.`;
  return { type: "number", label, unit: "s", default: RULES.lease, min: 0, max: 1e6, slider: [0, RULES.lease, 1], doc };
}

function hazard(label: string, start: number, doc: string): NumberParam {
  return { type: "number", label, unit: "m", default: start, min: -1000, max: 1000, slider: [0, 100, 0.5], doc };
}

function fitted(name: keyof PlantConstants, label: string, unit: string, min: number, max: number): NumberParam {
  const doc = "The default is fitted to the published run at gain 0.05.";
  return { type: "number", label, unit, default: FITTED[name], min, max, doc };
}

function snapshot(time: number, plant: Plant, { phase, goal }: RouteController): Row {
  const { position, velocity, command, uprightness, contact, rotor, fuel } = plant;
  const wind = add(plant.meanWind, plant.gust);
  return {
    time,
    phase,
    x: position.x,
    y: position.y,
    height: position.z,
    speed: hypot(velocity.x, velocity.y),
    goalX: goal.x,
    goalY: goal.y,
    demand: hypot(command.demand.x, command.demand.y),
    windX: wind.x,
    windY: wind.y,
    uprightness,
    contact,
    rotor,
    fuel,
  };
}

export default defineProbe({
  name: "route",
  doc: "A helicopter flies from one pad to another under the published controller, on our stand-in for the game.",
  params: {
    gain: {
      type: "number",
      label: "Controller gain",
      doc: "How hard it corrects a speed error while crossing. In other phases the gain is 0.05.",
      default: RULES.baseGain,
      min: 0,
      max: 10,
      slider: [0.02, 0.5, 0.005],
    },
    deadline: {
      type: "number",
      label: "Deadline",
      unit: "s",
      default: RULES.deadline,
      above: 0,
      max: 1e6,
      slider: [60, 200, 5],
      doc: `For crossing and holding still. The whole flight is limited to ${RULES.lease} s, whatever this is.`,
    },
    wind: { type: "number", label: "Mean wind", unit: "m/s", default: 0, min: 0, max: 60, slider: [0, 15, 0.5] },
    seed: {
      type: "number",
      label: "Seed",
      default: 1,
      min: 0,
      max: 2_147_483_647,
      integer: true,
      slider: [1, 100, 1],
      doc: "Picks the wind's direction and its gusts. In still air it changes nothing.",
    },
    cancelAt: event("Cancelled at"),
    disownAt: event("Control taken away at"),
    fuel: { type: "number", label: "Fuel", unit: "s", default: 300, min: 0, max: 1e6, slider: [0, 300, 5] },
    length: {
      type: "number",
      label: "Distance between the pads",
      unit: "m",
      default: 20,
      min: 0,
      max: 1000,
      slider: [17, 21, 0.05],
    },
    moundHeight: {
      ...hazard("Mound's height", 0, "A cone 8 m wide. A negative height makes a hollow."),
      slider: [-1, 1, 0.05],
    },
    moundOffset: hazard("Mound's distance from the route", 10, "North of the route's middle."),
    mastOffset: hazard("Mast's distance from the route", 100, "North of the route's middle. It is 0.5 m thick."),
    wireHeight: hazard("Wire's height", 100, "It crosses the route, and is 2 cm thick."),
    claimDelay: {
      type: "number",
      label: "Wait after the survey",
      unit: "s",
      default: 0,
      min: 0,
      max: 1e6,
      slider: [0, 4, 0.1],
    },
    response: fitted("response", "Helicopter's speed for unit demand", "m/s", 0, 30),
    lag: fitted("lag", "Helicopter's lag", "s", 0.1, 30),
    climbDrift: fitted("climbDrift", "Helicopter's drift in the climb", "m/s", 0, 2),
    descentRate: fitted("descentRate", "Helicopter's rate of descent", "m/s", 0.01, 5),
    spinDown: fitted("spinDown", "Helicopter's time to stop its rotor", "s", 0.01, 30),
    dt: { type: "number", label: "Time step", unit: "s", default: 0.05, min: 0.001, max: 0.5 },
  },
  columns: {
    outcome: { label: "Outcome", type: "text", doc: "complete, cancelled or failed; or refused, if it never started." },
    reason: { label: "Reason", type: "text", doc: "Why it failed or was refused." },
    lastPhase: { label: "Last phase", type: "text" },
    landed: { label: "Landed safely", type: "flag" },
    ...MEASURES,
    tailwind: { label: "Mean tailwind", unit: "m/s", digits: 2 },
  },
  trace: {
    time: { label: "Time", unit: "s", digits: 2 },
    phase: { label: "Phase", type: "text" },
    x: { label: "Along the route", unit: "m", digits: 3 },
    y: { label: "Left of the route", unit: "m", digits: 3 },
    height: { label: "Height", unit: "m", digits: 2 },
    speed: { label: "Speed over the ground", unit: "m/s", digits: 3 },
    goalX: { label: "Goal, along the route", unit: "m", digits: 3 },
    goalY: { label: "Goal, left of the route", unit: "m", digits: 3 },
    demand: { label: "Demand", digits: 4 },
    windX: { label: "Wind, along the route", unit: "m/s", digits: 2 },
    windY: { label: "Wind, to the left", unit: "m/s", digits: 2 },
    uprightness: { label: "Uprightness", digits: 3 },
    contact: { label: "Contact", type: "flag" },
    rotor: { label: "Rotor speed", digits: 2 },
    fuel: { label: "Fuel", unit: "s", digits: 1 },
  },
  run(values, trace) {
    const { gain, deadline, cancelAt, disownAt, length, claimDelay, dt } = values;
    const field = fieldOf(values);
    const leg = { start: vec(0, 0, field.ground(0, 0)), end: vec(length, 0, 0) };
    const plant = new Plant(values, leg.start, field.ground);
    const controller = new RouteController(plant, gain, deadline);
    const logbook = new Logbook(leg);

    const qualification = qualify(field, leg.start, leg.end, -claimDelay);
    const refusal = "refused" in qualification ? qualification : controller.start(qualification, 0);
    // The lease ends every flight.
    for (let tick = 0; refusal === null && controller.ending === null; tick++) {
      const time = tick * dt;
      if (tick > 0) plant.step(dt);
      if (time < RULES.lease && time >= disownAt) plant.owner = {};
      if (time < RULES.lease && time >= cancelAt) controller.cancel(time);
      controller.update(time);
      logbook.note(time, plant, controller);
      trace?.(snapshot(time, plant, controller));
    }

    const ending = controller.ending ?? { outcome: "refused", reason: refusal?.refused ?? null, landed: false };
    return { ...ending, lastPhase: controller.phase, ...logbook.measures(controller), tailwind: plant.meanWind.x + 0 };
  },
});
