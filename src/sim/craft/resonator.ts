/** The envelope of a driven resonator, and the phase-locked loop that keeps the oscillator on it. */
import { clamp, cos, sin, TAU } from "../core/math/portable.js";
import type { Controls } from "./controls.js";
import type { Settings } from "./params.js";
import type { State } from "./state.js";

export const START_TEMPERATURE = 290;

/** Hz when cold, and Hz for each kelvin that the skin warms. */
const NATURAL_FREQUENCY = 400;
const THERMAL_DRIFT = -0.0002;
/** The Q at which the resonator rings at half strength. */
const HALF_QUALITY = 200;

/** The loop's proportional gain (1/s) and integral gain (1/s²): damped critically at 2 rad/s. */
const PROPORTIONAL = 4;
const INTEGRAL = 4;
/** How far the integrator can pull, in rad/s, and how quickly it is reined in beyond that, in 1/s. */
const PULL_RANGE = TAU * 1;
const REIN = 4;
/** Seconds over which lock is judged. */
const LOCK_WINDOW = 0.5;

export type ResonatorState = Pick<State, "resonance" | "phaseError" | "pull" | "lock">;

export function resonantFrequency(skinTemperature: number): number {
  return NATURAL_FREQUENCY + THERMAL_DRIFT * (skinTemperature - START_TEMPERATURE);
}

/** How strongly it rings once locked and settled, at full drive. It rises with both Q and beta. */
function fullResonance({ quality, beta }: Settings): number {
  return (quality / (quality + HALF_QUALITY)) * (beta / (1 + beta));
}

/** The rate at which the ringing dies away, in 1/s. */
function ringDown({ quality }: Settings): number {
  return (Math.PI * NATURAL_FREQUENCY) / quality;
}

/** The rate at which the phase error would grow with no loop, in rad/s. */
function mismatch(state: State, { tuning }: Controls): number {
  return TAU * (resonantFrequency(state.skinTemperature) - NATURAL_FREQUENCY - tuning);
}

/** A resonator that has never been driven has no phase for the loop to follow. */
function isDark(state: State, { drive }: Controls): boolean {
  return drive === 0 && state.resonance === 0;
}

/** Locked and settled at this drive. */
export function settledResonator(settings: Settings, drive: number): ResonatorState {
  return { resonance: drive * fullResonance(settings), phaseError: 0, pull: 0, lock: drive > 0 ? 1 : 0 };
}

export function resonatorRates(settings: Settings, state: State, applied: Controls): ResonatorState {
  if (isDark(state, applied)) return settledResonator(settings, 0);
  const [inPhase, quadrature] = [cos(state.phaseError), sin(state.phaseError)];
  const pull = clamp(state.pull, -PULL_RANGE, PULL_RANGE);
  return {
    resonance: ringDown(settings) * (applied.drive * fullResonance(settings) * inPhase - state.resonance),
    phaseError: mismatch(state, applied) - PROPORTIONAL * quadrature - pull,
    pull: INTEGRAL * quadrature - REIN * (state.pull - pull),
    lock: (inPhase - state.lock) / LOCK_WINDOW,
  };
}

/** The quickest rate among its equations, in 1/s. */
export function resonatorPace(settings: Settings, state: State, applied: Controls): number {
  if (isDark(state, applied)) return 0;
  return Math.max(ringDown(settings), PROPORTIONAL, Math.abs(mismatch(state, applied)));
}

export function lockQuality({ lock }: ResonatorState): number {
  return clamp(lock, 0, 1);
}

/** The coupling C at full amplitude and a full grant. A resonator that rings against the drive couples nothing. */
export function couplingStrength(state: ResonatorState): number {
  return clamp(state.resonance, 0, 1) * lockQuality(state);
}
