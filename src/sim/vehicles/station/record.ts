/** What is noted of a flight as it goes: how far it strayed, when it arrived, and which axes had work to do. */
import { atan2, clamp, cos, degrees, hypot, sin } from "../../core/math/portable.js";
import { add, dot, norm, sub, type Vec3 } from "../../core/math/vec3.js";
import type { Target } from "./autopilot.js";
import type { FlyingVehicle } from "./flight.js";
import type { State } from "./plant.js";

/** The heading counts as kept, or reached, within this many degrees. */
export const HEADING_KEPT = 10;
/** The share of a flight that counts as its end. */
export const LAST_PART = 0.1;

/** From the vertical, in degrees. */
export const tiltOf = ({ qw, qv }: State): number => degrees(2 * atan2(hypot(qv.x, qv.y), hypot(qw, qv.z)));

/** The scalar and vertical parts of the attitude, as seen from a heading in radians. */
function seenFrom({ qw, qv }: State, heading: number): [w: number, z: number] {
  if (heading === 0) return [qw, qv.z];
  const [c, s] = [cos(heading / 2), sin(heading / 2)];
  return [c * qw + s * qv.z, c * qv.z - s * qw];
}

/** The twist about the vertical, clockwise from a heading in radians, in degrees from −180 to 180. */
export function headingOf(state: State, from: number = 0): number {
  const [w, z] = seenFrom(state, from);
  return degrees(2 * atan2(w < 0 ? -z : z, Math.abs(w)));
}

/** The distance from the straight line between the origin and `end`. */
function offCourse(position: Vec3, end: Vec3): number {
  const share = clamp(dot(position, end) / (dot(end, end) || 1), 0, 1);
  return norm(add(position, end, -share));
}

export class FlightRecord {
  /** From the straight way to the target, in m; from the vertical; and outside the turn to its heading, in degrees. */
  worstDrift: number = 0;
  worstTilt: number = 0;
  worstHeading: number = 0;
  spun: boolean = false;
  time: number = 0;
  /** From the target: now, at most in the flight's second half before its end, and at most in its end. */
  distance: number = 0;
  beforeEnd: number = 0;
  atEnd: number = 0;
  /** Since when it has been at the target, in place and heading. Null while it is not. */
  arrived: number | null = null;
  /** On each axis, since the last fault: the most that it needed, and the most that this differed from the trim. */
  readonly load: Float64Array = new Float64Array(6);
  readonly excursion: Float64Array = new Float64Array(6);

  constructor(
    readonly target: Target,
    readonly radius: number,
    readonly seconds: number,
    /** When the last fault that does harm comes, in s. */
    readonly lastFault: number,
  ) {}

  note({ state, needed, airframe }: FlyingVehicle, time: number): void {
    const { position, heading } = this.target;
    const distance = (this.distance = norm(sub(state.position, position)));
    this.time = time;
    this.worstDrift = Math.max(this.worstDrift, offCourse(state.position, position));
    this.worstTilt = Math.max(this.worstTilt, tiltOf(state));
    const astray = Math.abs(headingOf(state, heading / 2)) - Math.abs(degrees(heading / 2));
    this.worstHeading = Math.max(this.worstHeading, astray);
    // The quaternion is continuous in time, so its scalar part turns negative as the heading passes 180°.
    this.spun ||= seenFrom(state, heading / 2)[0] < 0;

    const error = heading === 0 ? astray : Math.abs(headingOf(state, heading));
    this.arrived = distance <= this.radius && error <= HEADING_KEPT ? (this.arrived ?? time) : null;
    if (time > (1 - LAST_PART) * this.seconds) this.atEnd = Math.max(this.atEnd, distance);
    else if (time >= this.seconds / 2) this.beforeEnd = Math.max(this.beforeEnd, distance);
    for (let axis = 0; axis < 6 && time > this.lastFault; axis++) {
      this.load[axis] = Math.max(this.load[axis], Math.abs(needed[axis]));
      this.excursion[axis] = Math.max(this.excursion[axis], Math.abs(needed[axis] - airframe.trim[axis]));
    }
  }
}
