/** The u of x′ = f(x, u, p), and the power that it asks for. */
import { exp } from "../core/math/portable.js";

/** Levers run from 0 to 1, and angles are in degrees. */
export interface Controls {
  /** The coupler's lever and its phase. */
  amplitude: number;
  phase: number;
  /** The craft's axis, shared by the coupler and the engine: clockwise from east, and above the horizon. */
  yaw: number;
  pitch: number;
  /** The oscillator: its lever, and how far it is set from the resonator's natural frequency, in Hz. */
  drive: number;
  tuning: number;
  plasma: number;
  throttle: number;
  em: number;
}

export const IDLE: Readonly<Controls> = {
  amplitude: 0,
  phase: 0,
  yaw: 0,
  pitch: 90,
  drive: 0,
  tuning: 0,
  plasma: 0,
  throttle: 0,
  em: 0,
};

export const AXES = Object.keys(IDLE) as readonly (keyof Controls)[];

/** The pool's consumers, in order of priority. */
export const CONSUMERS = ["coupler", "thrust", "plasma", "em"] as const;
export const [COUPLER, THRUST, PLASMA, EM] = CONSUMERS.keys();

/** kW at full lever. */
const FULL_POWER = { drive: 50, coupler: 3000, thrust: 6000, plasma: 1000, em: 200 } as const;

/** Seconds for an applied axis to close all but 1/e of the gap to its target. */
const AXIS_LAG = 0.3;

/** Moves the applied axes toward their targets. Limits derate what pushes the craft, but not the plasma that shields it. */
export function follow(applied: Controls, target: Controls, derate: number, elapsed: number): void {
  const kept = exp(-elapsed / AXIS_LAG);
  for (const axis of AXES) {
    const wanted = target[axis] * (axis === "amplitude" || axis === "throttle" || axis === "em" ? derate : 1);
    const gap = (applied[axis] - wanted) * kept;
    // An axis arrives, so that one that is switched off asks for nothing.
    applied[axis] = Math.abs(gap) < 1e-12 ? wanted : wanted + gap;
  }
}

export function drivePower({ drive }: Controls): number {
  return FULL_POWER.drive * drive * drive;
}

export function writeRequests(applied: Controls, request: Float64Array): void {
  request[COUPLER] = FULL_POWER.coupler * applied.amplitude + drivePower(applied);
  request[THRUST] = FULL_POWER.thrust * applied.throttle;
  request[PLASMA] = FULL_POWER.plasma * applied.plasma;
  request[EM] = FULL_POWER.em * applied.em;
}
