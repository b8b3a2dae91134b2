import type { Vec3 } from "../core/math/vec3.js";
import type { Aerodynamics } from "./aerodynamics.js";

/** Everything that follows from a state. The integrator and the telemetry read the same one. */
export interface Loads {
  readonly altitude: number;
  readonly verticalSpeed: number;
  readonly up: Vec3;
  /** Accelerations, without and with the coupler. */
  readonly gravity: Vec3;
  readonly effectiveGravity: Vec3;
  /** The coupler's C, and its phi in radians. */
  readonly coupling: number;
  readonly phi: number;
  readonly aero: Aerodynamics;
  readonly thrust: Vec3;
  readonly charge: number;
  readonly em: Vec3;
  readonly acceleration: Vec3;
  /** What the pilot feels, in g: in all, along the craft's axis, and across it. */
  readonly gLoad: number;
  readonly axialLoad: number;
  readonly lateralLoad: number;
}
