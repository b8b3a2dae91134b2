/**
 * A stand-in for the game's helicopter under its auto-hover, whose true response is unknown. It is linear: its
 * horizontal velocity lags behind `response × demand`, plus a drift from the wind.
 */
import { clamp, cos, exp, hypot, sin, TAU } from "../core/math/portable.js";
import { type Random, seeded } from "../core/math/random.js";
import { normal } from "../core/math/normal.js";
import { add, norm, scale, vec, type Vec3, ZERO } from "../core/math/vec3.js";
import type { Aircraft, Command } from "./aircraft.js";

export interface PlantConstants {
  /** The steady speed for each unit of demand, in m/s. */
  readonly response: number;
  /** Seconds for the velocity to close all but 1/e of the gap to that speed. */
  readonly lag: number;
  /** How fast it would drift west while it climbs, in m/s. */
  readonly climbDrift: number;
  readonly descentRate: number;
  /** Seconds for the rotor to stop. */
  readonly spinDown: number;
}

/** Fitted to the published run at gain 0.05 and to no other. test/route/fit.test.ts repeats the fit. */
export const FITTED: PlantConstants = {
  response: 7.37,
  lag: 4.85,
  climbDrift: 0.0317,
  descentRate: 0.659,
  spinDown: 1,
};

/** Chosen so that start-up, climb and hover take the published 45 s or so. */
const SPIN_UP = 25;
const CLIMB_RATE = 0.5;

/** Chosen, since nothing was published about wind: the share of it that the auto-hover lets through as drift. */
const WIND_DRIFT = 0.005;
/** Gusts on each axis, as a share of the mean wind, and the seconds over which they are correlated. */
const GUSTINESS = 0.3;
const GUST_TIME = 5;
/** The tangent of the tilt that leaning into each m/s of wind takes. */
const WIND_TILT = 0.02;

export interface Conditions extends PlantConstants {
  /** The mean wind speed in m/s. The seed picks its direction and its gusts. */
  readonly wind: number;
  readonly seed: number;
  readonly fuel: number;
}

export class Plant implements Aircraft {
  position: Vec3;
  velocity: Vec3 = ZERO;
  uprightness = 1;
  contact = true;
  rotor = 0;
  fuel: number;
  owner: object | null = null;
  command: Command = { engine: false, hoverAt: null, demand: ZERO };

  readonly meanWind: Vec3;
  gust: Vec3 = ZERO;
  private readonly conditions: Conditions;
  private readonly ground: (x: number, y: number) => number;
  private readonly random: Random;

  constructor(conditions: Conditions, position: Vec3, ground: (x: number, y: number) => number) {
    this.conditions = conditions;
    this.position = position;
    this.ground = ground;
    this.fuel = conditions.fuel;
    this.random = seeded(conditions.seed);
    const toward = TAU * this.random();
    this.meanWind = scale(vec(cos(toward), sin(toward), 0), conditions.wind);
  }

  step(dt: number): void {
    const { response, lag, climbDrift, descentRate, spinDown } = this.conditions;
    const { engine, hoverAt, demand } = this.command;
    const { position } = this;
    const isRunning = engine && this.fuel > 0;
    if (isRunning) this.fuel = Math.max(0, this.fuel - dt);
    this.rotor = clamp(this.rotor + (isRunning ? dt / SPIN_UP : -dt / spinDown), 0, 1);
    const wind = this.blow(dt);

    const isHeld = hoverAt !== null && this.rotor === 1;
    const rise = isHeld ? clamp((hoverAt - position.z) / dt, -descentRate, CLIMB_RATE) : -descentRate;
    if (this.contact && rise <= 0) return;

    const drift = add(scale(wind, WIND_DRIFT), vec(rise === CLIMB_RATE ? -climbDrift : 0, 0, 0));
    const steady = add(drift, demand, response);
    const gap = vec(this.velocity.x - steady.x, this.velocity.y - steady.y, 0);
    // The lag is solved exactly over the step.
    const kept = exp(-dt / lag);
    const moved = add(add(position, vec(steady.x, steady.y, rise), dt), gap, lag * (1 - kept));
    const floor = this.ground(moved.x, moved.y);
    this.contact = moved.z <= floor;
    this.position = this.contact ? vec(moved.x, moved.y, floor) : moved;
    this.velocity = this.contact ? ZERO : add(vec(steady.x, steady.y, rise), gap, kept);
    this.uprightness = this.contact ? 1 : 1 / hypot(1, norm(add(demand, wind, -WIND_TILT)));
  }

  /** Gusts are an Ornstein–Uhlenbeck process, drawn on every step so that a seed's wind does not depend on the flight. */
  private blow(dt: number): Vec3 {
    if (this.conditions.wind === 0) return ZERO;
    const kept = exp(-dt / GUST_TIME);
    const kick = GUSTINESS * this.conditions.wind * Math.sqrt(1 - kept * kept);
    this.gust = add(scale(this.gust, kept), vec(normal(this.random), normal(this.random), 0), kick);
    return add(this.meanWind, this.gust);
  }
}
