/** PID on position and attitude, with gains from the vehicle's own mass, inertia, authority and lag. */
import { type Mat3, times, transposeTimes } from "../../core/math/mat3.js";
import { clamp, cos, hypot, sin } from "../../core/math/portable.js";
import { add, cross, dot, scale, sub, unit, vec, type Vec3, ZERO } from "../../core/math/vec3.js";
import { FX, FY, FZ, MX, MY, MZ } from "../axes.js";
import { dragOn, netWeight } from "../body.js";
import { type Airframe, type AutopilotMethod, defineAutopilot, type Orders, type VehicleState } from "./autopilot.js";
import { type AxisLimits, passageTime, progress } from "./passage.js";
import { shortOf } from "./steering.js";

/** The most that the automatic tuning asks of position and of attitude, in rad/s. */
const POSITION_BANDWIDTH = 1.5;
const ATTITUDE_BANDWIDTH = 10;
/** Bandwidth × lag may be this much, which leaves a phase margin of about 40°. */
const LAG_ALLOWANCE = 0.3;
/** A tilting vehicle's position loop is this much slower than the attitude loop inside it. */
const CASCADE = 0.2;
/** A tilting vehicle's attitude loop should answer an error of this many radians without saturating. */
const LINEAR_TILT = 0.2;
/** The tangent of the largest tilt that is asked for: 45°. */
const MAX_SLOPE = 1;
/** A vehicle that tilts always asks for this share of its lift, so that the way to point it stays defined. */
const MIN_THRUST = 0.1;
/** For a bandwidth ω the gains on acceleration are ω², DAMPING·ω and INTEGRAL·ω³. */
const DAMPING = 1.8;
const INTEGRAL = 0.25;

interface Tuning extends AxisLimits {
  /** The most acceleration that it has. */
  readonly limit: number;
}

/** For position in world axes, and then attitude in body axes. */
export function tuningOf({ mass, inertia, body, tilts, authority, extents, lag, bandwidth }: Airframe): Tuning[] {
  const sizes = [mass.x, mass.y, mass.z, inertia[0].x, inertia[1].y, inertia[2].z];
  const braking = sizes.map((size, axis) => authority[axis] / size);
  const limits = extents.map(([least, most], axis) => Math.max(-least, most) / sizes[axis]);
  const direct = Math.min(POSITION_BANDWIDTH, LAG_ALLOWANCE / lag);
  let attitude = Math.min(ATTITUDE_BANDWIDTH, LAG_ALLOWANCE / lag);
  if (tilts) {
    attitude = Math.min(attitude, Math.sqrt(Math.min(braking[MX], braking[MY]) / LINEAR_TILT));
    const leaning = (MAX_SLOPE * Math.abs(netWeight(body))) / Math.max(mass.x, mass.y);
    for (const axis of [FX, FY]) braking[axis] = limits[axis] = leaning;
  }
  const position = tilts ? Math.min(direct, CASCADE * attitude) : direct;
  const speedUp = (bandwidth || position) / position;
  return [position, position, direct, attitude, attitude, attitude].map((own, axis) => ({
    size: sizes[axis],
    bandwidth: speedUp * own,
    braking: braking[axis],
    limit: limits[axis],
  }));
}

/** One axis, in units of acceleration. */
class Loop {
  readonly #bandwidth: number;
  /** The acceleration that it can count on to brake with. */
  readonly #braking: number;
  /** The most acceleration that it has, which bounds the integral. */
  readonly #limit: number;
  #integral: number = 0;
  #push: number = 0;

  constructor({ bandwidth, braking, limit }: Tuning) {
    this.#limit = limit;
    this.#bandwidth = bandwidth;
    this.#braking = braking;
  }

  /** `error` is the target less the value, and `rate` is the value's. */
  acceleration(error: number, rate: number): number {
    const damping = DAMPING * this.#bandwidth;
    // From far away it closes no faster than it can brake from, or a weak vehicle would swing to and fro.
    const most = error === 0 ? 0 : damping * Math.sqrt(this.#braking * Math.abs(error));
    this.#push = clamp(this.#bandwidth * this.#bandwidth * error, -most, most);
    return this.#push - damping * rate + this.#integral;
  }

  /** `short` has the sign of what the last demand lacked, or is 0. The integral does not wind up against a limit. */
  integrate(seconds: number, short: number): void {
    if (short * this.#push > 0) return;
    const gained = seconds * INTEGRAL * this.#bandwidth * this.#push;
    this.#integral = clamp(this.#integral + gained, -this.#limit, this.#limit);
  }
}

class Pid {
  readonly #airframe: Airframe;
  readonly #tuning: readonly Tuning[];
  readonly #loops: readonly Loop[];
  /** How long the passage to the target takes, in s. It is planned at the first tick. */
  #passage: number = 0;
  /** From the last tick: the body's attitude, and the acceleration that the limit on tilt refused. */
  #rotation: Mat3 | null = null;
  #tiltLimited: Vec3 = ZERO;
  #heading: number = 0;
  /** 1 or −1 once the heading has passed 180° that way, until it comes back. */
  #wound: number = 0;

  constructor(airframe: Airframe) {
    this.#airframe = airframe;
    this.#tuning = tuningOf(airframe);
    this.#loops = this.#tuning.map((tuning) => new Loop(tuning));
  }

  /**
   * 2·sin(error/2), from the heading `wanted`. Past 180° it keeps its sign and does not take the short way round, which
   * would speed up a spin that a damaged vehicle may be unable to brake.
   */
  #headingError({ qw, qv }: VehicleState, wanted: number): number {
    const [c, s] = wanted === 0 ? [1, 0] : [cos(wanted / 2), sin(wanted / 2)];
    const [w, z] = [c * qw + s * qv.z, c * qv.z - s * qw];
    const heading = ((w < 0 ? -2 : 2) * z) / (hypot(w, z) || 1);
    if (Math.abs(heading - this.#heading) > 2) this.#wound = clamp(this.#wound + Math.sign(this.#heading), -1, 1);
    this.#heading = heading;
    return 2 * this.#wound || heading;
  }

  /** Advances the integrals over the last tick, in which it asked for `demand`. */
  #settle({ achieved, dt }: VehicleState, demand: Float64Array, rotation: Mat3): void {
    const airframe = this.#airframe;
    const lacking = (axis: number): number => shortOf(airframe, demand, achieved, axis);
    const world = times(rotation, vec(lacking(FX), lacking(FY), lacking(FZ)));
    const { x, y } = airframe.tilts ? this.#tiltLimited : world;
    const shorts = [x, y, world.z, lacking(MX), lacking(MY), lacking(MZ)];
    for (let axis = 0; axis < 6; axis++) this.#loops[axis].integrate(dt, shorts[axis]);
  }

  /** The acceleration, in world axes, that keeps to the passage: the loops', and what the passage and its drag need. */
  #pursuit({ position, velocity, rotation, target }: VehicleState, [share, rate, gain]: readonly number[]): Vec3 {
    const { mass, body } = this.#airframe;
    const loops = this.#loops;
    const [error, excess] = [sub(scale(target.position, share), position), add(velocity, target.position, -rate)];
    const feedback = vec(
      loops[FX].acceleration(error.x, excess.x),
      loops[FY].acceleration(error.y, excess.y),
      loops[FZ].acceleration(error.z, excess.z),
    );
    if (rate === 0) return feedback;
    const { x, y, z } = dragOn(body, transposeTimes(rotation, scale(target.position, rate)), FX);
    return add(add(feedback, target.position, gain), times(rotation, vec(x / mass.x, y / mass.y, z / mass.z)));
  }

  /** Writes the demand that brings the body to the target, and level. */
  steer(state: VehicleState, { demand }: Orders): void {
    const { rotation, spin, target } = state;
    const { mass, inertia, body, tilts, trim } = this.#airframe;
    const loops = this.#loops;
    if (this.#rotation) this.#settle(state, demand, this.#rotation);
    else this.#passage = passageTime(target, this.#tuning, body);
    this.#rotation = rotation;
    const along = progress(state.time, this.#passage);
    const wanted = this.#pursuit(state, along);
    const [heading, turnRate, turnGain] = along.map((part) => part * target.heading);

    // Both are in body axes. `down` is where the body's own z axis should point.
    let force: Vec3;
    let down = rotation[2];
    const weight = netWeight(body);
    if (tilts) {
      const up = Math.sign(weight);
      const lift = Math.max(MIN_THRUST * Math.abs(weight), up * (weight - mass.z * wanted.z));
      const sideways = hypot(mass.x * wanted.x, mass.y * wanted.y);
      const share = sideways > MAX_SLOPE * lift ? (MAX_SLOPE * lift) / sideways : 1;
      const thrust = vec(share * mass.x * wanted.x, share * mass.y * wanted.y, -up * lift);
      this.#tiltLimited = vec((1 - share) * wanted.x, (1 - share) * wanted.y, 0);
      force = transposeTimes(rotation, thrust);
      down = scale(unit(force), -up);
    } else {
      const { x, y, z } = transposeTimes(rotation, wanted);
      force = add(vec(mass.x * x, mass.y * y, mass.z * z), down, -weight);
    }

    // Tilt and heading are corrected apart, so that a lost heading does not disturb the tilt. Each error is 2·sin(angle/2).
    const half = Math.sqrt(Math.max(1e-12, (1 + down.z) / 2));
    const turning = vec(
      loops[MX].acceleration(-down.y / half, spin.x),
      loops[MY].acceleration(down.x / half, spin.y),
      loops[MZ].acceleration(-this.#headingError(state, heading), spin.z - turnRate) + turnGain,
    );
    const gyroscopic = cross(spin, times(inertia, spin));

    demand[FX] = force.x;
    demand[FY] = force.y;
    demand[FZ] = force.z;
    demand[MX] = trim[MX] + gyroscopic.x + dot(inertia[0], turning);
    demand[MY] = trim[MY] + gyroscopic.y + dot(inertia[1], turning);
    demand[MZ] = trim[MZ] + gyroscopic.z + dot(inertia[2], turning);
    if (turnRate !== 0) demand[MZ] += dragOn(body, vec(0, 0, turnRate), MX).z;
  }
}

export const pid: AutopilotMethod = defineAutopilot({
  name: "pid",
  label: "PID",
  doc: "A PID loop on each axis, tuned from the vehicle's own mass, inertia, authority and lag.",
  create(_, airframe) {
    const controller = new Pid(airframe);
    return (state, orders) => controller.steer(state, orders);
  },
});
