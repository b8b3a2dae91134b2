/** What a controller sees of a ship, and how one is declared. */
import type { Problem, Status } from "../../core/solver/problem.js";
import { InputError } from "../../probe/input-error.js";
import { type MethodDeclaration, methodFacts, type MethodFacts, type MethodParams } from "../../probe/method.js";
import type { Values } from "../../probe/param.js";

/** What one actuator gives at full throttle now, after any damage and any shortage of power. */
export interface LiveActuator {
  readonly name: string;
  /** To starboard, in m/s². */
  readonly right: number;
  /** To the bow, in m/s². */
  readonly forward: number;
  /** Clockwise, in rad/s. */
  readonly yaw: number;
  /** Its throttle runs from −1 to 1, and not from 0 to 1. */
  readonly reversible: boolean;
}

/** What a controller is told at each tick. The same object is refilled for the next tick. */
export interface ControlState {
  readonly actuators: readonly LiveActuator[];
  /** To starboard, from −1 to 1: a share of the most that the ship can give that way. */
  readonly moveX: number;
  /** To the bow, likewise. */
  readonly moveY: number;
  /** Clockwise, likewise. From a look direction, it is the steering's wanted yaw rate over that side's capacity. */
  readonly turn: number;
  /** The tick's length, in seconds. */
  readonly dt: number;
  /** The ship's yaw weight, for a controller that has a use for one. */
  readonly w: number;
  /** Runs the solver that the ship was given, which is `active-set` by default. */
  solve(problem: Problem, x: Float64Array): Status;
}

/** Writes a throttle for each actuator. `throttles` holds the last tick's, which are zeros at first. */
export type ControlStep = (state: ControlState, throttles: Float64Array) => void;

export interface ControllerDeclaration<P extends MethodParams = MethodParams> extends MethodDeclaration {
  /** Parameters of its own. Any probe that flies it can sweep them. */
  readonly params?: P;
  /** True if a tick's throttles depend on nothing that earlier ticks left in it. The planner can then reuse it. Default: false. */
  readonly stateless?: boolean;
  /** Called once for each ship, with the values of `params`. */
  create(params: Values<P>): ControlStep;
}

export type Declared<D> = D & MethodFacts & { readonly kind: "controller" };
export type HostedController = Declared<ControllerDeclaration>;

const DEFAULT_TYPES: Readonly<Record<string, string>> = {
  number: "number",
  choice: "string",
  flag: "boolean",
  text: "string",
};

function faultInParam(key: string, param: MethodParams[string] | undefined): string | undefined {
  if (!/^[A-Za-z]\w*$/.test(key)) return "a name is a letter, followed by letters, digits and _";
  if (key === "w") return "the yaw weight is the ship's own: read `w` from each tick's state, or use another name";
  if (!param || !Object.hasOwn(DEFAULT_TYPES, param.type))
    return 'expected a type of "number", "choice", "flag" or "text"';
  const type = DEFAULT_TYPES[param.type];
  return typeof param.default === type ? undefined : `expected a default that is a ${type}`;
}

/** Declares a controller. Commands take its name from this, and pages its label and description. */
export function defineController<const P extends MethodParams>(
  declaration: ControllerDeclaration<P>,
): HostedController {
  const facts = { ...methodFacts("controller", declaration), kind: "controller" } as const;
  const refusal = (message: string): Error => new InputError(`controller "${facts.name}": ${message}`);
  if (typeof declaration.create !== "function") throw refusal("expected a function, create()");
  const params = Object.entries(declaration.params ?? {}).map(([key, param]) => {
    const fault = faultInParam(key, param);
    if (fault) throw refusal(`params.${key}: ${fault}`);
    return [key, { ...param, label: param.label ?? key }];
  });
  return { ...declaration, ...facts, params: Object.fromEntries(params) };
}
