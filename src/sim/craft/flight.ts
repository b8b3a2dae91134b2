/** Flies the craft: each step sets the axes, asks the pool for power, and integrates with both held. */
import { createPool, copyPool, grantPower, type Pool } from "../core/energy/pool.js";
import { cos, radians, sin } from "../core/math/portable.js";
import { rungeKutta } from "../core/math/runge-kutta.js";
import { vec } from "../core/math/vec3.js";
import { InputError } from "../probe/input-error.js";
import { CONSUMERS, type Controls, follow, IDLE, writeRequests } from "./controls.js";
import { type Held, type Loads, loadsAt, rateAt } from "./dynamics.js";
import { judge, type Verdict } from "./limits.js";
import type { Settings } from "./params.js";
import { planetNamed } from "./planets.js";
import { settledResonator, START_TEMPERATURE } from "./resonator.js";
import { moved, type State } from "./state.js";
import { longestStep } from "./step-size.js";

const MAX_STEPS = 2_000_000;
/** A craft that is sinking this close to the ground, in m, has hit it. */
const CONTACT = 1e-3;

export type Outcome = "flying" | "arrived" | "hit ground" | "broke up";

export interface CraftFlight extends Held {
  readonly pool: Pool;
  readonly target: Controls;
  time: number;
  /** The length of the step that led here. */
  step: number;
  state: State;
  loads: Loads;
  verdict: Verdict;
  outcome: Outcome;
}

export interface Plan {
  readonly altitude: number;
  /** The starting speed, eastward, and its angle above the horizon in degrees. */
  readonly speed?: number;
  readonly climbAngle?: number;
  readonly seconds: number;
  /** The targets at the start. The axes begin at them, with the resonator locked and ringing. */
  readonly controls?: Partial<Controls>;
  /** May rewrite `flight.target` before each step. */
  steer?(flight: CraftFlight): void;
  arrived?(flight: CraftFlight): boolean;
}

function outcomeOf(flight: CraftFlight, plan: Plan): Outcome {
  if (flight.verdict.broken !== null) return "broke up";
  if (flight.loads.altitude <= CONTACT && flight.loads.verticalSpeed < 0) return "hit ground";
  return plan.arrived?.(flight) ? "arrived" : "flying";
}

function launch(settings: Settings, { altitude, speed = 0, climbAngle = 0, controls }: Plan): CraftFlight {
  for (const name of ["mass", "dt"] as const) {
    if (!(settings[name] > 0)) throw new InputError(`${name}: expected a number above 0, not ${settings[name]}`);
  }
  const planet = planetNamed(settings.planet);
  const pool = createPool({ capacity: settings.pool, policy: settings.policy, ranks: [...CONSUMERS.keys()] });
  const target = { ...IDLE, ...controls };
  const state = {
    position: vec(planet.radius + altitude, 0, 0),
    velocity: vec(speed * sin(radians(climbAngle)), speed * cos(radians(climbAngle)), 0),
    ...settledResonator(settings, target.drive),
    skinTemperature: START_TEMPERATURE,
    pilotStress: 0,
    fatigue: 0,
  };

  // No step has been granted yet, so the first telemetry shows what a step would get, tried on a copy.
  writeRequests(target, pool.request);
  const trial = copyPool(pool);
  grantPower(trial, settings.supply, settings.dt);
  pool.grant.set(trial.grant);
  pool.ratio.set(trial.ratio);

  const held = { settings, planet, applied: { ...target }, ratio: pool.ratio };
  const loads = loadsAt(held, state);
  return { ...held, pool, target, time: 0, step: 0, state, loads, verdict: judge(state, loads), outcome: "flying" };
}

function advance(flight: CraftFlight, seconds: number): void {
  const { settings, applied, pool } = flight;
  follow(applied, flight.target, flight.verdict.derate, flight.step);
  const step = Math.min(settings.dt, longestStep(flight, flight.state, loadsAt(flight, flight.state)));
  // Rounding in the clock must not leave a sliver of a step at the end.
  const isLast = flight.time + step * (1 + 1e-4) >= seconds;
  flight.step = isLast ? seconds - flight.time : step;
  flight.time = isLast ? seconds : flight.time + step;

  writeRequests(applied, pool.request);
  grantPower(pool, settings.supply, flight.step);
  flight.state = rungeKutta(flight.state, (state) => rateAt(flight, state), moved, flight.step);
  flight.loads = loadsAt(flight, flight.state);
  flight.verdict = judge(flight.state, flight.loads);
}

/** Flies until the time is up or the flight ends. `watch` sees the start, and then the end of every step. */
export function fly(settings: Settings, plan: Plan, watch: (flight: CraftFlight) => void): CraftFlight {
  const flight = launch(settings, plan);
  const tooLong = (): InputError =>
    new InputError(`dt: ${plan.seconds} s needs over ${MAX_STEPS} steps; lengthen dt or shorten the flight`);
  if (plan.seconds / settings.dt > MAX_STEPS) throw tooLong();
  for (let steps = 0; ; steps++) {
    flight.outcome = outcomeOf(flight, plan);
    watch(flight);
    if (flight.outcome !== "flying" || flight.time >= plan.seconds) return flight;
    if (steps > MAX_STEPS) throw tooLong();
    plan.steer?.(flight);
    advance(flight, plan.seconds);
  }
}
