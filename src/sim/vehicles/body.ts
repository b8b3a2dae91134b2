import type { Mat3 } from "../core/math/mat3.js";
import { cross, sub, vec, type Vec3 } from "../core/math/vec3.js";

export const STANDARD_GRAVITY = 9.80665;

/** A rigid body, in SI units. Its axes are forward, right and down. */
export interface Body {
  readonly mass: number;
  /** About the centre of mass. Only a flight needs it. */
  readonly inertia: Mat3 | null;
  readonly gravity: number;
  /** From the origin that the thrusters' positions are given from, as is the centre of buoyancy. */
  readonly centreOfMass: Vec3;
  readonly buoyancy: number;
  readonly centreOfBuoyancy: Vec3;
  /** The buoyancy that a floating hull gains for each metre that it sinks. */
  readonly heaveStiffness: number;
  /** Each of these three has a number for each of the six axes. */
  readonly linearDrag: readonly number[];
  readonly quadraticDrag: readonly number[];
  readonly addedMass: readonly number[];
}

/** Weight less buoyancy, in N. */
export function netWeight({ mass, gravity, buoyancy }: Body): number {
  return mass * gravity - buoyancy;
}

/** The drag against a velocity or a spin in body axes. `first` is the place of its first axis among the six. */
export function dragOn({ linearDrag: linear, quadraticDrag: quadratic }: Body, { x, y, z }: Vec3, first: number): Vec3 {
  return vec(
    x * (linear[first] + quadratic[first] * Math.abs(x)),
    y * (linear[first + 1] + quadratic[first + 1] * Math.abs(y)),
    z * (linear[first + 2] + quadratic[first + 2] * Math.abs(z)),
  );
}

/** The six generalised forces that cancel weight and buoyancy when the body is level. */
export function holdingWrench(body: Body): number[] {
  const moment = cross(sub(body.centreOfBuoyancy, body.centreOfMass), vec(0, 0, body.buoyancy));
  return [0, 0, 0 - netWeight(body), moment.x + 0, moment.y + 0, 0];
}
