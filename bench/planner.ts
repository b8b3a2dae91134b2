import { ships } from "../src/data/catalog/stock-ships.js";
import { Arrival } from "../src/sim/ships/pilot/arrival.js";
import { ARRIVED } from "../src/sim/ships/pilot/objective.js";
import { createPlanner, steerByPlan } from "../src/sim/ships/pilot/planner.js";
import { STANDARD_START } from "../src/sim/ships/manoeuvre/flight.js";
import { bearingVector } from "../src/sim/ships/physics/frame.js";
import { cloneShip, copyShip, createInputs, createShip } from "../src/sim/ships/physics/ship.js";
import { tick } from "../src/sim/ships/physics/tick.js";
import { type Figure, micros, noGarbage, rounded } from "./figure.js";
import { type Batch, garbage, race } from "./timing.js";
import { yardstick } from "./workloads.js";

const DT = 0.02;
const RANGE = 300;
const TARGET = 15;

/**
 * A Djinni's flights to twelve bearings, for up to `ticks` each, counted in replans. The time includes the real ship's
 * own ticks between replans, so it errs on the slow side.
 */
function flights(lost: readonly string[], ticks: number): Batch {
  const start = createShip(ships.djinni, { ...STANDARD_START, lost });
  const inputs = createInputs();
  const trips = Array.from({ length: 12 }, (_, k) => {
    const [x, y] = bearingVector(start, 30 * k);
    const [ship, objective] = [cloneShip(start), { x: start.x + RANGE * x, y: start.y + RANGE * y }];
    return { ship, objective, planner: createPlanner(ship, new Arrival(objective)) };
  });
  const run = (): void => {
    for (let i = 0; i < trips.length; i++) {
      const { ship, objective, planner } = trips[i];
      copyShip(start, ship);
      planner.replans = planner.wait = planner.farWait = 0;
      planner.promise = -Infinity;
      for (let k = 0; k < ticks && (ship.x - objective.x) ** 2 + (ship.y - objective.y) ** 2 > ARRIVED ** 2; k++) {
        steerByPlan(planner, inputs, DT);
        tick(ship, inputs, DT);
      }
    }
  };
  run();
  return { calls: trips.reduce((sum, { planner }) => sum + planner.replans, 0), run };
}

export default function* replans(): Generator<Figure> {
  const works = [
    { work: "a planner replan: mean over a Djinni's flights", batch: flights([], 1000) },
    { work: "the same, without its stern", batch: flights(["Stern 1", "Stern 2", "Stern 3"], 1000) },
    { work: "the first replan alone, from rest, with its long looks", batch: flights([], 1) },
  ];
  const [unit, ...times] = race(yardstick(), ...works.map(({ batch }) => batch));
  for (const [i, { work }] of works.entries()) {
    yield {
      work,
      measured: `${micros(times[i])} against ${micros(unit)} for a quadprog solve`,
      result: `${rounded(times[i] / unit)} solves`,
      target: { text: `under ${TARGET}`, met: times[i] / unit < TARGET },
    };
  }
  // It has no target: the same code leaves none in one run and kilobytes in the next, as V8 happens to compile it.
  yield { ...noGarbage("a planner replan", garbage(works[0].batch, 40_000)), target: undefined };
}
