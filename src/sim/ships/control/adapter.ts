/** Flies a controller that is written against the public interface, and checks the throttles that it writes. */
import { refuseNonsense } from "../../core/solver/refuse-nonsense.js";
import { methodFault, threw } from "../../probe/method.js";
import type { Scalar } from "../../probe/param.js";
import { FORWARD, RIGHT, YAW } from "./allocator.js";
import type { ControlState, ControlStep, HostedController, LiveActuator } from "./define-controller.js";
import { setDemand } from "./demand.js";
import type { Ship } from "../physics/state.js";

type Writable<T> = { -readonly [K in keyof T]: T[K] };

function start(method: HostedController, settings: Readonly<Record<string, Scalar>>): ControlStep {
  let step: ControlStep;
  try {
    step = method.create(settings);
  } catch (error) {
    throw threw(method, error);
  }
  if (typeof step === "function") return step;
  throw methodFault(method, `create() returned ${String(step)}; expected a function, (state, throttles) => { … }`);
}

/** The turn input, or else the steering's wanted yaw rate as a share of that side's capacity. */
function turnShare({ move, allocator: { demand, capacity } }: Ship): number {
  if (move.turn !== 0 || demand[YAW] === 0) return move.turn;
  return demand[YAW] / capacity[demand[YAW] < 0 ? 2 * YAW + 1 : 2 * YAW];
}

/** Gives the function that sets this ship's throttles at each tick. The controller is created at the first. */
export function host(method: HostedController, settings: Readonly<Record<string, Scalar>>, ship: Ship): () => void {
  const { allocator, design, move } = ship;
  const { count, columns, lowest, throttles, problem } = allocator;
  const actuators = design.actuators.map((name, j): Writable<LiveActuator> => ({
    name,
    right: NaN,
    forward: NaN,
    yaw: NaN,
    reversible: lowest[j] < 0,
  }));
  const state: Writable<ControlState> = {
    // Frozen, so that sorting it in place fails at once and never pairs a throttle with the wrong actuator.
    actuators: Object.freeze([...actuators]),
    moveX: NaN,
    moveY: NaN,
    turn: NaN,
    dt: NaN,
    w: NaN,
    solve(own, x) {
      refuseNonsense(own, x);
      return allocator.solver(own, x);
    },
  };
  let step: ControlStep | undefined;

  return () => {
    step ??= start(method, settings);
    for (let j = 0; j < count; j++) {
      actuators[j].right = columns[RIGHT * count + j] + 0;
      actuators[j].forward = columns[FORWARD * count + j] + 0;
      actuators[j].yaw = columns[YAW * count + j] + 0;
    }
    setDemand(ship);
    state.moveX = move.x;
    state.moveY = move.y;
    state.turn = turnShare(ship);
    state.dt = ship.dt;
    state.w = allocator.w;
    let returned: unknown;
    try {
      returned = step(state, throttles);
    } catch (error) {
      throw threw(method, error);
    }
    if (typeof returned === "object" && returned !== null && returned !== throttles) {
      throw methodFault(method, "it returned a value; write the throttles into its second argument, before it returns");
    }
    for (let j = 0; j < count; j++) {
      const throttle = throttles[j];
      if (!(throttle >= lowest[j] && throttle <= 1)) {
        const bounds = Number.isNaN(throttle) ? "" : `, out of its bounds of ${lowest[j]} to 1`;
        throttles.fill(0);
        throw methodFault(method, `the throttle of ${design.actuators[j]} is ${throttle}${bounds}`);
      }
      // An actuator that gives nothing draws no power either, whatever it is told.
      if (problem.hi[j] === 0) throttles[j] = 0;
    }
  };
}
