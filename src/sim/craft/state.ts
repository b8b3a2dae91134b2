/** The x of x′ = f(x, u, p). */
import { add, type Vec3 } from "../core/math/vec3.js";

export interface State {
  /** From the planet's centre. A flight starts over +x, with east along +y and north along +z. */
  readonly position: Vec3;
  readonly velocity: Vec3;
  /** How strongly the resonator rings, from 0 to 1. */
  readonly resonance: number;
  /** The resonator's phase less the oscillator's, in radians. It is not wrapped, so it counts slipped cycles. */
  readonly phaseError: number;
  /** How far the loop's integrator has pulled the oscillator, in rad/s. */
  readonly pull: number;
  /** The recent mean of the phase error's cosine. */
  readonly lock: number;
  readonly skinTemperature: number;
  readonly pilotStress: number;
  readonly fatigue: number;
}

/** `state + h·rate`. */
export function moved(state: State, rate: State, h: number): State {
  return {
    position: add(state.position, rate.position, h),
    velocity: add(state.velocity, rate.velocity, h),
    resonance: state.resonance + h * rate.resonance,
    phaseError: state.phaseError + h * rate.phaseError,
    pull: state.pull + h * rate.pull,
    lock: state.lock + h * rate.lock,
    skinTemperature: state.skinTemperature + h * rate.skinTemperature,
    pilotStress: state.pilotStress + h * rate.pilotStress,
    fatigue: state.fatigue + h * rate.fatigue,
  };
}
