/** What a controller sees of a ship, and how one is declared. */
import type { Gimbal } from "../../actuation/gimbal.js";
import type { Problem, Status } from "../../core/solver/problem.js";
import { InputError } from "../../probe/input-error.js";
import { type MethodDeclaration, methodFacts, type MethodFacts, type MethodParams } from "../../probe/method.js";
import { ownParams } from "../../probe/method-params.js";
import type { Values } from "../../probe/param.js";

/** What an actuator gives at full throttle. */
export interface Effect {
  /** To starboard, in m/s². */
  readonly right: number;
  /** To the bow, in m/s². */
  readonly forward: number;
  /** Clockwise: in rad/s, or on a ship with momentum in rad/s². */
  readonly yaw: number;
}

/** One actuator now: at its gimbal's angle, after any damage that has been detected and any shortage of power. */
export interface LiveActuator extends Effect {
  readonly name: string;
  /** Its throttle runs from −1 to 1, and not from 0 to 1. */
  readonly reversible: boolean;
  /** The throttles that have an effect now. They are equal if it is lost, stuck, or points into a forbidden sector. */
  readonly lowest: number;
  readonly highest: number;
  /** Whether it gives `highest` whatever it is told. */
  readonly stuck: boolean;
  /** Its gimbal's place in `gimbals`, or −1. */
  readonly gimbal: number;
  /** On a gimbal at angle θ, it gives `along·cos θ + across·sin θ`. Both are 0 if it is on none. */
  readonly along: Effect;
  readonly across: Effect;
  /** The time constant with which it follows its throttle, in s. */
  readonly lag: number;
  /** For an on/off thruster, its shortest firing in s. Its throttle is then the mean of its pulses. */
  readonly minPulse: number | null;
}

/** A gimbal's limits, and how it stands now. Angles are in degrees clockwise. */
export interface LiveGimbal extends Gimbal {
  readonly angle: number;
  readonly jammed: boolean;
}

/** The most that a ship can give each way: m/s² for the first four, and the unit of `Effect.yaw` for the last two. */
export interface Capacities {
  readonly starboard: number;
  readonly port: number;
  readonly forward: number;
  readonly aft: number;
  readonly clockwise: number;
  readonly anticlockwise: number;
}

/** What a controller is told at each tick. The same object is refilled for the next tick. */
export interface ControlState {
  readonly actuators: readonly LiveActuator[];
  readonly gimbals: readonly LiveGimbal[];
  /** What the shares below are shares of. For a controller that drives gimbals, each is at the best angles for it. */
  readonly capacities: Capacities;
  /** To starboard, from −1 to 1: a share of the most that the ship can give that way. */
  readonly moveX: number;
  /** To the bow, likewise. */
  readonly moveY: number;
  /** Clockwise, likewise. From a look direction, it is what the ship's own steering wants, over that side's capacity. */
  readonly turn: number;
  /** Whether the pilot gave a direction to face, and no direct turn. */
  readonly looking: boolean;
  /** From the nose to that direction, in radians clockwise from −π to π. 0 with none. */
  readonly headingError: number;
  /** Clockwise, in rad/s. */
  readonly yawRate: number;
  /** The ship's velocity to starboard and to the bow, in m/s. */
  readonly velocityRight: number;
  readonly velocityForward: number;
  /** Whether the ship has angular momentum, so that yaw is an angular acceleration. */
  readonly momentum: boolean;
  /** The tick's length, in seconds. */
  readonly dt: number;
  /** The ship's yaw weight, for a controller that has a use for one. */
  readonly w: number;
  /** Runs the solver that the ship was given, which is `active-set` by default. */
  solve(problem: Problem, x: Float64Array): Status;
  /** Shows in `gimbals` and `actuators` where the `angles` written so far will have got to in this tick. */
  swing(): void;
}

/**
 * Writes a throttle for each actuator and, if the controller drives gimbals, the angle that each should swing toward.
 * Both arrays hold the last tick's: at first zeros, and the angles of rest.
 */
export type ControlStep = (state: ControlState, throttles: Float64Array, angles: Float64Array) => void;

export interface ControllerDeclaration<P extends MethodParams = MethodParams> extends MethodDeclaration {
  /** Parameters of its own. Any probe that flies it can sweep them. */
  readonly params?: P;
  /** True if a tick's throttles depend on nothing that earlier ticks left in it. The planner can then reuse it. Default: false. */
  readonly stateless?: boolean;
  /** True if it drives gimbals. Default: false, and they stay at rest. */
  readonly gimbals?: boolean;
  /** Called once for each ship, with the values of `params`. */
  create(params: Values<P>): ControlStep;
}

export type Declared<D> = D & MethodFacts & { readonly kind: "controller" };
export type HostedController = Declared<ControllerDeclaration>;

/** Declares a controller. Commands take its name from this, and pages its label and description. */
export function defineController<const P extends MethodParams>(
  declaration: ControllerDeclaration<P>,
): HostedController {
  const facts = { ...methodFacts("controller", declaration), kind: "controller" } as const;
  const refusal = (message: string): Error => new InputError(`controller "${facts.name}": ${message}`);
  if (typeof declaration.create !== "function") throw refusal("expected a function, create()");
  if (Object.hasOwn(declaration.params ?? {}, "w")) {
    throw refusal("params.w: the yaw weight is the ship's own: read `w` from each tick's state, or use another name");
  }
  // `wasmController` marks its function, since only the module says whether it drives gimbals.
  const { gimbals = "gimbals" in declaration.create } = declaration;
  return { ...declaration, ...facts, gimbals, params: ownParams(facts, declaration.params) };
}
