import { imbalance, POLICIES } from "../core/energy/pool.js";
import { between, type Random, seeded } from "../core/math/random.js";
import { dot, norm, sub } from "../core/math/vec3.js";
import { defineProbe } from "../probe/probe.js";
import { PLASMA_DRAG_RELIEF } from "./aerodynamics.js";
import { type Controls, COUPLER, EM, PLASMA, THRUST } from "./controls.js";
import { FULL_THRUST } from "./dynamics.js";
import { type CraftFlight, fly } from "./flight.js";
import type { Settings } from "./params.js";
import { PLANET_NAMES } from "./planets.js";
import { couplingStrength } from "./resonator.js";
import { TELEMETRY, telemetry } from "./telemetry.js";

/** Seconds between one set of random inputs and the next. */
const INPUT_PERIOD = 4;

function pick<T>(random: Random, options: readonly T[]): T {
  return options[Math.floor(random() * options.length)];
}

/** Zero one time in three, since several invariants are about zero. */
function upTo(random: Random, most: number): number {
  return most * Math.max(0, between(random, -0.5, 1));
}

function randomSettings(random: Random): Settings {
  return {
    planet: pick(random, PLANET_NAMES),
    mass: between(random, 500, 8000),
    supply: upTo(random, 8000),
    pool: upTo(random, 50_000),
    policy: pick(random, POLICIES),
    couplerGain: between(random, 0, 5),
    quality: between(random, 200, 3000),
    beta: between(random, 0, 10),
    liftRatio: between(random, -0.5, 1),
    charge: upTo(random, 200),
    magneticField: between(random, -1, 1),
    electricField: between(random, -100, 100),
    neighbours: true,
    dt: between(random, 0.1, 1),
  };
}

function randomControls(random: Random): Controls {
  return {
    amplitude: upTo(random, 1),
    phase: between(random, -180, 180),
    yaw: between(random, -180, 180),
    pitch: between(random, -90, 90),
    drive: upTo(random, 1),
    tuning: upTo(random, 1.5),
    plasma: upTo(random, 1),
    throttle: upTo(random, 1),
    em: upTo(random, 1),
  };
}

/** How far past its grant any consumer acts, as a share of its full authority. It goes by power, not by `ratio`. */
function overreach({ loads, state, applied, pool, settings }: CraftFlight): number {
  const share = (i: number): number => (pool.request[i] > 0 ? pool.grant[i] / pool.request[i] : 1);
  const coupled = norm(sub(loads.effectiveGravity, loads.gravity)) / norm(loads.gravity);
  const bareDrag = loads.aero.dragFactor * dot(state.velocity, state.velocity);
  return Math.max(
    bareDrag > 0 ? (1 - norm(loads.aero.drag) / bareDrag) / PLASMA_DRAG_RELIEF - applied.plasma * share(PLASMA) : 0,
    coupled - settings.couplerGain * couplingStrength(state) * applied.amplitude * share(COUPLER),
    norm(loads.thrust) / FULL_THRUST - applied.throttle * share(THRUST),
    settings.charge > 0 ? loads.charge / settings.charge - applied.em * share(EM) : 0,
  );
}

export default defineProbe({
  name: "craft-audit",
  doc: "A random craft flies on random inputs, and every step is held to the model's invariants.",
  params: {
    seed: { type: "number", label: "Seed", default: 1, min: 0, max: 2_147_483_647, integer: true },
    seconds: { type: "number", label: "Longest flight", unit: "s", default: 30, above: 0, max: 3600 },
  },
  columns: {
    planet: { label: "Planet", type: "text" },
    outcome: { label: "Outcome", type: "text" },
    steps: { label: "Steps", digits: 0 },
    vacuumSteps: { label: "Steps in vacuum", digits: 0 },
    vacuumForce: { label: "Most drag and lift in vacuum", unit: "N", digits: 3 },
    unchargedSteps: { label: "Steps with no charge", digits: 0 },
    unchargedForce: { label: "Most EM force with no charge", unit: "N", digits: 3 },
    airSteps: { label: "Steps in air", digits: 0 },
    dragReversals: { label: "Steps where Mach and the drag coefficient moved apart", digits: 0 },
    shortSteps: { label: "Steps with a short grant", digits: 0 },
    overreach: { label: "Most authority beyond the grant", digits: 15, doc: "As a share of full authority." },
    stalledSteps: { label: "Steps where time did not advance", digits: 0 },
    nonFinite: { label: "Values that were not finite", digits: 0 },
    imbalance: { label: "Worst error in the books", digits: 15, doc: "As a share of all the energy that came in." },
  },
  trace: TELEMETRY,
  run({ seed, seconds }, trace) {
    const random = seeded(seed);
    const settings = randomSettings(random);
    let nextInputAt = INPUT_PERIOD;
    const plan = {
      altitude: pick(random, [500, 30e3, 80e3, 200e3]) * between(random, 0.5, 1),
      speed: upTo(random, pick(random, [100, 1000, 8000])),
      climbAngle: between(random, -60, 30),
      seconds,
      controls: randomControls(random),
      steer({ time, target }: CraftFlight): void {
        if (time < nextInputAt) return;
        Object.assign(target, randomControls(random));
        nextInputAt += INPUT_PERIOD;
      },
    };

    const counts = { steps: 0, vacuumSteps: 0, unchargedSteps: 0, airSteps: 0, shortSteps: 0 };
    const faults = {
      vacuumForce: 0,
      unchargedForce: 0,
      dragReversals: 0,
      overreach: 0,
      stalledSteps: 0,
      nonFinite: 0,
      imbalance: 0,
    };
    let before = { time: -1, mach: 0, dragCoefficient: 0 };
    const { outcome } = fly(settings, plan, (flight) => {
      const { time, loads, pool, planet } = flight;
      const { mach, dragCoefficient, drag, lift } = loads.aero;
      counts.steps++;
      if (loads.altitude > (planet.atmosphere?.ceiling ?? -Infinity)) {
        counts.vacuumSteps++;
        faults.vacuumForce = Math.max(faults.vacuumForce, norm(drag) + norm(lift));
      } else counts.airSteps++;
      if (loads.charge === 0) {
        counts.unchargedSteps++;
        faults.unchargedForce = Math.max(faults.unchargedForce, norm(loads.em));
      }
      if ((mach - before.mach) * (dragCoefficient - before.dragCoefficient) < 0) faults.dragReversals++;
      if (pool.grant.some((power, i) => power < pool.request[i])) counts.shortSteps++;
      faults.overreach = Math.max(faults.overreach, overreach(flight));
      if (!(time > before.time)) faults.stalledSteps++;
      faults.imbalance = Math.max(faults.imbalance, imbalance(pool));
      const row = telemetry(flight);
      for (const name in row) if (typeof row[name] === "number" && !Number.isFinite(row[name])) faults.nonFinite++;
      before = { time, mach, dragCoefficient };
      trace?.(row);
    });
    return { planet: settings.planet, outcome, ...counts, ...faults };
  },
});
