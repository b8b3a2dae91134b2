/** PID on position and attitude, with gains from the vehicle's own mass, inertia, authority and lag. */
import { times, transposeTimes } from "../../core/math/mat3.js";
import { clamp, hypot } from "../../core/math/portable.js";
import { add, cross, dot, unit, scale, vec, type Vec3 } from "../../core/math/vec3.js";
import { FX, FY, FZ, MX, MY, MZ } from "../axes.js";
import { netWeight } from "../body.js";
import type { Motion, Plant, State } from "./plant.js";
import type { Steering } from "./steering.js";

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
/** A shortfall counts once it is this share of the axis's authority. */
const NOTICEABLE = 0.01;

/** One axis, in units of acceleration. */
class Loop {
  readonly #bandwidth: number;
  /** The acceleration that it can count on to brake with. */
  readonly #braking: number;
  /** The most acceleration that it has, which bounds the integral. */
  readonly #limit: number;
  #integral: number = 0;
  #push: number = 0;

  constructor(bandwidth: number, braking: number, limit: number) {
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

export class StationPid {
  /** The horizontal position loop's, in rad/s. */
  readonly bandwidth: number;
  /** What is asked of the allocator on each of the six axes. */
  readonly demand: Float64Array = new Float64Array(6);
  readonly #plant: Plant;
  readonly #steering: Steering;
  /** Position in world axes, then attitude in body axes. */
  readonly #loops: readonly Loop[];
  /** The demand before it was cut down to what the intact vehicle could give. */
  readonly #wanted: Float64Array = new Float64Array(6);
  #tiltLimited: Vec3 = vec(0, 0, 0);
  #heading: number = 0;
  /** 1 or −1 once the heading has passed 180° that way, until it comes back. */
  #wound: number = 0;

  /** `lag` is the slowest response in the loop, in s. A `bandwidth` of 0 is chosen from the vehicle. */
  constructor(plant: Plant, steering: Steering, lag: number, bandwidth: number) {
    const { mass, inertia, body } = plant;
    const { tilts, authority, extents } = steering;
    const sizes = [mass.x, mass.y, mass.z, inertia[0].x, inertia[1].y, inertia[2].z];
    const braking = sizes.map((size, axis) => authority[axis] / size);
    const limits = extents.map(([least, most], axis) => Math.max(-least, most) / sizes[axis]);
    const direct = Math.min(POSITION_BANDWIDTH, LAG_ALLOWANCE / lag);
    let attitude = Math.min(ATTITUDE_BANDWIDTH, LAG_ALLOWANCE / lag);
    if (tilts) {
      attitude = Math.min(attitude, Math.sqrt(Math.min(braking[MX], braking[MY]) / LINEAR_TILT));
      braking[FX] =
        braking[FY] =
        limits[FX] =
        limits[FY] =
          (MAX_SLOPE * Math.abs(netWeight(body))) / Math.max(mass.x, mass.y);
    }
    const position = tilts ? Math.min(direct, CASCADE * attitude) : direct;
    this.bandwidth = bandwidth || position;
    const speedUp = this.bandwidth / position;
    this.#loops = [position, position, direct, attitude, attitude, attitude].map(
      (own, axis) => new Loop(speedUp * own, braking[axis], limits[axis]),
    );
    this.#plant = plant;
    this.#steering = steering;
  }

  /**
   * 2·sin(heading/2). Past 180° it keeps its sign and does not take the short way round, which would speed up a spin
   * that a damaged vehicle may be unable to brake.
   */
  #headingError({ qw, qv }: State): number {
    const heading = ((qw < 0 ? -2 : 2) * qv.z) / (hypot(qw, qv.z) || 1);
    if (Math.abs(heading - this.#heading) > 2) this.#wound = clamp(this.#wound + Math.sign(this.#heading), -1, 1);
    this.#heading = heading;
    return 2 * this.#wound || heading;
  }

  /** Writes `demand`, to bring the body back to the origin, level and facing north. */
  steer(state: State, { rotation, velocity, spin }: Motion): void {
    const { position } = state;
    const { mass, inertia, body } = this.#plant;
    const { tilts, steered, trim, extents } = this.#steering;
    const loops = this.#loops;
    const moving = times(rotation, velocity);
    const wanted = vec(
      loops[FX].acceleration(-position.x, moving.x),
      loops[FY].acceleration(-position.y, moving.y),
      loops[FZ].acceleration(-position.z, moving.z),
    );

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
      loops[MZ].acceleration(-this.#headingError(state), spin.z),
    );
    const gyroscopic = cross(spin, times(inertia, spin));

    const asked = this.#wanted;
    asked[FX] = force.x;
    asked[FY] = force.y;
    asked[FZ] = force.z;
    asked[MX] = trim[MX] + gyroscopic.x + dot(inertia[0], turning);
    asked[MY] = trim[MY] + gyroscopic.y + dot(inertia[1], turning);
    asked[MZ] = trim[MZ] + gyroscopic.z + dot(inertia[2], turning);
    for (let axis = 0; axis < 6; axis++) {
      this.demand[axis] = steered[axis] ? clamp(asked[axis], extents[axis][0], extents[axis][1]) : trim[axis];
    }
  }

  /**
   * Advances the integrals, given what the allocator believes that it achieved on each of the six axes. Returns whether
   * a steered axis fell short.
   */
  settle(achieved: Float64Array, { rotation }: Motion, seconds: number): boolean {
    const { tilts, steered, authority } = this.#steering;
    const lacking = (axis: number): number => {
      const short = this.#wanted[axis] - achieved[axis];
      return steered[axis] && Math.abs(short) > NOTICEABLE * authority[axis] ? short : 0;
    };
    const force = vec(lacking(FX), lacking(FY), lacking(FZ));
    const moment = vec(lacking(MX), lacking(MY), lacking(MZ));
    const world = times(rotation, force);
    const shorts = [
      tilts ? this.#tiltLimited.x : world.x,
      tilts ? this.#tiltLimited.y : world.y,
      world.z,
      moment.x,
      moment.y,
      moment.z,
    ];
    for (let axis = 0; axis < 6; axis++) this.#loops[axis].integrate(seconds, shorts[axis]);
    return dot(force, force) + dot(moment, moment) > 0;
  }
}
