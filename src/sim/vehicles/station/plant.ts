/**
 * A rigid body in a fluid at rest: Fossen's equations about the centre of mass, with diagonal added mass and drag. The
 * world's axes are north, east and down. The state holds momenta in world axes, in which the Coriolis terms reduce to
 * one cross product (Kirchhoff's form), so a free body keeps its momenta exactly.
 */
import { type Mat3, rotationOf, symmetricInverse, times, transposeTimes } from "../../core/math/mat3.js";
import { rungeKutta } from "../../core/math/runge-kutta.js";
import { add, cross, dot, norm, scale, sub, vec, type Vec3, ZERO } from "../../core/math/vec3.js";
import { InputError } from "../../probe/input-error.js";
import { FX, MX } from "../axes.js";
import { type Body, dragOn, netWeight } from "../body.js";

export interface State {
  readonly position: Vec3;
  /** The quaternion from body to world axes: its scalar part and its vector part. */
  readonly qw: number;
  readonly qv: Vec3;
  /** Both count the water or air that moves with the body. The angular momentum is about the centre of mass. */
  readonly momentum: Vec3;
  readonly angularMomentum: Vec3;
}

/** Level, at the origin and still. */
export const AT_REST: State = { position: ZERO, qw: 1, qv: ZERO, momentum: ZERO, angularMomentum: ZERO };

/** What follows from a state. */
export interface Motion {
  /** From body to world axes. Its last row is the world's "down" in body axes. */
  readonly rotation: Mat3;
  /** In body axes: m/s and rad/s. */
  readonly velocity: Vec3;
  readonly spin: Vec3;
}

/** What is held through a step. */
export interface Loads {
  /** The thrusters', in body axes. */
  readonly force: Vec3;
  readonly moment: Vec3;
  /** A force at the centre of mass, in world axes. */
  readonly disturbance: Vec3;
}

/** The most that the quickest motion may advance in one Runge–Kutta step, in radians. */
const MAX_ADVANCE = 0.25;
const MAX_STEPS = 2000;

function moved(state: State, rate: State, h: number): State {
  return {
    position: add(state.position, rate.position, h),
    qw: state.qw + h * rate.qw,
    qv: add(state.qv, rate.qv, h),
    momentum: add(state.momentum, rate.momentum, h),
    angularMomentum: add(state.angularMomentum, rate.angularMomentum, h),
  };
}

export class Plant {
  readonly body: Body;
  /** With the added mass: along each body axis, and about them. */
  readonly mass: Vec3;
  readonly inertia: Mat3;
  readonly isLevel: boolean;
  readonly #inverseInertia: Mat3;
  /** From the centre of mass to the centre of buoyancy. */
  readonly #buoyancyArm: Vec3;

  /** With `isLevel`, whatever carries the body keeps it from rolling and pitching. */
  constructor(body: Body, given: Mat3, isLevel: boolean = false) {
    const added = body.addedMass;
    const [a, b, c] = isLevel ? [vec(given[0].x, 0, 0), vec(0, given[1].y, 0), vec(0, 0, given[2].z)] : given;
    this.isLevel = isLevel;
    this.body = body;
    this.mass = vec(body.mass + added[0], body.mass + added[1], body.mass + added[2]);
    this.inertia = [add(a, vec(added[3], 0, 0)), add(b, vec(0, added[4], 0)), add(c, vec(0, 0, added[5]))];
    this.#inverseInertia = symmetricInverse(this.inertia);
    this.#buoyancyArm = sub(body.centreOfBuoyancy, body.centreOfMass);
  }

  motionOf({ qw, qv, momentum, angularMomentum }: State): Motion {
    const { mass } = this;
    const rotation = rotationOf(qw, qv);
    const { x, y, z } = transposeTimes(rotation, momentum);
    const spin = times(this.#inverseInertia, transposeTimes(rotation, angularMomentum));
    return { rotation, velocity: vec(x / mass.x, y / mass.y, z / mass.z), spin };
  }

  #rateAt(state: State, { force, moment, disturbance }: Loads): State {
    const { body } = this;
    const { qw, qv } = state;
    const { rotation, velocity, spin } = this.motionOf(state);
    const worldVelocity = times(rotation, velocity);
    const sinking = vec(0, 0, netWeight(body) - body.heaveStiffness * state.position.z);
    const torque = add(sub(moment, dragOn(body, spin, MX)), cross(this.#buoyancyArm, rotation[2]), -body.buoyancy);
    const twist = sub(times(rotation, torque), cross(worldVelocity, state.momentum));
    return {
      position: worldVelocity,
      qw: -0.5 * dot(qv, spin),
      qv: scale(add(cross(qv, spin), spin, qw), 0.5),
      momentum: add(times(rotation, sub(force, dragOn(body, velocity, FX))), add(sinking, disturbance)),
      angularMomentum: this.isLevel ? vec(0, 0, twist.z) : twist,
    };
  }

  /** An upper estimate of the quickest motion over the next `seconds`, in rad/s: spin, drag's decay, or a swing. */
  #quickestRate({ velocity, spin }: Motion, { force, moment, disturbance }: Loads, seconds: number): number {
    const { body, mass } = this;
    const inverse = this.#inverseInertia;
    const lightest = Math.min(mass.x, mass.y, mass.z);
    const nimblest = inverse[0].x + inverse[1].y + inverse[2].z;
    const push = norm(force) + norm(disturbance) + Math.abs(netWeight(body));
    const twist = norm(moment) + body.buoyancy * norm(this.#buoyancyArm);
    const speed = norm(velocity);
    const turning = norm(spin);
    // Unequal added masses turn a moving body across its path: the Munk moment.
    const munk = (Math.max(mass.x, mass.y, mass.z) - lightest) * speed * speed;
    let rate = Math.max(turning, Math.sqrt((twist + munk) * nimblest), Math.sqrt(body.heaveStiffness / lightest));
    for (let i = 0; i < 6; i++) {
      const quadratic = body.quadraticDrag[i];
      const give = i < 3 ? 1 / lightest : nimblest;
      // Within the step the speed can grow to, but not past, the one at which drag balances the load.
      const gain = Math.min(
        quadratic * (i < 3 ? push : twist) * give * seconds,
        Math.sqrt(quadratic * (i < 3 ? push : twist)),
      );
      const decay = give * (body.linearDrag[i] + 2 * (quadratic * (i < 3 ? speed : turning) + gain));
      // Decay needs only to stay stable, which allows a longer step than an accurate swing does.
      rate = Math.max(rate, decay / 4);
    }
    return rate;
  }

  /** The state after `seconds` under steady loads, in as many equal steps as the quickest motion needs. */
  advance(state: State, loads: Loads, seconds: number, motion: Motion = this.motionOf(state)): State {
    const steps = Math.max(1, Math.ceil((seconds * this.#quickestRate(motion, loads, seconds)) / MAX_ADVANCE));
    if (!(steps <= MAX_STEPS)) {
      throw new InputError(
        `the body's drag or loads are too large beside its inertia for a tick of ${seconds} s; check their units, or shorten dt`,
      );
    }
    const rateAt = (at: State): State => this.#rateAt(at, loads);
    for (let step = 0; step < steps; step++) state = rungeKutta(state, rateAt, moved, seconds / steps);
    const { position, qw, qv, momentum, angularMomentum } = state;
    const size = Math.sqrt(qw * qw + dot(qv, qv));
    return { position, qw: qw / size, qv: scale(qv, 1 / size), momentum, angularMomentum };
  }
}
