/** Thrusters given by their geometry, and the columns that they make. */
import type { Responds } from "../actuation/response.js";
import { cos, sin } from "../core/math/portable.js";
import { add, cross, dot, norm, scale, sub, unit, type Vec3 } from "../core/math/vec3.js";
import { type MatrixColumn, singleColumn } from "./column.js";
import type { Curve } from "./curve.js";

export interface Thruster extends Responds {
  readonly name: string;
  /** In m: forward, right and down. */
  readonly position: Vec3;
  /** The way that it pushes the vehicle, of any length. An azimuth thruster's angle is measured from it. */
  readonly direction: Vec3;
  /** The least and the most, in N. */
  readonly force: readonly [number, number];
  /** N·m of reaction for each N, positive for a lifting rotor that spins anticlockwise seen from above. */
  readonly torqueRatio: number;
  /** For a thruster that can swivel: the axis that it swivels about. */
  readonly azimuth: Vec3 | null;
  readonly curve: Curve | null;
}

/** An azimuth thruster's circle is replaced by an inscribed regular polygon, the sum of this many segments. */
export const SEGMENTS = 16;
const HALF_STEP = Math.PI / (2 * SEGMENTS);
/** The share of the circle's radius that the polygon reaches in every direction: 99.5 %. */
export const POLYGON_REACH: number = cos(HALF_STEP);

/** Terms that cancel to within this share of their size leave only rounding. */
const CANCELLED = 1e-14;

export interface ThrusterColumn extends MatrixColumn {
  /** The six generalised forces that one newton gives. */
  readonly wrench: readonly number[];
  readonly lo: number;
  readonly hi: number;
}

const cleaned = (value: number, size: number): number => (Math.abs(value) > CANCELLED * size ? value : 0);

/** [d ; r × d − torqueRatio·d], for a unit direction d and an arm r from the centre of mass. */
function wrenchOf(d: Vec3, arm: Vec3, torqueRatio: number): number[] {
  const { x, y, z } = add(cross(arm, d), d, -torqueRatio);
  const size = norm(arm) + Math.abs(torqueRatio);
  return [cleaned(d.x, 1), cleaned(d.y, 1), cleaned(d.z, 1), cleaned(x, size), cleaned(y, size), cleaned(z, size)];
}

/** The parts of a thruster's six generalised forces when it turns about `axis`: fixed, times cos θ, and times sin θ. */
export function turningWrenches(thruster: Thruster, axis: Vec3, centreOfMass: Vec3): number[][] {
  const [direction, pivot] = [unit(thruster.direction), unit(axis)];
  const fixed = scale(pivot, dot(direction, pivot));
  return [fixed, sub(direction, fixed), cross(pivot, direction)].map((part) =>
    wrenchOf(part, sub(thruster.position, centreOfMass), thruster.torqueRatio),
  );
}

/** The unit vectors at which a thruster's angle is 0 and 90°. The second is zero if it cannot swivel. */
export function swivelPlane({ direction, azimuth }: Pick<Thruster, "direction" | "azimuth">): [Vec3, Vec3] {
  if (!azimuth) return [unit(direction), scale(direction, 0)];
  const axis = unit(azimuth);
  const zero = unit(add(direction, axis, -dot(direction, axis)));
  return [zero, cross(axis, zero)];
}

/** One column for a fixed thruster. An azimuth thruster has `SEGMENTS`, and a corner of their polygon lies at angle 0. */
export function thrusterColumns(thruster: Thruster, actuator: number, centreOfMass: Vec3): ThrusterColumn[] {
  const { force, torqueRatio, azimuth } = thruster;
  const arm = sub(thruster.position, centreOfMass);
  const [zero, quarter] = swivelPlane(thruster);
  if (!azimuth) {
    const { along, across, share, price } = singleColumn(actuator);
    const wrench = wrenchOf(zero, arm, torqueRatio);
    return [{ actuator, along, across, share, price, wrench, lo: force[0], hi: force[1] }];
  }
  const share = sin(HALF_STEP);
  // The cheapest way to share a force F among k columns has Σu² = 2F²/k.
  const price = Math.sqrt(SEGMENTS / 2);
  return Array.from({ length: SEGMENTS }, (_, k) => {
    const angle = (2 * k + 1 - SEGMENTS) * HALF_STEP;
    const [along, across] = [cos(angle), sin(angle)];
    const wrench = wrenchOf(add(scale(zero, along), quarter, across), arm, torqueRatio);
    return { actuator, along, across, share, price, wrench, lo: -share * force[1], hi: share * force[1] };
  });
}
