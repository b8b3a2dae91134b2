/** An autopilot is a vehicle's controller. This is what one sees and gives, and how one is declared. */
import type { Mat3 } from "../../core/math/mat3.js";
import type { Vec3 } from "../../core/math/vec3.js";
import { InputError } from "../../probe/input-error.js";
import { type MethodDeclaration, type MethodFacts, methodFacts, type MethodParams } from "../../probe/method.js";
import { ownParams } from "../../probe/method-params.js";
import type { Values } from "../../probe/param.js";
import type { Body } from "../body.js";

/** What an autopilot is told once, of the intact vehicle. A list for the axes is in the order fx, fy, fz, mx, my, mz. */
export interface Airframe {
  readonly body: Body;
  /** With the added mass: along each body axis in kg, and about them in kg·m². */
  readonly mass: Vec3;
  readonly inertia: Mat3;
  readonly actuators: readonly string[];
  /** The least and the most that each actuator can be told. */
  readonly limits: readonly (readonly [least: number, most: number])[];
  /** The name of each of the angles: the gimbals, and then the azimuth thrusters. */
  readonly swivels: readonly string[];
  /** Whether it points its lift to move sideways, as a multirotor does. */
  readonly tilts: boolean;
  /** Whether each axis of a demand is passed to the allocator. The others are held at the trim. */
  readonly steered: readonly boolean[];
  /** What cancels its weight and buoyancy when it is level, in N and N·m. */
  readonly trim: readonly number[];
  /** The least and the most that it can give on each axis. A demand is cut down to these. */
  readonly extents: readonly (readonly [least: number, most: number])[];
  /** How far from the trim it can go on each axis, the weaker way, while it holds the other steered axes. */
  readonly authority: readonly number[];
  /** The slowest response in the loop, in s. */
  readonly lag: number;
  /** The flight's `bandwidth`, in rad/s. 0 leaves it to the autopilot. */
  readonly bandwidth: number;
}

/** The vehicle starts at the origin, facing north. */
export interface Target {
  /** North, east and down, in m. */
  readonly position: Vec3;
  /** Clockwise from north, in rad, from −π to π. */
  readonly heading: number;
}

/** What an autopilot is told at each tick. The same object is refilled for the next tick. */
export interface VehicleState {
  /** In s: the time at the start of this tick, and its length. */
  readonly time: number;
  readonly dt: number;
  /** North, east and down, in m and m/s. */
  readonly position: Vec3;
  readonly velocity: Vec3;
  /** From body to world axes: a quaternion's scalar and vector parts, and the same as the rows of a matrix. */
  readonly qw: number;
  readonly qv: Vec3;
  readonly rotation: Mat3;
  /** About the body's forward, right and down, in rad/s. */
  readonly spin: Vec3;
  readonly target: Target;
  /** What the last tick's commands give on each of the six axes, as far as is known. */
  readonly achieved: Float64Array;
  /** What our PID would send to the allocator now, for an autopilot that amends it or only allocates. */
  readonly pidDemand: Float64Array;
  /** The faults detected so far: the share of its force that each actuator has left, and its stuck command or NaN. */
  readonly strength: Float64Array;
  readonly stuck: Float64Array;
  /** For each gimbal: the angle that it is known to have, and the one at which it has jammed or NaN, in degrees. */
  readonly angles: Float64Array;
  readonly jammed: Float64Array;
}

/** What an autopilot writes. Each list holds what it wrote at the last tick, and zeros at first. */
export interface Orders {
  /** For the allocator: the six forces and moments in body axes, in N and N·m. */
  readonly demand: Float64Array;
  /** In place of the allocator: a command for each actuator, and an angle in degrees for each of `swivels`. */
  readonly commands: Float64Array;
  readonly angles: Float64Array;
}

/** Returns "direct" if it has written `commands` and `angles`. Otherwise its `demand` goes to the allocator. */
export type AutopilotStep =
  ((state: VehicleState, orders: Orders) => "direct" | undefined) | ((state: VehicleState, orders: Orders) => void);

export interface AutopilotDeclaration<P extends MethodParams = MethodParams> extends MethodDeclaration {
  /** Parameters of its own, which `station` can sweep. */
  readonly params?: P;
  /** Called once for each flight, with the values of `params`. */
  create(params: Values<P>, airframe: Airframe): AutopilotStep;
}

export type AutopilotMethod = AutopilotDeclaration & MethodFacts & { readonly kind: "autopilot" };

export function defineAutopilot<const P extends MethodParams>(declaration: AutopilotDeclaration<P>): AutopilotMethod {
  const facts = { ...methodFacts("autopilot", declaration), kind: "autopilot" } as const;
  if (typeof declaration.create !== "function") {
    throw new InputError(`autopilot "${facts.name}": expected a function, create()`);
  }
  return { ...declaration, ...facts, params: ownParams(facts, declaration.params) };
}
